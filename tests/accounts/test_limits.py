import pytest
from django.test import Client, RequestFactory

from games.accounts import limits
from games.accounts.limits import Counter, Limit, TooMany
from games.accounts.models import Player
from games.tables import chat, store
from games.tables.models import Table
from games.web.refused import Refused
from tests.accounts.visitors import guest, log_in, member, sign_up, who
from tests.programs import program

TWICE = Limit("twice", "2/minute", "Too many.")


def test_past_the_limit_the_refusal_says_how_long_to_wait():
    for key in ("ann", "ann", "bo"):
        limits.check(TWICE, key)
    with pytest.raises(TooMany, match=r"Too many\. Try again in \d+ seconds\."):
        limits.check(TWICE, "ann")


def test_limits_can_be_switched_off(settings):
    settings.RATE_LIMITS = False
    for _ in range(3):
        limits.check(TWICE, "ann")
    settings.RATE_LIMITS = True
    for _ in range(2):
        limits.check(TWICE, "ann")
    with pytest.raises(TooMany):
        limits.check(TWICE, "ann")


def test_processes_count_together_and_alone_while_redis_is_down():
    from tests.rig.processes import Redis

    program("redis-server", "valkey-server")
    with Redis() as redis:
        one, other = Counter(redis.url), Counter(redis.url)
        one.count(TWICE, "ann")
        other.count(TWICE, "ann")
        with pytest.raises(TooMany):
            one.count(TWICE, "ann")
    one.count(TWICE, "bo")
    one.count(TWICE, "bo")
    with pytest.raises(TooMany):
        one.count(TWICE, "bo")


@pytest.mark.parametrize(
    ("remote", "counted_as"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:0:1:aaaa::9", "2001:db8:0:1::/64"),
    ],
)
def test_an_address_is_a_household(remote, counted_as):
    request = RequestFactory().get("/", REMOTE_ADDR=remote, HTTP_X_FORWARDED_FOR="192.0.2.99")
    assert limits.address(request) == counted_as


@pytest.mark.django_db
@pytest.mark.run_once
@pytest.mark.slow
def test_a_club_of_100_behind_one_address_signs_up_mistypes_and_logs_in():
    for number in range(100):
        client, name = Client(), f"Member {number}"
        client.post("/invite/euchre/")
        assert sign_up(client, name).status_code == 302
        client.logout()
        log_in(client, name, "mistyped")
        assert log_in(client, name).status_code == 302


@pytest.mark.django_db
@pytest.mark.parametrize("route", ["/invite/euchre/", "/queue/euchre/"])
def test_too_many_new_guests_are_refused_and_none_is_made(route, monkeypatch):
    monkeypatch.setattr(limits, "GUESTS", TWICE)
    responses = [Client().post(route) for _ in range(3)]
    assert [response.status_code for response in responses] == [302, 302, 429]
    assert "Try again in" in responses[-1].text
    assert Player.objects.count() == 2


@pytest.mark.django_db
def test_password_attempts_are_counted_across_spellings_and_the_admin(client, monkeypatch):
    member("Bo")
    monkeypatch.setattr(limits, "PASSWORDS", TWICE)
    assert [log_in(Client(), "Bo").status_code for _ in range(3)] == [302] * 3
    log_in(client, "b.o.", "wrong")
    client.post("/admin/login/", {"username": "BO", "password": "wrong"})
    assert "Try again in" in log_in(client, "Bo").text
    assert who(client) is None


@pytest.mark.django_db
def test_the_documented_number_of_wrong_passwords_is_allowed_and_no_more(client):
    member("Bo")
    answers = [log_in(client, "Bo", "wrong").text for _ in range(21)]
    assert ["do not match" in answer for answer in answers] == [True] * 20 + [False]
    assert "Try again in" in answers[-1]


@pytest.mark.django_db
def test_a_refused_form_keeps_what_was_typed_and_a_script_gets_json(client, monkeypatch):
    monkeypatch.setattr("help.views.BY_ADDRESS", TWICE)
    *_, page = (client.post("/help/contact/", {"text": "My long story"}) for _ in range(3))
    assert page.status_code == 429
    assert all(words in page.text for words in ("My long story", "Try again in"))
    answer = client.post("/help/contact/", {"text": "Hi"}, headers={"Accept": "application/json"})
    assert (answer.status_code, answer.json()["message"][:9]) == (429, "Too many.")


@pytest.mark.django_db
@pytest.mark.parametrize("limit", ["TABLES", "TABLES_BY_ADDRESS"])
def test_too_many_new_tables_are_refused(client, limit, monkeypatch):
    monkeypatch.setattr(limits, limit, TWICE)
    assert [client.post("/invite/euchre/").status_code for _ in range(3)] == [302, 302, 429]
    assert Table.objects.count() == 2


@pytest.mark.django_db
def test_someone_who_chats_too_fast_is_told_to_slow_down(monkeypatch):
    monkeypatch.setattr(limits, "CHAT", TWICE)
    player = who(guest()[0]).pk
    table = store.load(Table.objects.get().pk)
    chat.say(table, player, "One")
    chat.say(table, player, "Two")
    with pytest.raises(Refused, match="Try again in") as refusal:
        chat.say(table, player, "Three")
    assert refusal.value.code == "slow_down"
    assert [line.frame["text"] for line in chat.lines_after(table, 0)] == ["One", "Two"]
