"""`review`, as other programs use it."""

import json
import random

import pytest
from django.core.management import CommandError

from games.bots.players import VERSION
from tests.bots.test_commands import LINE, command, every_game, line_of
from tests.playing import finished_match, play_through

__all__ = ["command"]


def test_review_flags_a_blunder_and_keeps_hindsight_apart(command):
    told = json.loads(command("review", "-", "--seat", "0", "--json"))
    (grade,) = told["decisions"]
    assert (told["version"], grade["skill"], grade["kind"]) == (VERSION, "bidding", "passed")
    assert (grade["hand"], grade["action"]) == (0, 3)
    assert (grade["played"], grade["best"], grade["clear"]) == ("pass", "order alone", True)
    values = grade["values"]
    assert grade["loss"] == pytest.approx(values["order alone"] - values["pass"], abs=0.002)
    assert grade["loss"] > 3
    assert grade["hindsight"] == {"order alone": 4, "order": 2, "pass": -1}


def test_review_blames_nobody_for_a_card_that_was_guessed(command):
    def told(card, *flags):
        line = LINE.replace('"rest"', f'"guessed": ["{card}"], "rest"')
        return command("review", "-", "--seat", "0", *flags, stdin=line)

    (own,), (anothers,) = (json.loads(told(card, "--json"))["decisions"] for card in ("JD", "9S"))
    assert (own["guessed"], own["clear"], own["loss"]) == (True, False, 0)
    assert (anothers["guessed"], anothers["clear"]) == (False, True)
    assert "not graded. The file does not say that this seat held the jack of diamonds" in told(
        "JD"
    )


def test_review_tells_the_better_action_why_and_the_costliest_decisions(command):
    told = command("review", "-", "--seat", "0")
    assert told.startswith("Ann, Euchre.")
    assert "better is order alone\n      With the upcard you hold five trump" in told
    assert "after ordering up alone, in " in told
    assert "The mistake: Passing a sound hand.\n      A likely layout: seat 0 " in told
    assert "With open cards: order alone +4.00" in told
    assert "1 decision, 1 clear mistake.\n  Hand 0, action 3: pass loses" in told


@every_game
def test_review_grades_every_choice_of_the_seat_by_its_place_in_the_record(command, entry):
    played = list(play_through(entry.game, random.Random(2), {"hands": 2}))
    choices = [
        (len(match.hands) - 1, len(match.hand.turns), match.legal())
        for match in played
        if match.to_act == 1 and len(match.legal()) > 1
    ]
    answer = command("review", "-", "--seat", "1", "--json", stdin=line_of(played[-1]))
    for grade, (hand, action, legal) in zip(json.loads(answer)["decisions"], choices, strict=True):
        assert (grade["hand"], grade["action"]) == (hand, action)
        assert grade["played"] == played[-1].hands[hand].turns[action].action
        assert grade["values"].keys() == grade["hindsight"].keys() == set(legal)
        assert grade["loss"] >= 0
        assert not grade["clear"] or grade["loss"] >= 3 * grade["noise"] - 0.002


@every_game
def test_review_finds_no_mistake_in_the_experts_own_play(command, entry):
    def expert(match, rng):
        return entry.bots.choose("expert", match.view(match.to_act), 0)

    line = line_of(finished_match(entry.game, random.Random(3), {"hands": 1}, expert))
    grades = json.loads(command("review", "-", "--seat", "1", "--json", stdin=line))["decisions"]
    assert {grade["clear"] for grade in grades} == {False}


@pytest.mark.parametrize(
    ("arguments", "stdin", "complaint"),
    [
        (["-", "--seat", "4"], LINE, "--seat must be from 0 to 3 in Euchre"),
        (["-", "--seat", "-1"], LINE, "--seat must be from 0 to 3 in Euchre"),
        (["-"], LINE, "required: --seat"),
        (["no-such-file.json", "--seat", "0"], "", "Cannot read no-such-file.json"),
        (["-", "--seat", "0"], LINE[:90], "The JSON is broken at line 1"),
        (["-", "--seat", "0"], LINE.replace("play 9S", "play TC"), "and 0.*action 6.*must follow"),
        (["-", "--seat", "0"], f"{LINE}\n{LINE}", "more than one record"),
    ],
    ids=range(7),
)
def test_review_says_what_is_wrong(command, arguments, stdin, complaint):
    with pytest.raises(CommandError, match=complaint):
        command("review", *arguments, stdin=stdin)
