"""What Sheepshead adds to ending a hand early."""

from games.engine.cards import Card, Cards, rank_of
from games.engine.sheepshead.calls import JACKS_UP
from games.engine.sheepshead.hand import SheepsheadHand
from games.engine.sheepshead.scoring import outcome
from games.engine.sheepshead.trump import ALL_POINTS, POINTS, after_call
from games.engine.sheepshead.view import SheepsheadView
from games.engine.unseen import ASIDE, Place, Unseen
from games.engine.view import FACE_DOWN

UNDER = "under"


def unseen(view: SheepsheadView) -> Unseen:
    hidden, called, picker = view.under == FACE_DOWN, view.called, view.picker
    ranking = after_call(view.options.ranking, called, None if hidden else view.under)
    cards = Unseen(view, ranking, called and ranking.suit[called])
    cards.seen(*view.bury)
    if picker is None:
        return cards
    # Where the picker's eight cards may be now.
    eight: tuple[Place, ...] = (picker, ASIDE, UNDER)
    for blitz in view.blitzes:
        for queen in blitz.cards:
            cards.only_in(queen, *(eight if blitz.seat == picker else (blitz.seat,)))
    if called and view.recracker is not None and view.recracker != picker:
        cards.only_in(called, view.recracker)
    if called is None or picker == view.seat:
        return cards
    had, lacked = _told_by_call(called, ranking.plain_suits)
    if hidden:
        played = any(play.card == FACE_DOWN for trick in view.tricks for play in trick.plays)
        cards.room |= {UNDER: 1, picker: view.counts[picker] - (not played)}
        lacked = ranking.suits[ranking.suit[called]]
    for card in had:
        cards.only_in(card, *eight)
    for place in eight:
        cards.never_in(place, lacked)
    return cards


def _told_by_call(called: Card, fail_suits: tuple[str, ...]) -> tuple[Cards, Cards]:
    """Cards that were among the picker's eight, and cards that were not."""
    if called in JACKS_UP:
        below = JACKS_UP[: JACKS_UP.index(called)]
        return below, (called,) if below else ()
    return tuple("A" + suit for suit in fail_suits if rank_of(called) == "T"), (called,)


def is_decided(hand: SheepsheadHand) -> bool:
    """It counts only the cards in finished tricks that lay face up."""
    if len(hand.tricks) < 2:
        return False
    points, out = [0] * len(hand.held), {card: POINTS[card] for card in hand.options.pack}
    for trick in hand.tricks:
        points[trick.winner] += sum(
            [out.pop(play.card) for play in trick.plays if play.card != hand.under]
        )
    if hand.moster:
        most, next_most, *_ = sorted(points, reverse=True)
        left, tricks_shared = sum(out.values()), max(hand.taken) < len(hand.tricks)
        return tricks_shared and (left == 0 or next_most + left < most)
    if hand.leaster:
        least, next_least, *_ = sorted(points[seat] for seat in hand.playing)
        all_in = all(hand.taken[seat] for seat in hand.playing)
        return all_in and least + sum(out.values()) < next_least
    buried = sum(sorted(out.values())[: len(hand.bury)])
    return all(_cannot_change(hand, side, points, buried) for side in _possible_sides(hand))


def _possible_sides(hand: SheepsheadHand) -> list[set[int | None]]:
    if hand.called is None or hand.sides_are_shown:
        return [{hand.picker, hand.partner}]
    alone_too = hand.called == JACKS_UP[0]
    return [{hand.picker, seat} for seat in hand.playing if seat != hand.picker or alone_too]


def _cannot_change(
    hand: SheepsheadHand, side: set[int | None], points: list[int], buried: int
) -> bool:
    ours = sum(points[seat] for seat in hand.playing if seat in side)
    taken = sum(trick.winner in side for trick in hand.tricks)
    left = hand.options.hand_size - len(hand.tricks)
    at_worst = outcome(hand.options, ours + buried, taken)
    return at_worst == outcome(hand.options, ALL_POINTS - sum(points) + ours, taken + left)
