from django.db import models

from games.tables.models import Table


class Practice(models.Model):
    """Where a practice table came from."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="practice")
    # A record that stops where the table began. Null for a past day's deals.
    beginning = models.JSONField(null=True)
    back = models.CharField("page it was opened from", max_length=200)

    def __str__(self) -> str:
        return f"Practice {self.pk}"
