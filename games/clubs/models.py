"""Clubs and nights. A night's rows change only inside `nights.board.changing`."""

import secrets
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.accounts.models import Player
from games.bots.players import DEFAULT_LEVEL
from games.catalog import GAMES
from games.clubs import limits, names
from games.clubs.standings import Counting
from games.engine.game import Game
from games.tables.models import Table, titled
from games.tables.store import CODE_LETTERS


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(16))


class Where(models.TextChoices):
    ONLINE = "online", "Online"
    HALL = "hall", "In a hall"
    IMPORTED = "imported", "From a spreadsheet"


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

    class Meta:
        abstract = True

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def online(self) -> bool:
        return self.where == Where.ONLINE

    @property
    def has_partners(self) -> bool:
        return len(self.rules.teams) < self.rules.seats

    def house_rules(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in HouseRules._meta.fields}


class Club(HouseRules):
    code = models.CharField(max_length=32, unique=True, default=new_code)
    name = models.CharField(max_length=limits.LONGEST_TITLE)
    notes = models.TextField(blank=True)
    # Nobody, once the owner's account is deleted. The operator can then name another.
    owner = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="clubs")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.code])

    def current_season(self) -> "Season":
        return self.seasons.latest("pk")


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    name = models.CharField(max_length=limits.LONGEST_NAME)
    key = models.TextField()
    # An account or a guest's phone: the one that gave the name, or that the owner agreed to.
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="memberships"
    )
    # A former member keeps their nights, and is not offered for the next.
    active = models.BooleanField(default=True)
    partner = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    kept_at = models.PositiveSmallIntegerField(null=True, blank=True)
    # The import that put them on the roster.
    source = models.ForeignKey(
        "Import", models.SET_NULL, null=True, blank=True, related_name="members"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "key"], name="one_member_a_name"),
            models.UniqueConstraint(fields=["club", "player"], name="one_member_a_player"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:member", args=[self.club.code, self.pk])

    @property
    def erased(self) -> bool:
        return names.is_erased(self.name)


class MemberName(models.Model):
    """Every name that a member has had, today's too. In a club, each means one member."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="names", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="names")
    # Once a name is erased this is empty, and the key is only a digest.
    name = models.CharField(max_length=limits.LONGEST_NAME, blank=True)
    key = models.TextField()
    # Typed by the player to whom the member is tied, and so erased with their account.
    own = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "key"], name="a_name_means_one")]

    def __str__(self) -> str:
        return self.name


class TieRequest(models.Model):
    """A player says that they are this member, and waits for the owner's word."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="tie_requests", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tie_requests")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "player"], name="ask_once")]

    def __str__(self) -> str:
        return f"{self.player} as {self.member}"


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=limits.LONGEST_TITLE)
    counting = models.CharField(max_length=8, choices=titled(Counting), default="total")
    # The least nights for an average to be placed, or how many of the best count.
    number = models.PositiveSmallIntegerField(default=1)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:season", args=[self.club.code, self.pk])


class Import(models.Model):
    """A spreadsheet that was brought in. It owns its nights, until another replaces them."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="imports")
    # The file's. Empty for all that came in before imports were kept apart.
    name = models.CharField(max_length=limits.LONGEST_TITLE, blank=True)
    at = models.DateTimeField(default=timezone.now)
    # For a season's latest import, what undoing it brings back.
    replaced = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name or "Earlier spreadsheets"


class Night(HouseRules):
    code = models.CharField(max_length=32, unique=True, default=new_code)
    # Given up when the night is over.
    short_code = models.CharField(max_length=8, unique=True, null=True, blank=True)
    # Nobody, at a club's night: that is for whoever owns the club today.
    founder = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="nights_founded"
    )
    # Short enough to write down. It makes a new phone the founder's.
    founder_code = models.CharField(max_length=16, unique=True, null=True, blank=True)
    # Whoever has it may become a helper.
    organiser_key = models.CharField(max_length=32, default=new_code)
    helpers = models.ManyToManyField(Player, related_name="nights_helped")
    title = models.CharField(max_length=limits.LONGEST_TITLE)
    # None only where a spreadsheet gave none.
    date = models.DateField(default=timezone.localdate, null=True, blank=True)
    source = models.ForeignKey(
        Import, models.SET_NULL, null=True, blank=True, related_name="nights"
    )
    # The sheet's date or week, and the night's place within it: "2027-01-05/001".
    sheet_key = models.TextField(blank=True, default="", db_default="")
    season = models.ForeignKey(Season, models.CASCADE, null=True, blank=True, related_name="nights")
    over = models.BooleanField(default=False)
    # Goes up with every change, so that a page can ask whether there is anything new.
    version = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("clubs:night", args=[self.code])

    @property
    def club(self) -> Club | None:
        return self.season.club if self.season else None

    @property
    def imported(self) -> bool:
        return self.where == Where.IMPORTED

    @staticmethod
    def latest_first(through: str = "") -> list[models.OrderBy]:
        """Those with no date count as the earliest."""
        fields = ("date", "sheet_key", "pk")
        return [models.F(through + field).desc(nulls_last=True) for field in fields]

    @classmethod
    def run_by(cls, player: int) -> "models.QuerySet[Night]":
        ways = ("founder", "helpers", "season__club__owner")
        first, *rest = (cls.objects.filter(**{way: player}).values("pk") for way in ways)
        return cls.objects.filter(pk__in=first.union(*rest)).exclude(where=Where.IMPORTED)


class Entrant(models.Model):
    """One person at one night."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="entrants", db_index=False)
    name = models.CharField(max_length=limits.LONGEST_NAME)
    # Nobody, for someone with no device.
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="entries"
    )
    # Says that they are this person on another device, and waits for an organiser's word.
    claimant = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    member = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="entries"
    )
    present = models.BooleanField(default=True)
    # Put on tonight's list by their own device, and by no organiser.
    self_joined = models.BooleanField(default=False, db_default=False)
    # Their device has opened this night. A member ticked on the roster may not have.
    came = models.BooleanField(default=False, db_default=False)
    partner = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    # The number of the table that they stay at.
    kept_at = models.PositiveSmallIntegerField(null=True, blank=True)
    # Copied from the standings with every score, for the season. None until they have played.
    total = models.FloatField(null=True, blank=True)
    loners = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "player"], name="one_entrant_a_player"),
            models.UniqueConstraint(fields=["night", "member"], name="one_entrant_a_member"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return names.key(self.name)


class Round(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    byes = models.JSONField(default=list)
    time_called = models.BooleanField(default=False)
    drawn_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "number"], name="one_round")]

    def __str__(self) -> str:
        return f"Round {self.number}"


class NightTable(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField()
    # Lists with one value a seat. A seat is an entrant's id, or None for a bot.
    seats = models.JSONField()
    scores = models.JSONField(null=True, blank=True)
    loners = models.JSONField(null=True, blank=True)
    # Online, once it has been dealt.
    table = models.OneToOneField(
        Table, models.PROTECT, null=True, blank=True, related_name="night_table"
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="one_night_table")]

    def __str__(self) -> str:
        return f"Table {self.number}"


class ScoreEntry(models.Model):
    """Everything anyone has entered for a table. It outlives a draw that is taken back."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="score_entries")
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    # None where an organiser cleared them.
    scores = models.JSONField(null=True, blank=True)
    loners = models.JSONField(null=True, blank=True)
    # Nobody, for the result of an online table.
    by = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="score_entries"
    )
    # False for a player's, when another's was already in and differs.
    counted = models.BooleanField(default=True)
    # From then until an organiser decides.
    in_dispute = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.table}"
