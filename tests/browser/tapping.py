"""Playing at the table page as a person would: by tapping what is on the screen."""

from playwright.sync_api import expect

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)

HAND_OVER = ".felt-summary[data-outcome=hand]:not([hidden])"
MATCH_OVER = ".felt-summary:not([hidden], [data-outcome=hand])"
MY_TURN = ".held.legal, .felt-choices button"
_OPEN = ":not([aria-disabled], [aria-pressed=true])"
# What to tap, most wanted first. Together they finish any turn.
TAPS = [
    ".landing:not([hidden])",
    f'.felt-choices button:not([data-action=""], [data-action=pass], .apart){_OPEN}',
    f".held.legal{_OPEN}",
    f".felt-choices button[aria-pressed]{_OPEN}",
    f".felt-choices button{_OPEN}",
]


def log_in_as(page, client):
    """Give the page the cookies of a `server.client()`."""
    cookies = [{"name": n, "value": v, "url": client.url} for n, v in client.cookies.items()]
    page.context.add_cookies(cookies)


def open_table(page, code):
    page.goto(f"/t/{code}/")
    page.locator(".felt-seat[data-place]").first.wait_for(state="attached")


def sit_with_bots(page, server, game, record=None, seat=None, **fields):
    """Open a table of quick bots, at the end of `record` if given. Returns its code."""
    client = server.client()
    code = client.play(game, **fields)
    if record:
        server.rig(code, record, seat)
    log_in_as(page, client)
    open_table(page, code)
    return code


def held(page, card):
    return page.locator(f'.felt-hand button:has([data-card="{card}"])')


def hand(page):
    cards = page.locator(".felt-hand [data-card]")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def prefer(page, *labels):
    """Change these preferences, and wait until they are saved."""
    press(page, "Menu")
    press(page, "Preferences")
    for label in labels:
        with page.expect_response("**/preferences/"):
            page.get_by_role("dialog").locator("label", has_text=label).click()
    press(page, "Close")


def tap_card(page, card):
    """Tap it by its index, where no neighbour covers it."""
    held(page, card).click(position={"x": 20, "y": 30})


def play_card(page, card):
    """Tap it, and then the table if that only lifted it."""
    tap_card(page, card)
    if page.locator(".landing").is_visible():
        page.locator(".landing").click()


def take_turn(page, *, bold=False):
    """Wait for this page's turn and take it. It passes when it can, unless `bold`."""
    page.locator(MY_TURN).first.wait_for()
    passing = page.locator(".felt-choices [data-action=pass]")
    if not bold and passing.count():
        passing.click()
        return
    while True:
        selector = page.evaluate("all => all.find(one => document.querySelector(one))", TAPS)
        control = page.locator(selector).first
        # A card or a suit is only chosen, unless one tap plays it.
        if ".held" in selector:
            card = control.locator("[data-card]").get_attribute("data-card")
            tap_card(page, card)
            if not held(page, card).count():
                return
        else:
            control.click()
            if "button[aria-pressed]" not in selector:
                return


def step(page, *, bold=False):
    """Take a turn or deal the next hand, if the table is waiting for either. Never waits.

    For tables with several people: call it for each of their pages, round and round.
    """
    if page.locator(MY_TURN).count():
        take_turn(page, bold=bold)
        return True
    onward = page.locator(f"{HAND_OVER} .summary-foot > button:not([hidden], [aria-disabled])")
    if onward.count():
        onward.click()
        return True
    return False


def play_hand(page, *, bold=False):
    """Play until the summary of the hand shows."""
    while True:
        page.locator(f"{MY_TURN}, {HAND_OVER}, {MATCH_OVER}").first.wait_for()
        if page.locator(f"{HAND_OVER}, {MATCH_OVER}").count():
            return
        take_turn(page, bold=bold)


def next_hand(page):
    this_hand = page.locator(".summary-head .eyebrow").text_content()
    press(page, "Next hand")
    expect(page.locator(".summary-head").get_by_text(this_hand, exact=True)).to_have_count(0)


def play_match(page, *, bold=False):
    """Play, as the only person at the table, until the result of the match shows."""
    play_hand(page, bold=bold)
    while not page.locator(MATCH_OVER).count():
        next_hand(page)
        play_hand(page, bold=bold)
