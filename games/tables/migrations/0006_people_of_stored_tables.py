from collections import defaultdict
from typing import Any

from django.db import migrations

TABLES_AT_A_TIME = 500


def list_people(apps: Any, schema_editor: Any) -> None:
    tables = apps.get_model("tables", "Table").objects.filter(
        kind__in=("private", "public", "night")
    )
    ids = list(tables.order_by("pk").values_list("pk", flat=True))
    for first in range(0, len(ids), TABLES_AT_A_TIME):
        _list_at(apps, list(tables.filter(pk__in=ids[first : first + TABLES_AT_A_TIME])))


def _list_at(apps: Any, tables: list[Any]) -> None:
    sat: dict[int, set[int]] = defaultdict(set)
    spoke: dict[int, set[int]] = defaultdict(set)
    for model in ("Seat", "Sitting", "ChatLine"):
        rows = apps.get_model("tables", model).objects.filter(table__in=tables).exclude(player=None)
        for row in rows.values("table", "player", *(["seat"] if model == "ChatLine" else [])):
            (spoke if row.get("seat", 0) is None else sat)[row["table"]].add(row["player"])
    # A guest who was removed may have been pruned since.
    removed = apps.get_model("accounts", "Player").objects.in_bulk(
        {player for table in tables for player in table.removed}
    )
    person, people = apps.get_model("tables", "TablePerson"), []
    for table in tables:
        for_match = table.arrangements.pop("removed_for_match", ())
        if for_match:
            table.save(update_fields=["arrangements"])
        out = {
            one: "match" if one in for_match else "good" for one in table.removed if one in removed
        }
        # In the order of their ids, which is how the table's sheet numbered namesakes.
        people += [
            person(
                table=table,
                player_id=player,
                has_sat=player in sat[table.pk] or player in out,
                removed=out.get(player, ""),
            )
            for player in sorted({*sat[table.pk], *spoke[table.pk], *out})
        ]
    person.objects.bulk_create(people)


class Migration(migrations.Migration):
    dependencies = [("tables", "0005_people")]

    operations = [migrations.RunPython(list_people, migrations.RunPython.noop)]
