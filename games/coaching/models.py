"""Kept only for those who ask. It all hangs on their `Coaching`, and goes with it."""

from datetime import date

from django.conf import settings
from django.db import models
from django.urls import reverse

from games.bots.players import VERSION
from games.tables.models import Table


class Coaching(models.Model):
    """A player has asked for their hands of one game to be graded."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="coaching", db_index=False
    )
    game = models.CharField(max_length=32)
    asked_at = models.DateTimeField(auto_now_add=True)
    # Their place in the line for the next hand. Null while there is nothing to grade.
    due_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_coaching")]

    def __str__(self) -> str:
        return f"Coaching {self.pk}"

    def counted_hands(self) -> "models.QuerySet[GradedHand]":
        return self.hands.filter(state=GradedHand.State.COUNTED, version=VERSION)

    def failed_hands(self) -> "models.QuerySet[GradedHand]":
        return self.hands.filter(state=GradedHand.State.FAILED, version=VERSION)

    def mistakes(self) -> "models.QuerySet[Mistake]":
        return Mistake.objects.filter(hand__in=self.counted_hands())


class GradedHand(models.Model):
    class State(models.TextChoices):
        COUNTED = "counted"
        # They were not dealt in, a bot acted for them, or the log is damaged.
        SKIPPED = "skipped"
        FAILED = "failed"

    coaching = models.ForeignKey(Coaching, models.CASCADE, related_name="hands", db_index=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField("match")
    hand = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField()

    version = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=8, choices=State)
    # How many were dealt in, and the fields of `figures.HandFigures`.
    size = models.PositiveSmallIntegerField(null=True)
    figures = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["coaching", "table", "number", "hand"], name="one_graded_hand"
            )
        ]
        indexes = [models.Index(fields=["coaching", "started_at"], name="graded_hand_latest")]

    def __str__(self) -> str:
        return f"Hand {self.hand + 1}"


class Mistake(models.Model):
    """A clear mistake, and how its puzzle has gone."""

    hand = models.ForeignKey(GradedHand, models.CASCADE, related_name="mistakes", db_index=False)
    action = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=32, blank=True)
    loss = models.FloatField()
    played = models.CharField(max_length=32)
    # The best action, and then those that are as good.
    answers = models.JSONField()
    why = models.TextField()
    why_worse = models.TextField(blank=True)

    # The last day on which they got it wrong, at the table or since, or were shown the answer.
    missed_on = models.DateField()
    right_on = models.DateField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "action"], name="one_mistake")]

    def __str__(self) -> str:
        return f"Mistake {self.pk}"

    def get_absolute_url(self) -> str:
        hand = self.hand
        viewer = reverse("history:replay", kwargs={"code": hand.table.code, "number": hand.number})
        return f"{viewer}?hand={hand.hand + 1}&seat={hand.seat}&step={self.action}"

    @property
    def learned(self) -> bool:
        return self.right_on is not None and self.right_on > self.missed_on

    def note_answer(self, *, right: bool, day: date) -> None:
        """Once it has been got right, nothing more that day counts."""
        field = "right_on" if right else "missed_on"
        Mistake.objects.filter(pk=self.pk).exclude(right_on=day).update(**{field: day})
        self.refresh_from_db(fields=["right_on", "missed_on"])
