"""Counting out an ending: is another card never worse, and sometimes better?"""

from collections.abc import Sequence
from math import gcd

from games.bots.compiled_game import CompiledGame, solver_memory
from games.bots.encoding import room_for_ways, story_of
from games.bots.kernel.chance import dice_from
from games.bots.players import can_be_counted
from games.engine.actions import Action
from games.engine.view import View

# Positions that the solver may look at: for a first look, and to make sure of a card that seems so.
GLANCE_WORK, PROOF_WORK = 80_000, 1_200_000
# Where there are too many deals to solve them all, so many without an exception are taken as proof.
ENOUGH_DEALS = 2000


def undominated(
    game: CompiledGame, view: View, action: Action, preferred: Sequence[Action]
) -> Action:
    if not can_be_counted(view):
        return action
    told = story_of(game.encoding, view)
    ways, memory = room_for_ways(told), solver_memory(2**10)
    deals = game.count_deals(told, ways)
    # Steps of the golden ratio spread any number of deals evenly, and come to each just once.
    stride = round(deals * 0.6180339887)
    while gcd(stride, deals) != 1:
        stride += 1
    cards = {other: game.encoding.plan(view, other)[0] for other in preferred}

    def compare(card: int, rivals: int, most: int, work: int) -> tuple[int, int]:
        looks = stride, min(deals, most), work, memory, dice_from(0)
        unbeaten, ahead, solved = game.compare_cards(told, ways, card, rivals, *looks)
        return unbeaten & ahead, solved

    while True:
        card = cards.pop(action)
        better, solved = compare(card, sum(1 << n for n in cards.values()), deals, GLANCE_WORK)
        if better and solved < min(deals, ENOUGH_DEALS):
            better, solved = compare(card, better, ENOUGH_DEALS, PROOF_WORK)
        if not better or solved < min(deals, ENOUGH_DEALS):
            return action
        action = next(other for other, rival in cards.items() if better >> rival & 1)
