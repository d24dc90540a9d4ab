"""Home, rules, help and error pages in Chromium, at every size, in light and dark."""

import re

import pytest

from games.catalog import GAMES
from games.home.models import Announcement
from tests.browser import inspecting, tapping
from tests.browser.tapping import expect
from tests.rig.processes import wait_until

EVERY_RULE = {
    "euchre": "preset=canadian&hands=8&loner_lead=loner&natural_trump=1&farmers_hand=1"
    "&defend_alone=1&euchred_loner=4&low_card=7&benny=1&partners_best=1&super_euchre=1&misdeal=1",
    "sheepshead": "preset=jack&hands=12&picker_pays_all=1&cracking=1&blitz=1&seats=7"
    "&trump_suit=c&misdeal=1&all_pass=schwanzer&partner_recrack=1&max_double=8",
}
# WCAG's reflow width: a desktop window at 400%.
SIZES = [*inspecting.SIZES, (320, 256)]


def forgive(page, status):
    """Chromium logs an error page's own status as an error."""
    page.errors[:] = [error for error in page.errors if f"status of {status}" not in error]


@pytest.mark.parametrize(
    "url",
    [
        "/rules/",
        "/rules/glossary/",
        "/rules/euchre/",
        "/rules/sheepshead/?preset=tavern",
        "/rules/euchre/sheet/",
        "/rules/sheepshead/sheet/?preset=tavern",
        "/rules/sheepshead/house/?preset=tavern&seats=6&title=Friday",
        "/help/",
        f"/help/?q=schneider+{'w' * 60}",
        "/help/lost-double/",
    ],
)
@pytest.mark.slow
def test_the_page_has_no_faults(page, url):
    page.goto(url)
    assert inspecting.faults(page, sizes=SIZES) == []


@pytest.mark.slow
def test_home_has_no_faults_with_a_match_waiting_and_every_fold_open(page, server):
    client = server.client()
    client.invite("sheepshead")
    tapping.log_in_as(page, client)
    page.goto("/")
    expect(page.get_by_role("link", name="Back to Sheepshead with")).to_be_in_viewport()
    for fold in page.locator("summary").all():
        fold.click()
    assert inspecting.faults(page, sizes=SIZES) == []


@pytest.mark.slow
def test_an_error_page_has_no_faults(page):
    page.goto("/nowhere/")
    assert inspecting.faults(page, sizes=SIZES) == []
    forgive(page, 404)


def test_play_pressed_twice_opens_one_table_and_after_going_back_another(page):
    page.goto("/")
    first, second = page.evaluate(
        """() => {
          const form = document.querySelector("#play-euchre");
          const send = () => fetch(form.action, { method: "POST", body: new FormData(form) });
          return Promise.all([send(), send()].map(async (answer) => (await answer).url));
        }"""
    )
    assert first == second
    assert "/t/" in first
    tables = set()
    for _ in range(2):
        tapping.press(page, "Play Sheepshead")
        page.wait_for_url("/t/*/")
        tables.add(page.url)
        page.go_back()
    assert len(tables) == 2


def test_a_form_that_the_back_button_takes_from_the_cache_is_a_new_one(page):
    page.goto("/help/contact/")
    drawn = page.locator("[name=once]").input_value()
    page.goto("/help/")
    page.go_back()
    expect(page.locator("[name=once]")).not_to_have_value(drawn)


def announce(text):
    Announcement.objects.all().delete()
    if text:
        Announcement.objects.create(text=text)


@pytest.mark.slow
def test_an_announcement_comes_to_open_pages_and_goes_again(new_page, server):
    table, reading = new_page(), new_page()
    tapping.sit_with_bots(table, server, "euchre")
    asked = []
    table.on("request", lambda request: asked.append(request.url))
    reading.clock.install()
    reading.goto("/help/")
    bars = [each.get_by_role("complementary", name="Announcement") for each in (table, reading)]
    try:
        server.call(announce, "<b>Supper</b> at six")
        expect(bars[0]).to_contain_text("<b>Supper</b> at six")
        assert not [url for url in asked if "/announcement/" in url]

        def half_a_minute_later():
            reading.clock.fast_forward(30_000)
            return bars[1].is_visible()

        wait_until(half_a_minute_later, "the announcement")
        assert inspecting.faults(reading, sizes=SIZES[:1]) == []
        tapping.press(reading, "Hide the announcement")
        expect(bars[1]).to_be_hidden()
    finally:
        server.call(announce, "")
    expect(bars[0]).to_be_hidden()


@pytest.mark.slow
def test_a_stuck_player_searches_and_then_writes(page):
    page.goto("/help/")
    page.get_by_label("Search the help").fill("who's my partner")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Who is my partner?").click()
    page.get_by_role("link", name="Write to us").click()
    page.get_by_label("What happened?").fill("I still can't tell.")
    page.get_by_label("Your email").fill("ann@home")
    tapping.press(page, "Send")
    expect(page.get_by_text("Enter a valid email address.")).to_be_visible()
    assert inspecting.faults(page, sizes=SIZES) == []
    page.get_by_label("Your email").fill("ann@example.org")
    tapping.press(page, "Send")
    expect(page.get_by_role("status")).to_contain_text("Thank you")
    forgive(page, 400)


def test_the_exercises_are_marked(page):
    page.goto("/rules/euchre/")
    wins, may = page.locator(".exercise").nth(1), page.locator(".exercise").nth(4)
    for card, verdict in (("ace of hearts", "Not quite."), ("jack of diamonds", "Right.")):
        wins.get_by_role("button", name=card).click()
        expect(wins.get_by_role("status")).to_contain_text(verdict)
    for card, verdict in (("king of spades", "Not quite."), ("queen of spades", "Right.")):
        may.get_by_role("button", name=card).click()
        expect(may.get_by_role("status")).to_be_empty()
        may.get_by_role("button", name="Check").click()
        expect(may.get_by_role("status")).to_contain_text(verdict)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_sheet_prints_on_one_page_even_with_every_house_rule(page, game):
    page.goto(f"/rules/{game}/sheet/?{EVERY_RULE[game]}")
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_every_card_is_drawn_with_its_index_inside_a_fanned_strip(page):
    page.goto("/rules/euchre/learn/")
    page.locator("#card-back").wait_for(state="attached")
    pack = sorted({card for game in GAMES.values() for card in game.pack})
    indexes = page.evaluate(
        """(pack) => {
          document.querySelector("#card-back").closest("svg").removeAttribute("hidden");
          return pack.map((card) => {
            const marks = [...document.querySelector(`#card-${card} > g`).children].slice(0, 2);
            const [rank, suit] = marks.map((mark) => mark.getBBox());
            const scale = marks[1].transform.baseVal.consolidate().matrix;
            const right = Math.max(rank.x + rank.width, scale.e + scale.a * (suit.x + suit.width));
            return [marks.map((mark) => mark.href.baseVal), rank.height, right];
          });
        }""",
        pack,
    )
    for card, (marks, height, right) in zip(pack, indexes, strict=True):
        assert marks == [f"#rank-{card[0]}", f"#suit-{card[1]}"]
        # Of a card 200 wide, of which a fan shows the left 60 or more.
        assert height >= 50
        assert right <= 60


@pytest.mark.slow
def test_chromium_would_install_the_site(page):
    page.goto("/")
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's browser context is a private window.
    assert {each["errorId"] for each in obstacles} <= {"in-incognito"}


def test_the_wordmark_breaks_only_between_its_words_on_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto("/")
    lines = "name => name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight)"
    assert page.locator(".site-header .wordmark span").evaluate(lines) == 2
