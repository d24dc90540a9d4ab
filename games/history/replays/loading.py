"""The one way a stored match reaches a page: for those allowed, and its finished hands alone."""

from dataclasses import replace
from functools import lru_cache

from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from games import recordfile
from games.accounts.models import Player
from games.engine.seal import seal_of
from games.history.models import Upload
from games.history.replays.replay import Replay, SeatHolder
from games.tables import log
from games.tables.flow import visibility
from games.tables.flow.kinds import KINDS
from games.tables.models import Table

_signer = signing.Signer(salt="history.hand", sep=".")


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
    holders = [
        tuple(
            SeatHolder(
                str(people.get(one.player, one.bot_name)), one.player, not one.player, seat in bots
            )
            for seat, one in enumerate(lineup)
        )
        for lineup, bots in zip(played.lineups, played.stand_ins, strict=True)
    ]
    own = (seat for row in holders for seat, one in enumerate(row) if one.player == visitor)
    kind, over = KINDS[table.kind], table.match_is_over(number)
    return Replay(
        match=replace(played.match, hands=finished),
        holders=holders[: len(finished)],
        latest=holders[-1],
        hands=range(len(finished)),
        seat=next(own, 0) if visitor else 0,
        source={"table_id": table.pk, "number": number},
        seal=seal_of(played.secret) if kind.sealed else "",
        secret=visibility.shown_secret(played, now, over=kind.sealed and over) or "",
        private_until=played.private_until,
        for_points=kind.steady_bots,
    )


def of_upload(upload: Upload) -> Replay:
    reading = _uploaded(upload.key)
    holders, hands = tuple(map(SeatHolder, reading.players)), len(reading.match.hands)
    return Replay(
        match=reading.match,
        holders=[holders] * hands,
        latest=holders,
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
def _uploaded(key: str) -> recordfile.CheckedRecord:
    """An upload never changes, and a long one takes a second to replay."""
    return recordfile.check(Upload.objects.get(key=key).record)
