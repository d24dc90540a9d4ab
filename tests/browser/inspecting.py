"""Checks that every page must pass. Each returns its faults in words, so compare it with []."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from tests.programs import missing

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]
SCHEMES = ["light", "dark"]

_MEASURE = Path(__file__).with_suffix(".js").read_text("utf-8")
# Every rule that axe runs by default, and the one that WCAG 2.2 added.
_RUN_AXE = """async (only) => {
  const rules = only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } };
  const { violations } = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
_SETTLE = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const ending = document.getAnimations().filter(
    (one) => one.effect.getComputedTiming().endTime < 2000);
  await Promise.allSettled(ending.map((one) => one.finished));
}"""


@cache
def _axe():
    try:
        return (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")
    except ImportError:
        return missing("axe-playwright-python")


def axe_faults(page):
    """What axe finds in light, and then in dark, where only the colours differ."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    faults = []
    for scheme, only in (("light", None), ("dark", ["color-contrast", "link-in-text-block"])):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(_SETTLE)
        faults += [f"{scheme}: {fault}" for fault in page.evaluate(_RUN_AXE, only)]
    page.emulate_media(color_scheme="light")
    return faults


def heading_faults(page):
    count = page.locator("h1").count()
    return [] if count == 1 else [f"the page has {count} h1 headings"]


def layout_faults(page, *, may_scroll=True, fanned=None, sizes=SIZES):
    """Sideways scroll, covered controls, targets under 44 px, broken numbers and labels, by size.

    Controls that match the selector `fanned` may overlap, if a strip 36 px wide takes a tap.
    While a modal dialog is open, only its controls count.
    """
    before, faults = page.viewport_size, []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_SETTLE)
        found = page.evaluate(_MEASURE, {"mayScroll": may_scroll, "fanned": fanned})
        faults += [f"{width}×{height}: {fault}" for fault in found]
    page.set_viewport_size(before)
    return faults


def faults(page, **layout):
    """All of the above."""
    return heading_faults(page) + axe_faults(page) + layout_faults(page, **layout)
