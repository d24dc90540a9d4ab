"""Firefox and WebKit, which Playwright cannot drive as Debian builds them, through Selenium."""

import os
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.conftest import A_SECOND_BETWEEN_TAPS
from tests.programs import missing, program
from tests.rig.processes import wait_until

PATIENCE = 60
_PREPARE = f"""
if (!window.faults) {{
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  {A_SECOND_BETWEEN_TAPS}
}}
"""
# The first of these selectors that is on the page, once a tap would land on it, and where to tap.
_FIND = """
const [selectors, words] = arguments;
if (document.readyState !== "complete" || window.leaving) return null;
const found = selectors
  .flatMap((selector) => [...document.querySelectorAll(selector)])
  .find((one) => one.getClientRects().length && one.textContent.includes(words));
if (!found) return null;
found.scrollIntoView({ block: "nearest" });
const box = found.getBoundingClientRect();
const [x, y] = [box.x + Math.min(20, box.width / 2), box.y + Math.min(30, box.height / 2)];
const clear = found.contains(document.elementFromPoint(x, y));
return { clear, x: Math.round(x), y: Math.round(y) };
"""


def _selenium():
    try:
        from selenium import webdriver
    except ImportError:
        missing("selenium")
    return webdriver


@contextmanager
def firefox():
    webdriver = _selenium()
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    # The site is on loopback, and Firefox has no business anywhere else.
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield Browser(driver)


@contextmanager
def webkit():
    webdriver = _selenium()
    from selenium.webdriver.webkitgtk.service import Service

    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    browsers = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = str(next(browsers, None) or missing("MiniBrowser"))
    options.add_argument("--automation")
    with _screen() as display:
        # With no graphics card, compositing would be emulated, at great cost.
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(options, Service(path, env=environment)) as driver:
            yield Browser(driver)


@contextmanager
def _screen():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        return self.driver.execute_script(_PREPARE + script, *arguments)

    def find(self, *selectors, words=""):
        from selenium.common import JavascriptException, NoSuchFrameException

        # A page that is being replaced has nothing on it.
        with suppress(JavascriptException, NoSuchFrameException):
            return self.run(_FIND, selectors, words)

    def wait_for(self, selector, words=""):
        wait_until(lambda: self.find(selector, words=words), selector + words, PATIENCE)

    def field(self, selector):
        self.wait_for(selector)
        return self.driver.find_element("css selector", selector)

    def tap_if_there(self, *selectors, words=""):
        """With the real pointer, so that whatever covers a control would take the tap."""
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        found = self.find(*selectors, words=words)
        if not (found and found["clear"]):
            return False
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(found["x"], found["y"]).click()
        actions.perform()
        return True

    def tap(self, selector, words=""):
        wait_until(lambda: self.tap_if_there(selector, words=words), selector + words, PATIENCE)

    def follow(self, selector, words):
        """Tap something that loads a page. Nothing more is found on this one."""
        self.wait_for(selector, words)
        self.run('addEventListener("click", () => { window.leaving = true; }, { capture: true });')
        self.tap(selector, words)

    def screenshot(self, path):
        """WebKit's driver sometimes never answers. Selenium asks again, once it gives up."""
        connection = self.driver.command_executor.client_config
        usual, connection.timeout = connection.timeout, 15
        self.driver.save_screenshot(path)
        connection.timeout = usual

    def faults(self):
        """What this page's scripts have thrown, and whether it scrolls sideways."""
        return self.run(
            """const { scrollWidth, clientWidth } = document.documentElement;
            return scrollWidth > clientWidth ? [...faults, "scrolls sideways"] : faults;"""
        )
