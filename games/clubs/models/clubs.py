"""A club, its roster and its seasons."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.accounts.models import Player
from games.clubs import limits, names
from games.clubs.models.house_rules import HouseRules, new_code
from games.clubs.standings import Counting
from games.tables.models import titled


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
