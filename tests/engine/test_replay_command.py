"""`replay`, and the reading of files that every command and upload shares."""

import json
import random
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalog import GAMES
from games.engine import record, seal
from games.engine.game import Match
from games.records import files as record_files
from games.records import story
from tests.engine.mangling import mangled
from tests.engine.test_cases import CASES
from tests.playing import finished_match

MATCHES = [finished_match(game, random.Random(1), {"hands": 2}) for game in GAMES.values()]
MATCH = MATCHES[0]
RECORD = record.write(MATCH, ["Zoë", "Bo", "Cy", "Di"])
LINE = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, ensure_ascii=False, indent=2)


@pytest.fixture
def replay(tmp_path):
    def run(data, *flags):
        path = tmp_path / "match.json"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        out, err, status = StringIO(), StringIO(), 0
        try:
            call_command("replay", str(path), *flags, stdout=out, stderr=err)
        except SystemExit as stop:
            status = stop.code
        if flags:
            return status, [json.loads(line) for line in out.getvalue().splitlines()]
        return status, out.getvalue(), err.getvalue()

    return run


def test_every_named_position_in_one_file(replay):
    status, answers = replay("\n".join(json.dumps(case["record"]) for case in CASES), "--json")
    for answer in answers:
        assert "error" not in answer or answer["error"].pop("message")
    assert answers == [case["expect"] for case in CASES]
    assert status == 1


@pytest.mark.parametrize("text", [LINE, PRETTY], ids=["line", "pretty"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_how_a_file_was_saved_changes_nothing(text, ending, encoding):
    reading = record_files.read_one(f"{text}\n\n".replace("\n", ending).encode(encoding))
    assert reading.record == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-32-be", "cp1252"])
def test_odd_names_do_not_change_how_a_file_is_decoded(encoding):
    names = ("É" * 30, "José’s", "€×¿", "ÿ")
    text = json.dumps(RECORD | {"players": names}, ensure_ascii=False)
    assert record_files.read_one(text.encode(encoding)).players == names


def test_files_joined_end_to_end_are_read_one_by_one(replay):
    status, answers = replay(PRETTY.encode("utf-8-sig") * 2, "--json")
    assert (status, [answer["scores"] for answer in answers]) == (0, [list(MATCH.scores)] * 2)


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("bad", [LINE[:50], "hello", "[" * 100_000, "7", f"{LINE},"])
def test_a_broken_line_leaves_the_others_in_step(replay, place, bad):
    lines = [bad if index == place else LINE for index in range(3)]
    status, answers = replay("\n".join(lines), "--json")
    assert (status, ["error" in answer for answer in answers]) == (1, [x == bad for x in lines])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (PRETTY.replace('"version": 1,', '"version": 1'), "line 4, column 3: expecting ','"),
        (f"```json\n{PRETTY}\n```", "line 1, column 1: expecting value, but found ```json"),
        (PRETTY[:-2] + ",\n}", "comma"),
        (f"[{LINE}, {LINE}]", "a JSON list"),
        (PRETTY[:-2], "ends too soon"),
        ('{"a":' * 100_000, "nested too deeply"),
        (LINE.replace('"version": 1', '"version": 2'), "newer"),
        (LINE.replace('"version": 1', f'"version": {"9" * 5000}'), '"version" must be'),
        (LINE.replace('"hands": 2', '"hands": NaN'), '"hands" must be'),
        (LINE.replace('"hands": 2', '"jokers": 2'), 'Unknown option "jokers"'),
        (LINE.replace('"hands": 2', '"\\ud800\\u001b": 2'), 'Unknown option "\ufffd\ufffd"'),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_gets_one_message_that_names_the_cause(replay, text, cause):
    status, out, err = replay(text)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_the_story_says_who_sits_out(replay):
    match = finished_match(GAMES["sheepshead"], random.Random(1), {"seats": 7, "hands": 1})
    assert replay(json.dumps(record.write(match)))[1].count("sits out") == 2


def test_the_story_of_a_sealed_match_says_what_was_checked_and_what_was_not(replay):
    game, secret = GAMES["euchre"], bytes(32)
    match = Match.new(game, dealer=seal.first_dealer(game, secret))
    written = record.write(match.deal(seal.next_deal(match, secret)))
    written |= {"seal": seal.seal_of(secret), "secret": secret.hex(), "start": [9, 0, 9, 0]}
    out = replay(json.dumps(written))[1]
    assert "ok     The secret gives every card of the 1 hand here." in out
    assert "It does not cover the names, the house rules, the starting scores" in out
    assert "FAILED" in replay(json.dumps(written | {"secret": "1" * 64}))[1]
    assert "The seal was not checked" in replay(json.dumps(written | {"secret": None}))[1]


def test_an_illegal_action_is_placed(replay):
    wrong = json.loads(LINE)
    wrong["hands"][1]["actions"][0] = "play 9H"
    assert "Hand 1, action 0: Seat" in replay(json.dumps(wrong))[2]


@pytest.mark.parametrize("match", MATCHES, ids=GAMES)
def test_the_story_tells_every_trick_and_the_result(replay, match):
    names = ["{0}", "=1+1", "<b>", "Di\x1b[2J", "Ed"][: match.game.seats]
    status, out, _ = replay(json.dumps(record.write(match, names)))
    assert status == 0
    assert out.count("Taken by") == sum(len(hand.tricks) for hand in match.hands)
    word, level = match.game.match_word, len(set(match.scores)) == 1
    assert (f"The {word} is tied" if level else f"won the {word}") in out
    assert "{0}, =1+1, <b>, Di\ufffd[2J" in out


@pytest.mark.slow
def test_standard_input_and_a_missing_file():
    manage = Path(__file__).parents[2] / "manage.py"
    command = [sys.executable, manage, "replay", "-", "nowhere.json", "--json"]
    done = subprocess.run(command, input=LINE.encode("utf-16"), capture_output=True, timeout=120)
    first, second = map(json.loads, done.stdout.splitlines())
    assert first["winners"] == list(MATCH.winners)
    assert "Cannot read nowhere.json" in second["error"]["message"]
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from([record.write(match) for match in MATCHES]).flatmap(mangled))
def test_a_mangled_record_is_told_or_refused_and_never_crashes(data):
    for reading in record_files.read_all(data):
        if isinstance(reading, record.RecordError):
            assert str(reading).encode()
        else:
            assert "\n".join(story.tell(reading)).encode()
            assert record_files.check(reading.record).match == reading.match


def test_the_manuals_example_gives_what_the_manual_says(replay):
    manual = (Path(__file__).parents[2] / "docs" / "records.md").read_text("utf-8")
    example = manual.split("```json")[1].split("```")[0]
    status, [answer] = replay(example, "--json")
    assert status == 0
    assert f"--json\n{json.dumps(answer)}\n" in manual
