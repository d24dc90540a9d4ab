"""A final, from its seeding to the result."""

import random

import pytest

from games.tables import endings, store
from games.tables.models import Table
from tests.clubs.finals import answer, prizes, question
from tests.clubs.nights import NAMES, Visitor, club_night, open_night, said, start_club
from tests.rigging import play_on

pytestmark = pytest.mark.django_db
LETTERS = "ABCDEFGHIJ"
STANDINGS = {letter: 20 - 2 * n for n, letter in enumerate(LETTERS)}


def names_at(organiser, round=-1):
    night = organiser.night
    name = {one["id"]: one["name"] for one in night["players"]}
    return [[name[one] for one in table["seats"]] for table in night["rounds"][round]["tables"]]


def matches(organiser, round=-1):
    return [a[0] + b[0] for a, b, _, _ in names_at(organiser, round)]


def score(organiser, points, round=None):
    """Each table with someone in `points`, which is by the first letters of names."""
    round = round or len(organiser.night["rounds"])
    for number, seats in enumerate(names_at(organiser, round - 1), 1):
        if any(name[0] in points for name in seats):
            scores = ",".join(str(points.get(name[0], 0)) for name in seats)
            organiser.do("score/", round=round, table=number, scores=scores)


def pairs_in_order(count=8, **fields):
    """A1 & A2 lead after one round, then B1 & B2, and so on."""
    organiser = open_night(fixed_partners="true", **fields)
    organiser.do("add/", names="\n".join(f"{one}1 & {one}2" for one in LETTERS[:count]))
    organiser.do("draw/")
    score(organiser, STANDINGS)
    return organiser


def win(organiser, letters):
    score(organiser, dict.fromkeys(letters, 10))


def test_a_level_knock_out_in_a_hall_is_questioned_and_the_result_says_how_it_went():
    organiser = pairs_in_order(2)
    level = {"table": 1, "score-0": 6, "score-1": 6}
    organiser.do("score/", round=1, **level)
    score(organiser, STANDINGS)
    organiser.do("final/", sides=2)
    assert "Play one more hand" in said(organiser.post("score/", round=2, **level))
    assert organiser.tables[0]["scores"] is None
    organiser.do("score/", round=2, sure=1, **level)
    assert "Won the final 6–6, as seed 1" in organiser.get("result/").text
    score(organiser, {"A": 6, "B": 8})
    page = organiser.get("result/").text
    assert page.index("Won the final 8–6") < page.index("Lost the final 6–8")


def test_a_knock_out_with_byes_runs_to_its_prizes_and_leaves_the_standings():
    organiser = pairs_in_order(prizes=7)
    standings, first_seed = organiser.night["standings"], Visitor(organiser.url)
    first_seed.do("join/", name="A1", same="true")
    assert "Top 6 pairs: knock-out, 2 byes" in organiser.get("final/").text
    for _ in range(2):
        organiser.do("final/", sides=6)
    assert matches(organiser) == ["DE", "CF"]
    assert "You have a bye to the semi-finals" in first_seed.get().text
    assert organiser.post("draw/", ahead=1).status_code == 409
    score(organiser, {"D": 3, "E": 9, "C": 6, "F": 6})
    for _ in range(2):
        organiser.do("draw/", round=3)
    assert matches(organiser) == ["AE", "BC"]
    assert "won by the higher seed" in organiser.get("tv/").text
    win(organiser, "EB")
    assert "You reached the semi-finals" in first_seed.get().text
    assert organiser.post("finish/").status_code == 409
    organiser.do("draw/")
    win(organiser, "E")
    assert "has been played" in said(organiser.post("draw/"))
    organiser.do("finish/")

    titles = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "Last place"]
    won = {title: f"{one}1 & {one}2" for title, one in zip(titles, "EBACDFGH", strict=True)}
    assert prizes(Visitor(organiser.url)) == won
    assert "You came 3rd." in first_seed.get().text
    assert organiser.night["standings"] == standings
    assert organiser.night["final"]["order"] == [5, 2, 1, 3, 4, 6]


def test_a_corrected_match_asks_and_then_undoes_only_what_followed_from_it():
    organiser = pairs_in_order()
    organiser.do("final/", sides=8)
    for winners in ("ABCD", "AB"):
        win(organiser, winners)
        organiser.do("draw/")
    win(organiser, "A")
    organiser.do("finish/")
    score(organiser, {"A": 9, "H": 2}, round=2)
    assert question(organiser) == (None, "")

    score(organiser, {"A": 2, "H": 9}, round=2)
    key, words = question(organiser)
    assert "H1 & H2 now go through to the semi-finals" in words
    assert [matches(organiser, n) for n in (2, 3)] == [["AD", "BC"], ["AB"]]
    for sent in ("1", key, key):
        organiser.do("final/correction/", follow=sent)
        assert len(organiser.night["rounds"]) == (4 if sent == "1" else 3)
    assert matches(organiser) == ["HD", "BC"]
    assert [table["scores"] for table in organiser.tables] == [None, [10, 0, 10, 0]]
    win(organiser, "H")
    organiser.do("draw/")
    assert (matches(organiser), organiser.tables[0]["scores"]) == (["HB"], None)


def test_a_result_that_a_correction_did_not_touch_comes_back_with_its_stage():
    organiser = pairs_in_order(10)
    organiser.do("final/", sides=8)
    win(organiser, "ABCD")
    organiser.do("draw/")
    win(organiser, "AC")
    score(organiser, STANDINGS | {"I": 7}, round=1)
    assert "I1 and I2 would now be in the final, in place of H1 and H2" in answer(organiser)
    assert matches(organiser) == ["AI", "DE", "BG", "CF"]
    assert [bool(table["scores"]) for table in organiser.tables] == [False, True, True, True]
    win(organiser, "A")
    organiser.do("draw/")
    assert [table["scores"] for table in organiser.tables] == [None, [0, 10, 0, 10]]


def test_seeds_who_met_each_other_change_places_without_playing_again():
    organiser = pairs_in_order(4)
    organiser.do("final/", sides=4)
    win(organiser, "AB")
    score(organiser, STANDINGS | {"C": 19}, round=1)
    assert "No table would be drawn again" in answer(organiser)
    organiser.do("draw/")
    assert matches(organiser) == ["AB"]


def test_a_correction_to_a_round_asks_who_is_in_and_the_final_may_be_left_as_it_is():
    organiser = pairs_in_order(6)
    organiser.do("final/", sides=4)
    win(organiser, "AB")
    for leaving in ("D1", "F1"):
        organiser.do("presence/", away=organiser.ids[leaving])
    score(organiser, STANDINGS | {"A": 25}, round=1)
    assert question(organiser) == (None, "")

    score(organiser, STANDINGS | {"E": 15}, round=1)
    assert "Answer its question" in said(organiser.post("draw/"))
    assert "E1 and E2 would now be in the final, in place of D1 and D2" in answer(organiser, "keep")
    assert (question(organiser), matches(organiser)) == ((None, ""), ["AD", "BC"])
    score(organiser, STANDINGS | {"E": 17}, round=1)
    answer(organiser)
    assert matches(organiser) == ["AC", "BE"]


def test_those_level_at_the_cut_are_chosen_and_whoever_left_is_passed_over():
    organiser = open_night(8)
    organiser.do("draw/")
    organiser.do("score/", round=1, table=1, scores="9,7,9,7")
    assert "table 2 has no score" in said(organiser.post("final/", sides=2))
    organiser.do("score/", round=1, table=2, scores="5,1,5,1")
    (gone, second, first, third), (_, _, lucky, _) = (one["seats"] for one in organiser.tables)
    organiser.do("presence/", away=gone)
    assert "2 are level for the last place" in organiser.get("final/", sides=2).text
    assert organiser.post("final/", sides=2).status_code == 400
    shown = organiser.get("final/", sides=2, through=lucky).text
    assert f"marked away: {names_at(organiser)[0][0]}." in shown
    organiser.do("final/", sides=2, through=lucky)
    assert [*map(set, organiser.night["final"]["sides"])] == [{first, lucky}, {second, third}]


def test_one_last_table_of_sheepshead_is_placed_by_its_own_chips():
    organiser = open_night(6, "sheepshead")
    organiser.do("draw/")
    chips = dict(zip("ABCDEF", (9, 5, 1, -2, -4, -9), strict=True))
    score(organiser, chips)
    assert "from 3 to 6" in said(organiser.post("final/", sides=2))
    organiser.do("final/", sides=5)
    assert names_at(organiser) == [NAMES[:5]]
    score(organiser, {"E": 4, "B": 1, "D": 1, "A": -6})
    organiser.do("finish/")
    assert prizes(organiser) == {"1st": "Eli", "2nd": "Bea", "3rd": "Dot", "Last place": "Flo"}


def test_a_substitute_goes_on_in_a_final_and_nobody_is_swapped():
    organiser = pairs_in_order(6)
    organiser.do("final/", sides=4)
    ids = organiser.ids
    page = f"people/{ids['A1']}/"
    assert organiser.post(page, do="swap", other=ids["B1"]).status_code == 409
    organiser.do(page, do="substitute", name="Anew")
    win(organiser, "AB")
    organiser.do("draw/")
    assert names_at(organiser) == [["Anew", "B1", "A2", "B2"]]
    page = f"people/{ids['B1']}/"
    assert organiser.post(page, do="substitute", other=ids["C1"]).status_code == 409
    organiser.do(f"people/{ids['A1']}/", do="merge", other=organiser.ids["Anew"])
    assert organiser.night["final"]["sides"][0] == [ids["A1"], ids["A2"]]
    assert question(organiser) == (None, "")


def test_taking_back_its_first_stage_calls_a_final_off():
    organiser = pairs_in_order(4)
    organiser.do("final/", sides=4)
    organiser.do("take-back/", round=2)
    organiser.do("draw/")
    assert (organiser.night["final"], len(organiser.tables)) == (None, 2)


def test_an_online_final_is_dealt_and_a_corrected_one_is_dealt_again():
    def table(drawn):
        return Table.objects.get(code=drawn["url"].split("/")[2])

    organiser = open_night(where="online", hands=1, fixed_partners="true")
    people = [organiser.joined_by(f"{one}{n}") for one in "ABCD" for n in (1, 2)]
    organiser.do("draw/")
    score(organiser, STANDINGS)
    organiser.do("final/", sides=3)
    (semi,) = organiser.tables
    seated = [one.player for one in store.load(table(semi).pk).seats]
    assert seated == [people[n].player.pk for n in (2, 4, 3, 5)]
    ours, theirs, *_ = play_on(store.load(table(semi).pk), random.Random(1)).match.scores
    endings.announce()
    organiser.do("draw/")
    winner, loser = "BC" if ours >= theirs else "CB"
    assert matches(organiser) == [f"A{winner}"]
    (wrong,) = organiser.tables
    score(organiser, {loser: 4}, round=2)
    answer(organiser)
    assert matches(organiser) == [f"A{loser}"]
    assert (table(wrong).status, table(organiser.tables[0]).status) == ("closed", "playing")


def test_a_season_counts_the_rounds_before_the_final_and_says_so():
    owner = start_club(NAMES[:4], loners="true")
    organiser = club_night(owner, NAMES[:4])
    organiser.do("draw/")
    organiser.do("score/", round=1, table=1, scores="9,4,9,4", loners="0,1,0,0")
    (seats,) = names_at(organiser)
    before = owner.get(f"{owner.club.current_season().get_absolute_url()}season.csv").text
    assert "rounds before it" not in owner.get().text
    organiser.do("final/", sides=2)
    organiser.do("score/", round=2, table=1, scores="8,3,8,3", loners="2,0,0,0")
    assert owner.get(f"{owner.club.current_season().get_absolute_url()}season.csv").text == before
    assert "A night with a final counts by the rounds before it." in owner.get().text
    assert prizes(organiser)["Most loners"] == seats[1]


def test_a_plain_night_has_a_result_and_whoever_left_early_is_not_last():
    organiser = open_night(5, "sheepshead", table_size=4)
    organiser.do("presence/", away=organiser.ids["Eli"])
    organiser.do("draw/")
    score(organiser, {"A": 5, "B": 5, "C": -1, "D": -9})
    organiser.do("presence/", away=organiser.ids["Dot"])
    organiser.do("presence/", here=organiser.ids["Eli"])
    organiser.play_round("0,0,0,0")
    assert prizes(organiser) == {"Joint 1st": "Ann, Bea", "3rd": "Eli", "Last place": "Cal"}
