"""A private table's people and coming evenings, as stored."""

from datetime import datetime, tzinfo
from functools import cached_property

from django.db.models import QuerySet
from django.utils import timezone

from games.accounts import zones
from games.catalog import GAMES
from games.gathering import evenings
from games.gathering.evenings import Evening, Willing
from games.gathering.models import Offer, Plan
from games.tables import people
from games.tables.flow.people import Everyone, Person, Removal, including, labelled
from games.tables.models import Table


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
    def evenings(self) -> list[Evening]:
        barred = self.barred
        offers = [
            Willing(person.player, person.label, offer.starts_at)
            for offer in self._offers
            if offer.player_id not in barred and (person := self._people[offer.player_id])
        ]
        return evenings.coming(offers, self.usual, self.enough, self.zone, timezone.now())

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
