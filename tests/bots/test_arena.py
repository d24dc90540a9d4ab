"""The arena measures fairly, and survives its players."""

import re
import shlex
import sys

import pytest

from benchmarks.arena import costs
from benchmarks.arena.__main__ import main
from games.catalog import CATALOG
from tests.programs import missing

CLUB_PROGRAM = shlex.join(
    [sys.executable, "-m", "django", "bot", "--level=club", "--settings=tests.settings"]
)

every_game = pytest.mark.parametrize("game", CATALOG)


@pytest.fixture
def arena(capsys):
    """The gain, and half the width of its interval."""

    def run(*arguments):
        main([str(argument) for argument in arguments])
        return tuple(map(float, re.search(r"(\S+) ± (\S+)", capsys.readouterr().out).groups()))

    return run


@pytest.fixture
def openspiel(monkeypatch):
    try:
        from benchmarks.arena import openspiel
    except ImportError:
        missing("open_spiel")
    monkeypatch.setattr(openspiel, "SIMULATIONS", 10)


def reneges(view, seed):
    return "play ZZ"


@every_game
def test_pairing_cancels_the_luck_of_the_cards(arena, game):
    assert arena(game, "club", "club", "--deals", 5) == (0, 0)


@pytest.mark.parametrize(("game", "seats"), [("euchre", 3), ("sheepshead", 4), ("sheepshead", 7)])
def test_taking_every_seat_in_turn_cancels_it_too(arena, game, seats):
    run = "--every-seat", "--deals", 3, "--option", f"seats={seats}", "--preset", "standard"
    assert arena(game, "beginner", "beginner", *run) == (0, 0)


def test_the_better_player_wins_whichever_is_named_first(arena):
    gain, interval = arena("euchre", "club", "beginner", "--deals", 60)
    assert gain > interval > 0
    gain, interval = arena("euchre", "club", "beginner", "--deals", 10)
    assert arena("euchre", "beginner", "club", "--deals", 10) == (-gain, interval)


@pytest.mark.slow
def test_a_program_that_speaks_as_bot_does_can_play(arena, monkeypatch, pytestconfig):
    monkeypatch.chdir(pytestconfig.rootpath)
    assert arena("euchre", f"cmd:{CLUB_PROGRAM}", "club", "--deals", 5) == (0, 0)


@pytest.mark.slow
def test_openspiels_search_plays_legally(arena, openspiel):
    gain, _ = arena("euchre", "club", "ismcts", "--preset", "league", "--deals", 30)
    assert gain > 0
    with pytest.raises(SystemExit, match="no house rule but stick the dealer"):
        arena("euchre", "club", "ismcts", "--preset", "canadian")


def test_a_run_that_was_killed_carries_on_to_the_same_result(arena, tmp_path):
    journal, run = tmp_path / "run.jsonl", ("euchre", "club", "beginner")
    arena(*run, "--deals", 10, "--journal", journal)
    journal.write_bytes(journal.read_bytes()[:-9])
    assert arena(*run, "--deals", 20, "--journal", journal) == arena(*run, "--deals", 20)
    assert len(journal.read_text().splitlines()) == 21


def test_a_player_is_set_beside_another_on_the_same_deals(arena, tmp_path, capsys):
    journal, run = tmp_path / "run.jsonl", ["club", "--deals=10"]
    (worse, _), (better, _) = (
        arena("euchre", "beginner", *run, "--partner=club", "--journal", journal),
        arena("euchre", "club", *run, "--partner=club"),
    )
    assert better == 0 != worse
    assert arena("euchre", "club", *run, "--partner=beginner")[0] != 0
    main(["euchre", "club", *run, "--partner=club", f"--beside={journal}"])
    assert f"{journal}: {-worse:+.3f} ± " in capsys.readouterr().out
    with pytest.raises(SystemExit, match="other deals or rivals"):
        main(["euchre", "club", *run, f"--beside={journal}"])


def test_another_runs_journal_is_left_as_it_is(arena, tmp_path):
    journal, run = tmp_path / "run.jsonl", ("euchre", "club", "beginner", "--deals", 2)
    arena(*run, "--journal", journal)
    before = journal.read_bytes()
    with pytest.raises(SystemExit, match="not the journal of this run"):
        arena(*run, "--seed", 2, "--journal", journal)
    assert journal.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["genius"], 'No player of Euchre is called "genius"'),
        (["no_such_module:play"], "Cannot load no_such_module:play"),
        (["cmd:/no/such/program"], "Cannot start"),
        ([f"cmd:{shlex.quote(sys.executable)} -c pass"], "ended without answering"),
        ([f"{__name__}:reneges"], 'answered "play ZZ"'),
        (["club", "--preset", "tavern"], 'Unknown preset "tavern"'),
        (["club", "--option", "jokers=true"], "jokers"),
        (["club", "--option", "seats=3", "--option", "defend_alone=true"], "defend_alone"),
    ],
    ids=range(8),
)
def test_it_says_what_is_wrong(arena, arguments, complaint):
    with pytest.raises(SystemExit, match=complaint):
        arena("euchre", "club", *arguments)


@pytest.mark.slow
def test_costs_are_given_for_every_game_beside_the_baseline(capsys, openspiel):
    costs.main(["--hands", "1"])
    subjects = [line.partition(":")[0] for line in capsys.readouterr().out.splitlines()]
    assert subjects == ["ismcts", *CATALOG, "memory added"]
