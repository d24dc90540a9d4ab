"""The turns at which a seat had a choice, with what it could see at each."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.engine.actions import Action
from games.engine.game import Match
from games.engine.view import View


@dataclass(frozen=True, slots=True)
class Decision:
    """A turn with more than one legal action. `hand` and `action` index the record."""

    hand: int
    action: int
    played: Action
    view: View
    open_cards: View


def decisions(match: Match, seat: int, hand: int | None = None) -> Iterator[Decision]:
    """The seat's decisions in one hand of the match, or in all of them."""
    for number in range(len(match.hands)) if hand is None else (hand,):
        turns = zip(match.hands[number].turns, match.positions(number), strict=False)
        for index, (turn, position) in enumerate(turns):
            if turn.seat == seat and len(position.legal()) > 1:
                open_cards = position.view(seat, open_cards=True)
                yield Decision(number, index, turn.action, position.view(seat), open_cards)
