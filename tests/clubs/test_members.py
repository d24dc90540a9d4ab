"""One row a member: whose name it is, how it is found, and what a deleted account takes."""

import json

import pytest
from django.core.serializers.json import DjangoJSONEncoder

from games.accounts import player_data
from games.clubs import limits
from games.clubs.models import Club, MemberName, Night, TieRequest
from tests.clubs.nights import (
    NAMES,
    Visitor,
    club_night,
    helper_of,
    member_page,
    open_night,
    said,
    say_yes,
    start_club,
    tied_account,
)
from tests.clubs.test_clubs import season_of

pytestmark = pytest.mark.django_db


def roster_of(owner):
    return {one.name: one.player for one in owner.club.members.all()}


def account_at(night, account, name):
    visitor = Visitor(night.url)
    visitor.log_in(account)
    visitor.do("join/", name=name)
    return visitor


def test_a_name_is_tied_only_on_the_owners_yes():
    owner, ann, other = start_club(["Ann"]), Visitor(), Visitor()
    account, page = ann.log_in("Annabel"), member_page(owner, "Ann")
    other.log_in("Other")
    assert Visitor().post(page, do="tie").status_code == 403
    for visitor in (ann, ann, other):
        visitor.do(page, do="tie")
    assert roster_of(owner) == {"Ann": None}
    assert "You have asked for this name" in ann.get(page).text
    assert owner.post("hand-over/", member=owner.club.members.get().pk).status_code == 400

    asked = account.tie_requests.get().pk
    for _ in range(2):
        owner.do("ties/", yes=asked)
    assert (roster_of(owner), TieRequest.objects.count()) == ({"Ann": account}, 0)
    assert other.post(page, do="tie").status_code == 409


def test_only_so_many_wait_for_one_name():
    owner = start_club(["Ann"])
    for number in range(limits.TIE_REQUESTS + 1):
        (stranger := Visitor()).log_in(f"Stranger {number}")
        stranger.do(member_page(owner, "Ann"), do="tie")
    assert TieRequest.objects.count() == limits.TIE_REQUESTS


def test_a_phone_is_known_next_week_and_keeps_the_name_on_logging_in():
    owner = start_club(NAMES[:4])
    ann = club_night(owner, [], title="First").joined_by("Ann")
    assert roster_of(owner)["Ann"] is None
    assert "Welcome back, <bdi>Ann" in ann.get(club_night(owner, [], title="Second").url).text
    say_yes(owner)
    ann.url = club_night(owner, ["Ann"], title="Third").url
    assert ann.night["you"] == ann.ids["Ann"]
    account = Visitor().log_in("Annabel")
    player_data.merge(ann.player, account)
    assert (roster_of(owner)["Ann"], account.entries.count()) == (account, 2)


def test_the_owners_no_frees_the_name_for_the_night():
    owner = start_club(["Ann"])
    night = club_night(owner, ["Ann"])
    stranger = night.joined_by("Ann")
    owner.do("ties/", no=TieRequest.objects.get().pk)
    assert (stranger.night["you"], night.joined_by("Ann").night["you"]) == (None, night.ids["Ann"])


@pytest.mark.parametrize("by_the_owner", [False, True])
def test_a_new_phone_is_let_in_for_the_night_by_a_helper_and_for_good_by_the_owner(by_the_owner):
    owner = start_club()
    night = club_night(owner, [])
    old, new = night.joined_by("Bo"), Visitor(night.url)
    new.do("join/", name="Bo", same="true")
    (night if by_the_owner else helper_of(night)).do("claim/", yes=night.ids["Bo"])
    assert new.night["you"] == night.ids["Bo"]
    assert roster_of(owner) == {"Bo": (new if by_the_owner else old).player}


def test_deleting_an_account_leaves_a_name_that_the_club_entered():
    owner = start_club(NAMES[:4])
    night, ann = club_night(owner, NAMES[:4]), tied_account(owner, "Ann", "Annabel")
    stranger = account_at(night, "Stranger", "Bea")
    night.play_round()
    before = season_of(owner), night.night
    for one in (ann, stranger):
        player_data.erase(one.player)
    assert (season_of(owner), night.night) == before
    assert roster_of(owner) == dict.fromkeys(NAMES[:4])


def test_deleting_an_account_erases_the_names_that_it_gave_and_leaves_the_scores():
    owner = start_club(NAMES[:2])
    night = club_night(owner, NAMES[:2])
    billie, zed = account_at(night, "Billie", "Wilhelmina"), account_at(night, "Zed", "")
    night.do("draw/")
    billie.do("score/", round=1, table=1, scores="7,5,7,5")
    data = json.loads(json.dumps(player_data.gather(billie.player), cls=DjangoJSONEncoder))
    assert data["club_memberships"] == data["club_names"]
    assert data["club_names"] == [{"club": "Tuesdays", "name": "Wilhelmina"}]
    assert data["nights_played"][0]["total"] in (5, 7)
    assert data["scores_entered"][0]["scores"] == [7, 5, 7, 5]
    totals = night.totals

    for one in (billie, zed):
        player_data.erase(one.player)
    assert set(season_of(owner)) == {"Ann", "Bea", "Former player", "Former player 2"}
    pages = [Visitor().get(url).text for url in (owner.url, night.url, f"{night.url}rounds/")]
    stored = str(list(MemberName.objects.values_list("name", "key")))
    assert not any(name in text.lower() for name in ("wilhelmina", "billie") for text in pages)
    assert "wilhelmina" not in stored.lower()
    assert night.totals == totals


@pytest.mark.parametrize("in_a_club", [False, True])
def test_nobody_can_be_a_former_player(in_a_club):
    night = club_night(start_club(), []) if in_a_club else open_night()
    night.do("add/", names="Ann\nBea\nCal")
    gone, tapper = account_at(night, "Zed", "Zed"), account_at(night, "Stranger", "Ann")
    night.play_round()
    for one in (gone, tapper):
        player_data.erase(one.player)
    assert list(night.ids) == ["Ann", "Bea", "Cal", "Former player"]
    visitor = Visitor(night.url)
    assert 'value="Former player"' not in visitor.get().text
    assert visitor.post("join/", name="former player").status_code == 400
    assert night.post("add/", names="Former player").status_code == 400
    assert night.post("presence/", here=night.ids["Former player"]).status_code == 409


@pytest.mark.parametrize("title", ["", "Secretary’s Euchre club"])
def test_a_deleted_owners_name_is_in_no_default_title(title):
    owner = start_club(NAMES[:4], title=title)
    club_night(owner, NAMES[:4])
    player_data.erase(owner.player)
    club = Club.objects.get()
    assert (club.name, Night.objects.get().title, club.owner) == ("Euchre club", club.name, None)


@pytest.mark.parametrize("page", ["night", "roster"])
def test_a_merge_holds_on_the_roster_at_nights_and_on_a_new_phone(page):
    owner = start_club([*NAMES[1:4], "Ann"])
    night = club_night(owner, [*NAMES[1:4], "Ann"], title="First")
    night.play_round("3,3,3,3")
    night.joined_by("Annie")
    ids, annie = night.ids, owner.club.members.get(name="Annie").pk
    for _ in range(2):
        if page == "night":
            night.do(f"people/{ids['Ann']}/", do="merge", other=ids["Annie"])
        else:
            owner.do(member_page(owner, "Ann"), do="merge", other=annie)
    assert set(roster_of(owner)) == set(night.ids) == set(NAMES[:4])

    new_phone = Visitor(night.url)
    new_phone.do("join/", name="Annie", same="true")
    night.do("claim/", yes=ids["Ann"])
    assert new_phone.night["you"] == ids["Ann"]
    next_week = club_night(owner, NAMES[1:4], title="Second")
    next_week.do("add/", names="annie\nAnn")
    next_week.play_round("4,4,4,4")
    owner.do("roster/", names="Annie")
    assert (season_of(owner), len(roster_of(owner))) == (dict.fromkeys(NAMES[:4], 7), 4)


def test_an_earlier_name_means_its_member_until_it_is_forgotten():
    owner = start_club(["Bob", "Robert"])
    bob, robert = member_page(owner, "Bob"), member_page(owner, "Robert")
    owner.do(bob, do="rename", name="Bob S")
    assert "earlier name of Bob S" in said(owner.post(robert, do="rename", name="Bob"))
    for name in MemberName.objects.filter(name__in=["Bob", "Bob S"]):
        owner.do(bob, do="forget", name=name.pk)
    owner.do(robert, do="rename", name="Bob")
    owner.do("roster/", names="Bob S\nRobert")
    assert set(roster_of(owner)) == {"Bob S", "Bob"}


@pytest.mark.parametrize("in_a_club", [False, True])
def test_a_mistyped_name_is_corrected_or_withdrawn_by_its_person(in_a_club):
    owner = start_club()
    night = club_night(owner, []) if in_a_club else open_night()
    night.do("add/", names="Ann\nBea\nCal")
    night.joined_by("Oops").do("not-me/")
    dot, ann = night.joined_by("Dto"), night.joined_by("Anm")
    ann.do("my-name/", name="ann")
    night.do("draw/")
    dot.do("my-name/", name="Dot")
    assert (list(night.ids), ann.night["you"]) == (NAMES[:4], night.ids["Ann"])
    assert ann.post("my-name/", name="Queen").status_code == 403
    assert "already listed" in said(dot.post("my-name/", name="Bea"))
    assert sorted(MemberName.objects.values_list("name", flat=True)) == NAMES[: 4 * in_a_club]

    for one in (ann, dot):
        one.do("not-me/")
    assert [one["present"] for one in night.night["players"]] == [True, True, True, False]


def test_tapping_the_wrong_member_leaves_them_out_of_the_draw_and_on_the_roster():
    owner = start_club(["Ann"])
    night = club_night(owner, [])
    night.joined_by("Ann").do("not-me/")
    assert (night.ids, roster_of(owner), TieRequest.objects.count()) == ({}, {"Ann": None}, 0)


def test_a_helper_changes_the_night_and_never_the_roster():
    owner = start_club(NAMES[:4], fixed_partners="on")
    tied_account(owner, "Ann", "Annabel")
    night = club_night(owner, NAMES[:4])
    helper, ids = helper_of(night), night.ids
    before, ann = list(owner.club.members.values()), f"people/{night.ids['Ann']}/"
    for fields in ({"do": "rename", "name": "X"}, {"do": "merge", "other": ids["Bea"]}):
        assert helper.post(ann, **fields).status_code == 403
    helper.do(ann, do="untie")
    helper.do(ann, do="keep", table=1)
    helper.do(ann, do="partner", other=ids["Bea"])
    helper.do("add/", names="Cal & Dot")
    helper.do(f"people/{ids['Dot']}/", do="remove")
    assert list(owner.club.members.values()) == before
    assert Night.objects.get().organiser_key not in helper.get("settings/").text


@pytest.mark.parametrize("opened_alone", [False, True])
def test_an_owner_who_hands_over_keeps_no_way_in(opened_alone):
    owner = start_club(NAMES[:4])
    if opened_alone:
        night = Visitor(owner.do("/night/euchre/", where="hall"))
        night.cookies = owner.cookies
        night.do("add/", names="\n".join(NAMES[:4]))
        night.do("club/", club=owner.club.code)
    else:
        night = club_night(owner, NAMES[:4])
    night.play_round()
    invitation, ann = f"organise/{Night.objects.get().organiser_key}/", "Ann"
    night.do(invitation)
    heir = tied_account(owner, ann, "Annabel")
    owner.do("hand-over/", member=owner.club.members.get(name=ann).pk)

    correction = {"round": 1, "table": 1, "scores": "1,2,1,2"}
    assert night.post(invitation).status_code == 403
    assert night.post("score/", **correction).status_code == 403
    heir.do(f"{night.url}score/", **correction)
