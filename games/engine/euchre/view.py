"""What a seat may know of a hand of Euchre."""

from dataclasses import dataclass
from functools import cache, partial

from games.engine.cards import BENNY, Card, Cards
from games.engine.euchre.hand import BLIND_CALL, FIRST_ROUND, EuchreHand, partner_of
from games.engine.euchre.options import EuchreOptions
from games.engine.euchre.trump import bowers
from games.engine.hand import MISDEAL
from games.engine.tricks import Ranking
from games.engine.view import Fields, Held, View, Viewer, seen_by, seen_by_all


@dataclass(slots=True, kw_only=True)
class EuchreView(View):
    options: EuchreOptions
    upcard: Card
    # "up" on the kitty, "taken" by the dealer, or turned "down".
    upcard_is: str
    # A suit; or "high" or "low", in no-trump.
    trump: str | None
    maker: int | None
    # Said "alone", which nobody does in cutthroat.
    alone: bool
    lone_defender: int | None
    # Known to the dealer alone.
    discard: Card | None
    # Partner's best. The gift is known to the pair, and the discard after it to the loner alone.
    gift: Card | None
    loner_discard: Card | None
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
    loner = hand.maker if hand.gift else None
    in_the_pair = loner is not None and viewer.knows(loner, partner_of(loner))
    fields = seen_by(
        viewer,
        hand,
        describe=_described(hand.ranking, hand.trump).__getitem__,
        aside=partial(_aside, hand),
        secret_verbs=("discard", "swap", "give"),
    )
    fields["discard"] = hand.discard if viewer.knows(hand.dealer) else None
    fields["gift"] = hand.gift if in_the_pair else None
    fields["loner_discard"] = hand.loner_discard if in_the_pair and viewer.knows(loner) else None
    fields["swapped"] = hand.swapped if saw_the_swap else ()
    fields["swapped_for"] = tuple(sorted(hand.under_the_upcard)) if saw_the_swap else ()
    if viewer.seat == hand.dealer and hand.acts_unseen and not viewer.sees_all:
        fields["cards"] = fields["order"] = ()
    return fields


@cache
def _described(ranking: Ranking, trump: str | None) -> dict[Card, Held]:
    notes = bowers(trump) | {BENNY: "best trump"}
    return {card: Held(card, suit, notes.get(card, "")) for card, suit in ranking.suit.items()}


def _upcard_is(hand: EuchreHand) -> str:
    if hand.phase in (MISDEAL, FIRST_ROUND, BLIND_CALL):
        return "up"
    return "taken" if hand.taken_up else "down"


def _aside(hand: EuchreHand) -> dict[str, Cards]:
    kitty = (hand.swapped or hand.under_the_upcard) + hand.deal.rest[4:]
    moved = {
        "Discard": hand.discard,
        "Partner's best": hand.gift,
        "Loner's discard": hand.loner_discard,
    }
    return {"Upcard": (hand.upcard,), "Kitty": kitty} | {
        name: (card,) for name, card in moved.items() if card
    }
