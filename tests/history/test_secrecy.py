"""Who may see a match, and how much of it."""

import re

import pytest
from django.test import Client

from games.accounts.models import Player
from games.catalog import GAMES
from games.engine.euchre import EUCHRE
from games.tables.flow import play, seating
from tests.history.tables import change, into_hand, played
from tests.rigging import guests, new_table, play_on

EACH_HAND = ("replay/steps.json?seat=0&open=1&hand=", "replay/review.json?seat=0&hand=")
PAGES = ("", "seal/", "download.json", "download.csv", "replay/", "replay/review.json?seat=0")


def visitor(player=None):
    client = Client()
    if player:
        client.force_login(player)
    return client


def urls(table):
    match = f"/t/{table.code}/match/1/"
    return [match + page for page in (*PAGES, *(f"{page}0" for page in EACH_HAND))]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nothing_served_changes_while_a_hand_is_played(rng, game):
    [me] = guests(1)
    client = visitor(me)

    def served():
        pages = [client.get(url) for url in (*urls(table), f"/t/{table.code}/sheet/", "/history/")]
        assert {page.status_code for page in pages} == {200}
        return [re.sub(r'(csrfmiddlewaretoken|once)" value="\w+', "", page.text) for page in pages]

    table = play_on(new_table(game, [me], options={"hands": 3}), rng, lambda t: t.match.needs_deal)
    between_hands = served()
    table = play_on(table, rng, into_hand(2, 4))
    assert served() == between_hands
    assert table.played.secret.hex() not in "".join(between_hands)
    for page in EACH_HAND:
        for hand in ("1", "-1", "x"):
            assert client.get(f"/t/{table.code}/match/1/{page}{hand}").status_code == 404
    assert client.post(f"/t/{table.code}/match/1/{EACH_HAND[1]}1").status_code == 404


def test_the_secret_comes_with_the_end_of_its_own_match_only(rng):
    [me] = guests(1)
    first = played([me], rng)
    second = change(first, play.start)
    secrets = [visitor(me).get(f"/t/{first.code}/match/{n}/download.json").json() for n in (1, 2)]
    assert [one["secret"] for one in secrets] == [first.played.secret.hex(), None]
    assert secrets[1]["hands"] == []
    assert visitor(me).get(f"/t/{second.code}/match/3/").status_code == 404


def test_history_is_for_those_who_sat_there_and_staff_once_it_is_over(rng):
    me, stranger = guests(2)
    staff = Player.objects.create_superuser("admin")
    table = play_on(new_table(EUCHRE, [me]), rng, into_hand(2))

    def statuses(player):
        return {visitor(player).get(url).status_code for url in urls(table)}

    assert [statuses(one) for one in (None, stranger, staff)] == [{403}] * 3
    assert visitor(stranger).get(f"/t/{table.code}/sheet/").status_code == 403
    change(table, seating.leave, me.pk)
    assert [statuses(one) for one in (me, stranger, staff)] == [{200}, {403}, {200}]


def test_a_shared_link_opens_one_hand_and_no_more(rng):
    [me] = guests(1)
    table, stranger = played([me], rng, hands=3), visitor()
    link = visitor(me).get(f"/t/{table.code}/match/1/{EACH_HAND[0]}1").json()["share"]
    page, steps = stranger.get(link), stranger.get(f"{link}steps.json?seat=2&hand=1")
    assert (page.status_code, steps.status_code, page.text.count("<option")) == (200, 200, 1)
    assert table.code not in link + page.text + steps.text
    assert stranger.get(f"{link}steps.json?seat=2&hand=0").status_code == 404
    assert stranger.get(link.replace("-1-1.", "-1-0.")).status_code == 404


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_replay_is_the_seats_own_view_until_the_cards_are_opened(rng, game):
    [me] = guests(1)
    table = played([me], rng, game)
    last = len(table.match.hands) - 1
    url = f"/t/{table.code}/match/1/replay/steps.json?hand={last}&seat=2&open="
    closed, opened = (visitor(me).get(url + flag).json()["states"] for flag in "01")
    assert len(closed) == len(table.match.hand.turns) + 1
    assert {held["card"] for held in closed[0]["view"]["cards"]} == set(
        table.match.hand.deal.hands[2]
    )
    assert not any(state["view"]["exposed"] for state in closed[:-1])
    assert all(state["view"]["exposed"] for state in opened)
    assert closed[-1]["scores"] == list(table.match.scores)
    assert closed[-1]["winners"] == list(table.match.winners)
