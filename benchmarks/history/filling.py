"""Fills a database with matches. A few are played; the rest are copies, with other people in them.

A copy has every row but its move log, which no list reads.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from games.accounts.models import Player
from games.catalog import CATALOG, GAMES
from games.engine.game import Game
from games.history.models import MatchResult, PlayerResult, Rating, Tally
from games.history.ratings.formula import MODEL, RatingState
from games.history.ratings.stored import fields_of
from games.history.results import storing
from games.history.results.counting import Counts, TallyKey
from games.tables import store
from games.tables.flow import kinds, play
from games.tables.flow.plan import FRESH
from games.tables.flow.state import Setup, TableState
from games.tables.models import ChatLine, ChatReport, Seat, Sitting, Table

REGULAR, STAFF = "Regular", "Operator"
# One match in this many is the regular's; there is a player, and a report, for every so many.
MATCHES_PER_REGULARS, MATCHES_PER_PLAYER, MATCHES_PER_REPORT = 20, 10, 100
SPAN = timedelta(days=3 * 365)
ORIGINALS_OF_A_KIND = 4
COPIED = (Table, Seat, Sitting, MatchResult, PlayerResult, ChatLine, ChatReport)

Row = dict[str, Any]


@dataclass(frozen=True)
class Original:
    people: list[int]
    rows: dict[type[Model], list[Row]]
    tallies: dict[TallyKey, Counts]


@transaction.atomic
def fill(matches: int) -> None:
    rng = random.Random(0)
    originals = [
        _played(game, kind, people)
        for game in GAMES.values()
        for kind, people in ((kinds.BOTS, 1), (kinds.PRIVATE, 2), (kinds.PUBLIC, game.seats))
        for _ in range(ORIGINALS_OF_A_KIND)
    ]
    Player.objects.create_superuser(STAFF)
    regular = Player.objects.create(username=REGULAR, name=REGULAR).pk
    others = _players(matches // MATCHES_PER_PLAYER)
    first_id, now = len(originals) + 1, timezone.now()
    rows: dict[type[Model], list[Row]] = defaultdict(list)
    tallies: dict[TallyKey, Counts] = defaultdict(Counter)
    for number in range(matches):
        original, at = rng.choice(originals), now - SPAN * (1 - number / matches)
        people = rng.sample(others, len(original.people))
        if number % MATCHES_PER_REGULARS == 0:
            people[0] = regular
        cast = dict(zip(original.people, people, strict=True))
        for model, row in _copied(original, first_id + number, cast, at):
            rows[model].append(row)
        for line, counts in original.tallies.items():
            tallies[_recast(line, cast, at)].update(counts)
        if number % 1000 == 0:
            _insert(rows)
    _insert(rows)
    storing.add_to_tallies(tallies)
    _rate([regular, *others], rng)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), COPIED):
            cursor.execute(statement)
    _report(regular, range(first_id, first_id + matches, MATCHES_PER_REPORT))


def _players(number: int) -> list[int]:
    """A third of them guests."""
    names = (f"Player {one}" for one in count(Player.objects.count()))
    players = (
        Player(username=name, name=name, is_guest=place % 3 == 2)
        for place, name in zip(range(number), names, strict=False)
    )
    return [player.pk for player in Player.objects.bulk_create(players)]


def _played(game: Game, kind: kinds.Kind, people: int) -> Original:
    players = list(Player.objects.filter(pk__in=_players(people)))
    table = store.open_table(game, kind, Setup(), dict(enumerate(players)), FRESH)
    store.change(table.id, to_the_end)
    tallies = _stored(Tally, player__in=players)
    return Original(
        [player.pk for player in players],
        {
            Table: _stored(Table, pk=table.id),
            Seat: _stored(Seat, table=table.id),
            Sitting: _stored(Sitting, table=table.id),
            MatchResult: _stored(MatchResult, table=table.id),
            PlayerResult: _stored(PlayerResult, result__table=table.id),
        },
        {
            TallyKey(*(row[name] for name in storing.TALLY_FACTS)): Counter(
                {name: row[name] for name in storing.TALLY_COUNTS if row[name]}
            )
            for row in tallies
        },
    )


def to_the_end(table: TableState) -> TableState:
    bots = CATALOG[table.game.slug].bots
    while table.playing:
        if (seat := table.match.to_act) is None:
            table = play.deal(table)
        else:
            action = bots.club(table.match.view(seat))
            table = play.move(table, action, by_bot=table.seats[seat].played_by_bot)
    return table


def _stored(model: type[Model], **which: object) -> list[Row]:
    """Rows as the database takes them, without their ids."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    return [
        {one.attname: one.get_db_prep_save(getattr(row, one.attname), connection) for one in fields}
        for row in model._default_manager.filter(**which)
    ]


def _copied(
    original: Original, pk: int, cast: dict[int, int], at: datetime
) -> Iterator[tuple[type[Model], Row]]:
    stamp = connection.ops.adapt_datetimefield_value(at)
    changes: Row = {
        "table_id": pk,
        "result_id": pk,
        "code": f"copy{pk:012}",
        "short_code": None,
    }
    changes |= dict.fromkeys(("created_at", "updated_at", "started_at", "last_hand_at"), stamp)
    for model, rows in original.rows.items():
        for row in rows:
            changes["player_id"] = changes["logged_as"] = cast.get(row.get("player_id", 0))
            copy = {name: changes.get(name, value) for name, value in row.items()}
            yield model, copy | ({"id": pk} if model in (Table, MatchResult) else {})


def _recast(line: TallyKey, cast: dict[int, int], at: datetime) -> TallyKey:
    key = line.key
    if line.split == Tally.Split.WEEK:
        key = str(at.date() - timedelta(days=at.weekday()))
    elif line.split == Tally.Split.PARTNER and key.isdigit():
        key = str(cast[int(key)])
    return line._replace(player=cast[line.player], key=key)


def _insert(rows: dict[type[Model], list[Row]]) -> None:
    with connection.cursor() as cursor:
        for model, waiting in rows.items():
            columns = ", ".join(f'"{name}"' for name in waiting[0])
            slots = ", ".join(["%s"] * len(waiting[0]))
            cursor.executemany(
                f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({slots})",
                [list(row.values()) for row in waiting],
            )
    rows.clear()


def _rate(players: Sequence[int], rng: random.Random) -> None:
    """Everyone at every game, with the first of them halfway down the leaderboard."""
    Rating.objects.bulk_create(
        Rating(player_id=player, game=game, **fields_of(RatingState(mu, 4, matches=9)))
        for game in GAMES
        for player in players
        for mu in [rng.gauss(MODEL.mu, 0 if player == players[0] else 4)]
    )


def _report(player: int, tables: range) -> None:
    lines = ChatLine.objects.bulk_create(
        ChatLine(table_id=table, number=1, player_id=player, seat=0, text="Who dealt this?")
        for table in tables
    )
    ChatReport.objects.bulk_create(
        ChatReport(line=line, reporter_id=player, handled=line not in lines[-5:]) for line in lines
    )
