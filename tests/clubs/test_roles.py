"""Every route of clubs and nights, tried by every role."""

from copy import deepcopy
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.urls import reverse

from games.clubs import urls
from games.clubs.models import Import, Night, TieRequest
from tests.clubs.nights import (
    NAMES,
    Visitor,
    club_night,
    helper_of,
    member_page,
    open_night,
    start_club,
    tied_account,
)

pytestmark = pytest.mark.django_db

# At a night with no club, the founder has the owner's place. The member is Ann, who is playing.
OWNER = {"owner", "founder"}
ORGANISERS = OWNER | {"helper"}
EVERYONE = ORGANISERS | {"member", "former owner", "account", "stranger"}
ACCOUNTS = EVERYONE - {"helper", "stranger"}
FIRST = {"round": 1, "table": 1}
GET = None

# A route's name, what is posted to it, and who gets past its guard.
NIGHT = [
    *((name, GET, EVERYONE) for name in ("night", "json", "night_csv", "qr", "television")),
    *(
        (name, GET, EVERYONE)
        for name in ("print", "rounds", "result", "invitation", "calendar", "time_left")
    ),
    ("deals", GET, EVERYONE),
    ("invitation", {}, EVERYONE),
    ("join", {"name": "New"}, EVERYONE),
    ("not_me", {}, EVERYONE),
    ("my_name", {"name": "Queen Ann"}, set()),
    ("presence", {"away": "{ann}"}, ORGANISERS | {"member"}),
    ("presence", {"away": "{bea}"}, ORGANISERS),
    ("score", {**FIRST, "scores": "1,2,1,2"}, ORGANISERS | {"member"}),
    ("give_up_place", {"person": "{ann}"}, ORGANISERS | {"member"}),
    ("contact", {"person": "{ann}", "contact": "555"}, ORGANISERS | {"member"}),
    *((name, GET, ORGANISERS) for name in ("sign_ups", "sign_ups_csv", "round_scores")),
    ("sign_ups", {"paid": "{ann}"}, ORGANISERS),
    *((name, {}, ORGANISERS) for name in ("round_scores", "timer")),
    ("add", {"names": "New"}, ORGANISERS),
    ("draw", {"round": 2, "ahead": 1}, ORGANISERS),
    ("take_back", {}, ORGANISERS),
    ("time", {}, ORGANISERS),
    ("stand_in", {"person": "{ann}"}, ORGANISERS),
    ("claim", {"yes": "{ann}"}, ORGANISERS),
    ("claims", GET, ORGANISERS),
    ("finish", {"anyway": 1}, ORGANISERS),
    ("final", GET, ORGANISERS),
    ("final", {"sides": 2}, ORGANISERS),
    ("final_correction", {"follow": 1}, ORGANISERS),
    ("person", GET, ORGANISERS),
    *(
        ("person", {"do": what, "other": "{late}"}, ORGANISERS)
        for what in ("swap", "substitute", "seat", "keep", "partner", "untie", "remove", "total")
    ),
    ("night_settings", GET, ORGANISERS),
    ("night_settings", {"title": "Other"}, ORGANISERS),
    ("invitation_qr", GET, OWNER),
    *((name, {}, OWNER) for name in ("withdraw", "code_kept", "count_for", "delete_night")),
]
NAMING = [{"do": "rename", "name": "Other"}, {"do": "merge", "other": "{late}"}]
CLUB = [
    *((name, GET, EVERYONE) for name in ("club", "season", "season_csv", "roster", "roster_csv")),
    ("member", GET, EVERYONE),
    ("member", {"do": "tie"}, ACCOUNTS),
    ("member", {"do": "unask"}, EVERYONE),
    ("member", {"do": "untie"}, OWNER | {"member"}),
    *(("member", fields, OWNER) for fields in NAMING),
    *(("member", {"do": what}, OWNER) for what in ("forget", "remove", "restore")),
    ("roster", {"names": "New"}, OWNER),
    ("ties", {"yes": "{request}"}, OWNER),
    ("import", {"text": "Name,2025-01-14\nAnn,5", "store": 1}, OWNER),
    ("undo_import", {"import": "{sheet}"}, OWNER),
    ("counting", {"new": 1}, OWNER),
    ("club_settings", {"title": "Other"}, OWNER),
    ("hand_over", {"member": "{member}"}, OWNER),
    *((name, {}, OWNER) for name in ("next_night", "delete_club")),
    *((name, GET, OWNER) for name in ("import", "counting", "club_settings", "next_night")),
]
# These belong to no club or night.
OPEN = {"front", "open", "start", "way_back"}


def routes(patterns=urls.urlpatterns, takes=()):
    for one in patterns:
        more = (*takes, *one.pattern.converters)
        yield from routes(one.url_patterns, more) if hasattr(one, "url_patterns") else [(one, more)]


TAKES = {one.name: takes for one, takes in routes()}


def test_every_route_is_tried():
    assert set(TAKES) == {name for name, *_ in NIGHT + CLUB} | OPEN


def evening(night, people, **known):
    night.do("draw/")
    night.do("add/", names="Late")
    ids, account = night.ids, Visitor()
    account.log_in("Someone")
    people |= {"helper": helper_of(night), "account": account, "stranger": Visitor()}
    fields = {"ann": ids["Ann"], "bea": ids["Bea"], "late": ids["Late"], **known}
    row = Night.objects.get(code=night.url.split("/")[2])
    return SimpleNamespace(people=people, fields=fields, night=row)


@pytest.fixture
def club():
    former = start_club([*NAMES[:4], "Heir"])
    night = club_night(former, NAMES[:4])
    ann, owner = tied_account(former, "Ann", "Annabel"), tied_account(former, "Heir", "Heir")
    former.do(f"s/{former.club.current_season().pk}/import/", text="Name,Week 1\nAnn,5", store=1)
    former.do("hand-over/", member=former.club.members.get(name="Heir").pk)
    night.cookies = owner.cookies
    (asker := Visitor()).log_in("Asker")
    asker.do(member_page(former, "Bea"), do="tie")
    return evening(
        night,
        {"owner": owner, "former owner": former, "member": ann},
        request=TieRequest.objects.get().pk,
        sheet=Import.objects.get().pk,
        member=former.club.members.get(name="Ann").pk,
    )


def stored():
    models = apps.get_app_config("clubs").get_models(include_auto_created=True)
    with connection.cursor() as cursor:

        def rows(meta):
            cursor.execute(f"SELECT * FROM {meta.db_table} ORDER BY {meta.pk.column}")
            return cursor.fetchall()

        return [rows(model._meta) for model in models]


def check(scene, table, code, numbers):
    """Whoever is turned away has changed nothing."""
    before = stored()
    for name, fields, allowed in table:
        values = {"code": code, "key": scene.night.organiser_key, "number": numbers(name)}
        url = reverse(f"clubs:{name}", kwargs={part: values[part] for part in TAKES[name]})
        for role, visitor in scene.people.items():
            trying = Visitor()
            trying.cookies = deepcopy(visitor.cookies)
            with transaction.atomic():
                sent = {key: str(one).format(**scene.fields) for key, one in (fields or {}).items()}
                answer = trying.get(url) if fields is GET else trying.post(url, **sent)
                if role in allowed:
                    assert answer.status_code in (200, 302, 400, 409), (name, fields, role)
                else:
                    assert (answer.status_code, stored()) == (403, before), (name, fields, role)
                transaction.set_rollback(True)


def test_a_clubs_routes(club):
    season = club.night.season
    member = club.fields["member"]
    check(club, CLUB, season.club.code, lambda name: member if name == "member" else season.pk)


def test_the_routes_of_a_clubs_night(club):
    table = [*NIGHT, *(("person", fields, OWNER) for fields in NAMING)]
    check(club, table, club.night.code, lambda _: club.fields["ann"])


def test_the_routes_of_a_night_with_no_club():
    founder = Visitor()
    founder.log_in("Founder")
    founder.url = founder.do("/night/euchre/", where="hall")
    founder.do("add/", names="\n".join(NAMES[:4]))
    scene = evening(founder, {"founder": founder, "member": founder.joined_by("Ann")})
    table = [*NIGHT, *(("person", fields, ORGANISERS) for fields in NAMING)]
    check(scene, table, scene.night.code, lambda _: scene.fields["ann"])


def test_whoever_opens_one_night_has_no_say_at_another():
    night, other = open_night(4), open_night()
    for visitor in (other, helper_of(other)):
        assert visitor.post(f"{night.url}draw/").status_code == 403
