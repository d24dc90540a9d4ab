"""What a club and a night have in common."""

import secrets
from typing import Any

from django.db import models

from games.bots.players import DEFAULT_LEVEL
from games.catalog import GAMES
from games.clubs.standings import TieBreak
from games.engine.game import Game
from games.tables.models import titled
from games.tables.store import CODE_LETTERS


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(16))


class Where(models.TextChoices):
    ONLINE = "online", "Online"
    HALL = "hall", "In a hall"
    IMPORTED = "imported", "From a spreadsheet"


class Draw(models.TextChoices):
    MIXED = "mixed"
    STANDINGS = "standings", "By standings"


class HouseRules(models.Model):
    """How a night is played. A club's are copied to each of its nights."""

    game = models.CharField(max_length=32)
    where = models.CharField(max_length=8, choices=Where, default=Where.HALL)
    # A table's `Setup`. In Sheepshead, `hands` among the options is for a table of five.
    options = models.JSONField(default=dict, blank=True)
    level = models.CharField(max_length=16, default=DEFAULT_LEVEL)
    pace = models.CharField(max_length=8, default="normal")
    clock = models.PositiveSmallIntegerField(null=True, blank=True)
    hints = models.BooleanField(default=False)

    fixed_partners = models.BooleanField(default=False)
    byes = models.BooleanField("byes rather than bots", default=False)
    loners = models.BooleanField("counts loners", default=False)

    # An organiser can still draw more, or stop sooner.
    planned_rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    minutes = models.PositiveSmallIntegerField("minutes a round", null=True, blank=True)
    draw = models.CharField(max_length=16, choices=Draw, default=Draw.MIXED)
    tie_break = models.CharField(max_length=16, choices=titled(TieBreak), default="none")
    # Where each plays for themselves. None is the game's usual size, and larger to save a bye.
    table_size = models.PositiveSmallIntegerField(null=True, blank=True)
    zero_sum = models.BooleanField(default=True)
    # How many places have one, if the organiser has said.
    prizes = models.PositiveSmallIntegerField(null=True, blank=True)
    duplicate = models.BooleanField(default=False, db_default=False)

    class Meta:
        abstract = True

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def online(self) -> bool:
        return self.where == Where.ONLINE

    @property
    def plays_duplicate(self) -> bool:
        """A club that does may still hold a night in a hall."""
        return self.duplicate and self.online

    @property
    def has_partners(self) -> bool:
        return len(self.rules.teams) < self.rules.seats

    @property
    def gives_points(self) -> bool:
        """A hall scores by tournament points, in a game that is played for chips."""
        return not (self.zero_sum or self.online or self.has_partners)

    @property
    def score_word(self) -> str:
        return "point" if self.gives_points else self.rules.score_word

    @property
    def smallest_table(self) -> int:
        return min(self.table_size or self.rules.seats, self.rules.seats)

    def house_rules(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in HouseRules._meta.fields}
