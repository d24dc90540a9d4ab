"""The rules chooser as the server draws and reads it."""

import random
from dataclasses import asdict

import pytest
from django.http import QueryDict

from games.catalog import GAMES
from games.engine.errors import Unreadable
from games.engine.options import Stage
from games.tables.forms import RulesForm, cleaned
from rules.requirements import requirements
from tests.pages.reading import read

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_the_chooser_allows_just_what_the_engine_does(game):
    rules, rng, verdicts = game.options.rules(), random.Random(1), set()
    for _ in range(500):
        some = rng.sample([name for name in rules if not rules[name].span], 4)
        chosen = {name: rng.choice(list(rules[name].choices or (True, False))) for name in some}
        options = game.options.each_allowed(chosen)
        values = asdict(options)
        offered = all(
            any(all(values[other] in case[other] for other in case) for case in requirement.cases)
            for name in options.changed()
            for requirement in requirements(rules, name)
        )
        try:
            accepted = bool(game.options.read(chosen))
        except Unreadable:
            accepted = False
        assert offered == accepted, chosen
        verdicts.add(accepted)
    assert verdicts == {True, False}


@each_game
def test_every_rule_has_its_moment_and_every_choice_its_line(game):
    for name in game.options.read({}).style():
        rule = game.options.rules()[name]
        assert rule.stage != Stage.TABLE or name == "four_handed", name
        assert set(rule.choices) - {rule.default} <= set(rule.means), name


def sent_without_script(client, game, query, **touched):
    """What the sheet's form sends: as drawn, but for the controls touched."""
    page, sent = read(client, f"/rules/{game}/sheet/?{query}"), QueryDict(mutable=True)
    controls = []
    for tag, attrs in page.tags:
        if tag == "select":
            name = attrs["name"]
        elif tag == "option" and "selected" in attrs:
            controls.append((name, attrs["value"]))
        elif tag == "input" and ("checked" in attrs or attrs["type"] in ("hidden", "number")):
            controls.append((attrs["name"], attrs["value"]))
    for name, value in controls:
        sent.appendlist(name, value)
    for name, value in touched.items():
        # Where a rule has two controls, it is the first that is touched.
        others = sent.pop(name, [])[1:]
        if value:
            sent.setlist(name, [value, *others])
    return cleaned(RulesForm(GAMES[game], sent))["options"]


TAVERN = GAMES["sheepshead"].presets["tavern"].options.changed()
BRITISH = GAMES["euchre"].presets["british"].options.changed()


@pytest.mark.parametrize(
    ("game", "query", "touched", "meant"),
    [
        ("sheepshead", "", {"preset": "tavern", "blitz": "true"}, TAVERN | {"blitz": True}),
        ("sheepshead", "preset=tavern&target=15", {"preset": "standard"}, {"target": 15}),
        ("sheepshead", "max_double=4&trump_suit=c", {}, {"max_double": 4, "trump_suit": "C"}),
        ("euchre", "", {"preset": "british"}, BRITISH),
        ("euchre", "preset=british", {"preset": "standard"}, {}),
        ("euchre", "preset=league", {"stick_the_dealer": "", "target": "7"}, {"target": 7}),
    ],
)
def test_without_script_a_preset_and_whatever_was_touched_count(
    client, game, query, touched, meant
):
    assert sent_without_script(client, game, query, **touched) == meant


def test_a_conflict_that_is_sent_is_refused_with_its_reason(client):
    assert "Benny is a trump" in read(client, "/rules/euchre/?benny=1&no_trump=high", 400).text


def test_four_handed_partners_are_remembered_without_their_size(client):
    client.post("/invite/sheepshead/", {"seats": 4, "four_handed": "partners", "blitz": "true"})
    page = read(client, "/")
    assert "selected" in page.find("option", value="partners")[0]
    assert "checked" in page.find("input", name="blitz")[0]
