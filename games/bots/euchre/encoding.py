"""A seat's view in the kernel's terms, and the kernel's cards back as the engine's."""

from collections.abc import Iterable

from games.bots.encoding import Piles, new_state
from games.bots.euchre.facts import EuchreFacts, march_would_do
from games.bots.euchre.kernel import rules
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import ASIDE, HOUSE_RULES, PASS, REST, RULE_BITS, SEATS
from games.bots.kernel.story import FACE_DOWN
from games.engine.actions import Action, verb_of
from games.engine.cards import Card, Cards, printed_suit, rank_of
from games.engine.euchre.trump import PACK, RANKINGS
from games.engine.euchre.view import EuchreView

RESULTS = ("euchred", "made", "march")
NUMBER = {
    card: 8 * rules.SUIT_ORDER.index(printed_suit(card)) + rules.RANK_ORDER.index(rank_of(card))
    for card in PACK
}


def as_set(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def cards_in(cards: int) -> Cards:
    return tuple(card for card in PACK if cards >> NUMBER[card] & 1)


NINES_AND_TENS = as_set(card for card in PACK if rank_of(card) in "9T")


def plan(view: EuchreView, action: Action) -> list[int]:
    match action.split():
        case ["play" | "discard", card]:
            return [NUMBER[card]]
        case ["discard"]:
            return [FACE_DOWN]
        case ["order", *alone]:
            return [rules.MAKE + 2 * rules.SUIT_ORDER.index(printed_suit(view.upcard)) + len(alone)]
        case ["call", suit, *alone]:
            return [rules.MAKE + 2 * rules.SUIT_ORDER.index(suit) + len(alone)]
        case ["swap", *cards]:
            return [-as_set(cards)]
        case ["defend", _]:
            return [rules.DEFEND_ALONE]
    return [PASS]


def opening(view: EuchreView) -> Ints:
    options = view.options
    in_force = {
        rules.STICK: options.stick_the_dealer,
        rules.CANADIAN: options.canadian_loner,
        rules.LONER_LEAD: options.loner_lead == "loner",
        rules.NATURAL: options.natural_trump,
        rules.DEFENCE: options.defend_alone,
        rules.FOUR_FOR_A_EUCHRE: options.euchred_loner == 4,
        1 << RULE_BITS: march_would_do(view, view.dealt_in[0]),
        2 << RULE_BITS: march_would_do(view, view.dealt_in[1]),
    }
    state = new_state(view)
    state[HOUSE_RULES] = sum(bit for bit, on in in_force.items() if on)
    state[rules.UPCARD] = NUMBER[view.upcard]
    return state


def history(view: EuchreView) -> list[int]:
    """A swap is left out: it comes before the farmer's first bid, so it is as good as a deal."""
    bids = [plan(view, bid.action)[0] for bid in view.bids if verb_of(bid.action) != "swap"]
    return bids + [NUMBER[play.card] for plays in EuchreFacts(view).rounds for play in plays]


def piles(view: EuchreView) -> Piles:
    facts, piles = EuchreFacts(view), Piles()
    unseen = as_set(facts.unseen)
    for place, seat in enumerate(view.dealt_in):
        played = (play.card for plays in facts.rounds for play in plays if play.seat == seat)
        piles.known[place] = as_set(played)
        if seat == view.seat:
            piles.known[place] |= as_set(view.holding)
        else:
            suits = facts.ranking.suits
            piles.allowed[place] = sum(as_set(facts.could_hold(seat, suit)) for suit in suits)
            piles.sizes[place] = view.counts[seat]
    piles.known[REST] = as_set(view.swapped)
    piles.allowed[REST] = unseen & ~as_set([view.upcard])
    piles.allowed[REST] &= -1 if view.farmer is None else NINES_AND_TENS
    piles.sizes[REST] = len(PACK) - 1 - 5 * len(view.dealt_in) - len(view.swapped)
    if view.upcard_is == "taken":
        piles.hider = len(view.dealt_in) - 1
        piles.known[ASIDE] = as_set([view.discard] if view.discard else [])
        piles.allowed[ASIDE], piles.sizes[ASIDE] = unseen, int(view.seat != view.dealer)
    return piles


def dealt(view: EuchreView) -> tuple[list[int], int]:
    """As after any swap."""
    assert view.exposed is not None
    swapped = as_set(view.swapped + view.swapped_for)
    hands = [
        as_set(view.exposed.dealt[seat]) ^ (swapped if seat == view.farmer else 0)
        for seat in view.dealt_in
    ]
    return hands, as_set(view.exposed.aside["Kitty"])


def layout(view: EuchreView, state: Ints) -> tuple[list[Cards], Cards]:
    sort = RANKINGS[view.trump].sort
    hands = [sort(cards_in(cards)) for cards in state[: state[SEATS]].tolist()]
    return hands, sort(cards_in(int(state[REST] | state[ASIDE])))
