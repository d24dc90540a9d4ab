"""Deal the unseen cards, weigh each deal by what the others did, and try every action on it."""

import numpy as np

from games.bots.euchre.kernel import policy, rules
from games.bots.euchre.kernel.policy import Matrix, Mind
from games.bots.euchre.kernel.rules import DEALER, DISCARD, HELD, PHASE, TO_ACT, UPCARD
from games.bots.kernel.bits import count, lowest
from games.bots.kernel.chance import Dice, uniform
from games.bots.kernel.jit import Floats, Ints, entry, inner
from games.bots.kernel.sampler import count_deals, draw_deal, table_size

# A deal is a set of cards for each seat, the kitty, and the dealer's discard.
KITTY, DISCARDED, PILES = 4, 5, 6
# In a history: the dealer discarded something.
UNSEEN = rules.ACTIONS
# The entries of `trust`: the blur of a bid and of a card; the share of actions that are careless,
# and their blur; the share that follow no pattern, which is the floor under every weight; and the
# points by which each of the first three trump makes a bid look better than it is.
BID_BLUR, PLAY_BLUR, CARELESS, CARELESS_BLUR, WHIMS, LURE_OF_TRUMP = range(6)
# Under some house rules, there are deals in which a bid could not have been made.
IMPOSSIBLE = 1e-9
# Deals lighter than this share of the mean are thinned out after each action.
TOO_LIGHT = 0.5


@inner
def take_action(hand: Ints, action: int, kitty: int) -> None:
    """A farmer's swap is written as minus the set of cards given up."""
    if action < 0:
        hand[HELD + hand[TO_ACT]] ^= -action | kitty
    else:
        rules.act(hand, action)


@inner
def _thin(weights: Floats, least: float, dice: Dice) -> None:
    """Pool the light deals' weight on a few of them, evenly spaced, which leaves means unbiased."""
    owed = least * uniform(dice)
    for index in range(len(weights)):
        if weights[index] < least:
            owed += weights[index]
            weights[index] = least if owed >= least else 0.0
            owed -= weights[index]


@inner
def _total(weights: Floats) -> float:
    total = 0.0
    for index in range(len(weights)):
        total += weights[index]
    return total


@inner
def _take_seat(hand: Ints, deal: Ints, played_later: int) -> None:
    """Give the seat to act the cards that it held at this point, had this been the deal."""
    seat = hand[TO_ACT]
    cards = deal[seat] | played_later
    if seat == hand[DEALER] and hand[PHASE] <= rules.DISCARDING:
        cards |= deal[DISCARDED]
        cards &= ~((hand[PHASE] != rules.DISCARDING) << hand[UPCARD])
    hand[HELD + seat], hand[DISCARD] = cards, deal[DISCARDED] * (hand[PHASE] > rules.DISCARDING)


@inner
def _favour_long_trump(hand: Ints, lure: float, scores: Floats) -> None:
    """Players bid on the trump they count, more than on what the bid gains over a pass."""
    picks_up = hand[TO_ACT] == hand[DEALER] and hand[PHASE] == rules.FIRST_ROUND
    held = hand[HELD + hand[TO_ACT]] | picks_up << hand[UPCARD]
    for trump in range(4):
        trumps = count(rules.ranked(held, trump) >> 8 * trump & 0xFF)
        for alone in range(2):
            scores[rules.MAKE + 2 * trump + alone] += lure * (min(trumps, 3) - 2.5)


@inner
def _likelihood(hand: Ints, action: int, trust: Floats, chances: Floats, mind: Mind) -> float:
    legal = rules.legal(hand)
    if not legal >> action & 1:
        return IMPOSSIBLE
    if count(legal) == 1:
        return 1.0
    # Nobody throws away a bower out of carelessness.
    careless = 0.0 if hand[PHASE] == rules.DISCARDING else trust[CARELESS]
    best, blur = policy.judge(hand, legal, mind), trust[PLAY_BLUR]
    if hand[PHASE] <= rules.SECOND_ROUND:
        _favour_long_trump(hand, trust[LURE_OF_TRUMP], mind.scores)
        blur = trust[BID_BLUR]
    policy.soften(legal, best, blur, mind.scores, chances)
    chance = (1 - careless - trust[WHIMS]) * chances[action] + trust[WHIMS] / count(legal)
    policy.soften(legal, best, trust[CARELESS_BLUR], mind.scores, chances)
    return float(chance + careless * chances[action])


@inner
def _play_out_each(
    hand: Ints, deal: Ints, actions: Ints, trial: Ints, mind: Mind, points: Ints
) -> None:
    for seat in range(4):
        hand[HELD + seat] = deal[seat]
    hand[DISCARD] = deal[DISCARDED]
    for index in range(len(actions)):
        rules.copy(hand, trial)
        take_action(trial, actions[index], deal[KITTY])
        points[index] = policy.play_out(trial, hand[TO_ACT], mind)


@entry("int64[:, ::1](int64, int64[::1], int64[::1], int64[::1], int64, uint64[::1])")
def deal_unseen(
    seat: int, known: Ints, allowed: Ints, sizes: Ints, number: int, dice: Dice
) -> Ints:
    """`known` has every pile; `allowed` and `sizes` leave out the seat's own."""
    ways, drawn = np.empty(table_size(sizes)), np.empty(PILES - 1, np.int64)
    deals = np.empty((number, PILES), np.int64)
    if not count_deals(allowed, sizes, ways):
        raise ValueError("No deal fits what this seat has seen.")
    for index in range(number):
        draw_deal(allowed, sizes, ways, dice, drawn)
        for pile in range(PILES):
            unseen = 0 if pile == seat else drawn[pile - (pile > seat)]
            deals[index, pile] = known[pile] | unseen
    return deals


@entry(
    "Tuple((float64[::1], int64[:, ::1]))(float32[:, ::1], float64[::1], int64, int64[::1], "
    "int64[::1], int64[::1], int64[:, ::1], int64, int64[::1], uint64[::1])"
)
def try_actions(
    network: Matrix,
    trust: Floats,
    seat: int,
    opening: Ints,
    history: Ints,
    played: Ints,
    deals: Ints,
    to_keep: int,
    actions: Ints,
    dice: Dice,
) -> tuple[Floats, Ints]:
    """Each deal's weight, and the seat's points after each action for about `to_keep` deals.

    The other deals' weights are zero. `played` is the set of cards each seat has played.
    """
    mind, chances = policy.new_mind(network), np.empty(rules.ACTIONS)
    hand, trial = np.empty(rules.FIELDS, np.int64), np.empty(rules.FIELDS, np.int64)
    weights, points = np.empty(len(deals)), np.empty((len(deals), len(actions)), np.int64)
    rules.copy(opening, hand)
    for index in range(len(deals)):
        weights[index] = 1.0
    for step in range(len(history)):
        action, actor = history[step], hand[TO_ACT]
        for index in range(len(deals) if actor != seat else 0):
            if weights[index]:
                _take_seat(hand, deals[index], played[actor] & ~hand[rules.GONE])
                seen = lowest(deals[index, DISCARDED]) if action == UNSEEN else action
                weights[index] *= _likelihood(hand, seen, trust, chances, mind)
        _thin(weights, TOO_LIGHT * _total(weights) / len(deals), dice)
        rules.act(hand, lowest(deals[0, DISCARDED]) if action == UNSEEN else action)
    _thin(weights, _total(weights) / to_keep, dice)
    for index in range(len(deals)):
        if weights[index]:
            _play_out_each(hand, deals[index], actions, trial, mind, points[index])
    return weights, points
