"""The one way a stored match reaches a page: for those allowed, and its finished hands alone."""

from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import dateformat, timezone
from msgspec import structs

from games.accounts.models import Player
from games.engine.game import Game
from games.engine.seal import seal_of
from games.history.models import Upload
from games.history.replays import excerpts
from games.history.replays.excerpts import Excerpt
from games.history.replays.holders import holders_of
from games.history.replays.replay import Replay, SeatHolder, ShownHands
from games.records import files as record_files
from games.tables import log
from games.tables.flow import visibility
from games.tables.flow.entries import StoredMatch
from games.tables.flow.kinds import KINDS
from games.tables.models import Table

Shown = TypeVar("Shown", bound=ShownHands)

_signer = signing.Signer(salt="history.hand", sep=".")


class NotYet(PermissionDenied):
    """The cards are of a day's deals that somebody may still play."""

    def __init__(self, game: Game, opens_at: datetime) -> None:
        super().__init__(f"These cards are only for their players until {opening_time(opens_at)}.")
        self.game, self.opens_at = game, opens_at


class HeldBack(PermissionDenied):
    """The cards are of a duplicate round that some table is still playing."""

    def __init__(self) -> None:
        super().__init__(visibility.HELD)


def opening_time(at: datetime) -> str:
    """In the visitor's own zone."""
    return dateformat.format(timezone.localtime(at), r"l j F \a\t g:i a T")


def find(
    request: HttpRequest, code: str = "", number: int = 0, token: str = "", key: str = ""
) -> Replay:
    """The whole match, by whichever a route carries: a table's, a shared hand, or an upload."""
    if token:
        table, number, hand = _shared(token)
        return replace(_only(of_table(table, number), hand), seal="", secret="")
    if key:
        return of_upload(get_object_or_404(Upload.current(), key=key))
    return of_table(own_table(request, code, number), number, request.user.pk)


def find_hands(
    request: HttpRequest, code: str = "", number: int = 0, token: str = "", key: str = ""
) -> ShownHands:
    """As `find`, but at a cost that does not grow with the match."""
    if token:
        table, number, hand = _shared(token)
        return _only(_hands_at(table, number, None), hand)
    if key:
        upload = get_object_or_404(Upload.current(), key=key)
        last = excerpts.last_of_upload(upload)
        source = {"upload_id": upload.pk}
        return ShownHands(game=last.game, source=source, hands=range(last.number + 1))
    return _hands_at(own_table(request, code, number), number, request.user.pk)


def own_table(request: HttpRequest, code: str, number: int | None = None) -> Table:
    """For those who sat there. Staff may also see that match, once it is over."""
    table, visitor = get_object_or_404(Table, code=code), request.user
    if isinstance(visitor, Player) and (
        table.sittings.filter(player=visitor).exists()
        or table.seats.filter(player=visitor).exists()
        or table.people.filter(player=visitor, has_sat=True).exists()
        or (number and table.match_is_over(number) and visitor.has_perm("history.view_matchresult"))
    ):
        return table
    raise PermissionDenied("A table's history is for those who sat there.")


def of_table(
    table: Table, number: int, visitor: int | None = None, *, names_no_card: bool = False
) -> Replay:
    """A page that `names_no_card` is open to the players while their cards are held back."""
    played = log.read_match(table, number, sound_part=True)
    if played is None:
        lost = 1 <= number <= table.matches
        raise Http404("That match’s moves are damaged." if lost else "There is no such match.")
    now = timezone.now()
    allowed = visibility.may_see_scores if names_no_card else visibility.may_see
    if not allowed(played, visitor, now):
        if played.cards_held:
            raise HeldBack
        assert played.private_until is not None
        raise NotYet(played.match.game, played.private_until)
    finished = tuple(hand for hand in played.match.hands if hand.result)
    holders = holders_of(table.pk, played.lineups, played.stand_ins)
    own = (seat for row in holders for seat, one in enumerate(row) if one.player == visitor)
    kind, over = KINDS[table.kind], table.match_is_over(number)
    return Replay(
        game=played.match.game,
        match=structs.replace(played.match, hands=finished),
        holders=holders[: len(finished)],
        latest=holders[-1],
        hands=range(len(finished)),
        source={"table_id": table.pk, "number": number},
        seat=next(own, 0) if visitor else 0,
        seal=seal_of(played.secret) if kind.sealed else "",
        secret=visibility.shown_secret(played, now, over=kind.sealed and over) or "",
        given_deals=len(played.deals),
        cards_held=played.cards_held,
        private_until=played.private_until,
    )


def of_upload(upload: Upload) -> Replay:
    reading = record_files.check(upload.record)
    holders, hands = tuple(map(SeatHolder, reading.players)), len(reading.match.hands)
    return Replay(
        game=reading.game,
        match=reading.match,
        holders=[holders] * hands,
        latest=holders,
        hands=range(hands),
        source={"upload_id": upload.pk},
    )


def share_link(replay: ShownHands, hand: int) -> str | None:
    """A link to one hand, which gives away neither the table's code nor its other hands."""
    if "table_id" not in replay.source:
        return None
    token = _signer.sign(f"{replay.source['table_id']}-{replay.source['number']}-{hand}")
    return reverse("history:replay", kwargs={"token": token})


def _hands_at(table: Table, number: int, visitor: int | None) -> ShownHands:
    last = excerpts.last_of_match(table, number)
    begun = last and _beginning(table, last)
    if not (last and begun and visibility.is_public(begun, timezone.now())):
        # Who may see a private match depends on every hand's lineup.
        return of_table(table, number, visitor)
    return ShownHands(
        game=last.game,
        source={"table_id": table.pk, "number": number},
        hands=range(last.number + 1),
        private_until=begun.private_until,
    )


def _beginning(table: Table, excerpt: Excerpt) -> StoredMatch | None:
    start = excerpt.data["start_seq"]
    try:
        return next((played for _, played in log.steps(table, start - 1, start)), None)
    except log.Damaged:
        return None


def _shared(token: str) -> tuple[Table, int, int]:
    try:
        table_id, number, hand = map(int, _signer.unsign(token).split("-"))
    except signing.BadSignature:
        raise Http404("This link to a hand is incomplete.") from None
    return get_object_or_404(Table, pk=table_id), number, hand


def _only(shown: Shown, hand: int) -> Shown:
    if hand not in shown.hands:
        raise Http404("That hand is not finished.")
    return replace(shown, hands=range(hand, hand + 1))
