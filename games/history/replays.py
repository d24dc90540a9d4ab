"""The one way a stored match reaches a page: for those allowed, and its finished hands alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from games import recordfile
from games.accounts.models import Player
from games.engine.cards import Cards
from games.engine.game import Game, Match, Scores
from games.engine.seal import seal_of
from games.history.models import Upload
from games.tables import log
from games.tables.flow import visibility
from games.tables.models import Table

_signer = signing.Signer(salt="history.hand", sep=".")


@dataclass(frozen=True, slots=True)
class Chair:
    """Who played a seat in one hand."""

    name: str
    player: int | None = None
    bot: bool = False
    stood_in: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    match: Match
    # Who sat where, for each hand; and as the match stands.
    chairs: Sequence[tuple[Chair, ...]]
    latest: tuple[Chair, ...]
    # The hands that this visitor may see, and the seat to show them from.
    hands: range
    seat: int = 0
    # The fields of a `Review` that name this match.
    source: dict[str, Any] = field(default_factory=dict)
    guessed: Sequence[Cards] = ()
    seal: str = ""
    # Empty until the match is over.
    secret: str = ""

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.latest]

    def totals(self) -> list[Scores]:
        """The scores before the first hand, and after each."""
        totals = [self.match.start]
        for hand in self.match.hands:
            changes = hand.result.changes if hand.result else (0,) * self.game.seats
            totals.append(tuple(a + b for a, b in zip(totals[-1], changes, strict=True)))
        return totals

    def positions(self, number: int) -> Iterator[Match]:
        """The match after that hand's deal, and after each of its actions."""
        earlier, hand = self.match.hands[:number], self.match.hands[number]
        position = replace(
            self.match,
            hands=earlier,
            scores=self.totals()[number],
            hands_scored=sum(bool(one.result and one.result.scored) for one in earlier),
            winners=(),
        ).deal(hand.deal)
        yield position
        for turn in hand.turns:
            yield (position := position.act(turn.action))


def find(
    request: HttpRequest, code: str = "", number: int = 0, token: str = "", key: str = ""
) -> Replay:
    """By whichever a route carries: a table's match, a shared hand, or an upload."""
    if token:
        return _shared(token)
    if key:
        return of_upload(get_object_or_404(Upload.current(), key=key))
    return of_table(own_table(request, code, number), number, request.user.pk)


def own_table(request: HttpRequest, code: str, number: int | None = None) -> Table:
    """For those who sat there. Staff may also see that match, once it is over."""
    table, visitor = get_object_or_404(Table, code=code), request.user
    if isinstance(visitor, Player) and (
        table.sittings.filter(player=visitor).exists()
        or table.seats.filter(player=visitor).exists()
        or (number and table.match_is_over(number) and visitor.has_perm("history.view_matchresult"))
    ):
        return table
    raise PermissionDenied("A table's history is for those who sat there.")


def of_table(table: Table, number: int, visitor: int | None = None) -> Replay:
    played = log.read_match(table, number, sound_part=True)
    if played is None:
        raise Http404("That match has not been played.")
    now = timezone.now()
    if not visibility.may_see(played, visitor, now):
        raise PermissionDenied("These cards are only for their players, for now.")
    finished = tuple(hand for hand in played.match.hands if hand.result)
    people = Player.objects.in_bulk({one.player for lineup in played.lineups for one in lineup})
    chairs = [
        tuple(
            Chair(
                str(people.get(one.player, one.bot_name)), one.player, not one.player, seat in bots
            )
            for seat, one in enumerate(lineup)
        )
        for lineup, bots in zip(played.lineups, played.stand_ins, strict=True)
    ]
    own = (seat for row in chairs for seat, one in enumerate(row) if one.player == visitor)
    return Replay(
        match=replace(played.match, hands=finished),
        chairs=chairs[: len(finished)],
        latest=chairs[-1],
        hands=range(len(finished)),
        seat=next(own, 0) if visitor else 0,
        source={"table_id": table.pk, "number": number},
        seal=seal_of(played.secret),
        secret=visibility.shown_secret(played, now, over=table.match_is_over(number)) or "",
    )


def of_upload(upload: Upload) -> Replay:
    reading = _uploaded(upload.key)
    chairs, hands = tuple(map(Chair, reading.players)), len(reading.match.hands)
    return Replay(
        match=reading.match,
        chairs=[chairs] * hands,
        latest=chairs,
        hands=range(hands),
        source={"upload_id": upload.pk},
        guessed=reading.guessed,
    )


def share_link(replay: Replay, hand: int) -> str | None:
    """A link to one hand, which gives away neither the table's code nor its other hands."""
    if "table_id" not in replay.source:
        return None
    token = _signer.sign(f"{replay.source['table_id']}-{replay.source['number']}-{hand}")
    return reverse("history:replay", kwargs={"token": token})


def _shared(token: str) -> Replay:
    try:
        table_id, number, hand = map(int, _signer.unsign(token).split("-"))
    except signing.BadSignature:
        raise Http404("This link to a hand is incomplete.") from None
    replay = of_table(get_object_or_404(Table, pk=table_id), number)
    if hand not in replay.hands:
        raise Http404("That hand is not finished.")
    return replace(replay, hands=range(hand, hand + 1), seal="", secret="")


@lru_cache(maxsize=4)
def _uploaded(key: str) -> recordfile.Reading:
    """An upload never changes, and a long one takes a second to replay."""
    return recordfile.check(Upload.objects.get(key=key).record)
