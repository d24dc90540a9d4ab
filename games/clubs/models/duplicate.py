"""The deals that every table of a duplicate round plays, and what each table did with them."""

from django.db import models

from games.clubs.models.rounds import NightTable, Round
from games.engine.game import Match
from games.engine.seal import first_dealer, seal_of


class DuplicateDeals(models.Model):
    """They all follow from the secret, which no page shows until they are `released`."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="deals")
    secret = models.CharField(max_length=64)
    # As they were at the draw, since the night's settings may change.
    options = models.JSONField()
    level = models.CharField(max_length=16)
    # As a `DuplicateResult`'s `hands`, with bots in every seat. Only where it is needed.
    par = models.JSONField(null=True, blank=True)
    waits_for_par = models.BooleanField(default=False, db_index=True)
    released = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "duplicate deals"

    def __str__(self) -> str:
        return f"The deals of {str(self.round).lower()}"

    @property
    def key(self) -> bytes:
        return bytes.fromhex(self.secret)

    @property
    def seal(self) -> str:
        return seal_of(self.key)

    def match(self) -> Match:
        """As it begins at every table."""
        game = self.round.night.rules
        sized = game.for_options(game.options.read(self.options))
        return Match.new(game, self.options, first_dealer(sized, self.key)).as_duplicate()


class DuplicateResult(models.Model):
    """Read from the table's log when its first score came in."""

    table = models.OneToOneField(NightTable, models.CASCADE, related_name="duplicate_result")
    # A `scoring.Outcome` for each deal that it finished.
    hands = models.JSONField()

    def __str__(self) -> str:
        return f"The hands of {str(self.table).lower()}"
