"""A private table's evenings, and what its players say of them."""

from functools import cached_property

import msgspec
from django.db import models
from django.urls import reverse

from games.history.evening_count import EveningCount
from games.tables.models import Table


class Evening(models.Model):
    """One evening at a private table, so that no sheet adds up the matches of other evenings."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="evenings", db_index=False)
    date = models.DateField()
    # An `EveningCount`.
    figures = models.JSONField()
    chip_value = models.DecimalField(max_digits=6, decimal_places=2, null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "date"], name="one_evening")]

    def __str__(self) -> str:
        return f"Evening of {self.date}"

    def get_absolute_url(self) -> str:
        dated = [self.date.isoformat()] if self.pk else []
        return reverse("history:evening", args=[self.table.code, *dated])

    @cached_property
    def count(self) -> EveningCount:
        return msgspec.convert(self.figures, EveningCount, str_keys=True)


class TallyStart(models.Model):
    """A table's tally starts again with the first evening on or after this date."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="tally_starts", db_index=False)
    date = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "date"], name="one_tally_start")]

    def __str__(self) -> str:
        return f"From {self.date}"


class ChipValue(models.Model):
    """What a chip is worth at a table's coming evenings, in whatever money the players use."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    amount = models.DecimalField(max_digits=6, decimal_places=2)

    def __str__(self) -> str:
        return str(self.amount)
