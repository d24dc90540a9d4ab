"""Named positions, each with what a separate implementation of the rules says of it."""

import json
from pathlib import Path

import pytest

from games.catalog import GAMES
from games.engine import record

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text().splitlines()
]


def outcome(written):
    try:
        match = record.replay(record.game_of(written, GAMES), written)
    except record.RecordError as error:
        return {"error": error.place}
    return {
        "scores": list(match.scores),
        "winners": list(match.winners),
        "to_act": match.to_act,
        "legal": list(match.legal()),
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    assert outcome(case["record"]) == case["expect"]
