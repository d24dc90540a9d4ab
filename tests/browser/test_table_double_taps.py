"""Two taps 200 ms apart do what one does, whatever the first one brings under the finger."""

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.engine.actions import cards_of
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser import inspecting, tapping
from tests.browser.positions import FOR_THREE, PHASES, first, opening, position
from tests.browser.staging import Stage

CONTROLS = ".felt-choices button, [data-phase=play] .legal, .felt-summary :is(button, summary)"
ALWAYS_THERE = ".table-bar button, .felt-tool"
# Each control's name, a point on it that no neighbour covers, and whether it is ready.
FIND = """(selector) => Object.fromEntries([...document.querySelectorAll(selector)]
  .filter((one) => one.checkVisibility({ visibilityProperty: true }))
  .map((one) => {
    one.scrollIntoView({ block: "nearest" });
    const box = one.getBoundingClientRect();
    const x = one.matches(".held") ? box.x + 22 : box.x + box.width / 2;
    const y = box.y + Math.min(box.height / 2, 30);
    return [one.firstChild?.dataset?.card ?? one.innerText, { x, y, ready: !one.ariaDisabled }];
  }))"""
# A closed dialog stays in the page until the next frame.
EFFECTS = """() => ({
  sent: sent.splice(0),
  address: location.href,
  open: [...document.querySelectorAll("[open], [aria-pressed=true], :checked")]
    .filter((one) => !one.closest("dialog:not([open])"))
    .map((one) => one.ariaLabel ?? one.name ?? one.localName),
  asked: document.querySelector(".felt-prompt").textContent,
})"""
COUNT_SENT = """async () => {
  const { send } = WebSocket.prototype;
  window.sent = [];
  WebSocket.prototype.send = function (text) {
    if (!text.includes("ping")) sent.push(JSON.parse(text));
    send.call(this, text);
  };
}"""
# The test says how long after the last each tap comes, so a busy machine cannot stretch it.
TAP_CLOCK = """{
  let now = 0;
  window.gap = 1000;
  addEventListener("pointerdown", () => { now += gap; gap = 1000; }, { capture: true });
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""


class Sitting:
    """A staged table that answers each action between the two taps, as a quick server does."""

    def __init__(self, new_page, server, game, size=(390, 844)):
        viewport = {"width": size[0], "height": size[1]}
        self.page = new_page(double_taps=True, reduced_motion="reduce", viewport=viewport)
        self.page.add_init_script(TAP_CLOCK)
        self.stage = Stage(self.page, server, game)
        self.page.evaluate(COUNT_SENT)
        self.match, self.faults = None, []

    def tap(self, at, after=None):
        if after:
            self.page.evaluate("(ms) => { gap = ms; }", after)
        self.page.touchscreen.tap(at["x"], at["y"])

    def find(self, selector):
        return self.page.evaluate(FIND, selector)

    def begin(self, match):
        self.match = match
        self.stage.jump_to(match)

    def double_tap(self, at, name):
        """Returns the messages that it sent."""
        self.tap(at)
        once = self.page.evaluate(EFFECTS)
        sent = once["sent"]
        for message in sent:
            if message["type"] in ("act", "rematch"):
                self.stage.jump_to(self._answer(message.get("action")))
                once = self.page.evaluate(EFFECTS)
        self.tap({"x": at["x"] + 3, "y": at["y"] - 2}, after=200)
        if (twice := self.page.evaluate(EFFECTS)) != once | {"sent": []}:
            self.faults.append(f"{self.page.viewport_size} {name}: {once}, then {twice}")
        return sent

    def _answer(self, action):
        if action not in self.match.legal():
            return opening(self.match.game)
        match = self.match.act(action)
        while match.to_act:
            match = match.act(match.legal()[0])
        return match

    def ready(self, name):
        """Where the control is, once enough cards or a suit have been chosen for it."""
        at = self.find(CONTROLS)[name]
        for choice, spot in ({} if at["ready"] else self.find(".held.legal, .suit-choice")).items():
            self.double_tap(spot, choice)
            if (at := self.find(CONTROLS)[name])["ready"]:
                break
        return at

    def try_every_control(self, match):
        """Returns the names of those tried, with any that a button brought up."""
        self.begin(match)
        names = list(self.find(CONTROLS))
        ways = [[name] for name in names]
        while ways:
            for name in (way := ways.pop()):
                sent = self.double_tap(self.ready(name), name)
            if not sent:
                fresh = [name for name in self.find(CONTROLS) if name not in names]
                names += fresh
                ways += [[*way, name] for name in fresh]
                for target in self.find(".landing").values():
                    self.double_tap(target, "the table")
            if ways:
                self.begin(match)
        return names

    def try_the_bar_and_the_menu(self):
        for name, at in self.find(ALWAYS_THERE).items():
            self.double_tap(at, name)
            self.close_dialogs()
        menu = self.find(".menu-button").popitem()[1]
        self.tap(menu)
        self.page.get_by_text("More", exact=True).click()
        items = list(self.find(".menu-items button"))
        self.close_dialogs()
        for name in items:
            self.tap(menu)
            # On a low screen the menu scrolls, so each is found only when its turn comes.
            item = self.page.get_by_role("dialog").get_by_role("button", name=name)
            item.scroll_into_view_if_needed()
            box = item.bounding_box()
            self.double_tap({"x": box["x"] + box["width"] / 2, "y": box["y"] + 24}, name)
            self.close_dialogs()

    def close_dialogs(self):
        for at in self.find("dialog[open] .table-dialog-close").values():
            self.double_tap(at, "Close")


@pytest.mark.slow
@pytest.mark.parametrize("size", inspecting.SIZES, ids=lambda size: f"{size[0]}x{size[1]}")
def test_every_control_in_every_phase(new_page, server, size):
    tried = set()
    for game in (EUCHRE, SHEEPSHEAD):
        table = Sitting(new_page, server, game, size)
        for phase in PHASES[game]:
            tried.update(table.try_every_control(position(game, phase)))
        if game is EUCHRE:
            table.begin(position(game, "play"))
            table.try_the_bar_and_the_menu()
        assert table.faults == []
    assert {"Back", "Swap these", "Put under", "Next hand", "Play again"} < tried


def test_bury_calls_no_partner_but_quick_taps_on_two_cards_lift_both(new_page, server):
    table = Sitting(new_page, server, SHEEPSHEAD)
    table.begin(position(SHEEPSHEAD, "bury"))
    left, right, *_ = table.find("button.held").values()
    edge = (left["x"] + right["x"]) / 2
    table.tap({**left, "x": edge - 8})
    table.tap({**right, "x": edge + 20}, after=150)
    expect(table.page.locator(".held[aria-pressed]")).to_have_count(2)
    ((_, bury),) = table.find(CONTROLS).items()
    (sent,) = table.double_tap(bury, "Bury")
    assert (len(cards_of(sent["action"])), table.faults) == (2, [])
    table.page.get_by_role("button", name="Go alone").press("Enter")
    assert table.stage.heard(2)[1]["action"] == "alone"


def leads_from_two_rows(view):
    return view.phase == "play" and view.legal and not view.trick and not view.tricks


def test_a_card_that_a_tap_uncovers_is_not_played_by_the_next(new_page, server):
    table, match = Sitting(new_page, server, SHEEPSHEAD), first(FOR_THREE, leads_from_two_rows)
    table.begin(match)
    front = table.page.locator(".held:not(.behind)").first.bounding_box()
    at = {"x": front["x"] + 30, "y": front["y"] + 20}
    table.tap(at)
    table.stage.heard(1)
    # The same lead again, so that whatever is now under the finger could be played.
    table.stage.jump_to(match)
    table.page.locator(".held:not(.behind)").first.evaluate("(card) => card.remove()")
    table.tap(at, after=200)
    assert len(table.page.evaluate("sent")) == 1
    table.tap(at)
    assert len(table.page.evaluate("sent")) == 2


def test_a_form_is_sent_once_however_slow_the_answer(new_page):
    page, posts = new_page(double_taps=True), []
    page.route("**/play/euchre/", lambda route: (posts.append(1), route.fulfill(status=204)))
    page.goto("/")
    play = page.locator('[action="/play/euchre/"] button, [formaction="/play/euchre/"]').first
    for _ in range(2):
        play.evaluate("button => button.form.requestSubmit(button)")
        page.evaluate("fetch('/queue/').then(() => null)")
    assert posts == [1]


def test_a_double_click_leaves_the_menu_open(new_page, server):
    page = new_page(double_taps=True, has_touch=False)
    Stage(page, server, EUCHRE)
    page.get_by_role("button", name="Menu").dblclick()
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    tapping.press(page, "Close")
