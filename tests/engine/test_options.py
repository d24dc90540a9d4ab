from dataclasses import asdict

import pytest

from games.catalog import GAMES
from games.engine.errors import RulesError
from games.engine.game import Match


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("euchre", {"jokers": True}, 'Unknown option "jokers"'),
        ("euchre", {"cracking": True}, 'Unknown option "cracking"'),
        ("euchre", {"target": 0}, '"target" must be a whole number from 1 to 100'),
        ("euchre", {"target": True}, '"target" must be a whole number'),
        ("euchre", {"target": None}, '"target" must be a whole number'),
        ("euchre", {"hands": 49}, '"hands" must be a whole number from 1 to 48'),
        ("euchre", {"stick_the_dealer": 1}, '"stick_the_dealer" must be true or false'),
        ("euchre", {"euchred_loner": 3}, '"euchred_loner" must be 2 or 4'),
        ("euchre", {"loner_lead": []}, '"loner_lead" must be "dealer" or "loner"'),
        ("sheepshead", {"target": 4}, '"target" must be a whole number from 5 to 100'),
        ("sheepshead", {"call_up": True}, '"call_up" means nothing unless "partner" is "jack"'),
        ("sheepshead", {"partner": "jack", "strict_call": True}, '"strict_call" means nothing'),
        ("sheepshead", {"partner_recrack": True}, 'nothing unless "cracking" is true'),
        ("sheepshead", {"max_double": 3}, '"max_double" must be null, 2, 4 or 8'),
        ("sheepshead", {"four_handed": "partners"}, '"four_handed" does not apply with 5 seats'),
        ("euchre", {"low_card": 6}, '"low_card" must be 9, 8 or 7'),
        ("euchre", {"benny": True, "no_trump": "high"}, '"no_trump" cannot go with "benny"'),
        ("euchre", {"seats": 5}, '"seats" must be 3 or 4'),
        ("sheepshead", {"seats": 8}, '"seats" must be 3, 4, 5, 6 or 7'),
    ],
)
def test_a_bad_option_is_refused_by_name(game, options, message):
    with pytest.raises(RulesError, match=message):
        Match.new(GAMES[game], options)


def test_the_defaults_of_version_1_never_drift():
    """Logs and records hold only what differs from these."""
    assert asdict(GAMES["euchre"].options()) == {
        "target": 10, "hands": None, "seats": 4, "stick_the_dealer": False,
        "canadian_loner": False, "loner_lead": "dealer", "natural_trump": False,
        "farmers_hand": False, "defend_alone": False, "euchred_loner": 2, "low_card": 9,
        "benny": False, "no_trump": "off", "partners_best": False, "super_euchre": False,
        "misdeal": False,
    }  # fmt: skip
    assert asdict(GAMES["sheepshead"].options()) == {
        "target": 10, "hands": None, "seats": 5, "partner": "ace", "call_up": False,
        "strict_call": False, "all_pass": "stuck", "schneider_at": 90, "double_on_the_bump": False,
        "picker_pays_all": False, "cracking": False, "blitz": False, "four_handed": "alone",
        "trump_suit": "D", "misdeal": False, "partner_recrack": False, "max_double": None,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("game", "seats", "name", "value"),
    [
        ("euchre", 3, "canadian_loner", True),
        ("euchre", 3, "loner_lead", "loner"),
        ("euchre", 3, "farmers_hand", True),
        ("euchre", 3, "defend_alone", True),
        ("euchre", 3, "euchred_loner", 4),
        ("euchre", 3, "partners_best", True),
        ("sheepshead", 3, "partner", "jack"),
        ("sheepshead", 4, "call_up", True),
        ("sheepshead", 3, "strict_call", True),
        ("sheepshead", 4, "picker_pays_all", True),
    ],
)
def test_an_option_that_does_not_apply_at_a_size_is_refused_or_dropped(game, seats, name, value):
    options = GAMES[game].options
    with pytest.raises(RulesError, match=f'"{name}" does not apply with {seats} seats'):
        options.read({"seats": seats, name: value})
    assert options.fitted({"seats": seats, name: value}).changed() == {"seats": seats}
    assert options.read({"seats": seats, name: options.rules()[name].default}).seats == seats


@pytest.mark.parametrize(
    ("game", "options", "name"),
    [
        ("euchre", {"target": 5}, "Standard"),
        ("euchre", {"hands": 8, "seats": 3, "stick_the_dealer": True}, "League"),
        ("euchre", {"defend_alone": True}, None),
        (
            "sheepshead",
            GAMES["sheepshead"].presets["tavern"].options.at_size(4).changed(),
            "Tavern",
        ),
    ],
)
def test_a_preset_keeps_its_name_at_any_length_and_size(game, options, name):
    preset = GAMES[game].preset_of(GAMES[game].options.read(options))
    assert (preset and preset.name) == name


def test_four_with_partners_have_the_rules_of_the_call_until_the_table_shrinks():
    chosen = {"seats": 4, "four_handed": "partners", "strict_call": True}
    options = GAMES["sheepshead"].options.fitted(chosen)
    assert options.changed() == chosen
    assert options.at_size(3).changed() == {"seats": 3}
    assert options.at_size(5).changed() == {"strict_call": True}


def test_an_option_at_its_default_is_not_set():
    options = {"partner": "jack", "strict_call": False, "hands": None}
    assert Match.new(GAMES["sheepshead"], options).options.changed() == {"partner": "jack"}


def test_a_target_is_not_in_force_with_a_number_of_hands():
    options = GAMES["euchre"].options.read({"target": 7, "hands": 8, "stick_the_dealer": True})
    assert list(options.in_force().values()) == ["Number of hands: 8", "Stick the dealer"]


@pytest.mark.parametrize(
    ("game", "start", "message"),
    [
        ("euchre", [1, 0, 0, 0], "Partners must start with the same score"),
        ("euchre", [0, 0], "must be 4 numbers"),
        ("sheepshead", [1, 0, 0, 0, 0], "must sum to zero"),
    ],
)
def test_impossible_starting_scores_are_refused(game, start, message):
    with pytest.raises(RulesError, match=message):
        Match.new(GAMES[game], start=start)
