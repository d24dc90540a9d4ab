"""What a finished hand adds to each person's totals. Nothing here touches the database."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from games.catalog import GAMES
from games.engine.game import Game
from games.engine.result import Result, is_tie
from games.history.models import Against, Tally
from games.history.results import luck
from games.tables.flow.entries import StoredMatch

BOT = "bot"

Counts = Counter[str]


class TallyKey(NamedTuple):
    """The identity of a row of `Tally`."""

    player: int
    split: str
    game: str
    against: str
    key: str


@dataclass(frozen=True, slots=True)
class Participant:
    """Someone with a seat in a match, and what they faced when they first were."""

    player: int
    seat: int
    first_hand: int
    against: str
    # The opposing bots' level, when there are only bots to oppose.
    level: str


class Additions(NamedTuple):
    by_person: dict[Participant, Counts]
    by_tally: dict[TallyKey, Counts]


def people_in(played: StoredMatch) -> list[Participant]:
    people: dict[int, Participant] = {}
    for hand, lineup in enumerate(played.lineups):
        for seat, occupant in enumerate(lineup):
            if occupant.player is not None and occupant.player not in people:
                team = team_of(played.match.game, seat)
                rivals = [other for place, other in enumerate(lineup) if place not in team]
                only_bots = all(rival.player is None for rival in rivals)
                against = (Against.BOTS if only_bots else Against.PEOPLE).value
                level = rivals[0].level if only_bots else ""
                people[occupant.player] = Participant(occupant.player, seat, hand, against, level)
    return list(people.values())


def team_of(game: Game, seat: int) -> tuple[int, ...]:
    return next(team for team in game.teams if seat in team)


def count_latest(played: StoredMatch, *, hand: bool = True) -> Additions:
    """The latest hand, and the match if it is over. A match called off between hands adds none."""
    match, lineup = played.match, played.lineups[-1]
    game, result = match.game, match.hand.result
    assert result is not None
    seats = {one.player: seat for seat, one in enumerate(lineup)}
    added = Additions({}, {})
    for person in people_in(played):
        # Someone who left may have come back to another seat.
        seat = seats.get(person.player, person.seat)
        # Leaving is no way out of a rated match.
        gone = played.attendance.is_gone(seat) and not played.rated
        seated = person.player in seats and not gone
        cards = match.hand.deal.hands[seat] if seated and hand else ()
        counts: Counts = Counter()
        splits = match_splits(game, played.started_at)
        if person.level:
            splits.append((Tally.Split.LEVEL, person.level))
        if cards:
            counts.update(luck.count_cards(game, cards), deals=1)
            splits += luck.pack_splits(game)
        if cards and result.scored:
            counts.update(_scored(game, result, seat), stood_in=seat in played.stand_ins[-1])
            splits += [(Tally.Split.TAG, tag) for tag in result.tags]
            for partner in _partners(game, result, seat):
                splits.append((Tally.Split.PARTNER, str(lineup[partner].player or BOT)))
        if match.winners:
            tie, deserted = is_tie(match.winners, match.scores), _deserted(played, seat)
            won = seated and seat in match.winners and not tie
            counts.update(matches=1, wins=won, ties=tie, deserted=deserted or not seated)
        if counts:
            added.by_person[person] = counts
            for split, key in splits:
                row = TallyKey(person.player, str(split), game.slug, person.against, key)
                added.by_tally[row] = counts
    return added


def match_splits(game: Game, started_at: datetime) -> list[tuple[str, str]]:
    """The splits that count everything in a match, each with its key."""
    monday = started_at.date() - timedelta(days=started_at.weekday())
    splits: list[tuple[str, str]] = [(Tally.Split.ALL, ""), (Tally.Split.WEEK, str(monday))]
    if game.seats != GAMES[game.slug].seats:
        splits.append((Tally.Split.SIZE, str(game.seats)))
    return splits


def _scored(game: Game, result: Result, seat: int) -> dict[str, int]:
    score, bid = result.changes[seat], result.maker == seat
    gains = [result.changes[team[0]] for team in game.teams]
    # Where chips change hands they sum to nothing. Points go to one side, or to both defenders.
    conceded = max(gains) if sum(gains) and not score else 0
    return {
        "hands": 1,
        "hands_won": score > conceded,
        "hands_lost": score < conceded,
        "score": score,
        "conceded": conceded,
        "bids": bid,
        "bids_made": bid and result.made,
        "loners": bid and result.alone,
        "loners_made": bid and result.alone and result.made,
    }


def _partners(game: Game, result: Result, seat: int) -> Iterator[int]:
    """A fixed partner, or else the other half of the side that took the bid."""
    side: tuple[int, ...] = team_of(game, seat)
    if result.maker is not None and result.partner is not None:
        side = (result.maker, result.partner) if seat in (result.maker, result.partner) else side
    return (other for other in side if other != seat)


def _deserted(played: StoredMatch, seat: int) -> bool:
    """More than a missed turn: a stand-in acted in the last two hands, or in most of them."""
    stood_in = [seat in seats for seats in played.stand_ins]
    return all(stood_in[-2:]) or sum(stood_in) * 2 > len(stood_in)
