"""How a tournament is drawn, scored and placed, short of its final."""

import re
from itertools import product

import pytest

from games.clubs import standings
from games.clubs.models import Night
from games.clubs.standings import TableResult
from tests.clubs.nights import Visitor, open_night, said

pytestmark = pytest.mark.django_db


def two_pairs(tie_break, *rounds):
    """Ann and Bea against Cal and Dot. A round is their scores, and who made a loner."""
    organiser = open_night(fixed_partners="true", tie_break=tie_break)
    organiser.do("add/", names="Ann & Bea\nCal & Dot")
    names = {number: name for name, number in organiser.ids.items()}
    for number, (ours, theirs, *made) in enumerate(rounds, 1):
        organiser.do("draw/")
        seats = [names[one] for one in organiser.tables[0]["seats"]]
        scores = ",".join(str(ours if one in ("Ann", "Bea") else theirs) for one in seats)
        loners = ",".join(str(made.count(one)) for one in seats)
        organiser.do("score/", round=number, table=1, scores=scores, loners=loners)
    return organiser, [(names[row["player"]], row["place"]) for row in organiser.night["standings"]]


@pytest.mark.parametrize(
    ("tie_break", "first", "shown"),
    [
        ("wins", "Cal", ["2 wins", "1 win<"]),
        ("loners", "Ann", ["1 loner<", "0 loners"]),
        ("countback", "Cal", ["5 in round 4, 7 in round 3<", "5 in round 4, 4 in round 3<"]),
    ],
)
def test_a_tie_is_parted_and_the_standings_say_how(tie_break, first, shown):
    organiser, rows = two_pairs(tie_break, (10, 4, "Bea"), (3, 6), (4, 7), (5, 5))
    assert (rows[0][0], [place for _, place in rows]) == (first, [1, 1, 3, 3])
    page = Visitor(organiser.url).get().text
    assert [page.count(words) for words in shown] == [2, 2]
    assert organiser.get("standings.csv").text.splitlines()[3].startswith("3,")


def test_a_tie_break_can_be_changed_only_until_the_first_score():
    organiser = open_night(4, tie_break="wins")
    organiser.do("draw/")
    organiser.do("settings/", tie_break="loners")
    organiser.do("score/", round=1, table=1, scores="5,4,5,4")
    for other in ("none", "countback"):
        refused = organiser.post("settings/", tie_break=other)
        assert (refused.status_code, "stays as it was chosen" in said(refused)) == (409, True)
        assert 'value="loners" selected' in refused.text
    organiser.do("settings/", title="Renamed")
    assert Night.objects.values_list("tie_break", "loners").get() == ("loners", True)


@pytest.mark.parametrize("tie_break", ["none", "wins"])
def test_a_tie_that_is_not_parted_shares_its_place(tie_break):
    organiser, rows = two_pairs(tie_break, (10, 4), (4, 10))
    assert [place for _, place in rows] == [1] * 4
    assert "Tie-break:" not in organiser.get().text


def test_a_countback_gives_a_bye_its_average_and_a_missed_round_nothing():
    rounds = [
        ([TableResult((1, 2, 3), (4, 8, 2))], []),
        ([TableResult((3, 4, 5), (6, 1, -7))], [1]),
        ([TableResult((1, 2, 3))], [4]),
    ]
    rows = standings.of_night(range(1, 7), rounds)
    parted = standings.part_ties(rows, standings.countback(rows, rounds))
    assert [(row.person, row.place, row.parted_by) for row in parted] == [
        (3, 1, (6,)),
        (1, 2, (4,)),
        (2, 3, (0,)),
        (4, 4, ()),
        (6, None, ()),
        (5, 5, ()),
    ]


def test_a_draw_by_standings_puts_the_leaders_at_table_one():
    organiser = open_night(12, draw="standings")
    organiser.do("draw/")
    for table, scores in enumerate(("1,2,1,2", "9,3,9,3", "4,8,4,8"), 1):
        organiser.do("score/", round=1, table=table, scores=scores)
    organiser.do("draw/")
    totals = [[organiser.totals[one] for one in table["seats"]] for table in organiser.tables]
    assert [sorted(each) for each in totals] == [[8, 8, 9, 9], [3, 3, 4, 4], [1, 1, 2, 2]]
    assert all(a != c for a, _, c, _ in totals)


@pytest.mark.parametrize(
    ("size", "people", "sizes"),
    [(3, 3, [3]), (4, 13, [4, 4, 4]), (5, 12, [5, 5]), (6, 11, [6, 5]), (6, 13, [6, 6])],
)
def test_sheepshead_tables_are_of_the_size_chosen(size, people, sizes):
    organiser = open_night(people, "sheepshead", table_size=size)
    organiser.do("draw/")
    assert [len(table["seats"]) for table in organiser.tables] == sizes


def test_thirty_who_choose_sixes_do_not_sit_in_fives():
    organiser = open_night(game="sheepshead", table_size=6)
    organiser.do("add/", names="\n".join(f"Player {n}" for n in range(30)))
    organiser.do("draw/")
    assert [len(table["seats"]) for table in organiser.tables] == [6] * 5


def test_a_hall_may_give_points_that_do_not_sum_to_zero():
    chips, points = (open_night(5, "sheepshead", zero_sum=word) for word in ("", "false"))
    for organiser in (chips, points):
        organiser.do("draw/")
    assert chips.post("score/", round=1, table=1, scores="99,7,5,3,-1").status_code == 400
    points.do("score/", round=1, table=1, **{f"score-{n}": 99 - 25 * n for n in range(5)})
    assert sorted(points.totals.values()) == [-1, 24, 49, 74, 99]
    page = points.get("score/", round=1, table=1).text
    assert 'value="-1"' in page
    assert "sum to zero" not in page


@pytest.mark.parametrize(
    ("game", "field", "value", "cause"),
    [
        ("euchre", "draw", "swiss", "mixed or standings"),
        ("euchre", "tie_break", "coin", "loners or countback"),
        ("euchre", "prizes", "0", "from 1 to 50"),
        ("sheepshead", "tie_break", "loners", "no count of loners"),
        ("sheepshead", "zero_sum", "maybe", "true or false"),
        ("sheepshead", "table_size", "8", "from 3 to 7"),
    ],
)
def test_a_bad_value_is_named(game, field, value, cause):
    answer = Visitor().post(f"/night/{game}/", **{field: value})
    assert answer.status_code == 400
    assert cause in said(answer)


def test_the_form_shows_what_is_stored_or_else_what_it_refused():
    chosen = {"draw": "standings", "tie_break": "wins", "table_size": 6, "zero_sum": "false"}
    stored = open_night(game="sheepshead", **chosen).get("settings/")
    refused = Visitor().post("/night/sheepshead/", prizes=99, **chosen)
    for page, value in product((stored, refused), chosen.values()):
        assert re.search(f'value="{value}" (checked|selected)', page.text)
