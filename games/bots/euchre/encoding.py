"""A seat's view in the kernel's terms, and the kernel's cards back as the engine's.

Two exchanges are taken to be as good as a deal, and left out of the story: a farmer's swap, which
comes before the farmer's first bid, and partner's best for a seat that did not see it.
"""

from collections.abc import Iterable

from games.bots.encoding import Piles, new_state
from games.bots.euchre.facts import EuchreFacts, march_would_do
from games.bots.euchre.kernel import cards as bits
from games.bots.euchre.kernel import rules
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import (
    ASIDE,
    HOUSE_RULES,
    NOBODY,
    PASS,
    PHASE,
    REST,
    RULE_BITS,
    SEATS,
    TO_ACT,
)
from games.bots.kernel.story import FACE_DOWN
from games.engine.actions import Action, verb_of
from games.engine.cards import BENNY, HIGH, LOW, Card, Cards, printed_suit
from games.engine.euchre.trump import LOW_CARDS
from games.engine.euchre.view import EuchreView

RESULTS = ("super euchred", "euchred", "made", "march")
NUMBER = {
    rank + suit: 8 * start + step
    for start, suit in enumerate(bits.SUIT_ORDER)
    for step, rank in enumerate(bits.RANK_ORDER)
} | {BENNY: bits.BENNY}
TRUMPS = {suit: n for n, suit in enumerate(bits.SUIT_ORDER)} | {HIGH: bits.HIGH, LOW: bits.LOW}


def as_set(cards: Iterable[Card | None]) -> int:
    return sum(1 << NUMBER[card] for card in cards if card)


def cards_in(cards: int) -> Cards:
    return tuple(card for card, number in NUMBER.items() if cards >> number & 1)


def plan(view: EuchreView, action: Action) -> list[int]:
    match action.split():
        case ["play" | "discard" | "give", card]:
            return [NUMBER[card]]
        case ["give"] if view.gift:
            return [NUMBER[view.gift]]
        case ["discard"]:
            return [FACE_DOWN]
        case ["order", *alone]:
            return [rules.MAKE + 2 * TRUMPS[printed_suit(view.upcard)] + len(alone)]
        case ["call", trump, *alone]:
            return [rules.MAKE + 2 * TRUMPS[trump] + len(alone)]
        case ["swap", *cards]:
            return [-as_set(cards)]
        case ["defend", "alone"] | ["alone"]:
            return [rules.ALONE]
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
        rules.EIGHTS: options.low_card == 8,
        rules.SEVENS: options.low_card == 7,
        rules.WITH_BENNY: options.benny,
        rules.CALL_HIGH: HIGH in options.no_trump_calls,
        rules.CALL_LOW: LOW in options.no_trump_calls,
        rules.PARTNERS_BEST: options.partners_best,
        rules.SUPER_EUCHRE: options.super_euchre,
        1 << RULE_BITS: march_would_do(view, view.dealt_in[0]),
        2 << RULE_BITS: march_would_do(view, view.dealt_in[1]),
    }
    state = new_state(view)
    state[HOUSE_RULES] = sum(bit for bit, on in in_force.items() if on)
    state[rules.UPCARD] = NUMBER[view.upcard]
    state[rules.GONE] = bits.EVERY_CARD & ~as_set(options.pack)
    state[rules.ALREADY_GIVEN] = _missed_the_gift(view)
    if view.upcard == BENNY:
        state[PHASE], state[TO_ACT] = rules.CALLING_BLIND, len(view.dealt_in) - 1
    return state


def history(view: EuchreView) -> list[int]:
    said = [bid.action for bid in view.bids if verb_of(bid.action) not in ("swap", "misdeal")]
    if _missed_the_gift(view):
        gift = said.index("give")
        del said[gift : gift + 2]
    bids = [plan(view, action)[0] for action in said]
    return bids + [NUMBER[play.card] for plays in EuchreFacts(view).rounds for play in plays]


def piles(view: EuchreView) -> Piles:
    facts, piles = EuchreFacts(view), Piles()
    unseen = as_set(facts.unseen)
    for place, seat in enumerate(view.dealt_in):
        played = (play.card for plays in facts.rounds for play in plays if play.seat == seat)
        piles.known[place] = as_set(played)
        if seat == view.seat and view.cards:
            piles.known[place] |= as_set(view.holding)
        else:
            suits = facts.ranking.suits
            piles.allowed[place] = sum(as_set(facts.could_hold(seat, suit)) for suit in suits)
            piles.sizes[place] = view.counts[seat]
    piles.allowed[REST], piles.sizes[REST] = unseen & ~as_set([view.upcard]), view.rest_size - 1
    if view.options.farmers_hand:
        _part_the_kitty(view, piles)
    if view.upcard_is == "taken":
        piles.hider = len(view.dealt_in) - 1
        piles.known[ASIDE] = as_set([view.discard])
        piles.allowed[ASIDE], piles.sizes[ASIDE] = unseen, int(view.seat != view.dealer)
    if view.gift:
        _with_the_gift_known(facts, piles)
    elif _missed_the_gift(view) and facts.dealer_gives:
        # The loner's discard is then the one card aside, and may be the upcard.
        piles.hider = NOBODY
    elif _missed_the_gift(view):
        piles.sizes[REST] += 1
    return piles


def _missed_the_gift(view: EuchreView) -> bool:
    return view.gift is None and any(bid.action == "give" for bid in view.bids)


def _part_the_kitty(view: EuchreView, piles: Piles) -> None:
    may_be = -1 if view.farmer is None else as_set(LOW_CARDS)
    piles.known[rules.UNDER] = as_set(view.swapped)
    piles.allowed[rules.UNDER] = piles.allowed[REST] & may_be
    piles.sizes[rules.UNDER] = 3 - len(view.swapped)
    piles.sizes[REST] -= 3


def _with_the_gift_known(facts: EuchreFacts, piles: Piles) -> None:
    """For the loner. The partner's pile is as it was before the gift."""
    view = facts.view
    assert facts.partner is not None
    giver = view.dealt_in.index(facts.partner)
    piles.known[giver] |= as_set([view.gift])
    piles.known[REST] |= as_set([view.loner_discard])
    if facts.dealer_gives:
        upcard = as_set([view.upcard])
        piles.known[giver] |= upcard
        piles.allowed[giver] &= ~upcard
        piles.sizes[giver] -= view.gift != view.upcard
        piles.allowed[ASIDE] = piles.sizes[ASIDE] = 0


def dealt(view: EuchreView) -> tuple[list[int], int]:
    """As after any swap. Where one is allowed, its three cards follow the hands."""
    assert view.exposed is not None
    swapped, kitty = as_set(view.swapped + view.swapped_for), view.exposed.aside["Kitty"]
    hands = [
        as_set(view.exposed.dealt[seat]) ^ (swapped if seat == view.farmer else 0)
        for seat in view.dealt_in
    ]
    if view.options.farmers_hand:
        return [*hands, as_set(kitty[:3])], as_set(kitty[3:])
    return hands, as_set(kitty)


def layout(view: EuchreView, state: Ints) -> tuple[list[Cards], Cards]:
    sort, hands = view.options.ranking(view.trump).sort, state[: state[SEATS]].tolist()
    shown = int(state[rules.GONE]) | as_set([view.upcard if view.upcard_is == "up" else None])
    aside = bits.EVERY_CARD & ~shown & ~sum(hands)
    return [sort(cards_in(cards)) for cards in hands], sort(cards_in(aside))
