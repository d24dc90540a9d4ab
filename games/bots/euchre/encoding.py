"""A seat's view in the kernel's terms."""

from collections.abc import Iterable

import numpy as np

from games.bots.euchre.counting import Count, march_would_do
from games.bots.euchre.kernel import rules
from games.bots.euchre.kernel.search import DISCARDED, KITTY, PILES, UNSEEN
from games.bots.kernel.jit import Ints
from games.engine.actions import Action, verb_of
from games.engine.cards import Card
from games.engine.euchre.trump import PACK
from games.engine.euchre.view import EuchreView

NUMBER = {
    card: 8 * rules.SUIT_ORDER.index(card[1]) + rules.RANK_ORDER.index(card[0]) for card in PACK
}


def as_set(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def as_ints(numbers: Iterable[int]) -> Ints:
    return np.array(list(numbers), np.int64)


NINES_AND_TENS = as_set(card for card in PACK if card[0] in "9T")


def action_number(view: EuchreView, action: Action) -> int:
    match action.split():
        case ["play" | "discard", card]:
            return NUMBER[card]
        case ["discard"]:
            return UNSEEN
        case ["order", *alone]:
            return rules.MAKE + 2 * rules.SUIT_ORDER.index(view.upcard[1]) + len(alone)
        case ["call", suit, *alone]:
            return rules.MAKE + 2 * rules.SUIT_ORDER.index(suit) + len(alone)
        case ["swap", *cards]:
            return -as_set(cards)
        case ["defend", _]:
            return rules.DEFEND_ALONE
    return rules.PASS


def opening(view: EuchreView) -> Ints:
    """The hand before anyone has spoken, with no cards dealt."""
    options = view.options
    in_force = {
        rules.STICK: options.stick_the_dealer,
        rules.CANADIAN: options.canadian_loner,
        rules.LONER_LEAD: options.loner_lead == "loner",
        rules.NATURAL: options.natural_trump,
        rules.DEFENCE: options.defend_alone,
        rules.FOUR_FOR_A_EUCHRE: options.euchred_loner == 4,
        1 << rules.RULE_BITS: march_would_do(view, 0),
        2 << rules.RULE_BITS: march_would_do(view, 1),
    }
    hand = np.zeros(rules.FIELDS, np.int64)
    hand[rules.HOUSE_RULES] = sum(bit for bit, on in in_force.items() if on)
    hand[rules.DEALER], hand[rules.TO_ACT] = view.dealer, (view.dealer + 1) % 4
    hand[rules.UPCARD] = NUMBER[view.upcard]
    return hand


def history(view: EuchreView) -> Ints:
    """A swap is left out: it comes before the farmer's first bid, so it is as good as a deal."""
    bids = [action_number(view, bid.action) for bid in view.bids if verb_of(bid.action) != "swap"]
    return as_ints(bids + [NUMBER[play.card] for plays in Count(view).rounds for play in plays])


def played(view: EuchreView) -> Ints:
    plays = [play for plays in Count(view).rounds for play in plays]
    return as_ints(as_set(play.card for play in plays if play.seat == seat) for seat in range(4))


def piles(view: EuchreView) -> tuple[Ints, Ints, Ints]:
    """The cards known to be in each pile; and, but for the seat's own, what else and how many."""
    count = Count(view)
    known = [0] * PILES
    known[count.seat], known[KITTY] = as_set(view.holding), as_set(view.swapped)
    known[DISCARDED] = as_set([view.discard] if view.discard else [])
    unseen, upcard = as_set(count.unseen), as_set([view.upcard])
    allowed = [
        sum(as_set(count.could_hold(seat, suit)) for suit in count.ranking.suits)
        for seat in range(4)
    ]
    allowed += [unseen & ~upcard & (-1 if view.farmer is None else NINES_AND_TENS), unseen]
    unseen_discard = view.upcard_is == "taken" and view.seat != view.dealer
    sizes = [*view.counts, 3 - len(view.swapped), int(unseen_discard)]
    del allowed[count.seat], sizes[count.seat]
    return as_ints(known), as_ints(allowed), as_ints(sizes)


def open_hand(view: EuchreView) -> tuple[Ints, int]:
    """The opening with the real cards, after any swap, and the kitty. The cards must be open."""
    assert view.exposed is not None
    hand = opening(view)
    hand[rules.HELD : rules.HELD + 4] = [as_set(cards) for cards in view.exposed.dealt]
    if view.farmer is not None:
        hand[rules.HELD + view.farmer] ^= as_set(view.swapped + view.swapped_for)
    return hand, as_set(view.exposed.aside["Kitty"])
