"""The queue of reviews: progress, computing once, its limits, and crashes."""

import json
from dataclasses import asdict

import pytest
from django.test import Client
from django.utils import timezone

from games.bots import review, runner
from games.bots.players import VERSION
from games.catalog import CATALOG, GAMES
from games.engine.decisions import decisions
from games.history.models import Review
from games.history.replays import excerpts
from games.history.reviews import queue
from tests.engine.test_egn import one_deal
from tests.grading import plain_grade
from tests.history.tables import played
from tests.history.test_uploads import send
from tests.rigging import guests


class Crash(BaseException):
    """The process dies, with no chance to tidy up."""


@pytest.fixture(autouse=True)
def woken(monkeypatch):
    """The tests do the reviewer's work themselves, inside their own transaction."""
    wakings = []
    monkeypatch.setattr(queue, "wake", lambda: wakings.append(True))
    return wakings


@pytest.fixture
def graded(monkeypatch):
    """Lists what is searched, and skips the search. `graded.before` runs ahead of each."""

    class Graded(list):
        def before(self):
            pass

    def grade(_, decision):
        searched.before()
        searched.append((decision.hand, decision.action))
        return plain_grade(decision)

    searched = Graded()
    monkeypatch.setattr(runner, "grade", grade)
    return searched


@pytest.fixture
def match(rng, client):
    def play(game=GAMES["euchre"], hands=2):
        [me] = guests(1)
        client.force_login(me)
        table = played([me], rng, game, hands=hands)
        return table.match, f"/t/{table.code}/match/1/replay/review.json?seat="

    return play


def places(match, seat=0):
    return [(one.hand, one.action) for one in decisions(match, seat)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_is_given_the_grades_that_the_command_gives(client, match, game):
    finished, url = match(game)
    seat = finished.hands[1].turns[0].seat
    client.post(f"{url}{seat}&hand=1")
    queue.work()
    bots = CATALOG[game.slug].bots
    grades = [asdict(review.grade(bots, one)) for one in decisions(finished, seat, 1)]
    assert grades
    assert client.post(f"{url}{seat}&hand=1").json() == {
        "version": VERSION,
        "done": True,
        "progress": 1,
        "hands": {"1": json.loads(json.dumps(grades))},
    }


def test_progress_rises_with_every_decision(client, match, graded):
    finished, url = match()
    hands = set(range(len(finished.hands)))
    seat = next(seat for seat in range(4) if {hand for hand, _ in places(finished, seat)} == hands)
    progress = []
    graded.before = lambda: progress.append(client.get(f"{url}{seat}").json()["progress"])
    assert client.post(f"{url}{seat}").json()["progress"] == 0
    queue.work()
    assert len(progress) > 3
    assert progress == sorted(set(progress))
    assert progress[-1] < client.get(f"{url}{seat}").json()["progress"] == 1


def test_a_decision_is_searched_once_whoever_asks_and_however_often(client, match, graded):
    finished, url = match()
    shared = client.get(f"{url.replace('review', 'steps')}0&hand=0").json()["share"]
    for _ in range(2):
        client.post(f"{url}0&hand=0")
        Client().post(f"{shared}review.json?seat=0")
        client.post(f"{url}0")
        queue.work()
    assert sorted(graded) == places(finished)
    assert list(Client().get(f"{shared}review.json?seat=0").json()["hands"]) == ["0"]


def test_looking_asks_for_nothing(client, match, woken):
    assert client.get(f"{match()[1]}0").json()["done"] is False
    assert (Review.objects.count(), woken) == (0, [])


def test_a_long_match_queues_a_few_hands_at_a_time(client, match, graded):
    finished, url = match(hands=9)
    while not client.post(f"{url}0").json()["done"]:
        client.post(f"{url}0")
        assert 0 < Review.objects.filter(due_at__isnull=False).count() <= queue.PLACES
        queue.work()
    assert sorted(graded) == places(finished)


def test_one_guest_has_a_few_places_however_many_reviews_they_ask_for(client, match, graded):
    for _ in range(2):
        _, url = match(hands=5)
        assert {client.post(f"{url}{seat}").status_code for seat in range(4)} == {200}
    assert Review.objects.count() == 2 * queue.PLACES
    queue.work()
    assert not Review.objects.exclude(asked_by=None).exists()


def test_askings_that_race_get_no_more_places(client, match, monkeypatch):
    _, url = match(hands=5)
    read = excerpts.read

    def meanwhile(*where):
        monkeypatch.setattr(excerpts, "read", read)
        client.post(f"{url}1")
        return read(*where)

    monkeypatch.setattr(excerpts, "read", meanwhile)
    client.post(f"{url}0")
    assert list(Review.objects.values_list("seat", flat=True)) == [1] * queue.PLACES


def test_one_hand_does_not_wait_behind_anothers_match(client, match, graded):
    _, url = match(GAMES["sheepshead"], hands=5)
    client.post(f"{url}0")
    shared = client.get(f"{url.replace('review', 'steps')}0&hand=4").json()["share"]
    Client().post(f"{shared}review.json?seat=1")
    queue.work()
    assert list(dict.fromkeys(hand for hand, _ in graded)) == [0, 4, 1, 2, 3]


def test_a_full_queue_says_so_and_is_set_to_work(client, match, graded, woken, monkeypatch):
    monkeypatch.setattr(queue, "MOST_VISITORS", 1)
    _, url = match()
    assert [client.post(f"{url}{seat}").status_code for seat in (0, 1)] == [200, 200]
    _, url = match()
    woken.clear()
    refusal = client.post(f"{url}0")
    assert (refusal.status_code, Review.objects.count(), woken) == (503, 4, [True])
    assert "try again in a minute" in refusal.json()["message"]
    queue.work()
    assert client.post(f"{url}0").status_code == 200


def test_the_grades_of_older_bots_are_made_again_when_asked_for(client, match, graded):
    finished, url = match()
    client.post(f"{url}0")
    queue.work()
    Review.objects.filter(hand=1).update(version=VERSION - 1, grades=[{"best": "old"}])
    assert list(client.get(f"{url}0").json()["hands"]) == ["0"]
    graded.clear()
    assert not client.post(f"{url}0").json()["done"]
    queue.work()
    assert graded == [place for place in places(finished) if place[0] == 1]
    assert client.get(f"{url}0").json()["done"]


def test_a_review_left_half_done_by_older_bots_starts_again(client, match, graded):
    finished, url = match(hands=1)
    client.post(f"{url}0")
    Review.objects.update(version=VERSION - 1, grades=[{"best": "old"}])
    queue.work()
    assert graded == places(finished)
    assert client.get(f"{url}0").json()["done"]


def test_after_a_crash_another_process_carries_on_from_the_same_decision(client, match, graded):
    finished, url = match(hands=1)

    def crash():
        if len(graded) == 2:
            raise Crash

    client.post(f"{url}0")
    graded.before = crash
    with pytest.raises(Crash):
        queue.work()
    del graded.before
    queue.work()
    assert not client.post(f"{url}0").json()["done"], "the lease has yet to run out"
    Review.objects.filter(due_at__isnull=False).update(due_at=timezone.now())
    queue.work()
    assert client.post(f"{url}0").json()["done"]
    assert sorted(graded) == places(finished)


def test_a_failed_search_is_told_and_can_be_tried_again(client, match, graded, caplog):
    _, url = match()
    graded.before = lambda: 1 / 0
    client.post(f"{url}0")
    queue.work()
    assert "could not be worked out" in client.post(f"{url}0").json()["message"]
    assert "ZeroDivisionError" in caplog.text
    del graded.before
    client.post(f"{url}0")
    queue.work()
    assert client.post(f"{url}0").json()["done"]


def test_an_uploaded_game_is_reviewed_as_far_as_it_goes(db, client, graded):
    url = f"{send(client, json.dumps(one_deal(tricks='As Ks'))).url}review.json?seat="
    for seat in (1, 3):
        client.post(f"{url}{seat}")
    queue.work()
    maker, idle = (client.get(f"{url}{seat}").json() for seat in (1, 3))
    assert [grade["played"] for grade in maker["hands"]["0"]] == ["order", "play AS"]
    assert idle == {"version": VERSION, "done": True, "progress": 1, "hands": {"0": []}}


def test_a_dealer_is_not_graded_on_a_discard_that_the_file_leaves_open(db, client, graded):
    tricks = "Jh Th Qh Nh, Jd 9s Ts Qs, Ah 9c Tc Qc, Kh 9d Td Qd, As Kc Ac Kd"
    url = f"{send(client, json.dumps(one_deal(tricks=tricks))).url}review.json?seat=0"
    client.post(url)
    queue.work()
    discard, *plays = client.get(url).json()["hands"]["0"]
    assert (discard["skill"], discard["guessed"], discard["clear"]) == ("discarding", True, False)
    assert plays
    assert not any(grade["guessed"] for grade in plays)
    assert graded == [(0, grade["action"]) for grade in plays]
