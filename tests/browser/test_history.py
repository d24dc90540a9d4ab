"""History in Chromium: the sheet, the replay viewer, a review, uploads, and every page's checks."""

import json
import random

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from tests.browser import inspecting
from tests.browser.tapping import MY_TURN, log_in_as, play_hand, press, sit_with_bots
from tests.engine.test_egn import one_deal

# The first review on a fresh checkout waits for the kernel to compile.
COMPILING = 600_000
# These become accounts, so no other test on the shared server can go by them.
LONG_NAMES = ["Wolfgang Schimmelpfennig", "WM" * 12, "<b>Bo</b>", "Grandpa Augustus"]


def evenings(player_id):
    """Inside the server's database: for each game, a rated match and then its rematch."""
    from games.accounts.models import Player
    from games.engine import record
    from games.tables.flow import hosting, kinds, play, seating
    from tests.history.tables import change, played
    from tests.rigging import play_on, seeded_tables

    rng, found = random.Random(1), {}
    others = [Player.objects.get_or_create(username=name, name=name)[0] for name in LONG_NAMES]
    people = [Player.objects.get(pk=player_id), *others]
    for slug, game in GAMES.items():
        with seeded_tables(rng):
            table = played(people[: game.seats], rng, game, kinds.PUBLIC, hands=3)
            play_on(change(table, play.start), rng)
        found[slug] = f"/t/{table.code}/match/1/", record.write(table.match)
    late, namesake = (Player.objects.create(username=n, name="Sam", is_guest=True) for n in "ab")
    with seeded_tables(rng):
        table = played(people[:3], rng, GAMES["sheepshead"].sized(3), hands=3)
        table = change(table, hosting.adjust, player_id, title="Friday night at the Oak Leaf")
        table = change(table, hosting.set_size, player_id, 7)
        for player in (people[3], late, namesake):
            table = change(table, seating.sit, player.pk, player.name)
        play_on(change(table, play.start), rng)
    return found | {"evening": f"/t/{table.code}/", "profile": f"/players/{others[0].pk}/"}


def host_of(code):
    from games.tables.models import Seat

    return Seat.objects.get(table__code=code, number=0).player_id


@pytest.fixture(scope="session")
def regular(server):
    """Made once, even by a worker that leaves this module and comes back."""
    client = server.client()
    return client, server.call(evenings, server.call(host_of, client.invite()))


@pytest.fixture
def kept(page, regular):
    client, found = regular
    log_in_as(page, client)
    return found


def cards_on(page, where=".felt"):
    cards = page.locator(f"{where} [data-card]")
    return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def open_viewer(page, url):
    page.goto(url)
    expect(page.locator(".felt-hand .card").first).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("slug", GAMES)
def test_stepping_through_a_hand_from_one_seat_and_with_the_cards_open(page, kept, slug):
    match, record = kept[slug]
    index, hand = next(
        (n, one) for n, one in enumerate(record["hands"]) if "play" in one["actions"][-1]
    )
    page.goto(match)
    page.locator(".sheet a").nth(index).click()
    caption, slider = page.locator(".viewer-caption"), page.get_by_role("slider", name="Step")
    expect(caption).to_contain_text(f"dealt hand {index + 1}.")
    expect(page.locator(".felt-hand [data-card]")).to_have_count(len(hand["deal"][0]))
    assert cards_on(page, ".felt-hand") == set(hand["deal"][0])
    assert not cards_on(page) & {card for cards in hand["deal"][1:] for card in cards}

    for action in hand["actions"]:
        page.keyboard.press("ArrowRight")
        if action.startswith("play") and "face down" not in caption.text_content():
            expect(page.locator(f'.felt-middle [data-card="{action[-2:]}"]')).to_be_visible()
    expect(slider).to_have_value(str(len(hand["actions"])))
    expect(page.get_by_role("log").locator("p").last).to_contain_text("took the trick.")
    press(page, "Back")
    expect(slider).to_have_value(str(len(hand["actions"]) - 1))
    press(page, "Forwards")
    press(page, "Forwards")
    expect(caption).to_contain_text(f"dealt hand {index + 2}.")
    page.keyboard.press("PageUp")
    expect(caption).to_contain_text(f"dealt hand {index + 1}.")

    page.get_by_label("Seen from").select_option("2")
    expect(page.locator(f'.felt-hand [data-card="{hand["deal"][2][0]}"]')).to_be_visible()
    page.get_by_label("All cards open").check()
    expect(page.locator(f'.felt [data-card="{hand["deal"][1][0]}"]')).to_be_visible()
    assert cards_on(page) >= {card for cards in hand["deal"] for card in cards}
    # Reaching the checkbox scrolled the panel, perhaps with a button half under the stepper.
    page.locator(".stepper").evaluate("stepper => stepper.parentElement.scrollTo(0, 0)")
    assert inspecting.faults(page) == []


def test_a_shared_hand_opens_for_a_stranger_as_it_was_seen(page, new_page, kept):
    match, record = kept["euchre"]
    open_viewer(page, f"{match}replay/?hand=2&seat=1")
    press(page, "Share this hand")
    stranger = new_page()
    open_viewer(stranger, page.locator(".viewer-link input").input_value())
    assert cards_on(stranger, ".felt-hand") == set(record["hands"][1]["deal"][1])
    expect(stranger.locator(".viewer-hand option")).to_have_count(1)
    press(stranger, "Forwards")
    expect(stranger.get_by_role("slider", name="Step")).to_have_value("1")


@pytest.mark.slow
def test_taking_a_hint_and_opening_the_review_and_the_sheet(page, server):
    sit_with_bots(page, server, "euchre", stick_the_dealer="true")
    page.locator(MY_TURN).first.wait_for()
    asked = page.locator(".felt-prompt").text_content()
    press(page, "Hint")
    expect(page.locator(".felt .suggested").first).to_be_visible()
    assert page.locator(".felt-prompt").text_content() != asked
    play_hand(page, bold=True)

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Review this hand").click()
    viewer = opened.value
    expect(viewer.get_by_role("heading", name="This hand")).to_be_focused(timeout=COMPILING)
    expect(viewer.locator(".viewer-review")).to_contain_text("decision")
    viewer.close()

    press(page, "Score sheet")
    expect(page.get_by_role("dialog").locator(".sheet tbody tr")).to_have_count(1)
    assert inspecting.faults(page) == []
    with page.context.expect_page() as opened:
        page.get_by_role("dialog").get_by_role("link", name="Seal").click()
    expect(opened.value.get_by_text("This browser noted the same seal")).to_be_visible()
    expect(opened.value.get_by_text("Revealed when the last hand is over.")).to_be_visible()


@pytest.mark.slow
def test_an_uploaded_blunder_is_flagged_with_its_cost_and_hindsight_apart(page):
    # Seat 1 orders the dealer up, alone, with no trump and no ace. The file stops a trick later.
    blunder = one_deal(tricks="9c Ac Kc", isAlone=True)
    blunder["deals"][0]["initialState"]["playerCards"] = [[], ["9c", "Tc", "9s", "Ts", "9d"]]
    page.goto("/history/upload/")
    file = {"name": "game.egn", "mimeType": "text/plain", "buffer": json.dumps(blunder).encode()}
    page.get_by_label("A record").set_input_files(file)
    press(page, "Open it")
    expect(page.locator(".felt-hand .guessed").first).to_be_visible()
    page.get_by_label("Seen from").select_option("1")
    expect(page.locator('.felt-hand [data-card="TS"]')).to_be_visible()
    press(page, "Review this hand")
    expect(page.locator(".viewer-review")).to_contain_text("clear mistake", timeout=COMPILING)

    grade = page.locator(".grade.mistake")
    expect(grade).to_contain_text("Here Bo chose: order alone. That cost about")
    expect(grade).to_contain_text("Better: pass.")
    expect(grade).to_contain_text("Bidding on too little")
    expect(grade).to_contain_text("deals of 100; after passing, in")
    grade.get_by_text("A likely layout").click()
    expect(grade.locator("dd .card-text")).to_have_count(23)
    expected, hindsight = grade.locator("table").all()
    expect(expected.locator("tr")).to_have_count(3)
    expect(hindsight).to_be_hidden()
    grade.get_by_text("Hindsight, with all cards open").click()
    expect(hindsight).to_be_visible()
    assert inspecting.faults(page) == []


@pytest.mark.slow
def test_a_match_review_leads_to_its_costliest_decision(page, kept):
    page.goto(kept["euchre"][0])
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.get_by_role("heading", name="The match")).to_be_focused(timeout=COMPILING)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    answer = page.request.get(f"{kept['euchre'][0]}replay/review.json?seat=0").json()
    mistakes = [one for hand in answer["hands"].values() for one in hand if one["clear"]]
    listed = page.locator(".viewer-review section").last.get_by_role("button")
    expect(listed).to_have_count(min(len(mistakes), 5))
    worst = max(mistakes, key=lambda one: one["loss"])
    listed.first.click()
    expect(page.locator(".grade.mistake")).to_be_visible()
    expect(page.locator(".viewer-hand")).to_have_value(str(worst["hand"]))
    expect(page.get_by_role("slider")).to_have_value(str(worst["action"]))

    open_viewer(page, f"{kept['euchre'][0]}replay/")
    assert inspecting.layout_faults(page) == []
    for mistake in mistakes:
        if (mistake["hand"], mistake["action"]) != (0, 0):
            press(page, "Next mistake")
        expect(page.locator(".viewer-hand")).to_have_value(str(mistake["hand"]))
        expect(page.get_by_role("slider")).to_have_value(str(mistake["action"]))
    expect(page.get_by_role("button", name="Next mistake")).to_be_hidden()


def test_progress_stays_in_sight_and_a_full_queue_is_explained(page, kept):
    answer = {"status": 200, "json": {"done": False, "progress": 0.25, "hands": {}}}
    page.route("**/review.json*", lambda route: route.fulfill(**answer))
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{kept['sheepshead'][0]}replay/?step=99&review=match")
    bar = page.get_by_role("progressbar", name="Reviewing")
    expect(bar).to_have_js_property("value", 0.25)
    expect(bar).to_be_in_viewport(ratio=1)
    answer.update(status=503, json={"message": "Many hands are waiting."})
    expect(page.get_by_role("alert")).to_have_text("Many hands are waiting.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(bar).to_be_hidden()
    expect(page.get_by_role("button", name="Review the session")).to_be_enabled()
    page.errors[:] = [error for error in page.errors if "503" not in error]


def test_the_host_works_out_who_owes_whom_and_shares_the_sheet(page, kept):
    page.goto(f"{kept['evening']}match/2/")
    page.get_by_role("link", name="Share or settle up").click()
    page.get_by_label("What is a chip worth?").fill("25¢")
    press(page, "Work it out")
    debt = page.get_by_role("table", name="Who owes whom, at 0.25 a chip").locator("th").first
    expect(debt).to_be_visible()
    page.wait_for_load_state()
    press(page, "Share as text")
    text = page.locator(".evening-text textarea")
    expect(text).to_be_focused()
    assert debt.text_content() in text.input_value()
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(debt).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(("match", "seats", "cards"), [(1, 3, 10), (2, 7, 6)])
def test_the_viewer_seats_a_table_of_any_size(page, kept, match, seats, cards):
    open_viewer(page, f"{kept['evening']}match/{match}/replay/?open=1")
    expect(page.locator(".viewer-seat option")).to_have_count(seats)
    expect(page.locator(".felt-hand [data-card]")).to_have_count(cards)
    assert inspecting.layout_faults(page) == []


def test_a_large_file_is_refused_before_it_is_sent(page):
    page.goto("/history/upload/")
    field = page.get_by_label("A record")
    field.set_input_files({"name": "x", "mimeType": "text/plain", "buffer": b" " * (2**20 + 1)})
    assert "the limit is 1 MB" in field.evaluate("input => input.validationMessage")


PAGES = {
    "history": "/history/",
    "statistics": "/history/?game=sheepshead",
    "euchre match": "{euchre[0]}",
    "sheepshead session": "{evening}match/2/",
    "evening": "{evening}evening/",
    "seal": "{sheepshead[0]}seal/",
    "leaderboard": "/leaderboard/",
    "profile": "{profile}",
    "upload": "/history/upload/",
}


@pytest.mark.parametrize("url", PAGES.values(), ids=PAGES)
@pytest.mark.slow
def test_every_page_passes_inspection_with_the_longest_names(page, kept, url):
    assert page.goto(url.format(**kept)).ok
    assert inspecting.faults(page) == []
