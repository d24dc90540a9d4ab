"""What a seat may know of a hand of Sheepshead."""

from dataclasses import dataclass
from functools import partial
from math import prod

from games.engine.actions import Action, cards_of
from games.engine.cards import RANK_NAMES, Card, Cards, rank_of, without
from games.engine.result import Factor
from games.engine.sheepshead.calls import calls
from games.engine.sheepshead.hand import BURY, CALL, PICK, Blitz, SheepsheadHand
from games.engine.sheepshead.options import SheepsheadOptions
from games.engine.sheepshead.trump import POINTS
from games.engine.tricks import Play, Ranking, Trick
from games.engine.view import FACE_DOWN, Fields, Held, View, Viewer, seen_by, seen_by_all


@dataclass(slots=True, kw_only=True)
class SheepsheadView(View):
    options: SheepsheadOptions
    # The suit that is trump beside the queens and jacks.
    trump: str
    picker: int | None
    # Known to the picker alone.
    blind: Cards
    bury: Cards
    called: Card | None
    # The partner, or that the picker has none, once the viewer has been shown.
    partner: int | None
    alone: bool
    # FACE_DOWN unless the viewer set it or took it; None when there is no under card.
    under: Card | None
    # Nobody picked, and all play for themselves: for the fewest points, or to avoid the most.
    leaster: bool
    moster: bool
    cracker: int | None
    recracker: int | None
    blitzes: tuple[Blitz, ...]
    # What has doubled this hand's stake, the product of that, and how many doublers wait behind it.
    raised: tuple[Factor, ...]
    multiplier: int
    doublers_waiting: int
    # Card points the viewer has seen go into each seat's tricks.
    points: tuple[int, ...]
    # The buries that would leave the picker nothing to call, when another would not.
    lonely_buries: tuple[Action, ...]


def common_fields(hand: SheepsheadHand) -> Fields:
    raised = hand.raised
    return {
        **seen_by_all(hand),
        # Only an under card makes the tricks look different to each seat.
        **({} if hand.under else _played(hand, None)),
        "trump": hand.options.trump_suit,
        "picker": hand.picker,
        "called": hand.called,
        "leaster": hand.leaster,
        "moster": hand.moster,
        "cracker": hand.cracker,
        "recracker": hand.recracker,
        "blitzes": hand.blitzes,
        "raised": raised,
        "multiplier": prod(factor.times for factor in raised),
        "doublers_waiting": max(hand.doublers - 1, 0),
    }


def own_fields(hand: SheepsheadHand, viewer: Viewer) -> Fields:
    is_picker = hand.picker is not None and viewer.knows(hand.picker)
    sides_known = hand.sides_are_shown or viewer.knows(
        hand.picker if hand.partner is None else hand.partner
    )
    has_called = hand.picker is not None and hand.phase not in (PICK, BURY, CALL)
    burying_to_call = hand.options.has_partner and is_picker and hand.phase == BURY
    hold_card = None if viewer.seat is None else hand.hold_card(viewer.seat)
    hidden = _hidden_under(hand, viewer)
    return {
        **seen_by(
            viewer,
            hand,
            describe=partial(_held, hand, hand.ranking, hold_card),
            aside=partial(_aside, hand),
            secret_verbs=("bury", "under"),
        ),
        **(_played(hand, hidden) if hand.under else {}),
        "blind": hand.options.ranking.sort(hand.deal.rest) if is_picker else (),
        "bury": hand.bury if is_picker else (),
        "partner": hand.partner if sides_known else None,
        "alone": has_called and hand.partner is None and (hand.called is None or sides_known),
        "under": FACE_DOWN if hidden else hand.under,
        "lonely_buries": _lonely_buries(hand) if burying_to_call else (),
    }


def _held(hand: SheepsheadHand, ranking: Ranking, hold_card: Card | None, card: Card) -> Held:
    if card == hand.under:
        note = "under card"
    elif card == hand.called:
        note = f"called {RANK_NAMES[rank_of(card)]}"
    elif card == hold_card:
        note = "hold card"
    else:
        note = ""
    return Held(card, ranking.suit[card], note, POINTS[card])


def _trick_with(hand: SheepsheadHand, card: Card) -> int | None:
    """The index of the trick that the card was played to."""
    tricks = [trick.plays for trick in hand.tricks] + [hand.trick]
    found = (index for index, plays in enumerate(tricks) for play in plays if play.card == card)
    return next(found, None)


def _hidden_under(hand: SheepsheadHand, viewer: Viewer) -> Card | None:
    """The under card, unless the viewer set it or took it."""
    if hand.under is None:
        return None
    index = _trick_with(hand, hand.under)
    taker = hand.tricks[index].winner if index is not None and index < len(hand.tricks) else None
    return None if viewer.knows(hand.picker, taker) else hand.under


def _covered(plays: tuple[Play, ...], hidden: Card) -> tuple[Play, ...]:
    return tuple(Play(play.seat, FACE_DOWN) if play.card == hidden else play for play in plays)


def _played(hand: SheepsheadHand, hidden: Card | None) -> Fields:
    tricks, trick, points = hand.tricks, hand.trick, [0] * len(hand.held)
    if hidden:
        tricks = tuple(Trick(_covered(one.plays, hidden), one.winner) for one in tricks)
        trick = _covered(trick, hidden)
    for one in tricks:
        points[one.winner] += sum(POINTS.get(play.card, 0) for play in one.plays)
    return {"tricks": tricks, "trick": trick, "points": tuple(points)}


def _lonely_buries(hand: SheepsheadHand) -> tuple[Action, ...]:
    eight, buries = hand.eight, hand.legal()
    lonely = tuple(
        bury
        for bury in buries
        if calls(hand.options, eight, without(eight, *cards_of(bury))) == ["alone"]
    )
    return () if lonely == buries else lonely


def _aside(hand: SheepsheadHand) -> dict[str, Cards]:
    aside = {"Blind": hand.deal.rest, "Bury": hand.bury, "Under card": (hand.under or "",)}
    return {name: cards for name, cards in aside.items() if any(cards)}
