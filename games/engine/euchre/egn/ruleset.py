"""EGN's `ruleset`, to and from our house rules."""

import json
from collections.abc import Mapping
from typing import Any

from games.engine.cards import listed
from games.engine.errors import RulesError, Unreadable
from games.engine.euchre.options import EuchreOptions
from games.engine.options import Value

SWITCHES = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "defend_alone": "defend_alone",
    "farmers": "farmers_hand",
    "go_under": "farmers_hand",
    "joker": "benny",
    "partners_best": "partners_best",
}
LEADS = {"LEFT_OF_DEALER": "dealer", "LEFT_OF_LONER": "loner"}
NUMBERS = {
    "winning_score": "target",
    "num_deals": "hands",
    "loner_euchred_score": "euchred_loner",
    "min_rank": "low_card",
}
# Rules that we play one way only.
FIXED: dict[str, Value] = {
    "loner_march_score": 4,
    "num_players": 4,
    "fast_break": False,
    "four_trick_tokens": False,
}
# Ours that EGN has no word for, and without which the hands would not read back as they were.
UNWRITTEN = (("no_trump", "high_low"), ("super_euchre", True), ("misdeal", True))
LONGEST_MATCH = 100


def read_ruleset(ruleset: Mapping[str, Any]) -> EuchreOptions:
    options: dict[str, Value] = {}
    for name, value in {"std": True, **ruleset}.items():
        if name in SWITCHES and type(value) is bool:
            options[SWITCHES[name]] = value or options.get(SWITCHES[name], False)
        elif name == "allow_no_trump" and type(value) is bool:
            options["no_trump"] = "high" if value else "off"
        elif name == "loner_lead" and isinstance(value, str) and value in LEADS:
            options[name] = LEADS[value]
        elif name in ("winning_score", "num_deals") and type(value) is int and value == 0:
            # Zero means no such limit.
            options.setdefault("target", LONGEST_MATCH if name == "winning_score" else 10)
        elif name in NUMBERS and EuchreOptions.rules()[NUMBERS[name]].allows(value):
            options[NUMBERS[name]] = value
        elif name in NUMBERS and type(value) is not int:
            raise Unreadable(f'The EGN rule "{name}" must be a whole number.')
        elif name == "num_players" and value == 3:
            raise Unreadable('EGN for three ("num_players": 3) is not read: it sets no scoring.')
        elif name in (*SWITCHES, "allow_no_trump"):
            raise Unreadable(f'The EGN rule "{name}" must be true or false.')
        elif value != FIXED.get(name, False):
            shown = "" if isinstance(value, list | dict) else f": {json.dumps(value)[:40]}"
            raise Unreadable(f'The EGN rule "{name[:40]}"{shown} is not played here.')
    if ruleset.get("winning_score") and ruleset.get("num_deals"):
        raise Unreadable('The EGN rules "winning_score" and "num_deals" may not both be set.')
    if ruleset.get("joker") and ruleset.get("allow_no_trump"):
        raise Unreadable('The EGN rules "joker" and "allow_no_trump" are not played together here.')
    return EuchreOptions.read(options)


def write_ruleset(options: EuchreOptions) -> dict[str, Value]:
    """EGN has no word for `natural_trump`, which only forbids: the hands read back without it."""
    lost = [
        f'"{name}" ({options.in_force()[name]})'
        for name, value in UNWRITTEN
        if getattr(options, name) == value
    ]
    if lost:
        raise RulesError(f"EGN has no word for {listed(lost, 'or')}. Download the record instead.")
    ruleset: dict[str, Value] = {name: getattr(options, ours) for name, ours in SWITCHES.items()}
    ruleset["loner_lead"] = next(name for name, ours in LEADS.items() if ours == options.loner_lead)
    ruleset["loner_euchred_score"] = options.euchred_loner
    ruleset["min_rank"] = options.low_card
    ruleset["allow_no_trump"] = bool(options.no_trump_calls)
    limit = {"num_deals": options.hands} if options.hands else {"winning_score": options.target}
    return ruleset | limit
