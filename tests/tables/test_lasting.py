"""A private table from week to week, through its pages."""

import random
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from cardsite import pruning
from games.accounts import player_data
from games.accounts.models import Player
from games.tables import frames, my_tables, people, store, upkeep
from games.tables.flow import hosting, names
from games.tables.flow import people as known
from games.tables.models import Mute, Seat, Table
from tests.rigging import play_on

pytestmark = pytest.mark.django_db


class Friend:
    def __init__(self, name):
        self.name, self.client = name, Client()

    @property
    def pk(self):
        return int(self.client.session["_auth_user_id"])

    @property
    def person(self):
        return frames.person(self.pk)

    def get(self, route=""):
        return self.client.get(f"/t/{Table.objects.get().code}/{route}")

    def post(self, route, **fields):
        return self.client.post(f"/t/{Table.objects.get().code}/{route}/", fields)

    def does(self, route, **fields):
        response = self.post(route, **fields)
        assert response.status_code == 302, response.content.decode()
        return self

    def sits(self):
        return self.does("sit", name=self.name)

    def logs_in(self):
        account = Player.objects.create(username="Account", name="Account")
        player_data.merge(Player.objects.get(pk=self.pk), account)
        self.client.force_login(account)

    @property
    def home(self):
        return self.client.get("/").content.decode()

    @property
    def room(self):
        now = table()
        return frames.room(now, now.seat_of(self.pk), self.pk)


def table():
    return store.load(Table.objects.get().pk)


def a_week_passes():
    closes_after(timedelta(days=7))


def closes_after(wait):
    long_ago = timezone.now() - wait
    Table.objects.update(updated_at=long_ago)
    Seat.objects.update(present_until=long_ago)
    assert upkeep.close_abandoned() == 1


@pytest.fixture
def friends():
    """Ann hosts, and the three have played one session."""
    ann, bo, cy = map(Friend, ("Ann", "Bo", "Cy"))
    ann.client.post("/invite/sheepshead/", {"name": "Ann", "hands": 1, "level": "club"})
    bo.sits(), cy.sits()
    ann.does("settings", title="Kitchen cards").does("start")
    play_on(table(), random.Random(1))
    return ann, bo, cy


def test_whoever_has_sat_opens_it_again_as_it_was_and_hosts(friends):
    ann, bo, _ = friends
    ann.does("settings", until_we_stop="true", call="https://meet.example.org/cards")
    before = table()
    a_week_passes()
    stranger = Friend("Di")
    assert (stranger.get().status_code, stranger.post("sit").status_code) == (410, 410)
    assert not Player.objects.filter(name="Di").exists()
    assert b"Kitchen" not in stranger.get().content
    assert b"Open the table" in bo.get().content
    room = bo.sits().room
    assert (room["status"], room["host"], room["title"]) == ("waiting", 0, "Kitchen cards")
    assert (table().setup, room["call"]["site"]) == (before.setup, "meet.example.org")
    assert room["short_code"] not in (None, before.short_code)
    ann.sits(), stranger.sits(), bo.does("start")
    dealt = [one.player for one in table().played.lineups[0]]
    assert (table().played.number, dealt) == (2, [bo.pk, ann.pk, stranger.pk, None, None])


def test_the_next_day_begins_afresh_unless_a_match_was_left_to_carry_on(friends):
    ann, *_ = friends
    closes_after(timedelta(hours=12))
    ann.sits().does("start")
    yesterday = timezone.now() - timedelta(days=1)
    Table.objects.update(updated_at=yesterday)
    Seat.objects.update(present_until=yesterday)
    assert upkeep.close_abandoned() == 0


def test_a_table_that_closed_in_mid_match_and_a_login_since(friends):
    ann, bo, cy = friends
    ann.does("start")
    for one in friends:
        one.does("leave")
    assert table().closed
    bo.logs_in()
    assert "Kitchen cards" in bo.home
    bo.sits(), cy.sits(), bo.does("start")
    assert play_on(table(), random.Random(1)).played.number == 3


def test_someone_removed_for_good_neither_opens_it_nor_sees_it_at_home(friends):
    ann, bo, cy = friends
    store.change(table().id, lambda now: hosting.remove(now, ann.pk, 1))
    store.change(table().id, lambda now: hosting.remove(now, ann.pk, 2, for_good=False))
    a_week_passes()
    bo.logs_in()
    assert (bo.post("sit").status_code, "Kitchen cards" in bo.home) == (410, False)
    cy.sits()
    assert bo.post("sit").status_code == 409
    cy.does("people/readmit", person=bo.person)
    bo.sits()


def test_a_guest_removed_from_a_waiting_room_stays_out_after_logging_in():
    ann, bo = Friend("Ann"), Friend("Bo")
    ann.client.post("/invite/euchre/")
    bo.sits()
    store.change(table().id, lambda now: hosting.remove(now, ann.pk, 1))
    bo.logs_in()
    assert (bo.post("sit").status_code, bo.room["removed"], bo.room["chat"]) == (409, "good", False)


def test_only_the_host_retires_it_and_nobody_opens_it_again(friends):
    ann, bo, _ = friends
    assert bo.post("retire").status_code == 409
    ann.does("retire").does("retire")
    assert [one.post("sit").status_code for one in friends] == [410] * 3
    assert b"retired" in bo.get().content
    assert "Your tables" not in bo.home
    assert bo.get("evening/").status_code == 200


def test_a_new_link_replaces_the_old_and_regulars_find_it_at_home(friends):
    ann, bo, _ = friends
    old = table()
    assert bo.post("link").status_code == 409
    assert ann.post("link").url == f"/t/{table().code}/" != f"/t/{old.code}/"
    for address in (f"/t/{old.code}/", f"/join/?code={old.short_code}"):
        assert bo.client.get(address).status_code == 404
    assert f"/t/{table().code}/" in bo.home


def test_the_home_page_says_who_is_there_and_when_we_last_played(
    friends, django_assert_num_queries
):
    ann, bo, _ = friends
    Seat.objects.filter(player=bo.pk).update(present_until=timezone.now() + timedelta(seconds=9))
    assert "<bdi>Bo</bdi> is here now" in ann.home
    assert "Last played today" in ann.home
    player = ann.pk
    for _ in range(3):
        ann.client.post("/invite/euchre/")
    with django_assert_num_queries(4):
        assert [row.here for row in my_tables.of(player)] == [["Bo"], [], [], []]


def test_a_guest_on_a_new_phone_is_the_same_person_once_another_says_yes(friends):
    ann, bo, cy = friends
    a_week_passes()
    ann.sits(), cy.sits()
    assert ann.room["absent"] == ["Bo"]
    new_phone = Friend("bo").sits()
    pair = {"person": new_phone.person, "earlier": bo.person}
    assert cy.room["returning"] == [pair | {"name": "Bo"}]
    assert cy.room["seats"][2]["name"] == "bo (2)"
    assert new_phone.post("people/merge", **pair).status_code == 409
    cy.does("people/merge", **pair).does("people/merge", **pair)
    assert (cy.room["returning"], cy.room["seats"][2]["name"]) == ([], "bo")
    assert people.by_player(table().id)[bo.pk].player == new_phone.pk
    # The old phone is still theirs.
    a_week_passes()
    bo.sits()
    assert people.by_player(table().id)[new_phone.pk] == known.find(table().everyone, bo.pk)
    assert (bo.room["seats"][0]["name"], bo.room["returning"]) == ("Bo", [])


def test_a_namesake_who_is_someone_else_is_asked_about_once(friends):
    ann, bo, _ = friends
    a_week_passes()
    ann.sits()
    other = Friend("Bo").sits()
    ann.does("people/merge", person=other.person, earlier=bo.person, yes="false")
    a_week_passes()
    other.sits(), ann.sits()
    assert (ann.room["returning"], ann.room["seats"][0]["name"]) == ([], "Bo (2)")


def test_the_host_merges_two_people_and_can_take_it_back(friends):
    ann, bo, cy = friends
    pair = {"person": cy.person, "earlier": bo.person}
    assert b"Both have a seat" in ann.post("people/merge", **pair).content
    bo.does("leave")
    assert cy.post("people/merge", **pair).status_code == 409
    assert ann.post("people/merge", person=cy.person, earlier="nobody").status_code == 400
    ann.does("people/merge", **pair)
    assert people.by_player(table().id)[bo.pk].label == "Cy"
    assert b"Also played as <bdi>Bo" in ann.get("people/").content
    ann.does("people/separate", person=bo.person)
    assert people.by_player(table().id)[bo.pk].label == "Bo"
    assert Friend("Di").get("people/").status_code == 403


def test_a_label_outlasts_anothers_new_name_and_goes_with_a_deleted_player(friends):
    ann, bo, cy = friends
    ann.does("sit", name="Cy")
    assert [names.at_table(table())[one.pk] for one in (ann, cy)] == ["Cy (2)", "Cy"]
    cy.does("sit", name="Cyril")
    assert [names.at_table(table())[one.pk] for one in (ann, cy)] == ["Cy (2)", "Cyril"]
    gone = Player.objects.get(pk=bo.pk)
    player_data.erase(gone)
    assert "Bo" not in [one.label for one in table().everyone]
    assert ann.room["absent"] == []


@pytest.mark.parametrize(
    "address",
    [
        "http://meet.example.org/",
        "javascript:alert(1)",
        "ftp://meet.example.org/",
        "https://zoom.example.org@other.example.org/",
        "https://meet.example.org/" + "x" * 500,
    ],
)
def test_a_call_that_is_not_plainly_https_is_refused(friends, address):
    assert friends[0].post("settings", call=address).status_code == 400


def test_a_call_shows_where_it_leads_and_only_to_the_tables_people(friends):
    ann, bo, _ = friends
    ann.does("settings", call=" m\u0435et.example.org/cards ")
    assert bo.room["call"]["site"] == "xn--met-rdd.example.org"
    assert frames.room(table(), None)["call"] is None
    assert ann.does("settings", call="").room["call"] is None


def test_mutes_follow_both_logins_are_in_the_download_and_go_with_deletion(friends):
    ann, bo, _ = friends
    ann.does("mute", person=bo.person).does("mute", person=bo.person)
    assert ann.post("mute", person=ann.person).status_code == 400
    bo.logs_in()
    account = Player.objects.create(username="Annie", name="Annie")
    player_data.merge(Player.objects.get(pk=ann.pk), account)
    assert list(Mute.objects.values_list("player", "muted")) == [(account.pk, bo.pk)]
    data = player_data.gather(account)
    assert (data["muted"], data["tables"][0]["title"]) == (["Account"], "Kitchen cards")
    player_data.erase(Player.objects.get(pk=bo.pk))
    assert not Mute.objects.exists()


def test_prune_takes_neither_the_table_nor_anyone_it_counts(friends):
    ann, bo, _ = friends
    a_week_passes()
    ann.sits()
    new_phone = Friend("Bo").sits()
    ann.does("people/merge", person=new_phone.person, earlier=bo.person)
    a_week_passes()
    pruned = pruning.prune(timezone.now() + timedelta(days=1))
    assert (pruned.tables, pruned.guests) == (0, 0)
    new_phone.sits()
