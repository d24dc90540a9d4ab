import doctest
import json
import re

import pytest

from games.catalog import GAMES
from games.engine.cards import listed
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


def rows_under(heading):
    """The rows of the rules page's tables in that section, by the name in their first cell."""
    section = (ROOT / "docs/rules.md").read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(\w+)` \| (.*) \|$", section, re.M)
    return {name: cells.split(" | ") for name, cells in rows}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_table_of_house_rules_agrees_with_the_declarations(game):
    rows, rules = rows_under(game.name), game.options.rules()
    assert rows.keys() == rules.keys()
    for name, rule in rules.items():
        default, otherwise = rows[name]
        assert default == ("none" if rule.default is None else f"`{json.dumps(rule.default)}`")
        assert otherwise.startswith("†") == bool(rule.sizes), name
        assert ("Needs" in otherwise) == bool(rule.needs), name
        assert not rule.needs or f"Needs `{json.dumps(rule.needs[1])}`" in otherwise
        others = [value for value in rule.choices if value != rule.default]
        if rule.span:
            assert otherwise == "{} to {}".format(*rule.span)
        elif name == "seats":
            assert otherwise == listed([str(seats) for seats in others], "or")
        else:
            assert all(f"`{json.dumps(value)}`" in otherwise for value in others), name


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_table_of_presets_agrees_with_the_declarations(game):
    rows = rows_under("Presets")
    assert rows.keys() == {key for one in GAMES.values() for key in one.presets}
    for key, preset in game.presets.items():
        written = re.findall(r"`(\w+)(?:: (.+?))?`", rows[key][0])
        sets = {name: json.loads(value or "true") for name, value in written}
        assert sets == preset.options.changed()
