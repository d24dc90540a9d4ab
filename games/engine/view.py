"""What one seat may know. A view is built up from nothing, never cut down from the hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from msgspec import Struct

from games.engine.actions import Action, Turn
from games.engine.cards import Card, Cards, printed_suit
from games.engine.hand import PLAY, Hand
from games.engine.layout import laid_out
from games.engine.options import Options
from games.engine.result import Result
from games.engine.tricks import Play, Trick

# Stands in a trick for a card that was played face down.
FACE_DOWN = "??"

# Some of a view's fields, by name.
Fields = dict[str, Any]


class Held(Struct, frozen=True):
    """A card in the viewer's hand, with what the page needs in order to know no rules."""

    card: Card
    # The suit it counts as: a letter, or "trump".
    suit: str
    # "left bower", "called ace", "under card".
    note: str = ""
    points: int | None = None


@dataclass(frozen=True, slots=True)
class Exposed:
    """Every card, shown only once the hand is over."""

    dealt: tuple[Cards, ...]
    hands: tuple[Cards, ...]
    # The cards out of play, by what players call them: "Kitty", "Blind", "Bury".
    aside: Mapping[str, Cards]


@dataclass(slots=True, kw_only=True)
class View:
    """Made afresh for whoever asks. It is not frozen, which is slow for so many fields."""

    game: str
    # None for someone watching.
    seat: int | None
    options: Options
    # This hand's index in the record, and how many hands have been scored.
    hand: int
    hands_scored: int
    # With any hand in play. None when playing to a target, or while `open_ended`.
    hands_left: int | None
    open_ended: bool
    teams: tuple[tuple[int, ...], ...]
    # Cards dealt to a seat, and so tricks in a hand.
    hand_size: int
    # Cards dealt to nobody: the kitty, or the blind.
    rest_size: int
    # The seats that got cards, from the dealer's left.
    dealt_in: tuple[int, ...]
    # For each seat: 0 if dealt in, 1 if in the next hand, 2 if in the one after.
    next_in: tuple[int, ...]
    # Those not dealt in, and the partner of anyone who plays alone in Euchre.
    sitting_out: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    phase: str
    dealer: int
    to_act: int | None
    legal: tuple[Action, ...]
    # The viewer's hand, sorted with trump first; and why some of it cannot be played this turn.
    cards: tuple[Held, ...]
    why_not: Mapping[Card, str]
    # The same cards as a page lays them out. None changes place during play.
    order: Cards
    # The cards that are trump, from the top. Empty until trump is made.
    trumps: Cards
    # How many cards each seat holds.
    counts: tuple[int, ...]
    # Others' secret cards are left out: "discard", "bury", "call AC under".
    bids: tuple[Turn, ...]
    tricks: tuple[Trick, ...]
    trick: tuple[Play, ...]
    # The seat whose card is the best in that trick so far.
    winning: int | None
    taken: tuple[int, ...]
    result: Result | None
    exposed: Exposed | None

    @property
    def holding(self) -> Cards:
        return tuple(held.card for held in self.cards)


class Viewer(Struct, frozen=True):
    """Who is looking at a hand."""

    seat: int | None
    # Secrecy ends with the hand; a replay of it may open the cards from the start.
    sees_all: bool

    def knows(self, *seats: int | None) -> bool:
        """Whether the viewer shares the secrets of any of these seats."""
        return self.sees_all or (self.seat is not None and self.seat in seats)


def seen_by_all(hand: Hand) -> Fields:
    """The fields that every game fills alike, and the same for every viewer."""
    return {
        "phase": hand.phase,
        "dealer": hand.dealer,
        "sitting_out": hand.sitting_out,
        "to_act": hand.to_act,
        "counts": tuple(map(len, hand.held)),
        "rest_size": len(hand.deal.rest),
        "trumps": hand.open_ranking.trumps,
        "winning": hand.ranking.winning(hand.trick).seat if hand.trick else None,
        "taken": hand.taken,
        "result": hand.result,
    }


def seen_by(
    viewer: Viewer,
    hand: Hand,
    *,
    describe: Callable[[Card], Held],
    aside: Callable[[], Mapping[str, Cards]],
    secret_verbs: tuple[str, ...],
) -> Fields:
    """The fields that every game fills alike, and that depend on the viewer."""
    seat, ranking = viewer.seat, hand.ranking
    fields: Fields = {
        "seat": seat,
        "legal": (),
        "cards": (),
        "order": (),
        "why_not": {},
        "bids": hand.bids,
        "exposed": None,
    }
    if viewer.sees_all:
        dealt, held = map(ranking.sort, hand.deal.hands), map(ranking.sort, hand.held)
        fields["exposed"] = Exposed(tuple(dealt), tuple(held), aside())
    else:
        fields["bids"] = tuple(
            [b if b.seat == seat else _as_heard(b.seat, b.action, secret_verbs) for b in hand.bids]
        )
    if seat is not None:
        cards, fields["order"] = laid_out(hand, seat, ranking)
        fields["cards"] = tuple(map(describe, cards))
        if seat == hand.to_act:
            fields["legal"] = legal = hand.legal()
            if hand.phase == PLAY and len(legal) < len(cards):
                fields["why_not"] = _why_not(hand, seat, fields["cards"])
    return fields


@lru_cache(maxsize=4096)
def _as_heard(seat: int, action: Action, secret_verbs: tuple[str, ...]) -> Turn:
    """The bid up to the word after which its cards go face down."""
    for verb in secret_verbs:
        if verb in action:
            return Turn(seat, action.partition(verb)[0] + verb)
    return Turn(seat, action)


def _why_not(hand: Hand, seat: int, cards: tuple[Held, ...]) -> dict[Card, str]:
    playable = hand.playable(seat)
    return {
        held.card: f"You {hand.duty(seat, held.card)}.{_looks_like_it_follows(hand, held)}"
        for held in cards
        if held.card not in playable
    }


def _looks_like_it_follows(hand: Hand, held: Held) -> str:
    """The learner's surprise: the printed suit was led, but the card is trump."""
    led = hand.ranking.suit[hand.trick[0].card] if hand.trick else None
    if printed_suit(held.card) == led and hand.ranking.is_trump(held.card):
        return f" {f'The {held.note}' if held.note else 'That card'} is trump."
    return ""
