"""Deals the unseen cards, and weighs each deal by how well it explains what the others have done.

A seat is taken for one of two players: one who plays as the network does, or an ordinary one, with
habits and more slips. Its own choices tell which. Nothing legal is ruled out.
"""

from games.bots.kernel.bits import count
from games.bots.kernel.chance import Dice, one_by_chance, share_of, uniform
from games.bots.kernel.jit import entry, inner
from games.bots.kernel.memory import Doubles, Floats, Ints, at, new_floats, new_ints, pointer
from games.bots.kernel.network import judge, soften
from games.bots.kernel.sampler import find_deal
from games.bots.kernel.state import (
    ACTIONS,
    ASIDE,
    FIELDS,
    FIRST_BID,
    NOBODY,
    ORDINARY,
    SEATS,
    TO_ACT,
    Rules,
    copy,
)
from games.bots.kernel.story import (
    ALLOWED,
    FACE_DOWN,
    HEARD,
    HIDER,
    HISTORY,
    SIZES,
    STEPS,
    UNSEEN,
    VIEWER,
    action_at,
    begin,
)

# The entries of `model`: how many players are ordinary; the share of actions that follow no
# pattern; and the blur of a card and of a bid, for the network's player and for the ordinary one.
ORDINARY_SHARE, WHIMS, EXACT_BLURS, ORDINARY_BLURS = 0, 1, 2, 4
# Under some house rules, there are deals in which a bid could not have been made.
IMPOSSIBLE = 1e-9
# Deals lighter than this share of the mean are thinned out after each seat.
TOO_LIGHT = 0.5
# A seat's likelihood depends on its own cards alone, which late in a hand come up again and again.
MEMO_SLOTS = 4096
KEY, IF_EXACT, IF_ORDINARY, MEMO_FIELDS = range(4)


@inner
def _splits(story: Ints, pool: int, forced: int) -> float:
    """In how many ways the sampler could have parted these cards between a hand and its aside."""
    ways, free = 1.0, count(pool & ~forced)
    for chosen in range(story[SIZES + ASIDE] - count(forced)):
        ways *= (free - chosen) / (chosen + 1)
    return ways


@inner
def _likelihood(
    game: Rules,
    weights: Floats,
    model: Doubles,
    story: Ints,
    deal: Ints,
    seat: int,
    dice: Dice,
    state: Ints,
) -> tuple[float, float]:
    """Of all that the seat has done, for each kind of player. `state` is left as the hand stands.

    Few of the sampler's buries are ones that a player would make. So the cards that this seat put
    aside are chosen afresh among its unseen ones, and the likelihood allows for that.
    """
    scores, exact, ordinary = new_floats(ACTIONS), new_floats(ACTIONS), new_floats(ACTIONS)
    if_exact = if_ordinary = 1.0
    pool, forced, to_hide = 0, 0, story[SIZES + ASIDE]
    if seat != NOBODY and seat == story[HIDER]:
        pool = (deal[seat] | deal[ASIDE]) & story[UNSEEN]
        forced = pool & ~story[ALLOWED + seat]
        if_exact = if_ordinary = 1 / _splits(story, pool, forced)
    begin(game, story, deal, dice, state)
    for step in range(story[STEPS]):
        if state[TO_ACT] != seat:
            game.act(state, action_at(story, step, deal, dice, state))
            continue
        action, legal = story[HISTORY + step], game.legal(state)
        if action != FACE_DOWN and not legal >> action & 1:
            if_exact, if_ordinary = if_exact * IMPOSSIBLE, if_ordinary * IMPOSSIBLE
        elif count(legal) > 1:
            is_bid, whim = int(legal >> FIRST_BID != 0), model[WHIMS] / count(legal)
            judge(game, weights, state, legal, scores)
            soften(legal, scores, model[EXACT_BLURS + is_bid], exact)
            game.add_habits(state, legal, scores)
            soften(legal, scores, model[ORDINARY_BLURS + is_bid], ordinary)
            drawn = 1.0
            if action == FACE_DOWN:
                may_be = legal & (forced if count(legal & forced) == to_hide else pool)
                action, to_hide = one_by_chance(may_be, ordinary, dice), to_hide - 1
                drawn, whim = ordinary[action] / share_of(may_be, ordinary), 0.0
            if_exact *= (exact[action] + whim) / drawn
            if_ordinary *= (ordinary[action] + whim) / drawn
        game.act(state, action)
    return if_exact, if_ordinary


@inner
def _thin(likelihoods: Doubles, deals: int, to_keep: float, dice: Dice) -> None:
    """Pool the light deals' weight on a few of them, evenly spaced, which leaves means unbiased."""
    least = 0.0
    for index in range(deals):
        least += likelihoods[index] / to_keep
    owed = least * uniform(dice)
    for index in range(deals):
        if likelihoods[index] < least:
            owed += likelihoods[index]
            likelihoods[index] = least if owed >= least else 0.0
            owed -= likelihoods[index]


@inner
def _weigh(
    game: Rules,
    weights: Floats,
    model: Doubles,
    story: Ints,
    memo: Doubles,
    seat: int,
    dice: Dice,
    deal: Ints,
) -> float:
    """The deal's likelihood for one seat, which is also given its kind of player."""
    key = deal[seat] << 3 | seat
    slot = at(memo, (key * 0x1E3779B97F4A7C15 >> 40 & MEMO_SLOTS - 1) * MEMO_FIELDS)
    if slot[KEY] != key:
        state = new_ints(FIELDS)
        odds = _likelihood(game, weights, model, story, deal, seat, dice, state)
        slot[KEY], slot[IF_EXACT], slot[IF_ORDINARY] = key, odds[0], odds[1]
    return _either_player(model, slot[IF_EXACT], slot[IF_ORDINARY], seat, dice, deal)


@inner
def _either_player(
    model: Doubles, if_exact: float, if_ordinary: float, seat: int, dice: Dice, state: Ints
) -> float:
    exact, ordinary = (1 - model[ORDINARY_SHARE]) * if_exact, model[ORDINARY_SHARE] * if_ordinary
    state[ORDINARY] |= (uniform(dice) * (exact + ordinary) < ordinary) << seat
    return float(exact + ordinary)


@entry(
    "float32[:, ::1], float64[::1], int64[::1], int64[::1], float64[::1], int64, uint64[::1],"
    " float64[::1], int64[:, ::1]"
)
def likely_deals(
    game: Rules,
    weights: Floats,
    model: Doubles,
    story: Ints,
    ways: Ints,
    memo: Doubles,
    to_keep: int,
    dice: Dice,
    likelihoods: Doubles,
    states: Ints,
) -> None:
    """Draw a deal for each row of `states`. At most `to_keep` end with a likelihood above zero."""
    deals, total, state = len(states), ways[-1], new_ints(FIELDS)
    weights_, model_, story_ = pointer(weights), pointer(model), pointer(story)
    dice_, likelihoods_ = pointer(dice), pointer(likelihoods)
    for index in range(deals):
        # One from each stretch of the numbers, which spreads the best cards evenly.
        number = min(int((index + uniform(dice_)) / deals * total), total - 1)
        find_deal(story_, pointer(ways), number, at(pointer(states), index * FIELDS))
        likelihoods[index], states[index, ORDINARY] = 1.0, 0
    hider = NOBODY if story[HIDER] == story[VIEWER] else story[HIDER]
    for seat in range(story[SEATS]):
        for index in range(deals if seat != hider and seat != story[VIEWER] else 0):
            deal = at(pointer(states), index * FIELDS)
            if not story[HEARD] >> seat & 1:
                _either_player(model_, 1.0, 1.0, seat, dice_, deal)
            elif likelihoods[index]:
                likelihoods[index] *= _weigh(
                    game, weights_, model_, story_, pointer(memo), seat, dice_, deal
                )
        _thin(likelihoods_, deals, deals / TOO_LIGHT, dice_)
    for index in range(deals):
        if likelihoods[index]:
            deal = at(pointer(states), index * FIELDS)
            odds = _likelihood(game, weights_, model_, story_, deal, hider, dice_, state)
            state[ORDINARY] = deal[ORDINARY]
            if hider != NOBODY:
                likelihoods[index] *= _either_player(model_, odds[0], odds[1], hider, dice_, state)
            copy(state, deal)
    _thin(likelihoods_, deals, float(to_keep), dice_)
