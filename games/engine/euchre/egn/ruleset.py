"""EGN's `ruleset`, to and from our house rules."""

import json
from collections.abc import Mapping
from typing import Any

from games.engine.errors import Unreadable
from games.engine.euchre.options import EuchreOptions
from games.engine.options import Value

SWITCHES = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "defend_alone": "defend_alone",
    "farmers": "farmers_hand",
    "go_under": "farmers_hand",
}
LEADS = {"LEFT_OF_DEALER": "dealer", "LEFT_OF_LONER": "loner"}
NUMBERS = {"winning_score": "target", "num_deals": "hands", "loner_euchred_score": "euchred_loner"}
# Rules that we play one way only.
FIXED: dict[str, Value] = {
    "min_rank": 9,
    "loner_march_score": 4,
    "num_players": 4,
    "partners_best": False,
    "joker": False,
    "allow_no_trump": False,
    "fast_break": False,
    "four_trick_tokens": False,
}
LONGEST_MATCH = 100


def read_ruleset(ruleset: Mapping[str, Any]) -> dict[str, Value]:
    options: dict[str, Value] = {}
    for name, value in {"std": True, **ruleset}.items():
        if name in SWITCHES and type(value) is bool:
            options[SWITCHES[name]] = value or options.get(SWITCHES[name], False)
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
        elif name in SWITCHES:
            raise Unreadable(f'The EGN rule "{name}" must be true or false.')
        elif value != FIXED.get(name, False):
            shown = "" if isinstance(value, list | dict) else f": {json.dumps(value)[:40]}"
            raise Unreadable(f'The EGN rule "{name[:40]}"{shown} is not played here.')
    if ruleset.get("winning_score") and ruleset.get("num_deals"):
        raise Unreadable('The EGN rules "winning_score" and "num_deals" may not both be set.')
    return EuchreOptions.read(options).changed()


def write_ruleset(options: EuchreOptions) -> dict[str, Value]:
    """EGN has no word for `natural_trump`, which only forbids: the hands read back without it."""
    ruleset: dict[str, Value] = {name: getattr(options, ours) for name, ours in SWITCHES.items()}
    ruleset["loner_lead"] = next(name for name, ours in LEADS.items() if ours == options.loner_lead)
    ruleset["loner_euchred_score"] = options.euchred_loner
    limit = {"num_deals": options.hands} if options.hands else {"winning_score": options.target}
    return ruleset | limit
