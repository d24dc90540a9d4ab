"""The turns at which a seat had a choice, with what it could see at each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from games.engine.actions import Action, Turn
from games.engine.game import Match
from games.engine.view import View


@dataclass(frozen=True, slots=True)
class Decision:
    """A choice made with one's cards in sight. `hand` and `action` index the record."""

    hand: int
    action: int
    played: Action
    view: View
    open_cards: View


def decisions(match: Match, seat: int, hand: int | None = None) -> Iterator[Decision]:
    """The seat's decisions in one hand of the match, or in all of them."""
    for number in range(len(match.hands)) if hand is None else (hand,):
        yield from decisions_in(number, match.hands[number].turns, match.positions(number), seat)


def decisions_in(
    number: int, turns: Iterable[Turn], positions: Iterable[Match], seat: int
) -> Iterator[Decision]:
    """The seat's decisions in the hand of that number, from the position before each turn."""
    for index, (turn, position) in enumerate(zip(turns, positions, strict=False)):
        if turn.seat == seat and len(position.legal()) > 1 and not position.hand.acts_unseen:
            open_cards = position.view(seat, open_cards=True)
            yield Decision(number, index, turn.action, position.view(seat), open_cards)
