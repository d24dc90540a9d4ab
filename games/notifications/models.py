import secrets
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone


def new_token() -> str:
    return secrets.token_hex(16)


class SiteKey(models.Model):
    """The one key pair by which push services know this site. Here, it is in every backup."""

    private_pem = models.TextField()
    public_pem = models.TextField()
    for_browsers = models.TextField()

    def __str__(self) -> str:
        return "The site’s push key"


class Wish(models.Model):
    """A player asked to be told of a topic."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="wishes")
    topic = models.CharField(max_length=80)
    label = models.CharField(max_length=200)
    # Stops it with no login, from a notification or a mail.
    token = models.CharField(max_length=32, unique=True, default=new_token)
    asked_at = models.DateTimeField(default=timezone.now)
    told_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["topic", "player"], name="one_wish")]

    def __str__(self) -> str:
        return self.label

    @property
    def stop_url(self) -> str:
        return reverse("notifications:stop", args=[self.token])


class Destination(models.Model):
    """Where a player is told: one browser or, with no endpoint, their confirmed address."""

    KEPT_UNUSED_FOR = timedelta(days=365)

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="destinations"
    )
    endpoint = models.CharField(max_length=2000, blank=True)
    p256dh = models.CharField(max_length=100, blank=True)
    auth = models.CharField(max_length=30, blank=True)
    # The site as they reached it, for links in mail.
    origin = models.CharField(max_length=300, blank=True)
    # In the browser's cookie, so that logging out there stops it.
    token = models.CharField(max_length=32, unique=True, default=new_token)
    used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["endpoint"], condition=~models.Q(endpoint=""), name="one_browser"
            ),
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(endpoint=""), name="one_mailbox"
            ),
        ]

    def __str__(self) -> str:
        return urlsplit(self.endpoint).hostname or "email"

    @classmethod
    def current(cls) -> "models.QuerySet[Destination]":
        return cls.objects.filter(used_at__gt=timezone.now() - cls.KEPT_UNUSED_FOR)

    @classmethod
    def expired(cls) -> "models.QuerySet[Destination]":
        return cls.objects.filter(used_at__lte=timezone.now() - cls.KEPT_UNUSED_FOR)


class Event(models.Model):
    """Something has been told. Only one process can store it, so nobody hears of it twice."""

    # Longer than anything is told ahead of its day.
    REMEMBERED_FOR = timedelta(days=60)

    name = models.CharField(max_length=200, unique=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def expired(cls) -> "models.QuerySet[Event]":
        return cls.objects.filter(at__lte=timezone.now() - cls.REMEMBERED_FOR)


class Notice(models.Model):
    """A message that waits to be sent. Whoever deletes the row sends it."""

    wish = models.ForeignKey(Wish, models.CASCADE, related_name="notices")
    destination = models.ForeignKey(Destination, models.CASCADE, related_name="notices")
    # One of `PUSH_SERVICES`, or nothing for mail.
    service = models.CharField(max_length=300, blank=True)
    title = models.TextField()
    body = models.TextField()
    url = models.CharField(max_length=200)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.title

    @classmethod
    def expired(cls) -> "models.QuerySet[Notice]":
        return cls.objects.filter(expires_at__lte=timezone.now())
