from datetime import timedelta
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.accounts.likeness import likeness

LONGEST_NAME = 24
DELETED_NAME = "Former player"


class Player(AbstractUser):
    """Anyone who has sat at a table. A banned player is one who is not `is_active`."""

    # An account logs in by its name, which may be in any script; a guest's username is random.
    username = models.CharField(max_length=150, unique=True)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    # What an account's name looks like, so that no two look the same. Empty for guests.
    likeness = models.TextField(blank=True, editable=False, db_index=True)
    # The same for everyone, guests too, so that staff can search for part of a name.
    folded_name = models.TextField(blank=True, editable=False, db_default="")
    is_guest = models.BooleanField(default=False)
    # The row of a deleted account stays, emptied, so that other players' history is whole.
    is_deleted = models.BooleanField(default=False, editable=False)
    preferences = models.JSONField(default=dict, blank=True)
    # The house rules last chosen, by game.
    last_rules = models.JSONField(default=dict, blank=True)
    # Such as America/Chicago. Someone who has never sent one follows `TIME_ZONE`.
    zone = models.CharField(max_length=64, blank=True, editable=False, default="", db_default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["likeness"], condition=~models.Q(likeness=""), name="names_look_different"
            )
        ]

    def __str__(self) -> str:
        return self.name or self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = likeness(str(self))
        self.likeness = self.folded_name if self.has_account else ""
        if "name" in (fields := kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*fields, "folded_name", "likeness"}
        super().save(*args, **kwargs)

    @classmethod
    def accounts_like(cls, name: str) -> "models.QuerySet[Player]":
        return cls.objects.filter(likeness=likeness(name)).exclude(likeness="")

    @property
    def has_account(self) -> bool:
        return not (self.is_guest or self.is_deleted)

    @property
    def is_banned(self) -> bool:
        return not (self.is_active or self.is_deleted)


class DeviceLink(models.Model):
    """Makes the browser that confirms it the same guest."""

    GOOD_FOR = timedelta(minutes=10)

    key = models.CharField(max_length=32, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="device_links")
    # The page on this site that it leads to.
    destination = models.CharField(max_length=200)
    made_at = models.DateTimeField(default=timezone.now)
    used_by = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"Device link of player {self.player_id}"

    def get_absolute_url(self) -> str:
        return reverse("account_this_device", args=[self.key])

    @classmethod
    def current(cls) -> "models.QuerySet[DeviceLink]":
        return cls.objects.filter(made_at__gt=timezone.now() - cls.GOOD_FOR)

    @classmethod
    def expired(cls) -> "models.QuerySet[DeviceLink]":
        return cls.objects.filter(made_at__lte=timezone.now() - cls.GOOD_FOR)
