"""A private table's people and coming evenings, as stored."""

from datetime import datetime, timedelta, tzinfo
from functools import cached_property

from django.db.models import QuerySet
from django.utils import timezone

from games.accounts import zones
from games.catalog import GAMES
from games.gathering import evenings
from games.gathering.evenings import Evening, Willing
from games.gathering.models import Offer, Plan
from games.tables import people
from games.tables.flow.entries import ACT
from games.tables.flow.people import Everyone, Person, Removal, including, labelled
from games.tables.flow.statuses import STILL_SEATED
from games.tables.models import Move, Seat, Table


class Group:
    """Reads each thing once, so make another after a change."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def plan(self) -> Plan:
        found = Plan.objects.filter(table=self.table).first()
        return found or Plan(table_id=self.table.pk, zone=timezone.get_current_timezone_name())

    @property
    def zone(self) -> tzinfo:
        return zones.zone_named(self.plan.zone)

    @property
    def enough(self) -> int:
        return self.plan.enough or GAMES[self.table.game].seats

    @property
    def usual(self) -> datetime | None:
        """The next usual evening."""
        if self.plan.weekday is None or self.plan.time is None:
            return None
        return evenings.next_usual(self.plan.weekday, self.plan.time, self.zone, timezone.now())

    @cached_property
    def offered(self) -> list[Evening]:
        """With only those who have said that they can play."""
        return self._coming([self.usual] if self.usual else [])

    @cached_property
    def evenings(self) -> list[Evening]:
        """With those at the table too and, once tonight's has been played, next week's."""
        coming, usual = self.offered, self.usual
        if not coming or not coming[0].is_on(timezone.now()):
            return coming
        if usual and usual == coming[0].usually_at and self._played_tonight:
            coming = self._coming([usual, usual + timedelta(weeks=1)])
        return [coming[0].joined_by(self._present), *coming[1:]]

    @property
    def to_gather_for(self) -> list[Evening]:
        """Without tonight's, once it has been played and everyone has gone."""
        return self.evenings[1:] if self._played_tonight and not self._present else self.evenings

    @property
    def barred(self) -> set[int]:
        """The players whom the host removed for good."""
        mild = (Removal.NONE, Removal.MATCH)
        return {player for player, person in self._people.items() if person.removed not in mild}

    @property
    def regulars(self) -> set[int]:
        return {player for player, person in self._people.items() if person.has_sat} - self.barred

    def who(self, player: int | None) -> int | None:
        """The player that they are at this table today."""
        return self._people[player].player if player and player in self._people else player

    def offers_of(self, player: int) -> QuerySet[Offer]:
        """From whichever of their phones."""
        same = [one for one in (player, *self._people) if self.who(one) == self.who(player)]
        return Offer.objects.filter(table=self.table, player__in=same)

    @cached_property
    def _played_tonight(self) -> bool:
        if not self.offered or not self.offered[0].is_on(timezone.now()):
            return False
        cards = Move.objects.filter(table=self.table, kind=ACT).order_by("-seq")
        last_card = cards.values_list("at", flat=True).first()
        return last_card is not None and self.offered[0].is_on(last_card)

    @cached_property
    def _present(self) -> dict[int, str]:
        seats = Seat.objects.filter(
            table=self.table, status__in=STILL_SEATED, present_until__gt=timezone.now()
        )
        players = seats.values_list("player", flat=True)
        people = (self._people[player] for player in players if player in self._people)
        return {one.player: one.label for one in people}

    def _coming(self, usual: list[datetime]) -> list[Evening]:
        barred = self.barred
        offers = [
            Willing(person.player, person.label, offer.starts_at)
            for offer in self._offers
            if offer.player_id not in barred and (person := self._people[offer.player_id])
        ]
        return evenings.coming(offers, usual, self.enough, self.zone, timezone.now())

    @cached_property
    def _offers(self) -> list[Offer]:
        offers = Offer.current().filter(table=self.table, player__is_active=True)
        return list(offers.select_related("player").order_by("pk"))

    @cached_property
    def _people(self) -> dict[int, Person]:
        """With the new friends who have offered to play, and have yet to sit down."""
        everyone: Everyone = people.load([self.table.pk])[self.table.pk]
        for offer in self._offers:
            everyone = including(everyone, people.newcomer(offer.player))
        known = {one.player: one for one in labelled(everyone)}
        return {player: known[one.same_as or player] for player, one in known.items()}
