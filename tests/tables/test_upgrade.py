"""The people of tables that a release stored."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.catalog import GAMES
from games.tables import store
from games.tables.flow import names
from games.tables.models import ChatLine, Table, TablePerson
from tests.rigging import guests, new_table

RELEASED = ("tables", "0004_arrangements")


@pytest.mark.django_db(transaction=True)
def test_a_released_table_learns_who_sat_who_spoke_and_who_was_removed():
    sam, other_sam, out, sat_out, watcher = players = guests(5)
    for namesake in (sam, other_sam):
        namesake.name = "Sam"
        namesake.save()
    table = new_table(GAMES["euchre"], [other_sam, sam])
    ChatLine.objects.create(table_id=table.id, number=1, player=watcher, seat=None, text="Hi")
    TablePerson.objects.all().delete()
    call_command("migrate", "tables", "0005", verbosity=0)
    try:
        released = (
            MigrationLoader(connection).project_state(RELEASED).apps.get_model("tables.Table")
        )
        released.objects.update(
            removed=[out.pk, sat_out.pk, 9999], arrangements={"removed_for_match": [sat_out.pk]}
        )
    finally:
        call_command("migrate", verbosity=0)
    table = store.load(table.id)
    assert [(one.player, one.has_sat, one.removed) for one in table.everyone] == [
        (player.pk, player != watcher, {out: "good", sat_out: "match"}.get(player, ""))
        for player in players
    ]
    assert [names.at_table(table)[one.pk] for one in (sam, other_sam)] == ["Sam", "Sam (2)"]
    assert Table.objects.get().arrangements == {}
