"""python -m benchmarks.frames [--slowdown 4] [--checkout PATH]

Frames drawn and dropped while a hand is played on a phone's screen, from Chromium's trace.
The baseline is one plain box that moves, in the same browser at the same slowdown.
"""

import argparse
import json
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.rig.processes import ROOT, Site, program
from tests.rig.visitor import Visitor

TABLES = [("euchre", 4), ("sheepshead", 5), ("sheepshead", 7)]
FRAMES_A_SECOND = 60
TRACED = ["disabled-by-default-devtools.timeline.frame"]
BOX = '<div style="width: 70px; height: 98px; background: green"></div>'
MOVE_THE_BOX = """() => document.querySelector("div").animate(
  { translate: "250px 500px" }, { duration: 320, iterations: 30, direction: "alternate" }
).finished.then(() => null)"""
# It taps from inside the page, since Playwright's own looking would be traced with the rest.
PLAY_A_HAND = """async () => {
  const wait = (ms) => new Promise((go) => setTimeout(go, ms));
  const open = ":not([aria-disabled], [aria-pressed=true])";
  const taps = [".landing:not([hidden])", "[data-action=pass]", `.felt-choices .primary${open}`,
    `.held.legal${open}`, `.felt-choices button${open}`];
  while (document.querySelector(".felt-summary").hidden) {
    await wait(700);
    taps.map((one) => document.querySelector(one)).find(Boolean)?.click();
  }
  await wait(2000);
  document.querySelector(".summary-foot > button").click();
  await wait(2000);
}"""


def trace(browser: Browser, page: Page, slowdown: float, script: str) -> tuple[int, int]:
    """Of the frames in which something moved: how many were drawn, and how many dropped."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.start_tracing(page=page, categories=TRACED)
    page.evaluate(script)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.context.close()
    drawn, dropped = (
        {event["args"]["frameSeqId"] for event in events if event["name"] == name}
        for name in ("DrawFrame", "DroppedFrame")
    )
    return len(drawn - dropped), len(dropped)


def report(name: str, drawn: int, dropped: int) -> None:
    rate = FRAMES_A_SECOND * drawn / (drawn + dropped)
    print(f"{name:24}{drawn:7}{dropped:9}{rate:10.1f}", flush=True)


def at_a_table(new_page: Callable[[], Page], site: Site, game: str, seats: int) -> Page:
    visitor, page = Visitor(site.url), new_page()
    code = visitor.open_table(f"/play/{game}/", seats=seats, level="beginner")
    page.context.add_cookies(
        [{"name": name, "value": value, "url": site.url} for name, value in visitor.cookies.items()]
    )
    page.goto(f"{site.url}/t/{code}/", wait_until="networkidle")
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--checkout", type=Path, default=ROOT, help="another version of the site")
    asked = parser.parse_args()
    chromium = os.environ.get("CHROMIUM") or program("chromium-headless-shell", "chromium")
    with Site(asked.checkout) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        new_page = partial(browser.new_page, viewport={"width": 360, "height": 640})
        print(f"{'':24}{'Drawn':>7}{'Dropped':>9}{'A second':>10}")
        page = new_page()
        page.set_content(BOX)
        report("One box", *trace(browser, page, asked.slowdown, MOVE_THE_BOX))
        for game, seats in TABLES:
            page = at_a_table(new_page, site, game, seats)
            report(f"{game}, {seats} seats", *trace(browser, page, asked.slowdown, PLAY_A_HAND))


if __name__ == "__main__":
    main()
