from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.tables.models import Table


class Tickets(models.QuerySet["Ticket"]):
    def waiting(self) -> Self:
        """Unseated and still there, first come first."""
        here = self.filter(table=None, present_until__gt=timezone.now(), player__is_active=True)
        return here.order_by("joined_at", "pk")


class Ticket(models.Model):
    """A place in a game's queue, and afterwards the note of where it led."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ticket")
    game = models.CharField(max_length=32)
    preset = models.CharField(max_length=32)
    pace = models.CharField(max_length=8)
    patient = models.BooleanField("waits for people")
    playing_bots = models.BooleanField(default=False)
    # When they were asked to leave the bots for a table that is ready.
    asked_at = models.DateTimeField(null=True, blank=True)
    # The id of an open table that they chose, and of the players whom they have just left.
    wants = models.BigIntegerField(null=True, blank=True)
    just_left = models.JSONField(default=list, blank=True)
    joined_at = models.DateTimeField()
    # A lease, renewed by whichever process holds the player's socket. It outlives no crash.
    present_until = models.DateTimeField(db_index=True)
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="+")

    objects = Tickets.as_manager()

    def __str__(self) -> str:
        return f"{self.player} for {self.game}"


class Avoidance(models.Model):
    """The queue never seats these two together. Only `player` knows."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="avoidances", db_index=False
    )
    other = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "other"], name="avoid_once")]

    def __str__(self) -> str:
        return f"{self.player} avoids {self.other}"
