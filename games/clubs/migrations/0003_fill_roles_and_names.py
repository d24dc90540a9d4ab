"""Gives stored nights their founders, and stored members their names."""

import re
from itertools import count
from typing import Any

from django.db import migrations
from django.db.models import F
from django.utils.crypto import get_random_string

DEFAULT_TITLE = re.compile(r".+’s ((?:Euchre|Sheepshead) club)")


def name_founders(apps: Any, _: Any) -> None:
    """The first organiser opened the night. At a club's, that was its owner of the day."""
    nights = apps.get_model("clubs", "Night")
    for night in nights.objects.exclude(where="imported"):
        first = nights.helpers.through.objects.filter(night=night).order_by("pk").first()
        if first and night.season_id is None:
            night.founder = first.player
            night.founder_code = get_random_string(10, "FHJKLQRSTWXY23456789")
        elif first and not first.player.is_guest and first.player != night.season.club.owner:
            # They have handed the club over, and have seen this key.
            night.organiser_key = get_random_string(16, "abcdefghjkmnpqrstuvwxyz23456789")
        if first and (night.season_id is None or not first.player.is_guest):
            first.delete()
        night.save(update_fields=["founder", "founder_code", "organiser_key"])


def list_names(apps: Any, _: Any) -> None:
    names = apps.get_model("clubs", "MemberName")
    for club in apps.get_model("clubs", "Club").objects.all():
        members = list(club.members.select_related("player").order_by("pk"))
        _number_former_players(members)
        # A name in use wins over someone else's earlier one, of which only the key was kept.
        rows = {
            key: names(club=club, member=one, key=key, name=key.title()[:40])
            for one in members
            for key in one.former_keys
            if not key.startswith("#")
        }
        for one in members:
            own = _came_from_the_account(one)
            rows[one.key] = names(club=club, member=one, key=one.key, name=one.name, own=own)
        names.objects.bulk_create(rows.values(), batch_size=500)


def _number_former_players(members: list[Any]) -> None:
    taken = {one.key for one in members}
    every = ("Former player" if n == 1 else f"Former player {n}" for n in count(1))
    free = (name for name in every if name.lower() not in taken)
    for one in (one for one in members if one.key.startswith("#")):
        one.name = next(free)
        one.key, one.player = one.name.lower(), None
        one.save(update_fields=["name", "key", "player"])
        one.entries.update(name=one.name, player=None)


def _came_from_the_account(member: Any) -> bool:
    """This was not stored. It did if they came to their first night under the account's name."""
    player = member.player
    if player is None or player.is_guest or player.name != member.name:
        return False
    first = member.entries.order_by("pk").first()
    return first is not None and first.player_id == player.pk


def mark_entrants(apps: Any, _: Any) -> None:
    with_devices = apps.get_model("clubs", "Entrant").objects.exclude(player=None)
    with_devices.update(came=True)
    with_devices.filter(member=None).update(self_joined=True)


def mark_disputes(apps: Any, _: Any) -> None:
    entries = apps.get_model("clubs", "ScoreEntry").objects
    for one in entries.filter(counted=False):
        later = entries.filter(night=one.night_id, round=one.round, table=one.table, pk__gt=one.pk)
        if not later.filter(counted=True).exists():
            entries.filter(pk=one.pk).update(in_dispute=True)


def take_deleted_owners_from_titles(apps: Any, _: Any) -> None:
    nights = apps.get_model("clubs", "Night").objects
    for club in apps.get_model("clubs", "Club").objects.filter(owner=None):
        if default := DEFAULT_TITLE.fullmatch(club.name):
            named_so = nights.filter(season__club=club, title=club.name)
            named_so.update(title=default[1], version=F("version") + 1)
            club.name = default[1]
            club.save(update_fields=["name"])


class Migration(migrations.Migration):
    dependencies = [("clubs", "0002_roles_and_names")]

    operations = [
        migrations.RunPython(name_founders, migrations.RunPython.noop),
        migrations.RunPython(list_names, migrations.RunPython.noop),
        migrations.RunPython(mark_entrants, migrations.RunPython.noop),
        migrations.RunPython(mark_disputes, migrations.RunPython.noop),
        migrations.RunPython(take_deleted_owners_from_titles, migrations.RunPython.noop),
    ]
