"""The stored form of a table. Only `store` writes these rows; `TableState` is their value."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.catalog import GAMES
from games.tables.flow import names, people
from games.tables.flow.entries import ACT, CHANGE, DEAL, END, START
from games.tables.flow.kinds import KINDS, PRACTICE
from games.tables.flow.people import Everyone
from games.tables.flow.statuses import STILL_SEATED, SeatStatus, Status


def kind_choices() -> list[tuple[str, str]]:
    return [(kind.slug, kind.label) for kind in KINDS.values()]


def titled(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(str(value), value.title()) for value in values]


class Tables(models.Manager["Table"]):
    def unfinished_for(self, player: int) -> models.QuerySet["Table"]:
        """Practice is not among them: it is opened by the dozen, and seldom played to an end."""
        return self.exclude(kind=PRACTICE.slug).filter(
            status__in=(Status.WAITING, Status.PLAYING),
            seats__player=player,
            seats__status__in=STILL_SEATED,
        )


class Table(models.Model):
    code = models.CharField(max_length=32, unique=True)
    # Private tables only, and given up when the table closes.
    short_code = models.CharField(max_length=8, unique=True, null=True, blank=True)
    game = models.CharField(max_length=32)
    kind = models.CharField(max_length=8, choices=kind_choices)
    status = models.CharField(max_length=8, choices=titled(Status))

    options = models.JSONField(default=dict, blank=True)
    level = models.CharField(max_length=16)
    pace = models.CharField(max_length=8)
    clock = models.PositiveSmallIntegerField(null=True, blank=True)
    hints = models.BooleanField()
    until_we_stop = models.BooleanField(default=False)
    title = models.CharField("title the host gave", max_length=names.LONGEST_TITLE, blank=True)
    open = models.BooleanField("open to matchmaking", default=False)
    host = models.PositiveSmallIntegerField("host's seat", null=True, blank=True)
    retired = models.BooleanField("closed for good by its host", default=False)
    # Whatever of its `Arrangements` has no place of its own, and is not as usual.
    arrangements = models.JSONField(default=dict, blank=True)

    matches = models.PositiveIntegerField(default=0)
    # Where the latest match starts in the log, and where the log ends.
    match_seq = models.PositiveIntegerField(default=0)
    seq = models.PositiveIntegerField(default=0)
    said = models.PositiveIntegerField("lines of chat", default=0)
    # When a bot moves, a clock runs out or the next hand is dealt.
    due_at = models.DateTimeField(null=True, blank=True)
    # For a damaged table: `why`, and the `status` that it had.
    parked = models.JSONField(null=True, blank=True)
    created_at = models.DateTimeField()
    updated_at = models.DateTimeField()

    objects = Tables()

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], name="table_due"),
            models.Index(fields=["status", "kind", "game"], name="table_status"),
            models.Index(fields=["status", "id"], name="table_latest"),
        ]

    def __str__(self) -> str:
        return f"{self.game_name} table {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("tables:table", args=[self.code])

    @property
    def game_name(self) -> str:
        return GAMES[self.game].name

    @cached_property
    def everyone(self) -> Everyone:
        """For a list of tables, prefetch `people__player`."""
        rows = list(self.people.all())
        models.prefetch_related_objects(rows, "player")
        return tuple(row.as_person() for row in rows)

    def title_for(self, player: int | None) -> str:
        """Such as "Euchre with Ann and Bo". For a list, prefetch `seats` and `people__player`."""
        seated = [seat.player_id for seat in self.seats.all() if seat.player_id]
        shown = {one.player: one.label for one in people.labelled(self.everyone, seated)}
        others = (shown[other] for other in seated if other != player and other in shown)
        started = self.status != Status.WAITING
        return self.title or names.title(self.game_name, others, started=started)

    def connected_seats(self) -> list[int]:
        """As the leases tell it, which is up to a second behind."""
        leased = self.seats.filter(present_until__gt=timezone.now())
        return list(leased.values_list("number", flat=True))

    def match_is_over(self, number: int) -> bool:
        return number < self.matches or self.status not in (Status.PLAYING, Status.PARKED)

    @property
    def allows(self) -> dict[str, bool]:
        return KINDS[self.kind].allows


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=8, choices=titled(SeatStatus))
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="seats"
    )
    bot_name = models.CharField(max_length=24, blank=True)
    ready = models.BooleanField("wants a rematch", default=False)
    # A lease, renewed by whichever process holds the player's socket. It outlives no crash.
    present_until = models.DateTimeField()

    class Meta:
        ordering = ["table_id", "number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_seat")]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class TablePerson(models.Model):
    """The stored form of a `people.Person`. Tables for one keep none."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="people", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="known_at")
    label = models.TextField(blank=True)
    same_as = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    has_sat = models.BooleanField(default=False)
    removed = models.CharField(max_length=8, blank=True)
    let_in_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="one_person")]

    def __str__(self) -> str:
        return f"Person {self.pk}"

    @classmethod
    def of(cls, table_id: int, person: people.Person) -> Self:
        return cls(
            table_id=table_id,
            player_id=person.player,
            label=person.label,
            same_as_id=person.same_as,
            has_sat=person.has_sat,
            removed=person.removed,
            let_in_at=person.let_in_at,
        )

    def as_person(self) -> people.Person:
        return people.Person(
            player=self.player_id,
            name=str(self.player),
            guest=self.player.is_guest and self.player.is_active,
            label=self.label,
            same_as=self.same_as_id,
            has_sat=self.has_sat,
            removed=self.removed,
            let_in_at=self.let_in_at,
        )


class Watching(models.Model):
    """A lease on watching a private table, so that its host sees watchers on any process."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="watching", db_index=False)
    # What frames call the player or, for a visitor who is none, their browser.
    watcher = models.CharField(max_length=16)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    until = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "watcher"], name="one_watcher")]

    def __str__(self) -> str:
        return f"Watcher {self.pk}"


class Move(models.Model):
    """One entry of a table's log. Never changed once written."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    kind = models.CharField(max_length=8, choices=titled([START, DEAL, ACT, END, CHANGE]))
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    action = models.CharField(max_length=40, blank=True)
    by_bot = models.BooleanField(default=False)
    # A start holds the match's secret, and a deal holds the cards themselves.
    data = models.JSONField(null=True, blank=True)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "seq"], name="one_move")]

    def __str__(self) -> str:
        return f"Move {self.seq}"


class Sitting(models.Model):
    """A player was dealt in at a table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="sittings", db_index=False)
    # The id the log knows them by, which stays when a guest merges into an account.
    logged_as = models.BigIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="sittings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "logged_as"], name="one_sitting")]

    def __str__(self) -> str:
        return f"Sitting {self.pk}"


class SeatRequest(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="requests")
    seq = models.PositiveIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The guest whose seat they claim. With none, they ask for an extra seat.
    earlier = models.BigIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["seq"]

    def __str__(self) -> str:
        return f"Request {self.pk}"


class Ending(models.Model):
    """A match has ended, and `signals.match_ended` has yet to be heard through."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="endings")
    number = models.PositiveIntegerField()
    # Put off by whichever process is announcing it.
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"End of match {self.number}"


class ChatLine(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="chat", db_index=False)
    number = models.PositiveIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chat")
    # None for a watcher.
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    text = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_line")]

    def __str__(self) -> str:
        return self.text


class Mute(models.Model):
    """The player does not see what `muted` says, at any table."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="mutes", db_index=False
    )
    muted = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "muted"], name="one_mute")]

    def __str__(self) -> str:
        return f"Mute {self.pk}"


class ChatReport(models.Model):
    line = models.ForeignKey(ChatLine, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    handled = models.BooleanField(default=False)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["line", "reporter"], name="one_report")]

    def __str__(self) -> str:
        return f"Report {self.pk}"
