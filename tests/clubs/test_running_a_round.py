"""A large round: all its scores on one screen, its timer, the plan, and the television."""

import html
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.clubs.models import Round
from games.clubs.nights import timer
from tests.clubs.nights import Visitor, open_night
from tests.clubs.test_online_nights import at

pytestmark = pytest.mark.django_db


def drawn(people, game="euchre", **fields):
    organiser = open_night(0, game, **fields)
    organiser.do("add/", names="\n".join(f"Player {n:03}" for n in range(people)))
    organiser.do("draw/")
    return organiser


def boxes(response):
    """As a browser would send the page back."""
    found = re.findall(r'name="(\d+-(?:was|score-\d|loners-\d))" value="(.*?)"', response.text)
    return {name: html.unescape(value) for name, value in found}


def typed(table, *scores):
    return {f"{table}-score-{seat}": score for seat, score in enumerate(scores)}


def verdicts(response):
    return re.findall(r"data-said>(.*?)</p>", response.text)


def stored(organiser):
    return [table["scores"] for table in organiser.tables]


def test_each_row_is_checked_and_the_good_ones_are_saved():
    organiser = drawn(20, loners="on")
    sheet = boxes(organiser.get("scores/")) | typed(1, 9, 4) | {"1-loners-2": 2}
    sheet |= typed(2, 7, "") | typed(3, 100, 3) | typed(4, "x", 3)
    answer = organiser.post("scores/", **sheet)
    assert answer.status_code == 400
    expected = ["Saved", "is missing", "Is 100 right?", "“x” is not", "Missing"]
    assert all(one in said for one, said in zip(expected, verdicts(answer), strict=True))
    assert "1 of 5 tables in. Missing: 2, 3, 4 and 5." in answer.text
    assert (boxes(answer)["4-score-0"], boxes(answer)["1-loners-2"]) == ("x", "2")

    organiser.do("scores/", **boxes(answer) | typed(2, 7, 0) | typed(4, "", "") | {"3-sure": 1})
    assert stored(organiser) == [[9, 4, 9, 4], [7, 0, 7, 0], [100, 3, 100, 3], None, None]


def test_the_screen_overrules_no_score_that_came_meanwhile_without_asking():
    organiser = drawn(8)
    sheet = boxes(organiser.get("scores/")) | typed(2, 6, 6)
    for table in (1, 2):
        organiser.do("score/", round=1, table=table, scores="7,5,7,5")
    answer = organiser.post("scores/", **sheet)
    assert verdicts(answer) == ["Saved", "Someone has just entered 7, 5 for this table."]
    for _ in range(2):
        organiser.do("scores/", **sheet | {"2-sure": 1})
    assert stored(organiser) == [[7, 5, 7, 5], [6, 6, 6, 6]]


def test_a_score_typed_for_another_seating_is_not_taken():
    organiser = drawn(8)
    sheet = boxes(organiser.get("scores/")) | typed(1, 6, 2)
    one, other = (table["seats"][0] for table in organiser.tables)
    organiser.do(f"people/{one}/", do="swap", other=other)
    assert "seating has changed" in verdicts(organiser.post("scores/", **sheet))[0]
    assert stored(organiser) == [None, None]


def test_chips_are_typed_with_their_sign():
    organiser = drawn(10, "sheepshead")
    sheet = typed(1, 8, "-2", "−2", " -2", "-2") | typed(2, 8, 2, -2, -2, -2)
    answer = organiser.post("scores/", **boxes(organiser.get("scores/")) | sheet)
    assert "4 more won than lost" in verdicts(answer)[1]
    assert stored(organiser) == [[8, -2, -2, -2, -2], None]


def minutes_left(organiser):
    seconds = Visitor(organiser.url).get("timer.json").json()["seconds"]
    return seconds and round(seconds / 60)


def run_out():
    Round.objects.exclude(ends_at=None).update(ends_at=timezone.now() - timedelta(seconds=1))
    timer.call_time_where_due()


def test_a_hall_starts_its_timer_and_is_told_when_time_is_up():
    organiser = drawn(4, minutes=20)
    assert minutes_left(organiser) is None
    for what, left in (("start", 20), ("more", 25), ("start", 25), ("stop", None), ("start", 20)):
        organiser.do("timer/", timer=what)
        timer.call_time_where_due()
        assert minutes_left(organiser) == left
    for path in ("", "tv/"):
        assert "data-ends" in Visitor(organiser.url).get(path).text
    run_out()
    assert "Time: finish this hand" in organiser.get("tv/").text
    assert organiser.post("timer/", timer="more").status_code == 409


def test_online_the_timer_starts_with_the_deal_and_calls_time():
    organiser = open_night(where="online", minutes=15)
    organiser.joined_by("Ann")
    organiser.do("draw/")
    (table,) = organiser.tables
    assert (minutes_left(organiser), at(table).match.last_deal) == (15, None)
    run_out()
    assert at(table).match.last_deal is not None
    assert Round.objects.get().ends_at is None


def test_after_the_planned_rounds_the_next_step_is_to_end():
    organiser = open_night(4, planned_rounds=2)
    for number, step in ((1, "Draw round 2"), (2, "End the night")):
        organiser.play_round()
        assert f"Round {number} of 2" in organiser.get("tv/").text
        assert (
            re.search(r'class="button primary large"[^>]*>(.*?)<', organiser.get().text)[1] == step
        )
    organiser.play_round()
    assert "Round 3 of" not in organiser.get("tv/").text


def test_past_sixteen_tables_the_television_lists_everyone_by_name():
    organiser = drawn(69)
    names = {number: name for name, number in organiser.ids.items()}
    places = [(names[one], "Bye") for one in organiser.night["rounds"][0]["byes"]]
    for number, table in enumerate(organiser.tables, 1):
        places += [(names[one], str(number)) for one in table["seats"]]
    page = organiser.get("tv/").text
    assert re.findall(r"<li><bdi>(.*?)</bdi> <b>(.*?)</b>", page) == sorted(places)
    assert "Page 2 of 2" in page
