"""What a seat is told, in positions a player would recognise."""

import json
from pathlib import Path

import pytest

from games.catalog import GAMES
from games.engine import record
from games.engine.errors import Illegal, Unreadable

CASES = {
    case["name"]: case["record"]
    for path in (Path(__file__).parents[1] / "cases").glob("*.jsonl")
    for case in map(json.loads, path.read_text().splitlines())
}


def positions(name):
    written = CASES[name]
    return list(record.positions(GAMES[written["game"]], written))[1:]


def position(name):
    return positions(name)[-1]


def euchre(*actions):
    deal = [
        ["JD", "9H", "AD", "KS", "9C"],
        ["JH", "AH", "KH", "TD", "TC"],
        ["QH", "TH", "KD", "QD", "AS"],
        ["AC", "KC", "QC", "JC", "JS"],
    ]
    hand = {"deal": deal, "rest": ["9S", "9D", "TS", "QS"], "actions": list(actions)}
    return record.replay(GAMES["euchre"], {"dealer": 2, "hands": [hand]})


def test_the_left_bower_moves_to_trump_when_trump_is_made():
    assert euchre().view(0).holding == ("KS", "9H", "9C", "AD", "JD")
    first, second, *_ = euchre(*["pass"] * 4, "call H").view(0).cards
    assert (first.card, first.suit, first.note) == ("JD", "trump", "left bower")
    assert second.card == "9H"


def test_a_player_is_told_that_the_left_bower_does_not_follow_its_printed_suit():
    match = euchre(*["pass"] * 4, "call H", "play AC", "play 9C", "play TC", "play QH", "play KD")
    why_not = match.act("play JC").view(0).why_not
    assert why_not["JD"] == "You must follow diamonds. The left bower is trump."
    assert why_not["KS"] == "You must follow diamonds."


def test_unreadable_and_illegal_are_different_errors():
    with pytest.raises(Unreadable, match='"shuffle" is not an action in Euchre'):
        euchre().act("shuffle")
    with pytest.raises(Illegal, match='Seat 3 cannot "play" now, only "order" or "pass"'):
        euchre().act("play AC")


def test_an_action_may_be_typed_loosely():
    made = euchre(*["pass"] * 4, "  CALL  h   Alone ")
    assert made.hand.turns[-1].action == "call H alone"
    burying = position("any two may be buried")
    assert burying.act("Bury ks  jh").hand.turns[-1].action == "bury JH KS"
    assert euchre(*["pass"] * 4, "call H", "play ac", "play 9c", "play 10c").to_act == 2


def test_only_the_partner_knows_the_partner_until_the_ace_is_played():
    match = position("the partner must play the called ace")
    assert [match.view(seat).partner for seat in (*range(5), None)] == [0] + [None] * 5
    assert {match.act("play AS").view(seat).partner for seat in (*range(5), None)} == {0}


def test_the_table_learns_that_a_picker_is_secretly_alone_from_the_jack():
    for match in positions("jack: secretly alone"):
        if match.hand.called:
            shown = match.hand.result or any(turn.action == "play JD" for turn in match.hand.turns)
            assert match.view(match.hand.picker).alone
            assert match.view(None).alone == bool(shown)


def test_the_under_card_is_seen_by_the_picker_and_whoever_takes_it():
    *_, match, _ = positions("strict: a trump as under card does not follow trump")
    hand = match.hand
    for earlier in positions("strict: a trump as under card does not follow trump")[:-1]:
        takers = {
            trick.winner
            for trick in earlier.hand.tricks
            if any(play.card == hand.under for play in trick.plays)
        }
        if earlier.hand.under:
            knowing = {seat for seat in range(5) if earlier.view(seat).under == hand.under}
            assert knowing == {hand.picker} | takers


def test_a_bury_that_leaves_only_going_alone_is_marked():
    *_, burying, buried = positions("strict: burying every hold card leaves only alone")
    lonely = burying.view(burying.to_act).lonely_buries
    assert buried.hand.turns[-1].action in lonely
    assert list(lonely) == [
        bury for bury in burying.legal() if burying.act(bury).legal() == ("alone",)
    ]


@pytest.mark.parametrize(
    ("name", "factors"),
    [
        ("double on the bump", [("bump", 2)]),
        ("crack and recrack", [("crack", 2), ("recrack", 2)]),
        ("all six tricks", [("no-tricker", 3)]),
        ("picker and partner make 30", [("schneider", 2)]),
    ],
)
def test_a_result_shows_its_arithmetic(name, factors):
    assert [(f.name, f.times) for f in position(name).hand.result.factors] == factors


def test_the_view_says_which_cards_are_trump_and_who_is_winning_the_trick():
    assert (euchre().view(0).trumps, euchre().view(0).winning) == ((), None)
    match = euchre(*["pass"] * 4, "call H", "play AC", "play 9C", "play TC")
    assert match.view(None).trumps == ("JH", "JD", "AH", "KH", "QH", "TH", "9H")
    assert match.view(None).winning == 3
    taken = match.act("play TH")
    assert taken.view(None).winning is None
    assert taken.act("play AS").act("play JS").act("play KS").view(1).winning == 2


def test_a_hand_is_laid_out_in_alternating_colours_and_keeps_its_order():
    made = euchre(*["pass"] * 4, "call H")
    assert made.view(0).order == ("JD", "9H", "KS", "AD", "9C")
    for action in ("play JS", "play KS"):
        made = made.act(action)
    assert made.view(0).order == ("JD", "9H", "AD", "9C")


def test_a_result_counts_the_bury_to_the_picker():
    result = position("picker and partner make 30").hand.result
    assert result.card_points[result.maker] + result.card_points[result.partner] == 30
    assert (sum(result.card_points), result.marks) == (120, (31, 61, 90))
