from django.contrib.auth.models import AbstractUser
from django.db import models


class Player(AbstractUser):
    """Anyone who has sat at a table. A banned player is one who is not `is_active`."""

    name = models.CharField(max_length=24, blank=True)
    is_guest = models.BooleanField(default=False)
    preferences = models.JSONField(default=dict, blank=True)
    # The house rules last chosen, by game.
    last_rules = models.JSONField(default=dict, blank=True)

    def __str__(self) -> str:
        return self.name or self.username
