"""Each game's compiled kernel against the plain engine, at every size and under any rules."""

from dataclasses import replace
from functools import cache
from math import comb

import numpy as np
import pytest
from msgspec import structs

from games.bots.encoding import open_opening, plans_of, room_for_ways
from games.bots.kernel.playout import CHANGES, ENDING_FIELDS
from games.bots.kernel.state import TO_ACT
from games.bots.kernel.story import ALLOWED, HISTORY, SIZES, UNSEEN
from games.bots.sheepshead.card_bits import bits_for
from games.bots.trials import Trials
from games.engine.actions import verb_of
from games.engine.cards import Deal
from games.engine.game import Match
from games.engine.hand import MISDEAL, PLAY
from games.engine.sheepshead import SHEEPSHEAD
from tests.bots.euchre.positions import SELDOM_IN_EUCHRE, position, seldom_hands
from tests.bots.positions import bots_of, choices, hands, view_of
from tests.bots.sheepshead.positions import SELDOM, after, under_rare_rules, with_a_strict_call
from tests.playing import SIZED_GAMES

# Six and seven seats are five-handed to the kernel, so one of them is enough.
KINDS = [name for name in SIZED_GAMES if name != "sheepshead-6"] + ["under", "call T", *SELDOM]


@pytest.fixture(params=[*KINDS, *SELDOM_IN_EUCHRE])
def played(request):
    if request.param in SIZED_GAMES:
        # A misdeal is no choice, so a kernel never meets one.
        dealt = hands(SIZED_GAMES[request.param], 40)
        return [positions for positions in dealt if positions[0].hand.phase != MISDEAL]
    if request.param in SELDOM_IN_EUCHRE:
        return seldom_hands(request.param, 32)
    if request.param in SELDOM:
        return under_rare_rules(request.param, 48)
    return with_a_strict_call(request.param, 10)


def expert_of(match):
    return bots_of(match.game).expert


def changes_from(expert, view, state, action):
    """What the kernel pays each seat dealt in, when the network plays on after the action."""
    endings = np.empty((1, 1, ENDING_FIELDS), np.int64)
    plans = plans_of(expert.encoding, replace(view, legal=(action,)))
    expert.try_plans(expert.weights, state[np.newaxis], plans, endings)
    return endings[0, 0, CHANGES:][: len(view.dealt_in)].tolist()


def test_it_agrees_on_who_acts_and_what_is_legal(played):
    for match in (match for positions in played for match in positions[:-1]):
        expert, view = expert_of(match), view_of(match, open_cards=True)
        state = open_opening(expert.encoding, view)
        legal = expert.take_actions(state, np.array(expert.encoding.history(view), np.int64))
        plans = [expert.encoding.plan(view, action) for action in view.legal]
        firsts = {step for plan in plans for step in (plan if view.phase == "bury" else plan[:1])}
        assert view.dealt_in[state[TO_ACT]] == match.to_act
        assert legal == sum(1 << step for step in firsts if step >= 0)


def test_it_agrees_on_the_score(played):
    for *_, before, end in played:
        expert, view = expert_of(before), view_of(before, open_cards=True)
        paid = changes_from(expert, view, expert.true_state(view), end.hand.turns[-1].action)
        assert paid == [end.hand.result.changes[seat] for seat in view.dealt_in]


def test_a_doubler_doubles_the_next_hands_stakes():
    deal = SHEEPSHEAD.deal_out(SHEEPSHEAD.pack, 0)
    match = Match.new(SHEEPSHEAD, {"all_pass": "doubler"}).deal(deal)
    for _ in range(5):
        match = match.act("pass")
    plain = Match.new(SHEEPSHEAD, {"all_pass": "doubler"}, 1)
    once, twice = (
        expert_of(match).hindsight(view_of(each.deal(deal), open_cards=True))["pick"]
        for each in (plain, match)
    )
    assert twice == 2 * once != 0


def gain(hand, seat):
    changes = hand.result.changes
    if not hasattr(hand, "upcard"):
        return changes[seat]
    return changes[seat] - (changes[seat - 1] + changes[(seat + 1) % len(changes)]) / 2


def side_of(hand):
    if hasattr(hand, "upcard"):
        return (hand.maker,) if hand.options.cutthroat else (hand.maker, hand.maker ^ 2)
    return (hand.picker, hand.partner)


@cache
def minimax(hand, seat):
    if hand.result:
        return gain(hand, seat)
    best = max if (hand.to_act in side_of(hand)) == (seat in side_of(hand)) else min
    return best(minimax(hand.after(action), seat) for action in hand.legal())


@pytest.mark.slow
def test_hindsight_is_the_engines_minimax(played):
    for positions in played[:20]:
        match = positions[max(len(positions) - 11, 0)]
        hand, seat = match.hand, match.to_act
        if hand.phase == PLAY and hand.tricks_are_wanted:
            expected = {action: minimax(hand.after(action), seat) for action in hand.legal()}
            assert expert_of(match).hindsight(view_of(match, open_cards=True)) == expected


def test_the_real_deal_is_always_among_those_it_may_draw(played):
    for match in choices(played)[::2]:
        expert, view = expert_of(match), view_of(match)
        piles, real = expert.encoding.piles(view), expert.true_state(view_of(match, True))
        held, aside = expert.encoding.layout(view, real)
        # An under card is put aside, though it stays in the hand.
        under = getattr(match.hand, "under", None)
        as_set = getattr(expert.encoding, "as_set", None) or bits_for(view.options.ranking).set_of
        for place, cards in enumerate(held):
            unseen = as_set(tuple(card for card in cards if card != under)) & ~piles.known[place]
            assert unseen.bit_count() == piles.sizes[place]
            assert not unseen & ~piles.allowed[place]
        out_of_play = [*piles.allowed[len(held) :], *piles.known[len(held) :]]
        assert not as_set(aside) & ~np.bitwise_or.reduce(out_of_play)


def replayed_on(match, state):
    """The same public actions, by the engine, on a deal of Sheepshead that the kernel drew."""
    from games.bots.sheepshead.kernel.rules import UNDER

    hand, view, encoding = match.hand, view_of(match), expert_of(match).encoding
    held, aside = encoding.layout(view, state)
    dealt = dict(zip(view.dealt_in, map(list, held), strict=True))
    under = "".join(bits_for(view.options.ranking).cards_in(int(state[UNDER])))
    actions = []
    for turn in hand.turns:
        action = turn.action.replace(hand.under, under) if hand.under else turn.action
        actions.append(f"bury {' '.join(aside)}" if verb_of(action) == "bury" else action)
        dealt[turn.seat] += [action[-2:]] if verb_of(action) == "play" else []
    if hand.picker is not None:
        # Queens first, for a blitz.
        cards = sorted([*dealt[hand.picker], *aside], key=lambda card: card[0] != "Q")
        dealt[hand.picker], aside = cards[: view.hand_size], cards[view.hand_size :]
    deal = Deal(tuple(tuple(dealt.get(seat, ())) for seat in range(len(hand.held))), tuple(aside))
    # The search does not rule out the one hand in a thousand that would have been a misdeal.
    opened = match.game.begin(structs.replace(match, hands=()), deal)
    replayed = structs.replace(match, hands=(opened,))
    for action in actions:
        replayed = replayed.act(action)
    return replayed


@pytest.mark.slow
@pytest.mark.parametrize("played", KINDS[2:], indirect=True)
def test_a_likely_deal_could_have_led_to_what_the_seat_sees(played):
    for number, match in enumerate(choices(played)[::11]):
        view = view_of(match)
        trials = Trials(expert_of(match), view, number)
        trials.draw(drawn=200, kept=2)
        seen = replayed_on(match, trials.states[trials.likelihoods.argmax()]).view(view.seat)
        assert replace(seen, blind=view.blind) == view


@pytest.mark.parametrize("played", ["euchre-4", *SELDOM_IN_EUCHRE], indirect=True)
def test_a_likely_deal_of_euchre_has_every_card_once_and_the_same_choice(played):
    for number, match in enumerate(choices(played)[::3]):
        view, expert = view_of(match), expert_of(match)
        trials = Trials(expert, view, number)
        trials.draw(drawn=20, kept=4)
        for state in trials.states:
            held, _ = expert.encoding.layout(view, state)
            assert [len(cards) for cards in held] == [view.counts[seat] for seat in view.dealt_in]
            assert len(set().union(*held)) == sum(view.counts)
            assert view.dealt_in[state[TO_ACT]] == view.seat
            legal = expert.take_actions(state, np.empty(0, np.int64))
            assert legal == sum(1 << step for step in trials.plans[:, 0].tolist() if step >= 0)


def story_with(allowed, sizes):
    story = np.zeros(HISTORY, np.int64)
    story[ALLOWED : ALLOWED + len(allowed)], story[SIZES : SIZES + len(sizes)] = allowed, sizes
    story[UNSEEN] = np.bitwise_or.reduce(allowed)
    return story


@pytest.mark.parametrize(
    ("allowed", "sizes", "deals"),
    [
        ([2**22 - 1] * 3, [10, 10, 2], 42_678_636),
        ([2**25 - 1] * 4, [7, 7, 7, 4], comb(25, 7) * comb(18, 7) * comb(11, 7)),
        ([0b11100, 0b11111, 0b10001], [2, 2, 1], 4),
        ([0b01, 0b01, 0b10], [1, 1, 0], 0),
    ],
)
def test_deals_are_counted_exactly_whatever_the_size_of_a_hand(allowed, sizes, deals):
    story = story_with(allowed, sizes)
    assert bots_of(SHEEPSHEAD).expert.count_deals(story, room_for_ways(story)) == deals


def likely(view, slug, drawn=4000):
    """The hands of the deals that a search would draw, and their weights."""
    expert = bots_of(SIZED_GAMES[slug]).expert
    trials = Trials(expert, view, 1)
    trials.draw(drawn, drawn // 4)
    hands = [expert.encoding.layout(view, state)[0] for state in trials.states]
    return [dict(zip(view.dealt_in, held, strict=True)) for held in hands], trials.likelihoods


def chance(deals, seat, card):
    return np.average([card in held[seat] for held in deals[0]], weights=deals[1])


def test_before_anyone_speaks_every_unseen_card_is_as_likely_in_each_hand():
    view = after("", {0: "QC QS QH QD JC JS"})
    deals = likely(view, "sheepshead-5")
    for seat, card in [(1, "JH"), (4, "JH"), (2, "AC"), (3, "7C")]:
        assert chance(deals, seat, card) == pytest.approx(6 / 26, abs=0.05)


def test_a_bid_makes_deals_likelier_in_which_the_bidder_has_the_cards():
    view = position("first", "9S TS QC 9C KD", "9H", "pass, pass, order, discard TD")
    deals = likely(view, "euchre-4")
    # By the cards alone it is 5 in 18.
    assert chance(deals, 1, "JH") < 5 / 18 < 0.4 < chance(deals, 2, "JH")


def test_a_picker_is_likelier_to_have_a_queen_than_one_who_passed():
    cards = {0: "7H", 1: "TC TS 8H", 2: "KH 9H 7C 8C 7S 8D", 3: "AH"}
    deals = likely(after("pass, pick, bury TC TS, call AH, 7H, 8H", cards), "sheepshead-5")
    assert chance(deals, 1, "QC") > chance(deals, 3, "QC") > chance(deals, 0, "QC")


def test_whoever_leads_trump_is_most_likely_the_partner():
    cards = {0: "JH", 1: "TC TS QC", 2: "KH 9H 7C 8D 7S 7D", 3: "AH"}
    deals = likely(after("pass, pick, bury TC TS, call AH, JH, QC", cards), "sheepshead-5")
    assert chance(deals, 0, "AH") > 0.6
    assert chance(deals, 3, "AH"), "People do anything, so no seat is ruled out."
