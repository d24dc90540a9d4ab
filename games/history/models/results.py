"""Results, tallies and ratings, which follow from the log."""

from collections.abc import Mapping
from functools import cached_property

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import ordinal
from django.db import models
from django.urls import reverse

from games.catalog import GAMES
from games.engine.game import Game
from games.engine.result import is_tie
from games.tables.flow.names import title
from games.tables.flow.people import labelled
from games.tables.models import Table

# A rating rests on too little until it has this many matches behind it.
PROVISIONAL_MATCHES = 5


class Against(models.TextChoices):
    PEOPLE = "people", "Against people"
    BOTS = "bots", "Against bots"


class MatchResult(models.Model):
    """How a match stands after its finished hands."""

    FOR_NAMES = ("player_results__player", "table__people__player")

    class Status(models.TextChoices):
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    table = models.ForeignKey(Table, models.CASCADE, related_name="results", db_index=False)
    number = models.PositiveIntegerField("match")
    game = models.CharField(max_length=32)
    rated = models.BooleanField()
    status = models.CharField(max_length=10, choices=Status)
    # Thrown-in hands too.
    hands = models.PositiveIntegerField(default=0)
    scores = models.JSONField()
    winners = models.JSONField(default=list)
    # A name for each seat that is a bot's own, and "" for a person's.
    bots = models.JSONField()
    # Finds the match that a record tells of.
    seal = models.CharField(max_length=64, default="", db_index=True)
    started_at = models.DateTimeField(db_index=True)
    last_hand_at = models.DateTimeField()

    class Meta:
        verbose_name = "result"
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_result")]
        indexes = [models.Index(fields=["status", "started_at"], name="result_status")]

    def __str__(self) -> str:
        return f"{self.rules.name} result {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("history:match", args=[self.table.code, self.number])

    @property
    def rules(self) -> Game:
        return GAMES[self.game].sized(len(self.scores))

    @property
    def is_tie(self) -> bool:
        return is_tie(self.winners, self.scores)

    @cached_property
    def people(self) -> dict[int, str]:
        """By id, as the table calls them. For a list of results, prefetch `FOR_NAMES`."""
        everyone = labelled(tuple(row.as_person() for row in self.table.people.all()))
        labels = {one.player: one.label for one in everyone}
        now = {one.player: labels[one.same_as or one.player] for one in everyone}
        played = self.player_results.all()
        return {one.player_id: now.get(one.player_id) or str(one.player) for one in played}

    @property
    def names(self) -> list[str]:
        return self.seated(self.people)

    def seated(self, names: Mapping[int, str]) -> list[str]:
        """Who has each seat, by these names."""
        in_turn = sorted(self.player_results.all(), key=lambda one: one.first_hand)
        people = {one.seat: names.get(one.player_id, "") for one in in_turn}
        return [bot or people.get(seat) or f"Seat {seat}" for seat, bot in enumerate(self.bots)]


class PlayerResult(models.Model):
    """How one person did in a match, over the hands that they held a seat for."""

    result = models.ForeignKey(
        MatchResult, models.CASCADE, related_name="player_results", db_index=False
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="results", db_index=False
    )
    # Repeated from the result, so that one index serves a player's history.
    game = models.CharField(max_length=32)
    started_at = models.DateTimeField()
    against = models.CharField(max_length=8, choices=Against)
    seat = models.PositiveSmallIntegerField()
    first_hand = models.PositiveIntegerField()

    hands = models.IntegerField(default=0)
    score = models.IntegerField(default=0)
    conceded = models.IntegerField(default=0)
    stood_in = models.IntegerField("hands with a stand-in", default=0)
    wins = models.IntegerField(default=0)
    # 1 if the match was left to the stand-in.
    deserted = models.IntegerField(default=0)
    rating = models.IntegerField(null=True, blank=True)
    rating_change = models.IntegerField(null=True, blank=True)
    # The `Rating` as this match left it, from which later ones can be counted again.
    mu = models.FloatField(null=True, blank=True)
    sigma = models.FloatField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "player"], name="one_part")]
        indexes = [
            models.Index(fields=["player", "started_at"], name="part_latest"),
            models.Index(fields=["player", "game", "against", "started_at"], name="part_of_kind"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.seat}"

    @property
    def title(self) -> str:
        """The host's for the table, or such as "Euchre with Ann and Bo"."""
        result = self.result
        others = (name for player, name in result.people.items() if player != self.player_id)
        return result.table.title or title(result.rules.name, others)

    @property
    def outcome(self) -> str:
        result, teams = self.result, self.result.rules.teams
        if result.status != MatchResult.Status.FINISHED:
            return "In play" if result.status == MatchResult.Status.PLAYING else "Unfinished"
        if result.is_tie:
            return "Tied"
        if self.wins:
            return "Won"
        # Among several sides, second is no defeat.
        ahead = sum(result.scores[team[0]] > result.scores[self.seat] for team in teams)
        return str(ordinal(ahead + 1)) if ahead and len(teams) > 2 else "Lost"


class Tally(models.Model):
    """Running totals, so that no page adds up a lifetime of hands."""

    class Split(models.TextChoices):
        """What a row counts: every hand, or those that share its `key`."""

        ALL = "all"
        # The Monday of the week in which the match began.
        WEEK = "week"
        LEVEL = "level"
        # A player's id, or "bot".
        PARTNER = "partner"
        # One of a result's tags, such as "schneider".
        TAG = "tag"
        # The number of seats. The game's usual one has no row: it is whatever the others leave.
        SIZE = "size"
        # The seats and the cards in the pack, such as "4 25", if that is not the Standard pack.
        PACK = "pack"

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tallies", db_index=False
    )
    split = models.CharField(max_length=8, choices=Split)
    game = models.CharField(max_length=32)
    against = models.CharField(max_length=8, choices=Against)
    key = models.CharField(max_length=32, blank=True)

    matches = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    ties = models.IntegerField(default=0)
    # Hands that were scored; `deals` counts the thrown-in ones too.
    hands = models.IntegerField(default=0)
    hands_won = models.IntegerField(default=0)
    hands_lost = models.IntegerField(default=0)
    stood_in = models.IntegerField(default=0)
    score = models.IntegerField(default=0)
    # What the other side scored. Where chips only change hands, `score` has it all.
    conceded = models.IntegerField(default=0)
    bids = models.IntegerField(default=0)
    bids_made = models.IntegerField(default=0)
    loners = models.IntegerField(default=0)
    loners_made = models.IntegerField(default=0)
    deals = models.IntegerField(default=0)
    trump = models.IntegerField(default=0)
    queens = models.IntegerField(default=0)
    jacks = models.IntegerField(default=0)
    aces = models.IntegerField(default=0)

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "split", "game", "against", "key"], name="one_tally"
            )
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.split} {self.key}"

    @property
    def net(self) -> int:
        return self.score - self.conceded

    @property
    def net_a_hand(self) -> float:
        return self.net / self.hands if self.hands else 0


class Rating(models.Model):
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    game = models.CharField(max_length=32)
    mu = models.FloatField()
    sigma = models.FloatField()
    # `mu` on the scale that players see.
    points = models.IntegerField()
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_rating")]
        indexes = [models.Index(fields=["game", "-points", "id"], name="rating_order")]

    def __str__(self) -> str:
        return f"{self.points}{'?' if self.provisional else ''}"

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES
