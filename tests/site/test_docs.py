import doctest
import re

from games.catalog import GAMES
from tests.rig.processes import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
    assert all(f"docs/{page.name}" in PAGES[0].read_text() for page in PAGES[1:])


def test_the_engine_example_runs():
    result = doctest.testfile(str(ROOT / "docs/architecture.md"), module_relative=False)
    assert result.attempted
    assert not result.failed


def test_the_rules_page_names_every_option_and_preset():
    page = (ROOT / "docs/rules.md").read_text()
    for game in GAMES.values():
        for name in (*game.options.rules(), *game.presets):
            assert f"| `{name}` |" in page
