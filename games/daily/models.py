from django.conf import settings
from django.db import models
from django.urls import reverse

from games.accounts.zones import zone_named
from games.catalog import GAMES
from games.daily import days
from games.engine.game import Game
from games.engine.seal import seal_of
from games.tables.models import Table


class DailySet(models.Model):
    """One game's deals for one day. They all follow from the secret."""

    day = models.DateField()
    game = models.CharField(max_length=32)
    secret = models.CharField(max_length=64)
    # What the expert gains in each hand from the player's seat, and the bots' version that did.
    par = models.JSONField(null=True)
    par_version = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "game"], name="one_set_a_day")]

    def __str__(self) -> str:
        return f"{self.rules.name} of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("daily:day", args=[self.game, self.day.isoformat()])

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def key(self) -> bytes:
        return bytes.fromhex(self.secret)

    @property
    def seal(self) -> str:
        return seal_of(self.key)

    @property
    def is_over_everywhere(self) -> bool:
        return days.is_over_everywhere(self.day)

    @property
    def par_total(self) -> int | None:
        return None if self.par is None else sum(self.par)


class Attempt(models.Model):
    """A player's one try at a set. Its figures are null until it is finished."""

    deals = models.ForeignKey(DailySet, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts")
    table = models.OneToOneField(Table, models.CASCADE, related_name="attempt")
    # The time zone in which it was today's.
    zone = models.CharField(max_length=64, default="")

    finished_at = models.DateTimeField(null=True)
    gains = models.JSONField(null=True)
    total = models.IntegerField(null=True)
    # What the player's mistakes cost in each hand, once they have been graded.
    losses = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deals", "player"], name="one_attempt")]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @property
    def loss(self) -> float | None:
        return None if self.losses is None else sum(self.losses)

    @property
    def over_par(self) -> int | None:
        par = self.deals.par_total
        return None if par is None or self.total is None else self.total - par

    @property
    def late(self) -> bool:
        midnight = days.end_of(self.deals.day, zone_named(self.zone))
        return self.finished_at is not None and self.finished_at >= midnight
