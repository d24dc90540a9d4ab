"""What the expert takes the other players for, and the manners that it keeps among them."""

from importlib import import_module
from random import Random

import numpy as np
import pytest

from games.bots import beliefs
from games.bots.encoding import open_opening, plans_of
from games.bots.kernel.playout import ENDING_FIELDS, MAKERS
from games.bots.kernel.state import STYLES
from games.bots.kernel.styles import EXPERTS, ORDINARY_SEATS
from games.bots.others import STRANGERS, Others, others_in
from games.bots.sheepshead.club import too_thin_to_pick
from games.catalog import GAMES
from games.engine.cards import TRUMP
from games.engine.game import Match
from games.engine.hand import PLAY
from tests.bots.positions import bots_of, choices, every_size, hands, view_of
from tests.bots.sheepshead.positions import after
from tests.playing import random_deal

EUCHRE, SHEEPSHEAD = GAMES["euchre"], GAMES["sheepshead"]
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def played(game, levels, deals, seed=1):
    """Every position of so many hands."""
    rng, match = Random(seed), Match.new(game, {"target": 100})
    for _ in range(deals):
        yield (match := match.deal(random_deal(game, rng, match.next_dealer)))
        while (seat := match.to_act) is not None:
            yield (match := match.act(bots_of(game).choose(levels[seat], view_of(match), 0)))


def ordinary_shares(match, others):
    """For each seat, on how many of the search's deals it is an ordinary player."""
    view = view_of(match)
    found = bots_of(match.game).expert.appraise(view, 0, others)
    seats = found.states[:, STYLES] >> ORDINARY_SEATS
    return {
        seat: np.average(seats >> place & 1, weights=found.likelihoods)
        for place, seat in enumerate(view.dealt_in)
    }


@every_game
def test_a_few_hands_tell_a_rule_player_from_an_expert(game):
    levels = ["beginner", "expert", "club", "expert", "club"][: game.seats]
    *_, match = played(game, levels, 6)
    match = match.deal(random_deal(game, Random(2), match.next_dealer))
    view, others = view_of(match), others_in(match)
    belief = beliefs.first_belief(bots_of(game).expert, view, others)
    odds = {level: [] for level in levels}
    for place, seat in enumerate(view.dealt_in):
        odds[levels[seat]].append(belief[place])
    assert max(odds["expert"]) < 1 < min(odds["beginner"])
    assert max(odds["expert"]) < np.mean(odds["club"])
    before, now = (ordinary_shares(match, known) for known in (STRANGERS, others))
    expert = 1 if view.seat != 1 else 3
    assert now[0] - now[expert] > 0.2 > abs(before[0] - before[expert])


@every_game
def test_our_own_bots_are_known_for_what_they_are(game):
    match = next(played(game, [], 1))
    me, club, expert, stranger, *_ = view_of(match).dealt_in
    shares = ordinary_shares(match, Others(levels={me: "club", club: "club", expert: "expert"}))
    assert (shares[me], shares[club], shares[expert]) == (0, 1, 0)
    assert 0.3 < shares[stranger] < 0.9


@every_size
def test_any_finished_hand_is_evidence_and_the_hand_in_play_is_not(game):
    expert = bots_of(game).expert
    for first, *_, last in hands(game, 40):
        assert others_in(first) == STRANGERS
        belief = beliefs.first_belief(expert, view_of(first), others_in(last))
        assert (belief > 0).all()
        assert np.isfinite(belief).all()


@every_size
def test_the_players_that_are_imitated_act_legally_under_any_rules(game):
    draw, rng = import_module(f"games.bots.{game.slug}").RECIPE.ordinary_player, Random(1)
    for view in map(view_of, choices(hands(game, 40))):
        assert draw(rng)(view) in view.legal


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
@pytest.mark.parametrize("holding", ["9D 8D KC KH 7H TS", "QC QH AC AS 7C 8H", "QS JC AH TH 7C 7S"])
def test_nobody_picks_on_two_trump_without_both_black_queens(level, holding):
    for passes in range(4):
        view = after("pass," * passes, {passes: holding})
        assert bots_of(SHEEPSHEAD).choose(level, view, 0) == "pass"


def test_the_expert_picks_on_both_black_queens():
    view = after("pass," * 3, {3: "QC QS AC TC 7H 7S"})
    assert bots_of(SHEEPSHEAD).choose("expert", view, 0) == "pick"


def test_in_a_playout_our_other_experts_pass_what_is_too_thin():
    expert, rng, thin_picks = bots_of(SHEEPSHEAD).expert, Random(1), {0: 0, 0b11111: 0}
    for _ in range(100):
        match = Match.new(SHEEPSHEAD, {"all_pass": "redeal"}, 4)
        match = match.deal(random_deal(SHEEPSHEAD, rng))
        if not too_thin_to_pick(view_of(match.act("pass"))):
            continue
        view = view_of(match, open_cards=True)
        plan = plans_of(expert.encoding, view)[[view.legal.index("pass")]]
        for ours in thin_picks:
            state, ending = (
                open_opening(expert.encoding, view),
                np.empty((1, 1, ENDING_FIELDS), int),
            )
            state[STYLES] = ours << EXPERTS
            expert.try_plans(expert.weights, state[np.newaxis], plan, ending)
            changes = np.abs(ending[0, 0, MAKERS + 1 :])
            thin_picks[ours] += changes[1] > np.delete(changes, 1).max()
    assert thin_picks[0] > thin_picks[0b11111] == 0


@every_game
def test_of_level_cards_the_side_that_bid_leads_trump(game):
    expert, looked = bots_of(game).expert, 0
    for match in played(game, ["club"] * game.seats, 25):
        if match.to_act is None or match.hand.phase != PLAY or match.hand.trick:
            continue
        view = view_of(match)
        if game is EUCHRE:
            attacks = view.maker == view.seat ^ 2
        else:
            attacks = view.seat in (view.picker, view.partner)
        trumps = {f"play {held.card}" for held in view.cards if held.suit == TRUMP}
        # With few cards left, it counts them out.
        if attacks and len(view.tricks) < 2 and trumps and trumps != set(view.legal):
            found = expert.appraise(view, 0)
            best_trump = max(found.values[lead] for lead in trumps)
            if max(found.values.values()) - best_trump <= 0.05 and not trumps & {*found.frowned_on}:
                looked += 1
                assert found.best in trumps
    assert looked
