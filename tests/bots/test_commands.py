"""`bot`, as other programs use it."""

import io
import json
import random
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from games.bots.players import LEVELS
from games.catalog import CATALOG
from games.engine import record
from tests.playing import finished_match, play_through

# Seat 0 deals, passes up a sure loner, and is left to defend with it.
BLUNDER = {
    "format": "cardsite-record",
    "version": 1,
    "game": "euchre",
    "dealer": 0,
    "players": ["Ann", "Bo", "Cy", "Di"],
    "hands": [
        {
            "deal": [
                ["JH", "JD", "AH", "KH", "9C"],
                ["JS", "JC", "AS", "KS", "9D"],
                ["TC", "QC", "TD", "QD", "9S"],
                ["KC", "AC", "KD", "AD", "TS"],
            ],
            "rest": ["QH", "9H", "TH", "QS"],
            "actions": ["pass", "pass", "pass", "pass", "call S", "play JS", "play 9S", "play TS"],
        }
    ],
}
LINE = json.dumps(BLUNDER)

every_game = pytest.mark.parametrize("entry", CATALOG.values(), ids=CATALOG)


@pytest.fixture
def command(monkeypatch):
    def run(*arguments, stdin=LINE):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        out = io.StringIO()
        call_command(*arguments, stdout=out)
        return out.getvalue()

    return run


def line_of(match):
    return json.dumps(record.write(match))


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_bot_answers_each_line_whatever_came_before(command, entry, level):
    played = play_through(entry.game, random.Random(1), {"hands": 1})
    matches = [match for match in played if match.to_act is not None][::6]
    lines = [line_of(match) for match in matches]
    answers = command("bot", "--level", level, "--seed", "3", stdin="\n".join(lines + lines[::-1]))
    expected = [entry.bots.choose(level, match.view(match.to_act), 3) for match in matches]
    assert answers.splitlines() == expected + expected[::-1]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"", "it is empty"),
        (b"{", "The JSON is broken"),
        (b"\xff\xfe\x00", "not JSON"),
        (b"[]", "a JSON list, not a record"),
        (LINE.replace("euchre", "pin\\u00f6chle\\n\\u2028").encode(), "Unknown game"),
        (LINE.replace('"QH"', '"JH"').encode(), "JH was dealt twice"),
        (LINE.replace("play 9S", "play TC").encode(), "must follow trump"),
        (json.dumps(BLUNDER | {"options": {"jokers": 1}}).encode(), "jokers"),
        (json.dumps(BLUNDER | {"hands": []}).encode(), "Nobody is to act"),
        ((LINE + LINE).encode(), "more than one record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bot_answers_a_bad_line_with_one_error_and_carries_on(command, line, complaint):
    error, answer = command("bot", stdin=line + b"\n" + LINE.encode()).splitlines()
    assert error.startswith("error: ")
    assert complaint in error
    assert answer.startswith("play ")


@every_game
def test_bot_has_no_answer_once_the_match_is_over(command, entry):
    over = line_of(finished_match(entry.game, random.Random(1), {"hands": 1}))
    assert command("bot", stdin=over) == (
        f"error: Nobody is to act: the {entry.game.match_word} is over.\n"
    )


def test_bot_reads_what_windows_wrote(command):
    assert command("bot", stdin=f"\ufeff{LINE}\r\n{LINE}\r\n") == 2 * command("bot")


def test_bot_names_the_levels_when_given_another(command):
    with pytest.raises(CommandError, match=r"genius.*beginner.*club.*expert"):
        command("bot", "--level", "genius")


@pytest.mark.slow
def test_bot_answers_before_its_input_ends(pytestconfig):
    arguments = [sys.executable, "-m", "django", "bot", "--level=club", "--settings=tests.settings"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(arguments, cwd=pytestconfig.rootpath, text=True, **pipes) as bot:
        print(LINE, file=bot.stdin, flush=True)
        assert bot.stdout.readline() == "play 9C\n"
        assert bot.communicate(timeout=60) == ("", "")
    assert bot.returncode == 0
