"""Home, rules, help and error pages in Chromium, at every size, in light and dark."""

import re

import pytest

from games.catalog import GAMES
from tests.browser import inspecting, tapping
from tests.browser.tapping import expect

EVERY_RULE = {
    "euchre": "preset=canadian&hands=8&loner_lead=loner&natural_trump=1&farmers_hand=1"
    "&defend_alone=1&euchred_loner=4",
    "sheepshead": "preset=jack&hands=12&picker_pays_all=1&cracking=1&blitz=1&seats=7",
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


def test_home_has_no_faults_with_a_match_waiting_and_every_fold_open(page, server):
    client = server.client()
    client.invite("sheepshead")
    tapping.log_in_as(page, client)
    page.goto("/")
    expect(page.get_by_role("link", name="Back to Sheepshead with")).to_be_in_viewport()
    for fold in page.locator("summary").all():
        fold.click()
    assert inspecting.faults(page, sizes=SIZES) == []


def test_an_error_page_has_no_faults(page):
    page.goto("/nowhere/")
    assert inspecting.faults(page, sizes=SIZES) == []
    forgive(page, 404)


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
