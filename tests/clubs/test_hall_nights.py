import pytest

from games.clubs import limits
from games.clubs.models import Night, ScoreEntry
from tests.clubs.nights import NAMES, Visitor, open_night

pytestmark = pytest.mark.django_db


def test_the_json_of_a_night_with_a_bye():
    organiser = open_night(4, title="Tuesday")
    eli = organiser.joined_by("Eli")
    organiser.play_round()

    night, ids = eli.night, organiser.ids
    ((table,), (out,)) = night["rounds"][0]["tables"], night["rounds"][0]["byes"]
    assert organiser.night["you"] is None
    assert night["you"] == ids["Eli"]
    assert night["players"] == [{"id": ids[n], "name": n, "present": True} for n in NAMES[:5]]
    assert (table["scores"], table["url"]) == ([7, 5, 7, 5], None)
    assert [row["total"] for row in night["standings"]] == [7, 7, 5, 5, 0]
    assert night["standings"][-1]["player"] == out


def test_a_bye_earns_the_average_and_absence_nothing():
    organiser = open_night(5)
    for scores in ("7,5,7,5", "2,9,2,9", "4,4,4,4"):
        organiser.play_round(scores)
    organiser.do("presence/", away=organiser.ids["Ann"])
    organiser.play_round("1,0,1,0")

    rounds = organiser.night["rounds"]
    for one, total in organiser.totals.items():
        tables = [each["tables"][0] for each in rounds]
        own = [t["scores"][t["seats"].index(one)] for t in tables if one in t["seats"]]
        byes = sum(one in each["byes"] for each in rounds)
        assert total == round(sum(own) + byes * sum(own) / len(own), 2)
    assert organiser.ids["Ann"] not in rounds[-1]["tables"][0]["seats"] + rounds[-1]["byes"]


def test_level_totals_share_a_place():
    organiser = open_night(4)
    organiser.play_round()
    rows = organiser.get("standings.csv").text.splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == ["1", "1", "3", "3"]


@pytest.mark.parametrize(
    ("game", "scores", "why"),
    [
        ("euchre", "7,5,6,5", "are partners, so they must have the same score"),
        ("euchre", "7,5,7", "needs 4 scores"),
        ("euchre", "", "needs 4 scores"),
        ("euchre", "-1,5,-1,5", "below zero"),
        ("euchre", "7,x,7,x", "not a whole number"),
        ("sheepshead", "4,2,-2,-2,-1", "must sum to zero, and these come to +1"),
    ],
)
def test_a_score_that_cannot_be_right_is_refused_with_the_reason(game, scores, why):
    organiser = open_night(5, game)
    organiser.do("draw/")
    refusal = organiser.post("score/", round=1, table=1, scores=scores)
    assert refusal.status_code == 400
    assert why in refusal.text
    assert organiser.tables[0]["scores"] is None


@pytest.mark.parametrize("where", [{"round": 2}, {"table": 0}, {"table": "x"}, {"round": ""}])
def test_a_score_for_no_table_is_refused(where):
    organiser = open_night(4)
    organiser.do("draw/")
    fields = {"round": 1, "table": 1, "scores": "1,2,1,2"} | where
    assert organiser.post("score/", **fields).status_code == 400


def test_the_pages_form_takes_chips_won_and_lost():
    organiser = open_night(6, "sheepshead")
    organiser.do("draw/")
    chips = {f"score-{seat}": n for seat, n in enumerate([6, 4, 2, "-3", "−5", 0])}
    organiser.do("score/", round=1, table=1, **chips, **{"sign-2": "-", "sign-3": "-"})
    assert organiser.tables[0]["scores"] == [6, 4, -2, -3, -5, 0]


def test_a_second_score_that_differs_is_kept_for_the_organiser():
    organiser = open_night()
    ann, bea, *_ = [organiser.joined_by(name) for name in NAMES[:4]]
    organiser.do("draw/")
    where = {"round": 1, "table": 1}
    assert organiser.joined_by("Late").post("score/", **where, scores="1,1,1,1").status_code == 403

    ann.do("score/", **where, scores="7,4,7,4")
    ann.do("score/", **where, scores="7,5,7,5")
    bea.do("score/", **where, scores="7,5,7,5")
    for _ in range(2):
        assert bea.post("score/", **where, scores="5,7,5,7").status_code == 409
    assert organiser.tables[0]["scores"] == [7, 5, 7, 5]
    assert "Two different scores" in organiser.get().text

    organiser.do("score/", **where, scores="5,7,5,7")
    assert "Two different scores" not in organiser.get().text
    assert [(one.by, one.scores[:2], one.counted) for one in ScoreEntry.objects.order_by("pk")] == [
        (ann.player, [7, 4], True),
        (ann.player, [7, 5], True),
        (bea.player, [5, 7], False),
        (organiser.player, [5, 7], True),
    ]


def test_loners_are_counted_and_must_fit_the_score():
    organiser = open_night(4, loners="on")
    organiser.do("draw/")
    fields = {"round": 1, "table": 1, "scores": "9,3,9,3"}
    assert "4 points" in organiser.post("score/", **fields, loners="0,1,0,0").text
    organiser.do("score/", **fields, loners="2,0,0,0")
    organiser.do("score/", **fields | {"scores": "10,3,10,3"})
    assert Night.objects.get().entrants.get(loners=2).pk == organiser.tables[0]["seats"][0]


def test_a_second_tap_on_draw_draws_nothing():
    organiser = open_night(8)
    for fields in ({}, {}, {"round": 1}):
        organiser.do("draw/", **fields)
    organiser.do("score/", round=1, table=1, scores="1,2,1,2")
    assert "no score yet from table 2" in organiser.post("draw/").text
    assert len(organiser.night["rounds"]) == 1


def test_rounds_drawn_ahead_are_played_in_order():
    organiser = open_night(3)
    dot = organiser.joined_by("Dot")
    for number in (1, 2, 2, 3):
        organiser.do("draw/", round=number, ahead=1)
    assert len(organiser.night["rounds"]) == 3
    assert "Round 1: <b>table 1" in dot.get().text
    dot.do("score/", round=1, table=1, scores="1,2,1,2")
    assert "Round 2: <b>table 1" in dot.get().text


def test_a_draw_is_taken_back_only_while_it_has_no_scores():
    organiser = open_night(4)
    organiser.play_round()
    organiser.do("draw/")
    for _ in range(2):
        organiser.do("take-back/", round=2)
    assert organiser.post("take-back/", round=1).status_code == 409
    assert len(organiser.night["rounds"]) == 1


def test_swapping_twice_by_accident_swaps_once():
    organiser = open_night(5)
    organiser.do("draw/")
    before = organiser.night["rounds"][0]
    seated, (out,) = before["tables"][0]["seats"], before["byes"]
    for _ in range(2):
        organiser.do(f"people/{seated[2]}/", do="swap", other=out, place="1.2")
    assert organiser.tables[0]["seats"] == [*seated[:2], out, seated[3]]
    assert organiser.night["rounds"][0]["byes"] == [seated[2]]


def test_a_substitute_takes_the_seat_and_the_partner():
    organiser = open_night(fixed_partners="on")
    organiser.do("add/", names="Ann & Cal\nBea and Dot")
    organiser.do("draw/")
    for _ in range(2):
        organiser.do(f"people/{organiser.ids['Ann']}/", do="substitute", name="Sub")
    organiser.do("score/", round=1, table=1, scores="1,2,1,2")
    organiser.do("draw/")

    ids = organiser.ids
    for one in organiser.night["rounds"]:
        seats = one["tables"][0]["seats"]
        assert seats[seats.index(ids["Sub"]) - 2] == ids["Cal"]
    assert organiser.totals[ids["Ann"]] == 0


def test_someone_kept_at_a_table_is_always_there():
    organiser = open_night(12)
    ann = organiser.ids["Ann"]
    organiser.do(f"people/{ann}/", do="keep", table=2)
    for _ in range(3):
        organiser.play_round()
        assert ann in organiser.tables[1]["seats"]


def test_pasted_names_are_tidied_and_added_once():
    organiser = open_night()
    for _ in range(2):
        organiser.do("add/", names="1. Ann\r\n\r\n2)  José  Díaz \n- Smith, Cal\nDot\tKay\n")
    assert list(organiser.ids) == ["Ann", "José Díaz", "Smith, Cal", "Dot Kay"]
    refusal = organiser.post("add/", names="Bo\nEli\nbo")
    assert refusal.status_code == 400
    assert "on the list twice" in refusal.text
    assert "Bo\nEli\nbo</textarea>" in refusal.text


def test_joining_under_a_listed_name_is_being_that_person():
    organiser = open_night(2)
    Visitor().log_in("Ann")
    ann = organiser.joined_by("ann")
    ann.do("join/", name="Ann")
    assert ann.night["you"] == organiser.ids["Ann"]
    assert len(organiser.ids) == 2
    ann.do("not-me/")
    assert organiser.joined_by("Ann").night["you"] == organiser.ids["Ann"]


def test_a_name_that_is_taken_is_another_device_or_another_person():
    organiser = open_night()
    first, second, third = organiser.joined_by("Bo"), Visitor(organiser.url), Visitor(organiser.url)
    assert second.post("join/", name="Bo").status_code == 400
    third.do("join/", name="Bo", same="false")
    second.do("join/", name="Bo", same="true")
    bo = organiser.ids["Bo"]
    assert second.night["you"] is None

    organiser.do("claim/", yes=bo)
    assert (first.night["you"], second.night["you"]) == (None, bo)
    assert list(organiser.ids) == ["Bo", "Bo 2"]


def test_only_an_organiser_organises_and_one_can_invite_another():
    organiser = open_night(4)
    eli, ann = organiser.joined_by("Eli"), organiser.ids["Ann"]
    paths = ["add/", "draw/", "take-back/", "time/", "stand-in/", "claim/", "finish/", "settings/"]
    for path in (*paths, "club/", "delete/", "withdraw/", f"people/{ann}/", "organise/guess/"):
        assert eli.post(path).status_code == 403, path
    assert eli.post("presence/", away=ann).status_code == 403
    key = Night.objects.get().organiser_key
    for path in ("", "settings/", "organise.svg", "tv/", "print/", "rounds/"):
        assert key.encode() not in eli.get(path).content

    eli.do(f"organise/{key}/")
    eli.do("draw/")
    organiser.do("withdraw/")
    assert eli.post("take-back/").status_code == eli.post(f"organise/{key}/").status_code == 403


def test_the_short_code_leads_to_the_night_until_it_is_over():
    organiser = open_night(4)
    code = Night.objects.get().short_code.lower()
    assert Visitor().get("/join/", code=code).url == organiser.url
    organiser.do("finish/")
    assert Visitor().get("/join/", code=code).status_code == 404
    assert Visitor(organiser.url).post("join/", name="Late").status_code == 409


@pytest.mark.parametrize(
    "fields",
    [{"where": "moon"}, {"hands": 0}, {"hands": 71}, {"title": "x" * 61}, {"seats": 6}, {"x": 1}],
)
def test_a_bad_field_opens_nothing(fields):
    assert Visitor().post("/night/sheepshead/", **fields).status_code == 400
    assert not Night.objects.exists()


def test_a_night_holds_four_hundred():
    organiser = open_night()
    organiser.do("add/", names="\n".join(f"Player {n}" for n in range(limits.PEOPLE)))
    assert "at most 400" in organiser.post("add/", names="One more").text
    assert Visitor(organiser.url).post("join/", name="Another").status_code == 400
    organiser.do("draw/")
    assert len(organiser.tables) == 100


def test_names_stay_text_on_pages_and_in_csv():
    organiser = open_night(2, title="<i>Night</i>")
    organiser.do("add/", names="=1+1\n<i>Al</i>")
    organiser.play_round()
    for path in ("", "tv/", "print/", "rounds/", f"people/{organiser.ids['Ann']}/"):
        page = organiser.get(path).text
        assert "&lt;i&gt;Al" in page
        assert "<i>Al" not in page
        assert "<i>Night" not in page
    assert '"\'=1+1"' in organiser.get("standings.csv").text


def test_a_page_is_told_when_nothing_has_changed():
    organiser = open_night(4)
    version = Night.objects.get().version
    assert organiser.get(since=version).status_code == 204
    organiser.do("draw/")
    assert organiser.get(since=version).status_code == 200


@pytest.mark.parametrize(("size", "with_partners"), [("4", True), ("", False)])
def test_tables_of_four_may_play_sheepshead_with_partners(size, with_partners):
    night = open_night(8, "sheepshead", table_size=size, four_handed="partners", preset="tavern")
    night.do("draw/")
    page = night.get().text
    assert ("Four-handed: partners" in page) == with_partners
    assert "Strict call" in page
    assert night.get("settings/").status_code == 200
