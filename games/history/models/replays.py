"""What replays and reviews keep."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.tables.models import Table


class Upload(models.Model):
    """A record opened in the replay viewer. Whoever has its key may see it."""

    KEPT_FOR = timedelta(days=30)

    key = models.CharField(max_length=32, unique=True)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="uploads")
    title = models.TextField()
    record = models.JSONField()
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("history:replay", kwargs={"key": self.key})

    @classmethod
    def current(cls) -> "models.QuerySet[Upload]":
        """Those not past their time, whether or not the others have been cleared away yet."""
        return cls.objects.filter(at__gte=timezone.now() - cls.KEPT_FOR).defer("record")


class KeptHand(models.Model):
    """One hand with all that is needed to replay it alone. It can always be made again."""

    # The hand is of a table's match, or else of an upload.
    table = models.ForeignKey(Table, models.CASCADE, null=True, db_index=False)
    number = models.PositiveIntegerField(null=True)
    upload = models.ForeignKey(Upload, models.CASCADE, null=True, db_index=False)
    hand = models.PositiveIntegerField()

    headline = models.TextField()
    data = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number", "hand"], name="one_kept_hand"),
            models.UniqueConstraint(fields=["upload", "hand"], name="one_kept_upload_hand"),
        ]

    def __str__(self) -> str:
        return f"Hand {self.hand + 1}"


class Review(models.Model):
    """The grades of one seat's decisions in one hand. Until it is done, a place in the queue."""

    # The hand is of a table's match, or else of an upload.
    table = models.ForeignKey(Table, models.CASCADE, null=True, db_index=False)
    number = models.PositiveIntegerField(null=True)
    upload = models.ForeignKey(Upload, models.CASCADE, null=True, db_index=False)
    hand = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()

    # Of the bots that graded it.
    version = models.PositiveSmallIntegerField(db_default=1)
    decisions = models.PositiveSmallIntegerField()
    grades = models.JSONField(default=list)
    failed = models.BooleanField(default=False)
    # When a process may take it up: now, or once another's lease runs out. Null when done.
    due_at = models.DateTimeField(null=True, db_index=True)
    # Who is waiting for it, and in which of their few places. Both are null when it is done.
    asked_by = models.CharField(max_length=64, null=True)  # noqa: DJ001
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number", "seat", "hand"], name="one_review"),
            models.UniqueConstraint(fields=["upload", "seat", "hand"], name="one_upload_review"),
            models.UniqueConstraint(fields=["asked_by", "place"], name="one_review_a_place"),
        ]

    def __str__(self) -> str:
        return f"Review {self.pk}"
