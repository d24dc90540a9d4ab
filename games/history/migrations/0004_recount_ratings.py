"""Results gain their seals, and ratings are counted again so that more chips always earn more."""

from contextlib import suppress
from typing import Any

from django.db import migrations

from games.engine.seal import seal_of
from games.history.ratings.recounting import recount


def add_seals(apps: Any, schema_editor: Any) -> None:
    starts = apps.get_model("tables", "Move").objects.filter(kind="start")
    rows = []
    for table, data in starts.values_list("table", "data").iterator():
        # A damaged log must not stop an upgrade.
        with suppress(KeyError, TypeError, ValueError):
            rows.append((seal_of(bytes.fromhex(data["secret"])), table, int(data["number"])))
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE history_matchresult SET seal = %s WHERE table_id = %s AND number = %s", rows
        )


def recount_ratings(apps: Any, schema_editor: Any) -> None:
    for game in ("euchre", "sheepshead"):
        recount(game, apps)


class Migration(migrations.Migration):
    dependencies = [("history", "0003_seals_and_kept_hands")]

    operations = [
        migrations.RunPython(add_seals, migrations.RunPython.noop),
        migrations.RunPython(recount_ratings, migrations.RunPython.noop),
    ]
