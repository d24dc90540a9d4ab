"""Remakes the README's pictures: `python -m tests.browser.screenshots`. It needs pngquant."""

import base64
import itertools
import os
import random
import subprocess

import django
from playwright.sync_api import sync_playwright

from games.catalog import CATALOG
from games.engine import record
from tests.browser import tapping
from tests.playing import play_through
from tests.rig.processes import ROOT, program
from tests.servers import Server

SCREENS = [{"width": 1180, "height": 760}, {"width": 390, "height": 760}]
SIDE_BY_SIDE = "display: flex; gap: 24px; width: max-content; margin: 0"


def worth_showing(view, game):
    """Some hands in, the maker is last to play to the first trick, and has a choice."""
    last_to_play = view.legal[1:] and len(view.trick) == game.seats - 1 and not view.tricks
    made_it = any(bid.seat == 0 and bid.action != "pass" for bid in view.bids[:-1])
    return view.hand > 1 and last_to_play and made_it and view.why_not


def position(entry):
    def sensibly(match, _):
        return entry.bots.choose("club", match.view(match.to_act), 0)

    matches = (
        match
        for seed in itertools.count()
        for match in play_through(entry.game, random.Random(seed), choose=sensibly)
    )
    return next(match for match in matches if worth_showing(match.view(0), entry.game))


def picture(browser, server, entry):
    page = browser.new_page(base_url=server.url, reduced_motion="reduce")
    written = record.write(position(entry))
    tapping.sit_with_bots(page, server, entry.game.slug, written, seat=0, name="Ann")
    page.locator("#card-back").wait_for(state="attached")
    images = ""
    for screen in SCREENS:
        page.set_viewport_size(screen)
        shot = base64.b64encode(page.screenshot()).decode()
        images += f'<img style="border-radius: 16px" src="data:image/png;base64,{shot}">'
    sheet = browser.new_page()
    sheet.set_content(f'<!doctype html><body style="{SIDE_BY_SIDE}">{images}')
    return sheet.locator("body").screenshot(omit_background=True)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    shrink = [program("pngquant"), "--speed", "1", "--strip", "--nofs", "-"]
    chromium = os.environ.get("CHROMIUM") or program("chromium", "chromium-browser", "chrome")
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for slug, entry in CATALOG.items():
            small = subprocess.check_output(shrink, input=picture(browser, server, entry))
            (ROOT / "docs" / "images" / f"{slug}.png").write_bytes(small)


if __name__ == "__main__":
    main()
