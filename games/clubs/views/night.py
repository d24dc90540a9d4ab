"""The pages of a night: its own, the television's, the printer's, and its JSON."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone

from games.clubs import exports, forms, joining, names, wording
from games.clubs.draw import bracket
from games.clubs.models import Entrant, Night, NightTable, Round
from games.clubs.nights import online, progress, timer
from games.clubs.nights.board import Board
from games.clubs.nights.final import stages
from games.clubs.nights.progress import Progress
from games.clubs.roles import Right
from games.clubs.views import access, desk, seating_chart, sign_ups, visitor
from games.web import qr

# A page leaves dealing and scoring to whoever is at it, unless they seem to have died.
LEFT_UNDONE = timedelta(seconds=3)
# A page asks for news this often, and a second later for every so many people.
POLL_MS, PEOPLE_A_SECOND = 1500, 50
BLANK_CARDS = 4
LINES_TO_A_TARGET = 12


@dataclass(frozen=True)
class Shared:
    """What everyone at a night sees alike, worked out once for each change."""

    board: Board

    @cached_property
    def cards(self) -> list[wording.TableCard]:
        return cards_of(self.board, self.board.in_play)

    @cached_property
    def standings(self) -> str:
        board = self.board
        placed = [row for row in board.standings if row.played]
        context = {
            "night": board.night,
            "rows": [
                (row, board.name(row.person), wording.parted_by(board, row)) for row in placed
            ],
            "any_byes": any(row.byes for row in board.standings),
            "only_byes": [
                board.name(row.person) for row in board.standings if row.byes and not row.played
            ],
            "final": board.final,
        }
        return render_to_string("clubs/standings.html", context)

    @cached_property
    def seating(self) -> str:
        """With a round drawn ahead, the tables that have finished make room for it."""
        cards = [one for one in self.cards if not (self.later and one.table.scores)]
        now = render_to_string("clubs/seating.html", _seating(self.board, cards))
        return now + render_to_string("clubs/later_rounds.html", {"later": self.later})

    @cached_property
    def television_seating(self) -> str:
        chart = seating_chart.of(self.board, self.cards, self.by_name)
        return render_to_string("clubs/seating_chart.html", chart) if chart else self.seating

    @cached_property
    def later(self) -> list[dict[str, Any]]:
        """Of the rounds drawn ahead, the next and the newest."""
        board = self.board
        shown = [*board.ahead[:1], *board.ahead[1:][-1:]]
        return [_seating(board, cards_of(board, one)) for one in shown]

    @cached_property
    def here(self) -> list[Entrant]:
        return [one for one in self.by_name if self.board.is_here(one)]

    @cached_property
    def names_here(self) -> str:
        return render_to_string("clubs/names_here.html", {"here": self.here})

    @cached_property
    def lists(self) -> sign_ups.Lists:
        return sign_ups.lists(self.board.night, self.by_name)

    @cached_property
    def names_signed_up(self) -> str:
        context = {"night": self.board.night, "lists": self.lists}
        return render_to_string("clubs/sign_up/names.html", context)

    @cached_property
    def by_name(self) -> list[Entrant]:
        return sorted(self.board.people.values(), key=lambda one: one.key)


@lru_cache(maxsize=32)
def _shared(code: str, version: int) -> Shared:
    return Shared(Board.read(Night.objects.get(code=code)))


def shared(night: Night, left_undone: timedelta = LEFT_UNDONE) -> Shared:
    if night.online:
        online.catch_up(night, left_undone)
        night.refresh_from_db(fields=["version"])
    return _shared(night.code, night.version)


def cards_of(board: Board, round: Round | None) -> list[wording.TableCard]:
    return [wording.card(board, table) for table in board.tables[round.number]] if round else []


def _seating(
    board: Board, cards: list[wording.TableCard], under_way: dict[int, Progress] | None = None
) -> dict[str, Any]:
    shown = [(card, (under_way or {}).get(card.table.pk)) for card in cards]
    drawn = cards[0].table.round if cards else None
    byes = [board.name(one) for one in drawn.byes] if drawn else []
    return {"night": board.night, "round": drawn, "cards": shown, "byes": byes}


def _unchanged(request: HttpRequest, night: Night) -> bool:
    return request.GET.get("since") == night.edition


def _live(night: Night, common: Shared) -> dict[str, Any]:
    board = common.board
    dealing = night.online and any(table.table_id is None for table in board.unscored)
    return {
        "night": night,
        "board": board,
        "shared": common,
        "round": board.in_play,
        "here": common.here,
        "timed": timer.timed_round(board),
        "now": timezone.now().timestamp(),
        "since": "" if dealing else night.edition,
        "poll": POLL_MS + 1000 * len(board.people) // PEOPLE_A_SECOND,
    }


def page(request: HttpRequest, night: Night, **more: Any) -> HttpResponse:
    if _unchanged(request, night):
        return HttpResponse(status=204)
    joining.note_arrival(night, request.user.pk)
    common = shared(night)
    board, context = common.board, _live(night, common)
    me = board.playing_as(request.user.pk)
    context |= {"me": me, "rules": wording.rules(night), "club": night.club}
    context |= visitor.way_back(request, night)
    context |= (
        visitor.playing(board, me) if me else visitor.arriving(request, night, common.by_name)
    )
    if me and me.status:
        context |= sign_ups.mine(board, common.lists, me)
    if access.may(request, Right.RUN_NIGHT, night):
        context |= _organising(night, common)
        context["controls"] = access.may(request, Right.CONTROL_NIGHT, night)
    return render(request, "clubs/night.html", context | more)


def _organising(night: Night, common: Shared) -> dict[str, Any]:
    board, cards = common.board, common.cards
    under_way = progress.of_tables(board) if night.online and board.unscored else {}
    context = _seating(board, cards, under_way) | desk.context(board, cards)
    # Tables move on without the night's version changing.
    return context | {"since": "", "poll": 4000} if under_way else context


def television(request: HttpRequest, night: Night) -> HttpResponse:
    if _unchanged(request, night):
        return HttpResponse(status=204)
    return render(request, "clubs/television.html", _live(night, shared(night)))


def all_rounds(request: HttpRequest, night: Night) -> HttpResponse:
    board = shared(night).board
    context = {
        "night": night,
        "organiser": access.may(request, Right.RUN_NIGHT, night),
        "rounds": [_seating(board, cards_of(board, one)) for one in reversed(board.rounds)],
        "entries": entries(board, without=held_scores(request, board)),
    }
    return render(request, "clubs/rounds.html", context)


def held_scores(request: HttpRequest, board: Board) -> set[NightTable]:
    """The tables whose scores would tell the visitor of deals that are still being played."""
    if not (board.round and board.round.duplicate and board.unscored):
        return set()
    me = board.playing_as(request.user.pk)
    own = board.table_of(me.pk, board.round) if me else None
    if own not in board.unscored and access.may(request, Right.RUN_NIGHT, board.night):
        return set()
    return {table for table in board.latest_tables if table != own}


def entries(
    board: Board, without: Iterable[NightTable] = (), **where: int
) -> list[tuple[Any, str, list[int]]]:
    """Each with who made it, and a score for each side."""
    known = {one.player_id: one.name for one in board.people.values() if one.player_id}
    rows = board.night.score_entries.filter(**where).select_related("by").order_by("-pk")
    sides = 2 if board.night.has_partners else None
    left_out = {(table.round.number, table.number) for table in without}
    return [
        (one, known.get(one.by_id or 0) or str(one.by or ""), (one.scores or [])[:sides])
        for one in rows
        if (one.round, one.table) not in left_out
    ]


def printout(request: HttpRequest, night: Night) -> HttpResponse:
    board, what = shared(night).board, request.GET.get("what", "chart")
    number = forms.number(request.GET, "round", max(len(board.rounds), 1))
    drawn = board.rounds[number - 1] if number and board.rounds else board.in_play
    cards, game = cards_of(board, drawn), night.rules
    if what not in ("chart", "cards") or not cards:
        what = "blank"
    context = _seating(board, cards) | {"what": what, "rounds": board.rounds}
    if what == "blank":
        sides = [""] * (len(game.teams) if night.has_partners else max(game.sizes))
        hands = online.hands_at(night, len(sides) if len(sides) > 2 else game.seats)
        sheets: list[Any] = [(None, sides, range(hands or LINES_TO_A_TARGET))] * BLANK_CARDS
    else:
        sheets = [(one.table, one.sides, range(one.hands or LINES_TO_A_TARGET)) for one in cards]
    places = [(board.name(one), c.table.number) for c in cards for one in c.table.seats if one]
    places += [(board.name(one), 0) for one in drawn.byes] if drawn else []
    context |= {"sheets": sheets, "places": sorted(places, key=lambda one: names.key(one[0]))}
    return render(request, "clubs/print.html", context | visitor.way_back(request, night))


def as_json(request: HttpRequest, night: Night) -> HttpResponse:
    joining.note_arrival(night, request.user.pk)
    board = shared(night, timedelta()).board
    me, held = board.playing_as(request.user.pk), held_scores(request, board)
    return JsonResponse(
        {
            "you": me.pk if me else None,
            "players": [
                {"id": one.pk, "name": one.name, "present": one.present}
                for one in board.people.values()
            ],
            "rounds": [
                {
                    "tables": [
                        {
                            "seats": table.seats,
                            "scores": None if table in held else table.scores,
                            "url": board.url(table),
                            "compared": table.compared,
                        }
                        for table in board.tables[one.number]
                    ],
                    "byes": one.byes,
                }
                for one in board.rounds
            ],
            "standings": [
                {"player": row.person, "total": row.total, "place": row.place}
                for row in board.standings
            ],
            "final": _final_json(board),
        }
    )


def _final_json(board: Board) -> dict[str, Any] | None:
    if board.final is None:
        return None
    order = [*bracket.placing(stages.bracket_of(board))]
    return {"round": board.stages[0].number, "sides": board.final.sides, "order": order}


def as_csv(request: HttpRequest, night: Night) -> HttpResponse:
    return access.csv_file(exports.night_csv(shared(night).board), f"{night} {night.date or ''}")


def qr_code(request: HttpRequest, night: Night) -> HttpResponse:
    return qr.picture(request, night.get_absolute_url())
