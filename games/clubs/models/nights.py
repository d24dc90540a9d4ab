"""A night, and the people at it."""

from datetime import datetime

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.accounts.models import Player
from games.accounts.zones import zone_named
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
    time = models.TimeField(null=True, blank=True)
    # Whose clock the date and the time go by.
    zone = models.CharField(max_length=64, blank=True, default="", db_default="")
    venue = models.CharField(max_length=limits.LONGEST_VENUE, blank=True, default="", db_default="")
    notes = models.TextField(blank=True, default="", db_default="")
    # People sign up, and are drawn only once they have checked in on the day.
    sign_up = models.BooleanField(default=False, db_default=False)
    most = models.PositiveSmallIntegerField("most players", null=True, blank=True)
    asks_contact = models.BooleanField(default=False, db_default=False)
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

    @property
    def starts_at(self) -> datetime | None:
        if self.date is None or self.time is None:
            return None
        return datetime.combine(self.date, self.time, zone_named(self.zone))

    @property
    def is_to_come(self) -> bool:
        """People can sign up, and cannot check in yet."""
        if not self.sign_up or self.date is None:
            return False
        return timezone.localdate(timezone=zone_named(self.zone)) < self.date

    @property
    def has_scores(self) -> bool:
        return self.pk is not None and self.entrants.exclude(total=None).exists()

    @property
    def edition(self) -> str:
        """Changes whenever its pages do: with its version, and when its day comes."""
        return f"{self.version}-early" if self.is_to_come else str(self.version)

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


class SignUp(models.TextChoices):
    """Only someone who is admitted can be present."""

    ADMITTED = "", "Checked in"
    SIGNED_UP = "signed", "Signed up"
    WAITING = "waiting", "On the waiting list"
    WITHDRAWN = "withdrawn", "Withdrawn"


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
    status = models.CharField(max_length=16, choices=SignUp, blank=True, default="", db_default="")
    # The waiting list is in this order.
    signed_at = models.DateTimeField(null=True, blank=True)
    # Got their place from the waiting list, and so may not know of it.
    moved_up = models.BooleanField(default=False, db_default=False)
    paid = models.BooleanField(default=False, db_default=False)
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

    @property
    def has_a_place(self) -> bool:
        return self.status in (SignUp.ADMITTED, SignUp.SIGNED_UP)


class Contact(models.Model):
    """A way to reach someone. Apart from `Entrant`, which every visitor's page is drawn from."""

    entrant = models.OneToOneField(Entrant, models.CASCADE, related_name="contact")
    text = models.CharField(max_length=limits.LONGEST_CONTACT)
    # Nobody, if an organiser typed it.
    given_by = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, related_name="contacts_given"
    )

    def __str__(self) -> str:
        return f"How to reach {self.entrant}"
