"""Whole nights, each person on a phone of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import inspecting
from tests.browser.tapping import MATCH_OVER, MY_TURN, log_in_as, press, take_turn
from tests.rig.processes import wait_until

pytestmark = pytest.mark.slow
NAMES = [
    *("Ann Kowalski", "Bea", "Cal", "Dot", "Eli", "Florence Vandenberg", "Gus", "Hal", "Ida"),
    *("Jo", "Kit", "Lou", "Max"),
]


def inspect(page):
    assert inspecting.faults(page, sizes=[(360, 640), (1440, 900)]) == []


def unfold(page, name):
    page.locator("summary", has_text=name).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def heading(page, name):
    return page.get_by_role("heading", name=re.compile(name)).first


def join(page, url, name):
    page.goto(url)
    page.get_by_label("your name").last.fill(name)
    press(page, "Join")
    expect(heading(page, "You’re in")).to_be_visible()
    return page


def fill_in_score(page, *scores):
    for box, score in zip(page.locator("[name^=score-]").all(), scores, strict=True):
        box.fill(str(score))


def enter_the_rest(organiser, tables):
    while organiser.get_by_role("link", name="Enter score").count():
        follow(organiser, "Enter score")
        fill_in_score(organiser, 6 + tables, 4)
        press(organiser, "Save the score")
        expect(heading(organiser, r"^Round \d+$")).to_be_visible()
        tables -= 1


def test_a_hall_night_of_fourteen(new_page, server):
    organiser, ann = new_page(), new_page()
    organiser.goto("/")
    follow(organiser, "Run a club night")
    organiser.get_by_label("Name").first.fill("Tuesday Euchre")
    inspect(organiser)
    press(organiser, "Open the night")
    organiser.get_by_label("Or list them yourself").fill("\n".join(NAMES))
    press(organiser, "Add names")
    expect(organiser.get_by_text("13 here: 3 tables, and 1 sits out")).to_be_visible()
    inspect(organiser)
    url = organiser.url
    television = new_page(viewport={"width": 1280, "height": 720})
    television.goto(f"{url}tv/")
    inspect(television)
    ann.goto(f"/join/?code={organiser.locator('.short-code').inner_text()}")
    inspect(ann)
    press(ann, "Ann Kowalski")

    press(organiser, "Draw round 1")
    expect(heading(television, "Round 1")).to_be_visible()
    expect(heading(ann, "Round 1: (table [123], with|you have a bye)")).to_be_visible()
    late = join(new_page(), url, "Ned")
    enter_the_rest(organiser, 3)
    press(ann, "Step out or leave")
    expect(organiser.get_by_text("13 here")).to_be_visible()

    press(organiser, "Draw round 2")
    expect(heading(late, "Round 2: table [123], with")).to_be_visible()
    expect(heading(ann, "You are out of the draw")).to_be_visible()
    fill_in_score(late, 19, 5)
    inspect(late)
    press(late, "Send the score")
    expect(heading(organiser, "1 of 3 tables finished")).to_be_visible()
    expect(television.locator(".table-card.finished")).to_contain_text("19")
    inspect(organiser)
    follow(organiser, "Change score")
    fill_in_score(organiser, "abc", 5)
    press(organiser, "Save the score")
    expect(organiser.locator("[name^=score-]:invalid")).to_be_focused()
    fill_in_score(organiser, 9, 5)
    inspect(organiser)
    press(organiser, "Save the score")
    expect(television.locator(".table-card.finished")).not_to_contain_text("19")
    inspect(television)
    for path in ("print/", "print/?what=cards", "rounds/", "settings/"):
        organiser.goto(url + path)
        inspect(organiser)
    organiser.goto(url)
    enter_the_rest(organiser, 2)
    press(organiser, "End the night")

    expect(late.get_by_text(re.compile(r"You came \w+, with [59]\."))).to_be_visible()
    inspect(late)
    night = late.request.get(f"{url}night.json").json()
    ids = {one["name"]: one["id"] for one in night["players"]}
    first, second = (
        [*(seat for table in one["tables"] for seat in table["seats"]), *one["byes"]]
        for one in night["rounds"]
    )
    assert len(ids) == 14
    assert (set(ids.values()) - set(first), set(ids.values()) - set(second)) == (
        {ids["Ned"]},
        {ids["Ann Kowalski"]},
    )


def test_an_online_night_of_nine(new_page, server):
    host, organiser = server.client(), new_page()
    url = host.post("/night/euchre/", hands=1, pace="instant", level="club").headers["Location"]
    log_in_as(organiser, host)
    phones = [join(new_page(reduced_motion="reduce"), url, name) for name in NAMES[:9]]
    organiser.goto(url)
    expect(organiser.get_by_text("9 here: 3 tables, with 3 bots")).to_be_visible()
    press(organiser, "Draw round 1")
    for phone in phones:
        phone.wait_for_url("**/t/*/")
    first_tables = [phone.url for phone in phones]
    assert len(set(first_tables)) == 3
    expect(organiser.get_by_text("Hand 1 of 1")).to_have_count(3)
    inspect(organiser)

    # One table plays by tapping. At the others the organiser stands bots in for everyone.
    playing = [phone for phone in phones if phone.url == first_tables[0]]
    for table in host.get(f"{url}night.json").json()["rounds"][0]["tables"]:
        if not first_tables[0].endswith(table["url"]):
            for person in filter(None, table["seats"]):
                host.post(f"{url}stand-in/", person=person)
    phone = playing[0]

    def over():
        for one in playing:
            if one.locator(MY_TURN).count():
                take_turn(one, bold=True)
        return any("/t/" not in one.url or one.locator(MATCH_OVER).count() for one in playing)

    wait_until(over, "the hand to end", 600)
    # Nobody taps anything: the page brings them back by itself.
    phone.wait_for_url(f"**{url}")
    expect(phone.locator(".standings tbody tr")).to_have_count(9)
    inspect(phone)

    press(organiser, "Draw round 2")
    for phone, before in zip(phones, first_tables, strict=True):
        phone.wait_for_url(lambda now, before=before: "/t/" in now and now != before)


def test_a_club_from_its_spreadsheet_to_its_next_night(page):
    page.goto("/accounts/signup/?next=/night/sheepshead/")
    page.locator("[name=username]").fill("Club Secretary")
    page.locator("[name=password1]").fill("a long password")
    page.locator("main form button").last.click()
    page.get_by_label("Name").first.fill("Elm Street Sheepshead")
    unfold(page, "Rules and settings")
    page.get_by_role("radio", name="Tavern").check()
    unfold(page, "Play every week?")
    inspect(page)
    press(page, "Start a club")
    follow(page, "Bring in names and scores")
    rows = (f"{name}\t{n - 3}\t{6 - 2 * n}" for n, name in enumerate(NAMES[:6]))
    page.get_by_label("paste them").fill("\n".join(["Name\t1/2/25\t1/9/25", *rows]))
    inspect(page)
    press(page, "Show me what it says")
    press(page, "The month: 1/31")
    inspect(page)
    press(page, "Store it")
    inspect(page)
    follow(page, "Ann Kowalski")
    inspect(page)
    page.go_back()
    follow(page, "Open the next night")
    press(page, "As last time")
    expect(page.locator("[name=came]:checked")).to_have_count(6)
    inspect(page)
    page.get_by_role("button", name="Open the night").click()
    press(page, "Draw round 1")
    unfold(page, "Who’s here")
    follow(page, "Bea")
    inspect(page)
    page.go_back()
    follow(page, "Enter score")
    fill_in_score(page, 8, 4, 3, 3, 3, 2)
    for lost in page.get_by_role("radio", name="Lost").all()[2:]:
        lost.check()
    expect(page.get_by_text("1 more won than lost so far")).to_be_visible()
    inspect(page)
    page.locator("[name=score-5]").fill("3")
    press(page, "Save the score")
    expect(heading(page, "Round 1 is finished")).to_be_visible()
    expect(page.locator("#counting")).to_contain_text("leaster")
