"""A day that is over for the player, played as practice."""

from django.db import transaction

from games.accounts.models import Player
from games.daily import choosing, days
from games.daily.models import DailySet
from games.practice.models import Practice
from games.tables import store
from games.tables.flow import kinds
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Setup, TableState


@transaction.atomic
def open_table(player: Player, deals: DailySet, pace: str) -> TableState:
    setup = Setup(choosing.options(deals.rules), level="expert", pace=pace, hints=True)
    plan = MatchPlan(secret=deals.key, private_until=days.over_everywhere_at(deals.day))
    table = store.open_table(deals.rules, kinds.PAST_DAY, setup, {choosing.SEAT: player}, plan)
    Practice.objects.create(table_id=table.id, back=deals.get_absolute_url())
    return table


def has_seen(player: int | None, deals: DailySet) -> bool:
    """Yesterday's set is still today's for someone who then goes west."""
    theirs = Practice.objects.filter(
        table__kind=kinds.PAST_DAY.slug, table__sittings__player=player
    )
    return player is not None and theirs.filter(back=deals.get_absolute_url()).exists()
