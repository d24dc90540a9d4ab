from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models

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
    is_guest = models.BooleanField(default=False)
    # The row of a deleted account stays, emptied, so that other players' history is whole.
    is_deleted = models.BooleanField(default=False, editable=False)
    preferences = models.JSONField(default=dict, blank=True)
    # The house rules last chosen, by game.
    last_rules = models.JSONField(default=dict, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["likeness"], condition=~models.Q(likeness=""), name="names_look_different"
            )
        ]

    def __str__(self) -> str:
        return self.name or self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.likeness = likeness(str(self)) if self.has_account else ""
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
