"""Nobody learns a card of today's from somebody else's table, or from their own ahead of time."""

import re

import pytest
from django.test import Client

from games.accounts.models import Player
from games.daily.models import DailySet
from games.tables import frames, store
from games.tables.flow import starting
from games.web.refused import Refused
from tests.daily.days import TODAY, account, begin, finish, into_second_hand, table_at

pytestmark = pytest.mark.usefixtures("clock")
CARDS = re.compile(r"\b[789TJQKA][CDHS][\", ]+[789TJQKA][CDHS]\b|\"card\"")


def addresses(owner, table):
    """Where the table's cards or its secret might be read."""
    here = f"/t/{table.code}/"
    steps = "steps.json?hand=0&seat=0&open=1"
    parts = ("", "download.json", "download.csv", "seal/", "replay/", f"replay/{steps}")
    own = [f"{here}record.json", f"{here}sheet/", *(f"{here}match/1/{part}" for part in parts)]
    own.append(f"{here}match/1/replay/review.json?seat=0")
    shared = owner.get(f"{here}match/1/replay/{steps}").json()["share"]
    return own, [shared, f"{shared}{steps}", f"{shared}review.json?seat=0"]


def staff():
    client = Client()
    client.force_login(Player.objects.create_superuser("operator"))
    return client


def test_a_hand_shared_too_early_tells_both_people_when_it_opens():
    ann = account("Ann")
    finish(table := begin(ann))
    steps = ann.get(f"/t/{table.code}/match/1/replay/steps.json?hand=0&seat=0").json()
    assert steps["share_opens"] == "Thursday 11 March at 6:00 a.m. CST"
    page = Client().get(steps["share"])
    assert page.status_code == 403
    assert steps["share_opens"] in page.text
    assert 'href="/daily/">Play today’s deals' in page.text


def test_a_finished_attempt_is_private_until_the_day_is_over_everywhere_even_from_staff(clock):
    ann, bo, operator = account("Ann"), account("Bo"), staff()
    table, _ = begin(ann), begin(bo)
    finish(table)
    table, (own, shared) = store.load(table.id), addresses(ann, table)
    secret, admin = table.played.secret.hex(), f"/admin/tables/table/{table.id}/change/"
    for visitor in (Client(), bo, operator):
        assert {visitor.get(path).status_code for path in own + shared} == {403}
        assert visitor.post(f"{shared[0]}try/").status_code == 403
    assert frames.state(table, None) is None
    assert frames.room(table, 0)["secret"] is None
    assert all(secret not in ann.get(path).text for path in (*own, TODAY))
    assert not CARDS.search(operator.get(admin).text)
    result = operator.get(
        f"/admin/history/matchresult/{ann.player.results.get().result_id}/change/"
    )
    assert result.status_code == 200
    assert not CARDS.search(result.text)

    clock(hours=17, minutes=59)
    assert frames.state(table, None) is None
    assert secret not in Client().get(TODAY).text
    assert "comparison" not in Client().get(TODAY).context
    clock(minutes=1)
    assert frames.state(table, None) is not None
    assert CARDS.search(Client().get(shared[1]).text)
    assert CARDS.search(operator.get(admin).text)
    assert secret in Client().get(TODAY).text
    assert "The seal holds" in ann.get(f"/t/{table.code}/match/1/seal/").text
    assert secret not in bo.get(TODAY).text


def test_ones_own_table_gives_no_hand_ahead_and_no_restart(client):
    table = into_second_hand(begin(client))
    here = f"/t/{table.code}/"
    assert len(client.get(f"{here}record.json").json()["hands"]) == 1
    assert client.get(f"{here}match/1/replay/steps.json?hand=1&seat=1").status_code == 404
    assert client.post(f"{here}match/1/replay/try/", {"hand": 1}).status_code == 400
    assert {client.post(here + way).status_code for way in ("take-back/", "again/")} == {404}
    assert client.post(f"{TODAY}practice/").status_code == 409
    with pytest.raises(Refused):
        starting.rematch(table, table.seats[0].player, [0])


def test_scores_and_par_wait_until_one_has_finished(client):
    finish(begin(account("Ann")))
    DailySet.objects.update(par=[1] * 5)
    assert "comparison" not in client.get(TODAY).context
    table = begin(client)
    assert "comparison" not in client.get(TODAY).context
    finish(table)
    assert "comparison" in client.get(TODAY).context


def test_trying_one_of_todays_hands_again_is_as_private_as_the_hand(client):
    daily = into_second_hand(begin(client))
    table = table_at(client.post(f"/t/{daily.code}/match/1/replay/try/", {"step": 1}))
    assert table.played.secret != daily.played.secret
    for _ in range(2):
        assert frames.state(store.load(table.id), None) is None
        assert client.post(f"/t/{table.code}/again/").status_code == 302
    assert not CARDS.search(staff().get(f"/admin/tables/table/{table.id}/change/").text)
