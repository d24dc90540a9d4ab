"""`beginner`: knows the book, but keeps falling back into a learner's habits."""

from zlib import crc32

from games.bots.sheepshead import club
from games.bots.sheepshead.cards import (
    FAIL,
    FAIL_ACES,
    QUEENS,
    TRUMP,
    Bit,
    beating,
    cheapest,
    count,
    highest,
)
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.bots.sheepshead.heuristics.table import playable
from games.engine.actions import Action
from games.engine.hand import PLAY
from games.engine.sheepshead.hand import BURY, CRACK, PICK, RECRACK
from games.engine.sheepshead.view import SheepsheadView

LAPSES_IN_TEN = 6


def choose(view: SheepsheadView) -> Action:
    # The cards in hand decide when it lapses, so the same position gets the same answer.
    lapses = crc32("".join(view.holding).encode()) % 10 < LAPSES_IN_TEN
    return habit(view) if lapses and len(view.legal) > 1 else club.choose(view)


def habit(view: SheepsheadView) -> Action:
    position = SeatPosition.of(view)
    hand = position.hand
    if view.phase == PICK:
        # Takes fail aces for trump, and is dazzled by queens.
        looks = count(hand & (TRUMP | FAIL_ACES)) + count(hand & QUEENS)
        tempted = looks >= view.hand_size and not club.too_thin_to_pick(view)
        return "pick" if tempted or "pass" not in view.legal else "pass"
    if view.phase == BURY:
        # Throws away the worst cards, rather than banking points.
        kept = hand
        for _ in view.blind:
            kept ^= cheapest(kept & FAIL or kept)
        bury = position.bury_action(hand ^ kept)
        return club.choose(view) if bury in view.lonely_buries else bury
    if view.phase in (CRACK, RECRACK):
        return "pass"
    if view.phase == PLAY:
        return position.play_action(_card(position))
    return club.choose(view)


def _card(position: SeatPosition) -> Bit:
    table = position.table
    legal = playable(table, position.hand)
    if position.view.picker is None:
        # Ducks everything, forgetting that a leaster needs a trick.
        return cheapest(legal)
    if not table.led:
        # Cashes aces and queens, whichever side it is on.
        return highest(legal & FAIL_ACES or legal & QUEENS) or cheapest(legal)
    # Takes what it can with its best card, a friend's trick too, and never schmears.
    return highest(legal & beating(table.best)) or cheapest(legal)
