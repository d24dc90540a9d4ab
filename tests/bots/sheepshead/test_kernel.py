"""The kernel against the plain engine, under every house rule."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from games.bots.sheepshead import BOTS, stakes
from games.bots.sheepshead.position import Position, cards_in
from games.bots.sheepshead.sense.table import playable
from games.engine.cards import Deal
from games.engine.game import Match
from games.engine.hand import PLAY
from games.engine.sheepshead import SHEEPSHEAD
from tests.bots.sheepshead.positions import after, every_kind_of_hand, views


@pytest.fixture(scope="module")
def evidence_of():
    """Loading the expert first compiles the kernel under its lock."""
    assert BOTS.expert
    from games.bots.sheepshead.evidence import Evidence

    return lambda view: Evidence.of(Position.of(view))


def test_the_playable_cards_are_the_engines():
    for view in views(every_kind_of_hand(96, seed=1)):
        if view.phase == PLAY:
            position = Position.of(view)
            cards = playable(position.table, position.hand)
            mine = [position.play_action(1 << bit) for bit in range(38) if cards >> bit & 1]
            assert tuple(sorted(mine)) == view.legal


def finished_by_club(match):
    while match.to_act is not None:
        match = match.act(BOTS.club(match.view(match.to_act)))
    return match.hand.result


def test_a_playout_ends_as_five_club_players_would_end_it(evidence_of):
    tags = set()
    for positions in every_kind_of_hand(64, seed=2):
        for match in (*positions[:8], *positions[8:-1:9]):
            if match.to_act is None:
                continue
            view = match.view(match.to_act, open_cards=True)
            evidence, action = evidence_of(view), view.legal[-1]
            ending = evidence.endings([evidence.story_after(action)], evidence.true_deal()[None])
            result = finished_by_club(match.act(action))
            assert tuple(stakes.chips(view)[ending[0, 0]]) == result.changes
            tags.update(result.tags)
    assert tags >= {"bump", "crack", "leaster", "no-tricker", "recrack", "schneider"}


def test_a_doubler_doubles_the_next_hands_stakes(evidence_of):
    deal = SHEEPSHEAD.deal_out(SHEEPSHEAD.pack)
    match = Match.new(SHEEPSHEAD, {"all_pass": "doubler"})
    match = match.deal(deal)
    for _ in range(5):
        match = match.act("pass")
    doubled = match.deal(deal)
    view = doubled.view(doubled.to_act, open_cards=True)
    evidence = evidence_of(view)
    ending = evidence.endings([evidence.story_after("pick")], evidence.true_deal()[None])
    result = finished_by_club(doubled.act("pick"))
    assert "doubler" in result.tags
    assert tuple(stakes.chips(view)[ending[0, 0]]) == result.changes


def replayed_on(match, deal):
    """The same public actions, by the engine, on a deal that the kernel drew."""
    hand, piles = match.hand, [cards_in(int(pile)) for pile in deal]
    *hands, aside, under = piles
    actions = [turn.action for turn in hand.turns]
    if hand.phase == "bury":
        hands[hand.picker], aside = hands[hand.picker][:6], hands[hand.picker][6:]
    if hand.under:
        hands[hand.picker] += under
        actions = [
            action.replace(hand.under, under[0]) if "bury" not in action else action
            for action in actions
        ]
    replayed = replace(match, hands=()).deal(Deal(tuple(hands), aside))
    for action in actions:
        replayed = replayed.act(f"bury {' '.join(aside)}" if "bury" in action else action)
    return replayed


def test_every_sampled_deal_could_have_led_to_what_the_seat_sees(evidence_of):
    for number, positions in enumerate(every_kind_of_hand(48, seed=3)):
        for match in positions[number % 4 : -1 : 4]:
            view = match.view(match.to_act)
            for deal in evidence_of(view).deals(walks=4, length=2, seed=number)[1::4]:
                assert replace(replayed_on(match, deal).view(view.seat), blind=view.blind) == view


def test_a_picker_is_dealt_more_trump_than_those_who_passed(evidence_of):
    view = after(
        "pass, pick, bury TC TS, call AH, 7H, 8H",
        {0: "7H", 1: "TC TS 8H", 2: "KH 9H 7C 8C 7S 8D", 3: "AH"},
    )
    deals = evidence_of(view).deals(walks=32, length=20, seed=0)
    passer, picker, _, unheard = np.bitwise_count(deals >> 24).mean(axis=0)[:4]
    assert picker > unheard + 0.3
    assert unheard > passer + 0.3


def test_whoever_leads_trump_is_most_likely_the_partner(evidence_of):
    view = after(
        "pass, pick, bury TC TS, call AH, JH, QC",
        {0: "JH", 1: "TC TS QC", 2: "KH 9H 7C 8D 7S 7D", 3: "AH"},
    )
    deals = evidence_of(view).deals(walks=32, length=20, seed=0)
    partners = Counter(seat for deal in deals for seat in range(5) if "AH" in cards_in(deal[seat]))
    assert partners[0] > 0.7 * len(deals)
    assert partners[3], "People do anything, so no seat is ruled out."


@cache
def minimax(hand, seat):
    if hand.result:
        return hand.result.changes[seat]
    attack = (hand.picker, hand.partner)
    choose = max if (hand.to_act in attack) == (seat in attack) else min
    return choose(minimax(hand.after(action), seat) for action in hand.legal())


def test_hindsight_is_the_engines_minimax():
    for positions in every_kind_of_hand(48, seed=4):
        match = positions[max(len(positions) - 15, 0)]
        if match.hand.picker is not None:
            seat, hand = match.to_act, match.hand
            expected = {action: minimax(hand.after(action), seat) for action in hand.legal()}
            assert BOTS.expert.hindsight(match.view(seat, open_cards=True)) == expected


def test_a_second_process_starts_from_the_cache_and_agrees():
    view = after("", {0: "QC JS 9D 7C 8S AH"})
    values = BOTS.expert.appraise(view, 5).values
    program = """
from games.bots.sheepshead import BOTS
from tests.bots.sheepshead.positions import after
print(BOTS.expert.appraise(after("", {0: "QC JS 9D 7C 8S AH"}), 5).values)
from games.bots.sheepshead.kernel import dealing, playout, solver
for entry in (dealing.likely_deals, playout.endings, solver.best_ending):
    assert entry.stats.cache_hits and not entry.stats.cache_misses
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, str(values)), done.stderr


def test_club_needs_neither_numba_nor_numpy():
    program = "import sys, games.bots.sheepshead; assert not {'numba', 'numpy'} & {*sys.modules}"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
