"""One hand of a match, replayed without those before it.

A match is played through once, when it is first asked for, and each hand is kept with the state
that it began from. After that one hand costs one hand, however long the match.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from msgspec import structs

from games.catalog import GAMES
from games.engine.cards import Cards
from games.engine.decisions import Decision, decisions_in
from games.engine.errors import RulesError
from games.engine.game import Game, Match, Scores
from games.engine.record import read_deal, write_deal
from games.engine.view import View
from games.history.models import KeptHand, Upload
from games.history.replays.holders import holders_of
from games.history.replays.replay import SeatHolder
from games.records.files import CheckedRecord, check
from games.tables import log
from games.tables.flow.entries import ACT, CHANGE, DEAL, START, lineup_of
from games.tables.models import Move, Sitting, Table

# More entries than any one hand has.
LOOK_AHEAD = 100


class MatchAtHand(Match, frozen=True):
    """Holds one hand alone, and gives the views that the whole match would."""

    number: int = 0

    def view(self, seat: int | None, *, open_cards: bool = False) -> View:
        return replace(Match.view(self, seat, open_cards=open_cards), hand=self.number)


@dataclass(frozen=True, slots=True)
class Excerpt:
    number: int
    data: dict[str, Any]
    table_id: int | None = None

    @property
    def game(self) -> Game:
        game = GAMES[self.data["game"]]
        return game.for_options(game.options.read(self.data["options"]))

    @property
    def guessed(self) -> Cards:
        return tuple(self.data.get("guessed", ()))

    @property
    def duplicate(self) -> bool:
        return bool(self.data.get("duplicate"))

    def holders(self) -> tuple[SeatHolder, ...]:
        if "names" in self.data:
            return tuple(map(SeatHolder, self.data["names"]))
        assert self.table_id is not None
        sittings = Sitting.objects.filter(table=self.table_id)
        lineup = lineup_of(self.data["lineup"], dict(sittings.values_list("logged_as", "player")))
        return holders_of(self.table_id, [lineup], [self.data["stand_ins"]])[0]

    def positions(self) -> list[Match]:
        """After the deal, and after each action."""
        data = self.data
        match = structs.replace(
            MatchAtHand.new(self.game, data["options"], data["dealer"], carried=data["carried"]),
            number=self.number,
            scores=tuple(data["scores"]),
            hands_scored=data["hands_scored"],
            open_ended=data["open_ended"],
        ).deal(read_deal(data))
        positions: list[Match] = [match]
        for action in data["actions"]:
            positions.append(positions[-1].act(action))
        return positions

    def decisions(self, seat: int) -> list[Decision]:
        """The cards of a hand that was ended early were nobody's choice."""
        positions = self.positions()
        turns = positions[-1].hand.turns[: self.data.get("turns_chosen")]
        return list(decisions_in(self.number, turns, positions, seat))


def read(source: Mapping[str, Any], hand: int) -> Excerpt:
    """A hand that is known to be there to see."""
    rows = KeptHand.objects.filter(**source, hand=hand)
    if not (row := rows.first()):
        if "table_id" in source:
            _keep_match(Table.objects.get(pk=source["table_id"]), source["number"])
        else:
            last_of_upload(Upload.objects.get(pk=source["upload_id"]))
        row = rows.get()
    return _excerpt(row)


def last_of_upload(upload: Upload) -> Excerpt:
    rows = KeptHand.objects.filter(upload=upload).order_by("hand")
    return _excerpt(rows.last() or keep_upload(upload, check(upload.record))[-1])


def last_of_match(table: Table, number: int) -> Excerpt | None:
    """The latest hand that is finished."""
    row = KeptHand.objects.filter(table=table, number=number).order_by("hand").last()
    if row is None or _is_followed(_excerpt(row)):
        row = next(reversed(_keep_match(table, number)), row)
    return _excerpt(row) if row else None


def keep_upload(upload: Upload, checked: CheckedRecord) -> list[KeptHand]:
    rows = []
    for number, (scores, scored) in enumerate(_standings(checked.match)):
        rows.append(row := _row(checked.match, number, scores, scored))
        row.upload = upload
        row.data |= {"names": checked.players, "guessed": checked.guessed[number]}
    return KeptHand.objects.bulk_create(rows, ignore_conflicts=True)


def _keep_match(table: Table, number: int) -> list[KeptHand]:
    rows: list[KeptHand] = []
    start_seq, scores, scored, lineup = 0, Scores(), 0, None
    with suppress(log.Damaged):
        for entry, played in log.match_steps(table, number):
            match = played.match
            if entry.kind == START:
                start_seq = entry.seq
            elif entry.kind == DEAL:
                scores, scored, lineup = match.scores, match.hands_scored, entry.data["lineup"]
            elif len(match.hands) > len(rows) and match.hand.result:
                rows.append(row := _row(match, len(rows), scores, scored))
                row.table, row.number = table, number
                row.data |= {
                    # As the log has it, since a guest may yet log in.
                    "lineup": lineup,
                    "stand_ins": sorted(played.stand_ins[-1]),
                    "turns_chosen": played.turns_chosen,
                    "start_seq": start_seq,
                    "end_seq": entry.seq,
                }
    return KeptHand.objects.bulk_create(rows, ignore_conflicts=True)


def _is_followed(last: Excerpt) -> bool:
    """Whether the match has finished another hand since."""
    later = Move.objects.filter(table=last.table_id, seq__gt=last.data["end_seq"])
    entries = later.exclude(kind=CHANGE).order_by("seq").values_list("kind", "action", "data")
    match = None
    # Whatever makes no sense is for `log` to judge.
    with suppress(RulesError, AttributeError):
        for kind, action, data in takewhile(lambda one: one[0] != START, entries[:LOOK_AHEAD]):
            if kind == DEAL:
                match = last.positions()[-1].deal(read_deal(data or {}))
            elif kind == ACT and match and (match := match.act(action)).hand.result:
                return True
        return False
    return True


def _standings(match: Match) -> Iterator[tuple[Scores, int]]:
    """The scores before each hand, and how many hands had scored."""
    scores, scored = match.start, 0
    for hand in match.hands:
        yield scores, scored
        if hand.result and hand.result.scored:
            scores = tuple(map(sum, zip(scores, hand.result.changes, strict=True)))
            scored += 1


def _row(match: Match, number: int, scores: Scores, scored: int) -> KeptHand:
    hand = match.hands[number]
    return KeptHand(
        hand=number,
        headline=hand.result.headline if hand.result else "Unfinished",
        data={
            "game": match.game.slug,
            "options": match.options.changed(),
            "open_ended": match.open_ended,
            "duplicate": match.duplicate,
            "dealer": hand.dealer,
            "scores": scores,
            "hands_scored": scored,
            "carried": match.carried_into(number),
            **write_deal(hand.deal),
            "actions": [turn.action for turn in hand.turns],
        },
    )


def _excerpt(row: KeptHand) -> Excerpt:
    return Excerpt(row.hand, row.data, row.table_id)
