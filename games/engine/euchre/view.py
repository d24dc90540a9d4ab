"""What a seat may know of a hand of Euchre."""

from dataclasses import dataclass
from functools import cache, partial

from games.engine.cards import Card, Cards
from games.engine.euchre.hand import DISCARD, FIRST_ROUND, EuchreHand
from games.engine.euchre.options import EuchreOptions
from games.engine.euchre.trump import bowers
from games.engine.tricks import Ranking
from games.engine.view import Fields, Held, View, Viewer, seen_by, seen_by_all


@dataclass(slots=True, kw_only=True)
class EuchreView(View):
    options: EuchreOptions
    upcard: Card
    # "up" on the kitty, "taken" by the dealer, or turned "down".
    upcard_is: str
    trump: str | None
    maker: int | None
    # Said "alone", which nobody does in cutthroat.
    alone: bool
    lone_defender: int | None
    # Known to the dealer alone.
    discard: Card | None
    farmer: int | None
    # Known to the farmer alone: the cards given to the kitty, and those taken from it.
    swapped: Cards
    swapped_for: Cards


def common_fields(hand: EuchreHand) -> Fields:
    return {
        **seen_by_all(hand),
        "tricks": hand.tricks,
        "trick": hand.trick,
        "upcard": hand.upcard,
        "upcard_is": _upcard_is(hand),
        "trump": hand.trump,
        "maker": hand.maker,
        "alone": hand.alone,
        "lone_defender": hand.lone_defender,
        "farmer": hand.farmer,
    }


def own_fields(hand: EuchreHand, viewer: Viewer) -> Fields:
    saw_the_swap = hand.farmer is not None and viewer.knows(hand.farmer)
    return {
        **seen_by(
            viewer,
            hand,
            describe=partial(_held, hand.ranking, hand.trump),
            aside=partial(_aside, hand),
            secret_verbs=("discard", "swap"),
        ),
        "discard": hand.discard if viewer.knows(hand.dealer) else None,
        "swapped": hand.swapped if saw_the_swap else (),
        "swapped_for": tuple(sorted(hand.deal.rest[1:])) if saw_the_swap else (),
    }


@cache
def _held(ranking: Ranking, trump: str | None, card: Card) -> Held:
    return Held(card, ranking.suit[card], bowers(trump).get(card, ""))


def _upcard_is(hand: EuchreHand) -> str:
    if hand.phase == FIRST_ROUND:
        return "up"
    return "taken" if hand.phase == DISCARD or hand.discard else "down"


def _aside(hand: EuchreHand) -> dict[str, Cards]:
    aside = {"Upcard": (hand.upcard,), "Kitty": hand.swapped or hand.deal.rest[1:]}
    return aside | {"Discard": (hand.discard,)} if hand.discard else aside
