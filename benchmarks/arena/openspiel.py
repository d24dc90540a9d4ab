"""OpenSpiel's information-set search as a Euchre player, under Standard or League rules.

It is given a view, like any bot. OpenSpiel wants a whole deal, so the unseen cards are filled in
with any that fit; its search deals them afresh for every simulation.
"""

from functools import cache
from typing import Any

import pyspiel

from benchmarks.arena.players import Forfeit
from games.bots.euchre import encoding
from games.bots.euchre.expert import EXPERT
from games.bots.euchre.facts import EuchreFacts
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import ASIDE
from games.bots.trials import Trials
from games.engine.actions import Action
from games.engine.cards import SUITS, Card, printed_suit, without
from games.engine.euchre.hand import DISCARD
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY

SIMULATIONS = 1000
CARDS = [rank + suit for rank in "9TJQKA" for suit in SUITS]
PASS, NAME_TRUMP, ALONE, WITH_PARTNER = 24, 25, 29, 30


def play(view: EuchreView, seed: int) -> Action:
    if view.options.changed().keys() - {"stick_the_dealer", "target", "hands"}:
        raise Forfeit("ismcts knows no house rule but stick the dealer.")
    seed %= 2**31
    bot = pyspiel.ISMCTSBot(
        seed,
        pyspiel.RandomRolloutEvaluator(1, seed),
        2.0,
        SIMULATIONS,
        -1,
        pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        False,
        False,
    )
    state = _state(view, seed)
    action = bot.step(state)
    if view.phase in (PLAY, DISCARD):
        return f"{view.phase} {CARDS[action]}"
    if action == PASS:
        return "pass"
    bid = (
        "order"
        if SUITS[action - NAME_TRUMP] == printed_suit(view.upcard)
        else f"call {SUITS[action - NAME_TRUMP]}"
    )
    # OpenSpiel asks about going alone after the discard, which only the dealer gets to see.
    state.apply_action(action)
    if bid == "order":
        state.apply_action(
            bot.step(state) if view.seat == view.dealer else state.legal_actions()[0]
        )
    return f"{bid} alone" if bot.step(state) == ALONE else bid


@cache
def _game(stick_the_dealer: bool) -> Any:
    return pyspiel.load_game("euchre", {"stick_the_dealer": stick_the_dealer})


def _state(view: EuchreView, seed: int) -> Any:
    hands, discard = _any_deal(view, seed)
    steps = [view.dealer]
    steps += [CARDS.index(hands[(view.dealer + turn) % 4][turn // 4]) for turn in range(20)]
    steps.append(CARDS.index(view.upcard))
    steps += [PASS for bid in view.bids if bid.action == "pass"]
    if view.trump:
        steps.append(NAME_TRUMP + SUITS.index(view.trump))
    if view.phase == PLAY:
        if view.trump == printed_suit(view.upcard):
            # It makes a dealer who sits out discard too.
            steps.append(CARDS.index(discard or hands[view.dealer][0]))
        steps.append(ALONE if view.alone else WITH_PARTNER)
        steps += [CARDS.index(play.card) for plays in EuchreFacts(view).rounds for play in plays]
    state = _game(view.options.stick_the_dealer).new_initial_state()
    for step in steps:
        state.apply_action_with_legality_check(step)
    return state


def _any_deal(view: EuchreView, seed: int) -> tuple[list[tuple[Card, ...]], Card | None]:
    """The hands as dealt, and the discard, of some deal that fits the view."""
    state = _with_the_upcard_kept(view, seed)
    held = dict(zip(view.dealt_in, encoding.layout(view, state)[0], strict=True))
    discard = encoding.cards_in(int(state[ASIDE]))
    held[view.dealer] += discard
    for plays in EuchreFacts(view).rounds:
        for play in plays:
            held[play.seat] += (play.card,)
    return [without(held[seat], view.upcard) for seat in range(4)], next(iter(discard), None)


def _with_the_upcard_kept(view: EuchreView, seed: int) -> Ints:
    """OpenSpiel forbids discarding it, which some bidding makes the likeliest discard."""
    trials, upcard = Trials(EXPERT, view, seed), encoding.as_set([view.upcard])
    for drawn in (16, 256, 4096):
        trials.draw(drawn, kept=drawn)
        if len(fitting := trials.states[trials.states[:, ASIDE] != upcard]):
            state: Ints = fitting[0]
            return state
    raise Forfeit("ismcts cannot play on once the dealer has discarded the upcard.")
