"""A whole night as it stands, and the lock under which it changes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from games.clubs import standings
from games.clubs.draw.seating import Seating, Turnout
from games.clubs.models import Club, Draw, Entrant, Final, Night, NightTable, Round
from games.clubs.nights import waiting_list
from games.clubs.standings import Counting, RoundResult, Standing, TableResult, TieBreak
from games.web.refused import Refused

BOT = "a bot"


@contextmanager
def changing(night: Night) -> Iterator[None]:
    """One transaction, which waits for any other on this night or its club, in any process."""
    with transaction.atomic():
        if night.season_id:
            # The club first, as a change to the roster has it: a night can add to the roster.
            club = Club.objects.select_for_update(no_key=True, of=["self"])
            list(club.filter(seasons=night.season_id).values("pk"))
        row = Night.objects.filter(pk=night.pk)
        if not row.update(version=F("version") + 1, updated_at=timezone.now()):
            raise Refused("This night has been deleted.")
        night.refresh_from_db()
        yield
        # Whatever the change was, it may have freed a place. A deleted night has no `pk`.
        if night.sign_up and night.pk:
            waiting_list.move_up(night)


def still_on(night: Night) -> None:
    if night.over:
        raise Refused("This night is over. An organiser can open it again.")


@dataclass(frozen=True)
class Board:
    night: Night
    # In order of arrival.
    people: dict[int, Entrant]
    rounds: list[Round]
    # By the round's number.
    tables: dict[int, list[NightTable]]
    # Of each online table, by its `NightTable`'s id.
    codes: dict[int, str]

    @classmethod
    def read(cls, night: Night) -> "Board":
        # Tables come with their rounds, and before the people, so that whatever is committed
        # between the two statements, every round is whole and every seat has its person.
        rows = NightTable.objects.filter(round__night=night).select_related("round__final")
        rounds, tables, codes = dict[int, Round](), defaultdict[int, list[NightTable]](list), {}
        for table in rows.annotate(code=F("table__code")).order_by("round__number", "number"):
            table.round = rounds.setdefault(table.round.number, table.round)
            tables[table.round.number].append(table)
            codes[table.pk] = table.code
        people = {one.pk: one for one in night.entrants.order_by("pk")}
        return cls(night, people, list(rounds.values()), dict(tables), codes)

    @property
    def round(self) -> Round | None:
        """The latest."""
        return self.rounds[-1] if self.rounds else None

    @cached_property
    def before_final(self) -> list[Round]:
        """The rounds that count in the standings, and for a season."""
        return [one for one in self.rounds if not one.stage]

    @property
    def stages(self) -> list[Round]:
        return self.rounds[len(self.before_final) :]

    @property
    def final(self) -> Final | None:
        return self.stages[0].final if self.stages else None

    @cached_property
    def finalists(self) -> set[int]:
        return {one for side in self.final.sides for one in side} if self.final else set()

    @property
    def latest_tables(self) -> list[NightTable]:
        return self.tables.get(len(self.rounds), [])

    @cached_property
    def unscored(self) -> list[NightTable]:
        return [one for tables in self.tables.values() for one in tables if one.scores is None]

    @cached_property
    def in_play(self) -> Round | None:
        """The latest round, unless rounds were drawn ahead: then the one being played."""
        if self.stages:
            return self.round
        begun = [n for n, tables in self.tables.items() if any(one.scores for one in tables)]
        number = max(begun, default=1)
        if begun and all(one.scores for one in self.tables[number]):
            number += 1
        return self.rounds[min(number, len(self.rounds)) - 1] if self.rounds else None

    @property
    def ahead(self) -> list[Round]:
        """Drawn, and waiting for the round in play."""
        return self.rounds[self.in_play.number :] if self.in_play else []

    @property
    def missed(self) -> list[NightTable]:
        """Without a score, though a later round is in play."""
        now = self.in_play
        return [one for one in self.unscored if now and one.round.number < now.number]

    def round_for(self, person: int) -> Round | None:
        """Someone who is done with the round in play goes on to one that is drawn ahead."""
        table = self.table_of(person, self.in_play)
        done = table is not None and table.scores is not None
        return self.ahead[0] if done and self.ahead else self.in_play

    def is_here(self, one: Entrant) -> bool:
        """Online, being on the list is not enough."""
        return one.present and (not self.night.online or one.came)

    @cached_property
    def standings(self) -> list[Standing]:
        if self.night.imported:
            given = (one for one in self.people.values() if one.total is not None)
            totals = [(one.pk, one.total or 0, one.loners) for one in given]
            return standings.of_season(totals, Counting.TOTAL, 1)
        rows = standings.of_night(self.people, self.results)
        match self.night.tie_break:
            case TieBreak.WINS:
                marks = standings.wins(rows, self.results, partners=self.night.has_partners)
            case TieBreak.LONERS:
                marks = standings.loners_made(rows, self.fixed_partner)
            case TieBreak.COUNTBACK:
                marks = standings.countback(rows, self.results)
            case _:
                return rows
        return standings.part_ties(rows, marks)

    @cached_property
    def results(self) -> list[RoundResult]:
        """Of each round before the final."""

        def at_tables(number: int) -> list[TableResult]:
            # Loners wait with the score, or a duplicate table still in play would hear of them.
            return [
                TableResult(one.seats, one.earned, one.loners if one.earned else None)
                for one in self.tables[number]
            ]

        return [(at_tables(one.number), one.byes) for one in self.before_final]

    @cached_property
    def fixed_partner(self) -> dict[int, int]:
        paired = self.people.values() if self.night.fixed_partners else ()
        return {one.pk: one.partner_id for one in paired if one.partner_id}

    @cached_property
    def turnout(self) -> Turnout:
        night, game = self.night, self.night.rules
        here = [one for one in self.people.values() if one.present]
        pairs = [(one.pk, one.partner_id) for one in here if one.partner_id]
        turnout = Turnout(
            people=tuple(one.pk for one in here),
            past=tuple(
                Seating(tuple(tuple(t.seats) for t in self.tables[one.number]), tuple(one.byes))
                for one in self.rounds
            ),
            size=night.smallest_table,
            largest=night.table_size or (game.seats if night.has_partners else max(game.sizes)),
            large_first=night.table_size is not None,
            partners=night.has_partners,
            bots=night.online and not night.byes,
            pairs=tuple((a, b) for a, b in pairs if a < b) if night.fixed_partners else None,
            kept={one.pk: one.kept_at - 1 for one in here if one.kept_at},
            places=self._places_for_the_draw() if night.draw == Draw.STANDINGS else {},
        )
        sizes = {max(people, turnout.size) for people in turnout.people_at_tables()}
        # The same cards by seat take the same number of seats.
        uneven = night.plays_duplicate and len(sizes) > 1
        return replace(turnout, largest=turnout.size) if uneven else turnout

    def _places_for_the_draw(self) -> dict[int, int]:
        """Someone who has not played yet goes by their total of nothing."""
        merit = {
            row.person: (row.total, -(row.place or len(self.people))) for row in self.standings
        }
        return standings.places(merit)

    def name(self, seat: int | None) -> str:
        return self.people[seat].name if seat in self.people else BOT

    def side(self, people: Iterable[int]) -> str:
        return " & ".join(map(self.name, people))

    def url(self, table: NightTable) -> str | None:
        code = self.codes[table.pk]
        return reverse("tables:table", args=[code]) if code else None

    def playing_as(self, player: int | None) -> Entrant | None:
        return next(
            (one for one in self.people.values() if player and one.player_id == player), None
        )

    def table_of(self, person: int, round: Round | None) -> NightTable | None:
        tables = self.tables[round.number] if round else []
        return next((table for table in tables if person in table.seats), None)

    def was_drawn(self, person: int) -> bool:
        drawn = any(person in one.byes or self.table_of(person, one) for one in self.rounds)
        return drawn or person in self.finalists

    def person(self, number: int | None) -> Entrant:
        if number not in self.people:
            raise Refused("Choose someone who is at this night.", "invalid")
        return self.people[number]


def store_totals(night: Night) -> None:
    """Inside `changing`, after anything that moves the standings."""
    board, changed = Board.read(night), []
    for row in board.standings:
        one, total = board.people[row.person], row.total if row.played else None
        if (one.total, one.loners) != (total, row.loners):
            one.total, one.loners = total, row.loners
            changed.append(one)
    Entrant.objects.bulk_update(changed, ["total", "loners"], batch_size=100)
