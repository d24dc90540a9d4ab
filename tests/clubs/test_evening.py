"""What goes wrong in the course of a night, and what the others then see."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.clubs.draw.rounds import draw
from games.clubs.draw.seating import Turnout
from games.clubs.models import Night
from games.clubs.nights import ahead
from tests.clubs.nights import (
    NAMES,
    Visitor,
    club_night,
    open_night,
    said,
    start_club,
    tied_account,
)
from tests.clubs.test_online_nights import at

pytestmark = pytest.mark.django_db
FIRST = {"round": 1, "table": 1}


def words(response):
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).split())


def table_of_four():
    organiser = open_night()
    phones = [organiser.joined_by(name) for name in NAMES[:4]]
    organiser.do("draw/")
    return organiser, phones


def choices(organiser):
    buttons = re.findall(r'name="entry" value="(\d+)">(.*?)</button>', organiser.get().text, re.S)
    return {" ".join(re.sub(r"<[^>]+>", " ", text).split()): entry for entry, text in buttons}


def test_a_dispute_outlasts_the_first_senders_edit_and_is_settled_by_one_tap():
    organiser, (ann, bea, *_) = table_of_four()
    ann.do("score/", **FIRST, scores="7,4,7,4")
    assert bea.post("score/", **FIRST, scores="5,7,5,7").status_code == 409
    ann.do("score/", **FIRST, scores="7,5,7,5")
    assert "The organiser will decide" in bea.get().text

    names = {number: name for name, number in organiser.ids.items()}
    a, b, c, d = (names[one] for one in organiser.tables[0]["seats"])
    offered = choices(organiser)
    theirs = f"{a} &amp; {c} 5 {b} &amp; {d} 7 From Bea"
    assert list(offered) == [f"{a} &amp; {c} 7 {b} &amp; {d} 5 From Ann. Counted for now", theirs]
    assert bea.post("score/", **FIRST, entry=offered[theirs]).status_code == 400
    organiser.do("score/", **FIRST, entry=offered[theirs])
    assert (organiser.tables[0]["scores"], choices(organiser)) == ([5, 7, 5, 7], {})


def test_a_dispute_stays_when_the_two_come_to_agree():
    organiser, (ann, bea, *_) = table_of_four()
    ann.do("score/", **FIRST, scores="7,4,7,4")
    bea.post("score/", **FIRST, scores="5,7,5,7")
    ann.do("score/", **FIRST, scores="5,7,5,7")
    assert organiser.post("finish/").status_code == 409
    (entry,) = choices(organiser).values()
    organiser.do("score/", **FIRST, entry=entry)
    organiser.do("finish/")


def test_a_score_that_waited_for_a_signal_overrules_none_that_came_meanwhile():
    organiser, (ann, *_) = table_of_four()
    ann.do("score/", **FIRST, scores="7,4,7,4")
    late = organiser.post("score/", **FIRST, scores="1,2,1,2", late=1, was="None")
    assert late.status_code == 409
    assert (organiser.tables[0]["scores"], len(choices(organiser))) == ([7, 4, 7, 4], 2)


@pytest.mark.parametrize(
    ("game", "rules", "usual", "unlikely", "question"),
    [
        ("euchre", {}, "32,0,32,0", "100,3,100,3", "in 8 hands is 32"),
        ("euchre", {"target": 10}, "13,9,13,9", "14,9,14,9", "played to 10 is 13"),
        ("sheepshead", {}, "40,-10,-10,-10,-10", "25,25,25,25,-100", "Is -100 right?"),
    ],
)
def test_an_unlikely_score_is_questioned_only_on_the_page(game, rules, usual, unlikely, question):
    organiser = open_night(5, game, **rules)
    organiser.do("draw/")

    def typed(scores):
        return FIRST | {f"score-{seat}": one for seat, one in enumerate(scores.split(","))}

    asked = organiser.post("score/", **typed(unlikely))
    assert (asked.status_code, organiser.tables[0]["scores"]) == (400, None)
    assert question in said(asked)
    for scores, fields in (
        (unlikely, FIRST | {"scores": unlikely}),
        (usual, typed(usual)),
        (unlikely, typed(unlikely) | {"sure": "1"}),
    ):
        organiser.do("score/", **fields)
        assert ",".join(map(str, organiser.tables[0]["scores"])) == scores


def test_a_round_drawn_without_waiting_is_shown_to_everyone():
    organiser = open_night()
    phones = {(one := organiser.joined_by(name)).night["you"]: one for name in NAMES[:8]}
    organiser.do("draw/")
    organiser.do("score/", **FIRST, scores="7,5,7,5")
    organiser.do("draw/", round=2, ahead=1)
    first, second = organiser.night["rounds"]
    for number, table in enumerate(second["tables"], 1):
        for person in table["seats"]:
            done = person in first["tables"][0]["seats"]
            expected = f"Round 2: table {number}" if done else f"Then round 2: table {number}"
            assert expected in words(phones[person].get())
    assert "Next: round 2" in organiser.get().text
    assert "Next: round 2" in Visitor(organiser.url).get("tv/").text


@pytest.mark.parametrize(("people", "tables", "byes"), [(9, 2, 0), (8, 1, 3)])
def test_someone_marked_away_leaves_the_rounds_drawn_ahead(people, tables, byes):
    organiser = open_night(people)
    for number in (1, 2):
        organiser.do("draw/", round=number, ahead=1)
    first, leaver = organiser.night["rounds"][0], organiser.tables[0]["seats"][0]
    organiser.do("presence/", away=leaver)
    still, second = organiser.night["rounds"]
    assert (still, len(second["tables"]), len(second["byes"])) == (first, tables, byes)
    drawn = [*second["byes"], *(one for table in second["tables"] for one in table["seats"])]
    assert sorted(drawn) == sorted({*organiser.ids.values()} - {leaver})


def test_a_round_drawn_ahead_goes_when_too_few_are_left_for_it():
    organiser = open_night(4)
    for number in (1, 2, 3):
        organiser.do("draw/", round=number, ahead=1)
    organiser.do("presence/", away=organiser.ids["Ann"])
    assert len(organiser.night["rounds"]) == 1


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(["mixed", "pairs", "chips"]), st.integers(6, 21), st.integers(0, 99))
def test_taking_someone_out_leaves_whole_tables_and_everyone_else_once(kind, count, seed):
    people, chance = tuple(range(1, count + 1)), Random(seed)
    pairs = tuple(zip(people[::2], people[1::2], strict=False)) if kind == "pairs" else None
    size, largest = (5, 7) if kind == "chips" else (4, 4)
    turnout = Turnout(people=people, size=size, largest=largest, partners=size == 4, pairs=pairs)
    leaver = chance.choice(people)
    left = tuple(two for two in pairs if leaver not in two) if pairs else None
    rest = Turnout(people=people, size=size, largest=largest, pairs=left)
    after = ahead.without(draw(turnout, chance), leaver, rest)
    assert sorted([*after.byes, *(one for seats in after.tables for one in seats)]) == [
        one for one in people if one != leaver
    ]
    assert all(size <= len(seats) <= largest for seats in after.tables)
    for seats in after.tables if pairs else ():
        assert {tuple(sorted(seats[n::2])) for n in (0, 1)} <= {*pairs}


def test_ending_with_a_table_unscored_asks_first():
    organiser = open_night(8)
    organiser.do("draw/")
    organiser.do("score/", **FIRST, scores="7,5,7,5")
    asked = organiser.post("finish/")
    assert (asked.status_code, Night.objects.get().over) == (409, False)
    assert "Enter round 1, table 2" in asked.text
    for _ in range(2):
        organiser.do("finish/", anyway=1)
    assert "Without 1 table that had no score" in organiser.get().text


def test_an_ended_night_keeps_its_draw():
    organiser = open_night(5)
    organiser.do("draw/")
    organiser.do("finish/", anyway=1)
    before = organiser.night
    person, (out,) = f"people/{organiser.tables[0]['seats'][0]}/", before["rounds"][0]["byes"]
    for path, fields in [
        (person, {"do": "swap", "other": out}),
        (person, {"do": "substitute", "other": out}),
        (person, {"do": "substitute", "name": "New"}),
        (person, {"do": "keep", "table": 1}),
        (person, {"do": "partner", "other": out}),
        (person, {"do": "seat"}),
        *((path, {}) for path in ("take-back/", "time/", "draw/")),
    ]:
        assert "This night is over" in said(organiser.post(path, **fields)), (path, fields)
    assert organiser.night == before


def test_a_guest_whose_phone_dies_comes_back_by_the_code():
    old = open_night(3)
    old.do("join/", name="Pat")
    pat, code = old.ids["Pat"], re.search(r'founder-code">(.*?)<', old.get().text)[1]
    new, player = Visitor(old.url), old.joined_by("Eli")
    for path in ("", "tv/", "print/", "night.json"):
        assert code[:5] not in player.get(path).text
    new.do("join/", name="Pat", same="true")
    assert "Type your organiser’s code" in new.get().text

    assert new.post("/clubs/back/", code="FFFFF FFFFF").status_code == 400
    assert new.post("/clubs/back/").status_code == 400
    for _ in range(2):
        assert new.do("/clubs/back/", code=code.lower()) == old.url
    assert new.night["you"] == pat
    old.do("draw/")
    assert old.post("delete/").status_code == 403
    new.do("delete/")


def test_the_code_is_pressed_on_a_guest_and_printed_until_they_have_kept_it():
    organiser = open_night(4)
    organiser.do("draw/")
    code = re.search(r'founder-code">(.*?)<', organiser.get().text)[1]
    for kept in (False, True):
        page = organiser.get().text
        assert (code in page, "Keep it now" in page) == (True, not kept)
        assert (code in organiser.get("print/").text) is not kept
        organiser.do("code-kept/")


def test_online_a_member_is_expected_until_they_open_the_night():
    owner = start_club(NAMES[:4], where="online")
    ann = tied_account(owner, "Ann", "Annabel")
    night = club_night(owner, NAMES[:4])
    assert "0 here, and 4 expected" in night.get().text
    night.do("draw/")
    (table,) = night.tables
    assert at(table).seat_of(ann.player.pk) is None

    ann.get(night.url)
    assert at(table).cards_of(ann.player.pk) == table["seats"].index(night.ids["Ann"])
    assert night.get().text.count("Not here yet") == 3


def test_an_organiser_at_a_table_is_told_of_a_new_phone():
    organiser = open_night(where="online")
    bea = organiser.joined_by("Bea")
    organiser.do("draw/")
    Visitor(organiser.url).do("join/", name="Bea", same="true")
    assert organiser.get("claims.json").json() == {
        "claims": [{"id": organiser.ids["Bea"], "name": "Bea"}]
    }
    table = organiser.tables[0]["url"]
    script = re.compile(r'src="[^"]*clubs/claims')
    assert script.search(organiser.get(table).text)
    assert not script.search(bea.get(table).text)


def test_a_new_season_does_not_hide_the_night_in_progress():
    owner = start_club(NAMES[:4])
    night = club_night(owner, NAMES[:4])
    owner.do(f"s/{owner.club.current_season().pk}/settings/", new=1)
    assert night.url in Visitor(owner.url).get().text
