"""The checks that the other tests lean on must be able to fail."""

import pytest

from tests.browser import inspecting

PAGE = """<!doctype html><html lang="en"><title>Trial</title>
<style>button {{ width: 50px; height: 50px }} {}</style><main><h1>Trial</h1>{}</main></html>"""
NARROW = "p { width: 3ch; font-family: monospace; overflow-wrap: anywhere }"
TWO = "<button>A</button><button>B</button>"


def layout(page, style, body, **options):
    page.set_content(PAGE.format(style, body))
    found = inspecting.layout_faults(page, sizes=[(360, 640)], **options)
    return [fault.removeprefix("360×640: ") for fault in found]


@pytest.mark.parametrize(
    ("style", "body", "options", "expected"),
    [
        ("", f"{TWO}<p>A <a href='/'>link</a> in a sentence.</p>", {}, []),
        ("main { width: 400px }", "", {}, ["the page scrolls sideways by 48 px"]),
        ("html { height: 700px }", "", {"may_scroll": False}, ["the page scrolls down by 60 px"]),
        ("button { height: 43px }", "<button>A</button>", {}, ['button "A" is only 50×43']),
        ("button { position: fixed }", TWO, {}, ['button "A" is covered by button.']),
        (NARROW, "<p>By Schimmelpfennig</p>", {}, []),
        (NARROW, "<legend><p>To play</p></legend>", {}, ['"play" is broken across lines']),
        (NARROW, "<p>A −1.31</p>", {}, ['"−1.31" is broken across lines']),
        ("button + button { margin-left: -14px }", TWO, {"fanned": "button"}, []),
        (
            "button + button { margin-left: -20px }",
            TWO,
            {"fanned": "button"},
            ['button "A" shows a strip of 30 px'],
        ),
    ],
)
def test_layout_faults_are_found(page, style, body, options, expected):
    assert layout(page, style, body, **options) == expected


def test_a_second_h1_and_a_colour_that_fails_only_in_the_dark_are_found(page):
    style = "@media (prefers-color-scheme: dark) { p { color: #ccc; background: #fff } }"
    page.set_content(PAGE.format(style, "<h1>Again</h1><p>Faint words</p>"))
    assert inspecting.heading_faults(page) == ["the page has 2 h1 headings"]
    (fault,) = inspecting.axe_faults(page)
    assert fault.startswith("dark: color-contrast")
