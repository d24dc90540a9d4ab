"""House rules that a player has saved under a name."""

from django.conf import settings
from django.db import models

LONGEST_TITLE = 30


class SavedRules(models.Model):
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="saved_rules")
    game = models.CharField(max_length=20)
    title = models.CharField(max_length=LONGEST_TITLE)
    # Only what differs from Standard, as in a record.
    options = models.JSONField()

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "saved rules"
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "title"], name="one_rules_a_title")
        ]

    def __str__(self) -> str:
        return self.title
