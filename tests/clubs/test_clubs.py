import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.accounts import player_data
from games.accounts.models import Player
from games.clubs import roster, standings
from games.clubs.models import Club, Entrant, Night
from tests.clubs.nights import NAMES, Visitor, club_night, open_night, start_club

pytestmark = pytest.mark.django_db
SHEET = "Name,2025-01-07,2025-01-14\nAnn,50,40\nBea,45,\nAnne,,\nCal,,60"


def season_of(owner):
    names = dict(owner.club.members.values_list("pk", "name"))
    return {
        names[row.person]: row.total for row in roster.season_table(owner.club.current_season())
    }


def member(owner, name):
    return f"{owner.url}m/{owner.club.members.get(name=name).pk}/"


def bring_in(owner, text, **fields):
    path = f"s/{owner.club.current_season().pk}/import/"
    preview = owner.post(path, text=text)
    assert preview.status_code == 200, preview.text
    owner.do(path, cells=re.search(r'"cells" value="(.*?)"', preview.text)[1], store=1, **fields)


@pytest.mark.parametrize(
    ("counting", "number", "expected"),
    [
        ("total", 1, [(1, 60, 1), (2, 50, 2), (3, 40, 3)]),
        ("average", 2, [(2, 25, 1), (1, 20, 2), (3, 40, None)]),
        ("best", 2, [(1, 50, 1), (2, 50, 1), (3, 40, 3)]),
    ],
)
def test_the_three_ways_to_count_a_season(counting, number, expected):
    nights = [(1, 10, 0), (1, 20, 0), (1, 30, 0), (2, 25, 0), (2, 25, 0), (3, 40, 0)]
    table = standings.of_season(nights, counting, number)
    assert [(row.person, row.total, row.place) for row in table] == expected


def test_a_club_needs_an_account_and_is_run_by_its_owner_alone():
    assert open_night().post("/club/euchre/").status_code == 403
    owner = start_club(["Ann"])
    other, season = Visitor(owner.url), f"s/{owner.club.current_season().pk}/"
    other.log_in("Other")
    for path in ("roster/", "night/", "settings/", "hand-over/", "delete/", member(owner, "Ann")):
        assert other.post(path, do="rename", name="X", names="X").status_code == 403, path
    for path in (f"{season}settings/", f"{season}import/"):
        assert other.post(path).status_code == 403, path
    assert owner.club.code not in other.get("/clubs/").text + other.get("/").text


def test_a_night_opens_from_the_roster_and_a_correction_reaches_the_season():
    owner = start_club(NAMES[:5], preset="league")
    night = club_night(owner, NAMES[:3])
    assert club_night(owner, NAMES[:3]).url == night.url
    night.joined_by("Newcomer")
    night.play_round()
    night.do("finish/")
    assert Night.objects.get().options["stick_the_dealer"]
    assert sorted(season_of(owner).values()) == [5, 5, 7, 7]

    night.do("score/", round=1, table=1, scores="7,9,7,9")
    assert sorted(season_of(owner).values()) == [7, 7, 9, 9]
    assert set(season_of(owner)) == {*NAMES[:3], "Newcomer"}
    assert re.search(r">(1st|3rd)<", Visitor().get(member(owner, "Newcomer")).text)


def test_usual_partners_are_remembered():
    owner = start_club(fixed_partners="on")
    club_night(owner, [], title="First").do("add/", names="Ann & Dot\nBea & Cal")
    night = club_night(owner, NAMES[:4], title="Second")
    night.do("draw/")
    seats = night.tables[0]["seats"]
    assert seats[seats.index(night.ids["Ann"]) - 2] == night.ids["Dot"]


def test_two_entries_for_one_person_merge_unless_both_played_at_once():
    owner = start_club()
    bring_in(owner, SHEET)
    night = club_night(owner, ["Anne", "Bea", "Cal"])
    night.do("add/", names="Dot")
    night.play_round("3,3,3,3")
    night.do("presence/", away=night.ids["Anne"])
    night.do("add/", names="Ann")
    night.play_round("4,4,4,4")

    ids = dict(owner.club.members.values_list("name", "pk"))
    assert "both seated" in owner.post(member(owner, "Dot"), do="merge", other=ids["Bea"]).text
    for _ in range(2):
        owner.do(member(owner, "Ann"), do="merge", other=ids["Anne"])
    assert season_of(owner) == {"Ann": 97, "Bea": 52, "Cal": 67, "Dot": 7}
    assert night.totals[night.ids["Ann"]] == 7


def test_a_night_on_its_own_can_start_a_club():
    organiser = open_night(4, title="Fridays")
    organiser.play_round()
    guest = organiser.player
    owner = Visitor(organiser.url)
    player_data.merge(guest, owner.log_in("Secretary"))
    assert owner.do("club/") == owner.do("club/")
    owner.club = Club.objects.get(name="Fridays")
    assert sorted(season_of(owner).values()) == [5, 5, 7, 7]


def test_an_import_stores_nothing_until_told_and_nothing_twice():
    owner = start_club(["ann"])
    preview = owner.post(f"s/{owner.club.current_season().pk}/import/", text=SHEET + "\nDot,4O")
    assert "Row 6, Dot: “4O” is not a number." in preview.text
    assert (owner.club.members.count(), Night.objects.count()) == (1, 0)
    bring_in(owner, SHEET)
    bring_in(owner, SHEET.replace("60", "61"))
    assert season_of(owner) == {"ann": 90, "Bea": 45, "Cal": 61}


def test_a_sheet_brought_in_again_follows_renames_and_merges():
    owner, sheet = start_club(), "Name,2025-01-07,2025-01-14\nAnn,50,\nAnne,,40\nCal,7,60"
    bring_in(owner, sheet)
    named = {one.name: one for one in owner.club.members.all()}
    roster.merge(named["Ann"], named["Anne"])
    roster.rename(named["Cal"], "Calvin")
    bring_in(owner, sheet.replace("60", "61"))
    assert season_of(owner) == {"Ann": 90, "Calvin": 68}
    twice = owner.post(f"s/{owner.club.current_season().pk}/import/", text=sheet + "\nCalvin,3")
    assert "Cal and Calvin are one person on the roster" in twice.text


def test_a_season_goes_out_and_comes_back_the_same():
    owner = start_club(["=Dot"])
    bring_in(owner, SHEET)
    club_night(owner, ["Ann", "Bea", "Cal", "=Dot"]).play_round()
    before, sheet = (
        season_of(owner),
        owner.get(f"s/{owner.club.current_season().pk}/season.csv").text,
    )
    assert '"\'=Dot"' in sheet
    other = start_club(owner="Another")
    for club in (owner, other):
        bring_in(club, sheet)
        assert season_of(club) == before


def test_a_new_season_starts_empty_and_the_old_one_stays():
    owner = start_club()
    bring_in(owner, SHEET)
    old = owner.club.current_season()
    for _ in range(2):
        owner.do(f"s/{old.pk}/settings/", new=1, title="Spring")
    assert (owner.club.seasons.count(), season_of(owner)) == (2, {})
    assert "Bea" in owner.get(f"s/{old.pk}/").text


def test_the_operator_hands_over_and_deletes_a_club(client):
    owner = start_club(NAMES[:4])
    club_night(owner, NAMES[:4]).play_round()
    heir = Visitor().log_in("Heir")
    client.force_login(Player.objects.create_superuser("operator"))
    clubs, ticked = "/admin/clubs/club/", {"_selected_action": owner.club.pk, "confirmed": 1}
    night = Night.objects.get().pk
    for page in (clubs, f"{clubs}{owner.club.pk}/change/", f"/admin/clubs/night/{night}/change/"):
        assert "Tuesdays" in client.get(page).text
    client.post(clubs, {**ticked, "action": "change", "name": "Fridays", "owner": "heir"})
    assert Club.objects.get(name="Fridays").owner == heir
    client.post(clubs, {**ticked, "action": "remove"})
    assert Club.objects.count() == Entrant.objects.count() == 0


def test_pages_cost_the_same_queries_at_ten_times_the_members_and_nights():
    def queries(times, name):
        owner, people = start_club(owner=name), [f"Player {n}" for n in range(8 * times)]
        weeks = range(1, 2 * times + 1)
        rows = [["Name", *(f"Week {n}" for n in weeks)], *([p, *map(str, weeks)] for p in people)]
        bring_in(owner, "\n".join(map(",".join, rows)))
        season = f"s/{owner.club.current_season().pk}/"
        paths = ["", "roster/", "roster.csv", "night/", "settings/", f"{season}season.csv"]
        paths += [member(owner, "Player 0"), "/clubs/", "/"]
        for where in ("hall", "online"):
            night = club_night(owner, people, where=where)
            if where == "hall":
                night.play_round()
            night.do("draw/")
            parts = ["", "tv/", "print/", "rounds/", "night.json", "standings.csv", "settings/"]
            paths += [night.url + part for part in (*parts, f"people/{night.ids['Player 0']}/")]
        counts = []
        for path in paths:
            Night.objects.update(version=1000 + len(counts))
            with CaptureQueriesContext(connection) as made:
                assert owner.get(path).status_code == 200
            counts.append(len(made))
        return counts

    assert queries(1, "Small") == queries(10, "Large")
