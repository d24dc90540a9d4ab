from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.tables.models import Table


class Plan(models.Model):
    """How a private table gathers. Its row is locked while its offers change."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="plan")
    # Decides which evening a time belongs to, and keeps the usual one through a change of clocks.
    zone = models.CharField(max_length=64)
    # The usual evening, if there is one. Monday is 0.
    weekday = models.PositiveSmallIntegerField(null=True, blank=True)
    time = models.TimeField(null=True, blank=True)
    # How many are enough, where that is not the game's usual number.
    enough = models.PositiveSmallIntegerField(null=True, blank=True)
    # By this, a calendar knows a newer file from an older.
    revision = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Plan of table {self.pk}"


class Offer(models.Model):
    """Someone said "I can play"."""

    # No evening lasts longer.
    KEPT_FOR = timedelta(hours=25)

    table = models.ForeignKey(Table, models.CASCADE, related_name="offers", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="offers")
    starts_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["table", "starts_at"], name="offers_at_a_table")]

    def __str__(self) -> str:
        return f"Offer {self.pk}"

    @classmethod
    def current(cls) -> "models.QuerySet[Offer]":
        return cls.objects.filter(starts_at__gt=timezone.now() - cls.KEPT_FOR)

    @classmethod
    def expired(cls) -> "models.QuerySet[Offer]":
        return cls.objects.filter(starts_at__lte=timezone.now() - cls.KEPT_FOR)


class HiddenPage(models.Model):
    """A seated player's page is out of sight. A phone then stops its scripts, so we keep watch."""

    WATCHED_FOR = timedelta(hours=12)

    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    since = models.DateTimeField(db_index=True)
    # The table's `seq` when it was last found not to be their turn.
    seq = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="one_hidden_page")]

    def __str__(self) -> str:
        return f"Hidden page {self.pk}"

    @classmethod
    def current(cls) -> "models.QuerySet[HiddenPage]":
        return cls.objects.filter(since__gt=timezone.now() - cls.WATCHED_FOR)

    @classmethod
    def expired(cls) -> "models.QuerySet[HiddenPage]":
        return cls.objects.filter(since__lte=timezone.now() - cls.WATCHED_FOR)
