"""A seat's view in the kernel's terms, and the kernel's cards back as the engine's."""

from games.bots.encoding import Piles, new_state
from games.bots.kernel.bits import first
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import ASIDE, HOUSE_RULES, NOBODY, PASS, REST, SEATS
from games.bots.kernel.story import FACE_DOWN
from games.bots.sheepshead.card_bits import bits_for
from games.bots.sheepshead.cards import (
    CALLED_TENS,
    CLUBS,
    FAIL_ACES,
    HEARTS,
    SPADES,
    TRUMP,
    UNDER_CARDS,
    count,
    pack_under,
    suits_in,
)
from games.bots.sheepshead.heuristics.position import SeatPosition, cards_played, rules_of
from games.bots.sheepshead.heuristics.table import void_in
from games.bots.sheepshead.kernel import rules
from games.engine.actions import Action
from games.engine.cards import Cards
from games.engine.sheepshead.hand import BURY
from games.engine.sheepshead.view import SheepsheadView

RESULTS = ("no trick", "schneidered", "lost", "won", "schneider", "every trick")


def plan(view: SheepsheadView, action: Action) -> list[int]:
    bits = bits_for(view.options.ranking)
    match action.split():
        case ["play", card]:
            return [first(SeatPosition.of(view).bit(card))]
        case ["bury", *cards]:
            return [first(bits.bit[card]) for card in cards] or [FACE_DOWN] * view.rest_size
        case ["call", card]:
            return [first(bits.called(card))]
        case ["call", card, _, *under]:
            # Whoever took the under card has seen it since.
            face = bits.bit.get(under[0] if under else view.under or "")
            return [first(bits.called(card)), first(face) if face else FACE_DOWN]
        case ["misdeal"]:
            return []
        case [_, "blitz", pair]:
            return [rules.BLITZ_BLACK if pair == "black" else rules.BLITZ_RED]
    return [{"pass": PASS, "alone": rules.ALONE}.get(action, rules.ACCEPT)]


def opening(view: SheepsheadView) -> Ints:
    state = new_state(view)
    state[HOUSE_RULES] = rules_of(view.options)
    state[rules.STAKE] = 2 if any(factor.name == "doubler" for factor in view.raised) else 1
    state[rules.TRICKS_LEFT] = view.hand_size
    state[rules.UNPLAYED] = pack_under(rules_of(view.options))
    state[rules.MOST_STAKE] = view.options.max_double or rules.NO_CAP
    state[rules.UNDER_TAKER], state[rules.SIGNS] = NOBODY, rules.NO_SIGNS
    if view.called:
        state[rules.UNDER_WAS] = rules.SET if view.under else rules.NOT_SET
    return state


def history(view: SheepsheadView) -> list[int]:
    bids = [step for bid in view.bids for step in plan(view, bid.action)]
    return bids + [first(card) for card in cards_played(view)]


def piles(view: SheepsheadView) -> Piles:
    position, piles = SeatPosition.of(view), Piles()
    known, sizes, place = piles.known, piles.sizes, view.dealt_in.index
    bits = position.bits
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for play in plays:
            known[place(play.seat)] |= bits.bit.get(play.card, 0)
    known[position.seat] |= bits.set_of(view.holding)
    sizes[: len(view.dealt_in)] = [view.hand_size] * len(view.dealt_in)
    if view.picker is None:
        sizes[REST] = view.rest_size
    else:
        piles.hider, under = place(view.picker), int(view.under is not None)
        known[piles.hider] &= ~position.under
        known[ASIDE] = position.bury | position.under
        sizes[piles.hider] -= under
        sizes[piles.hider if view.phase == BURY else ASIDE] += view.rest_size + under
    sizes[:] = [size - count(cards) for size, cards in zip(sizes, known, strict=True)]
    unseen = pack_under(position.rules) & ~sum(known)
    piles.allowed[:] = [unseen & ~cards for cards in _ruled_out(position)]
    return piles


def dealt(view: SheepsheadView) -> tuple[list[int], int]:
    assert view.exposed is not None
    bits = bits_for(view.options.ranking)
    hands = [bits.set_of(view.exposed.dealt[seat]) for seat in view.dealt_in]
    return hands, bits.set_of(view.exposed.aside["Blind"])


def layout(view: SheepsheadView, state: Ints) -> tuple[list[Cards], Cards]:
    under, ranking = int(state[rules.UNDER]), view.options.ranking
    bits = bits_for(ranking)
    held = state[: state[SEATS]].tolist()
    hands = [bits.cards_in(cards | under if cards & UNDER_CARDS else cards) for cards in held]
    aside = bits.cards_in(int(state[REST] | state[ASIDE]))
    return [ranking.sort(cards) for cards in hands], ranking.sort(aside)


def _ruled_out(position: SeatPosition) -> list[int]:
    """What each pile cannot hold. The kernel's likelihood rules out whatever is subtler."""
    view, table, out = position.view, position.table, Piles().allowed
    for seat in range(len(view.dealt_in)):
        suits = (CLUBS, HEARTS, SPADES, TRUMP)
        out[seat] = sum(suit for suit in suits if void_in(table, suit) >> seat & 1)
    pickers, bits = (table.terms.picker, ASIDE), position.bits
    may_be_pickers = view.called == "JD" and view.recracker in (None, view.picker)
    called = bits.bit[view.called] if view.called else 0
    for pile in range(len(out)):
        for blitz in view.blitzes:
            holders = pickers if blitz.seat == view.picker else (view.dealt_in.index(blitz.seat),)
            out[pile] |= 0 if pile in holders else bits.set_of(blitz.cards)
        if pile in pickers:
            out[pile] |= 0 if may_be_pickers else called
            out[pile] |= suits_in(called) if view.under else 0
        else:
            out[pile] |= 0 if table.suspects >> pile & 1 else called
            out[pile] |= FAIL_ACES if position.called & CALLED_TENS else 0
    return out
