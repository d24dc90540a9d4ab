"""What each hand adds to its evening. Nothing here touches the database.

A hand is a person's if they acted in it. One that a bot played for them from start to finish is the
bots', unless they were only away and came back that evening.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta, tzinfo
from typing import Self, TypeVar

from games.engine.result import is_tie
from games.tables.flow.entries import StoredMatch

# Before this much of a day has gone, it is still the evening before.
SMALL_HOURS = timedelta(hours=6)
# Play that goes on after a shorter break is the same evening, whatever the hour.
LONGEST_BREAK = timedelta(hours=3)
# The parts of a chip, which divide evenly among the people at a table of any size.
PARTS = 840
# In the place of a bot's name: those that played in people's seats.
STAND_INS = ""
# In the place of a partner's id.
A_BOT = 0

Key = TypeVar("Key")


@dataclass(slots=True)
class Line:
    """The figures of a person, a bot or a partnership."""

    hands: int = 0
    score: int = 0
    matches: int = 0
    wins: int = 0
    ties: int = 0
    # Their share of what bots won in those hands, in `PARTS`.
    share: int = 0

    @property
    def losses(self) -> int:
        return self.matches - self.wins - self.ties

    def __add__(self, other: "Line") -> "Line":
        return Line(*(getattr(self, name) + getattr(other, name) for name in self.__slots__))


@dataclass(slots=True)
class HandScores:
    people: dict[int, int]
    # Those of them for whom a bot played all of it, and who have not come back yet.
    away: list[int]
    # What went to the bots, and to the seats of those who had left.
    bots: int


@dataclass(slots=True)
class EveningCount:
    """Stored as JSON, with people by player id and bots by name."""

    began_at: datetime
    ended_at: datetime
    first_match: int
    last_match: int
    people: dict[int, Line] = field(default_factory=dict)
    bots: dict[str, Line] = field(default_factory=dict)
    # By the higher id, and then the lower.
    pairs: dict[int, dict[int, Line]] = field(default_factory=dict)
    # Hands that wait for someone to come back, oldest first. They are in no line yet.
    waiting: list[HandScores] = field(default_factory=list)

    def add(self, played: StoredMatch, *, new_hand: bool) -> None:
        """The latest hand, and the match if it is over."""
        self.ended_at, self.last_match = played.at, played.number
        if new_hand:
            self._add_hand(played)
        if played.match.winners:
            self._add_match(played)

    def as_it_stands(self) -> Self:
        """With every hand in a line, as if nobody else will come back."""
        count = replace(self, people=dict(self.people), bots=dict(self.bots), waiting=[])
        for hand in self.waiting:
            count._settle(hand)
        return count

    def renamed(self, heirs: Mapping[int, int]) -> Self:
        """With each of these players as their heir, who may have figures of their own."""

        def heir(player: int) -> int:
            return heirs.get(player, player)

        count = replace(self, people={}, pairs={}, waiting=[])
        for player, line in self.people.items():
            add_to(count.people, heir(player), line)
        for player, partners in self.pairs.items():
            for partner, line in partners.items():
                count.add_pair(heir(player), heir(partner), line)
        for hand in self.waiting:
            scores = dict.fromkeys(map(heir, hand.people), 0)
            for player, score in hand.people.items():
                scores[heir(player)] += score
            count.waiting.append(HandScores(scores, sorted({*map(heir, hand.away)}), hand.bots))
        return count

    def add_pair(self, one: int, other: int, line: Line) -> None:
        if one != other:
            add_to(self.pairs.setdefault(max(one, other), {}), min(one, other), line)

    def _add_hand(self, played: StoredMatch) -> None:
        result, attendance = played.match.hand.result, played.attendance
        assert result is not None
        hand, back = HandScores({}, [], 0), set()
        for seat, (player, bot, _) in enumerate(played.lineups[-1]):
            score = result.changes[seat]
            if player is None or attendance.is_gone(seat):
                add_to(self.bots, bot if player is None else STAND_INS, Line(1, score))
                hand.bots += score
                continue
            hand.people[player] = hand.people.get(player, 0) + score
            if seat in attendance.acted:
                back.add(player)
            elif seat in played.stand_ins[-1] or self._hands_missed(player):
                hand.away.append(player)
        hands, self.waiting = [*self.waiting, hand], []
        for one in hands:
            one.away = sorted(set(one.away) - back)
            if one.away:
                self.waiting.append(one)
            else:
                self._settle(one)

    def _settle(self, hand: HandScores) -> None:
        there = {player: score for player, score in hand.people.items() if player not in hand.away}
        missed = sum(hand.people[player] for player in hand.away)
        if hand.away:
            add_to(self.bots, STAND_INS, Line(len(hand.away), missed))
        for player, score in there.items():
            share = (hand.bots + missed) * PARTS // len(there)
            add_to(self.people, player, Line(1, score, share=share))

    def _add_match(self, played: StoredMatch) -> None:
        """It is theirs who saw it out. A lost connection in its last hand does not cost it."""
        match, lineup = played.match, played.lineups[-1]
        tie = is_tie(match.winners, match.scores)
        for team in match.game.teams:
            line = Line(matches=1, wins=int(team[0] in match.winners and not tie), ties=int(tie))
            side = []
            for seat in team:
                player, bot, _ = lineup[seat]
                if player is None:
                    add_to(self.bots, bot, line)
                elif not played.attendance.is_gone(seat) and self._hands_missed(player) < 2:
                    add_to(self.people, player, line)
                    side.append(player)
            if len(team) == 2 and side:
                self.add_pair(side[0], side[1] if side[1:] else A_BOT, line)

    def _hands_missed(self, player: int) -> int:
        return sum(player in hand.away for hand in self.waiting)


def add_to(lines: dict[Key, Line], key: Key, line: Line) -> None:
    lines[key] = lines[key] + line if key in lines else line


def date_of_evening(at: datetime, zone: tzinfo) -> date:
    return (at.astimezone(zone) - SMALL_HOURS).date()


def count_on(
    evenings: dict[date, EveningCount],
    played: StoredMatch,
    date_at: Callable[[StoredMatch], date],
    *,
    new_hand: bool,
) -> date:
    """Adds to the latest of these evenings, or begins the next. Gives its date."""
    day = max(evenings, default=None)
    if day is None or played.at - evenings[day].ended_at > LONGEST_BREAK:
        day = max(date_at(played), day or date.min)
        evenings.setdefault(day, EveningCount(played.at, played.at, played.number, played.number))
    evenings[day].add(played, new_hand=new_hand)
    return day
