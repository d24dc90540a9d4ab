"""Each season's imported nights become one import, and are keyed by what their titles say."""

import re
from collections import Counter
from datetime import datetime
from typing import Any

from django.db import migrations

_WEEK = re.compile(r"(?:week|wk|w|night|evening|session)\W*(\d{1,3})\b.*", re.I)
_PART_OF_ONE = re.compile(r"(?:game|round)\W*\d{1,3}\b.*|Earlier nights", re.I)


def _undated(title: str) -> str:
    if week := _WEEK.fullmatch(title):
        return f"week {int(week[1]):03}"
    return "earlier nights" if _PART_OF_ONE.fullmatch(title) else ""


def fill(apps: Any, _: Any) -> None:
    imported = apps.get_model("clubs", "Night").objects.filter(where="imported")
    for season in set(imported.exclude(season=None).values_list("season", flat=True)):
        source = apps.get_model("clubs", "Import").objects.create(season_id=season)
        places = Counter[str]()
        for night in list(imported.filter(season=season).order_by("pk")):
            try:
                key = datetime.strptime(night.title, "%d %B %Y").date().isoformat()
            except ValueError:
                key = _undated(night.title) or night.date.isoformat()
            # These were given the day of their import. Any other day may be the organiser's own.
            if _undated(night.title) and abs((night.updated_at.date() - night.date).days) <= 1:
                night.date = None
            places[key] += 1
            night.source, night.sheet_key = source, f"{key}/{places[key]:03}"
            night.save(update_fields=["source", "sheet_key", "date"])


class Migration(migrations.Migration):
    dependencies = [("clubs", "0005_imports")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
