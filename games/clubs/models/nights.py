"""A night, and the people at it."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.accounts.models import Player
from games.clubs import limits, names
from games.clubs.models.clubs import Club, Import, Member, Season
from games.clubs.models.house_rules import HouseRules, Where, new_code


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
