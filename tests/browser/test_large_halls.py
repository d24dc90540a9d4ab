"""What only a browser shows of a large hall: its door, its television, and typing its scores."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import press
from tests.browser.test_club_mishaps import page_of
from tests.browser.test_club_nights import heading, inspect

pytestmark = pytest.mark.slow
OUT_OF_SIGHT = """(names) => names.filter((name) => {
  const [box, card] = [name, name.closest("li")].map((one) => one.getBoundingClientRect());
  return box.top < card.top || box.bottom > Math.min(card.bottom, innerHeight) || box.height < 16;
}).length"""


def hall(server, people, game="euchre", **fields):
    organiser = server.client()
    url = organiser.post(f"/night/{game}/", where="hall", **fields).headers["Location"]
    organiser.post(f"{url}add/", names="\n".join(f"Player {n:02}" for n in range(people)))
    return organiser, url


def test_a_round_of_sixteen_tables(new_page, server):
    organiser, url = hall(server, 64, minutes=20)
    organiser.post(f"{url}draw/")
    organiser.post(f"{url}timer/")
    television = new_page(viewport={"width": 1280, "height": 720})
    # Its clock is wrong, as a television's often is.
    television.clock.set_system_time("2020-01-01")
    television.goto(f"{url}tv/")
    expect(television.get_by_role("timer")).to_contain_text("19:")

    desk = page_of(new_page, organiser, f"{url}scores/")
    desk.keyboard.type("9\n4\n100\n3\n7\n\n")
    desk.get_by_label("Go to table").focus()
    desk.keyboard.type("16\n5\n6\n")
    organiser.post(f"{url}score/", round=1, table=5, scores="8,8,8,8")
    expect(desk.get_by_text("3 of 16 tables in. Missing: 2, 3, 4, 6,")).to_be_visible()
    expect(desk.locator("[name='5-score-0']")).to_have_value("8")
    expect(desk.locator("[data-table='3']")).to_contain_text("One of the scores is missing")
    inspect(desk)
    desk.get_by_role("checkbox", name="What I typed is right").check()
    expect(television.locator(".table-card.finished")).to_have_count(4)
    names = television.locator(".table-card bdi")
    assert (names.count(), names.evaluate_all(OUT_OF_SIGHT)) == (64, 0)
    assert names.first.evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)") >= 24
    expect(television.locator("#standings bdi").first).to_be_in_viewport(ratio=0.99)

    phone = new_page()
    phone.goto(url)
    phone.get_by_role("link", name="Standings", exact=True).click()
    expect(heading(phone, "Standings")).to_be_in_viewport()
    phone.get_by_role("link", name="Find my table").click()
    phone.keyboard.type("player 63")
    expect(phone.locator(".table-card:visible")).to_contain_text(["Player 63"])
    expect(phone.locator(".table-card:visible")).to_be_in_viewport()


def test_the_door(new_page, server):
    organiser, url = hall(server, 3, most=5, asks_contact="true")
    phone = new_page()
    phone.goto(url)
    phone.get_by_label("Your name").fill("Ann")
    phone.get_by_text("Not signed up yet?").click()
    phone.get_by_label("Phone or email").fill("555 0142")
    phone.get_by_label("Coming with").fill("Bea")
    inspect(phone)
    press(phone, "Sign up: I’m coming later")
    expect(phone.get_by_label("Bea is here too")).to_be_checked()

    door = page_of(new_page, organiser, f"{url}list/")
    door.get_by_label("Find a name").fill("ann")
    expect(door.locator(".sign-ups li:visible")).to_contain_text(["555 0142"])
    door.get_by_role("button", name="Paid").click()
    door.get_by_role("button", name="Here").click()
    expect(door.get_by_text("5 of 5 places taken · 4 here · 1 paid")).to_be_visible()
    inspect(door)
    expect(heading(phone, "You’re in")).to_be_visible()
