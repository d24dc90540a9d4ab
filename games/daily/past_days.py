"""A day that is over, played as practice."""

from django.db import transaction

from games.accounts.models import Player
from games.daily import choosing
from games.daily.models import DailySet
from games.practice.models import Practice
from games.tables import store
from games.tables.flow import kinds
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Setup, TableState


@transaction.atomic
def open_table(player: Player, deals: DailySet, pace: str) -> TableState:
    assert deals.is_over
    setup = Setup(choosing.options(deals.rules), level="expert", pace=pace, hints=True)
    plan = MatchPlan(secret=deals.key)
    table = store.open_table(deals.rules, kinds.PAST_DAY, setup, {choosing.SEAT: player}, plan)
    Practice.objects.create(table_id=table.id, back=deals.get_absolute_url())
    return table
