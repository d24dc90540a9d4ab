"""Clubs as the second release stored them, after every later migration."""

from contextlib import contextmanager

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.accounts import player_data
from games.accounts.models import Player
from games.clubs import members, roles
from games.clubs.models import Club, Night
from games.clubs.nights import opening, scores
from games.clubs.nights.board import Board
from games.clubs.roles import Role

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


@contextmanager
def as_released():
    """Gives a function that stores a row of one of that release's models."""
    call_command("migrate", "clubs", "0001", verbosity=0)
    apps = MigrationLoader(connection).project_state(("clubs", "0001_initial")).apps
    try:
        yield lambda model, **fields: apps.get_model("clubs", model).objects.create(**fields)
    finally:
        call_command("migrate", verbosity=0)


def player(name, **fields):
    return Player.objects.create(username=name, name=name, **fields).pk


def test_stored_clubs_gain_roles_names_and_disputes():
    former, heir, zed, annabel = map(player, ("Former", "Heir", "Zed", "Annabel"))
    founder, helper, tapper = (player(name, is_guest=True) for name in ("Pat", "Hal", "Tapper"))
    with as_released() as store:
        club = store("Club", name="Tuesdays", game="euchre", owner_id=heir)
        season = store("Season", club=club, name="2026")
        night = store("Night", title="Club's", game="euchre", season=season)
        seats = []
        for name, key, earlier, tied in [
            ("Ann", "ann", ["annie lee", "zed"], annabel),
            ("Zed", "zed", [], zed),
            ("Former player", "#3", [], tapper),
            ("Former player", "#4", [], None),
        ]:
            who = {"name": name, "player_id": tied}
            member = store("Member", club=club, key=key, former_keys=earlier, **who)
            seats.append(store("Entrant", night=night, member=member, total=5, **who).pk)
        first = store("Round", night=night, number=1)
        store("NightTable", round=first, number=1, seats=seats, scores=[5] * 4)
        for by, sent, counted in ((zed, [5] * 4, True), (annabel, [1] * 4, False)):
            store(
                "ScoreEntry", night=night, round=1, table=1, scores=sent, by_id=by, counted=counted
            )
        alone = store("Night", title="Alone", game="euchre")
        for one, organisers in ((night, (former, helper)), (alone, (founder, helper))):
            for organiser in organisers:
                one.organisers.add(organiser)
        orphan = store("Club", name="Gone’s Euchre club", game="euchre")
        store("Night", title=orphan.name, game="euchre", season=store("Season", club=orphan))
        seen_key = night.organiser_key

    club, (night, alone, orphans) = Club.objects.get(name="Tuesdays"), Night.objects.order_by("pk")

    def roles_at(one, *people):
        return [roles.roles_of(each, one) - {Role.LINK_HOLDER} for each in people]

    assert roles_at(night, heir, helper, former) == [{Role.OWNER}, {Role.HELPER}, set()]
    assert night.organiser_key != seen_key
    assert roles_at(alone, founder, helper) == [{Role.FOUNDER}, {Role.HELPER}]
    assert opening.with_founder_code(alone.founder_code) == alone
    assert orphans.title == orphans.club.name == "Euchre club"
    assert [members.named(club, name).name for name in ("Lee, Annie", "Zed")] == ["Ann", "Zed"]
    ((_, sent),) = scores.disputed(Board.read(night))
    assert [same[0].scores for same in sent] == [[5] * 4, [1] * 4]

    for account in Player.objects.filter(pk__in=[zed, annabel]):
        player_data.erase(account)
    left = ["Ann", "Former player 3", "Former player", "Former player 2"]
    for rows in (club.members, night.entrants):
        assert list(rows.order_by("pk").values_list("name", "player")) == [(n, None) for n in left]
    assert list(night.entrants.values_list("total", flat=True)) == [5] * 4
