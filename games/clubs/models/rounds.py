"""A night's rounds, their tables and their scores."""

from django.db import models
from django.utils import timezone

from games.accounts.models import Player
from games.clubs.models.nights import Night
from games.tables.models import Table


class Round(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    byes = models.JSONField(default=list)
    time_called = models.BooleanField(default=False)
    drawn_at = models.DateTimeField(default=timezone.now)
    # While its timer runs.
    ends_at = models.DateTimeField(null=True, blank=True, db_index=True)
    # In a final, its place in the bracket: 1 is the last, 2 the semi-finals, 4 the quarter-finals.
    stage = models.PositiveSmallIntegerField(null=True, blank=True)
    duplicate = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "number"], name="one_round")]

    def __str__(self) -> str:
        return stage_name(self.stage) if self.stage else f"Round {self.number}"


def stage_name(stage: int) -> str:
    return {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}.get(stage, f"Last {2 * stage}")


class Final(models.Model):
    """Who is in a night's final. It goes when its first round is taken back."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="final")
    # Each side's entrants, from the first seed down.
    sides = models.JSONField()
    # Everyone in order of place, when an organiser last agreed to the sides.
    ranking = models.JSONField()
    # Results that a correction did not touch, until their stage is drawn again.
    set_aside = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"A final of {len(self.sides)}"


class NightTable(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField()
    # Lists with one value a seat. A seat is an entrant's id, or None for a bot.
    seats = models.JSONField()
    scores = models.JSONField(null=True, blank=True)
    loners = models.JSONField(null=True, blank=True)
    # In duplicate, each seat's score against the other tables, once they have all finished.
    compared = models.JSONField(null=True, blank=True)
    # In a final, the seed of each side, in the order that they sit.
    seeds = models.JSONField(null=True, blank=True)
    # Online, once it has been dealt.
    table = models.OneToOneField(
        Table, models.PROTECT, null=True, blank=True, related_name="night_table"
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="one_night_table")]

    def __str__(self) -> str:
        return f"Table {self.number}"

    @property
    def earned(self) -> list[float] | None:
        """What it adds to the standings."""
        earned: list[float] | None = self.compared if self.round.duplicate else self.scores
        return earned


class ScoreEntry(models.Model):
    """Everything anyone has entered for a table. It outlives a draw that is taken back."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="score_entries")
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    # None where an organiser cleared them.
    scores = models.JSONField(null=True, blank=True)
    loners = models.JSONField(null=True, blank=True)
    # Nobody, for the result of an online table.
    by = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="score_entries"
    )
    # False for a player's, when another's was already in and differs.
    counted = models.BooleanField(default=True)
    # From then until an organiser decides.
    in_dispute = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.table}"
