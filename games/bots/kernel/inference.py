"""Deals the unseen cards, and weighs each deal by how well it explains what the others have done.

A seat is taken for a strong player or an ordinary one. Its own choices tell which, and so do the
others', since those at one table tend to be alike. Nothing legal is ruled out.
"""

from games.bots.kernel.bits import count, first
from games.bots.kernel.chance import Dice, one_by_chance, share_of, uniform
from games.bots.kernel.jit import entry, inner
from games.bots.kernel.memory import Doubles, Floats, Ints, at, new_floats, new_ints, pointer
from games.bots.kernel.network import judge_as, soften
from games.bots.kernel.sampler import find_deal
from games.bots.kernel.state import (
    ACTIONS,
    ASIDE,
    FIELDS,
    FIRST_BID,
    NOBODY,
    REST,
    SEATS,
    STYLES,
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
from games.bots.kernel.styles import (
    ADAPTED_SEATS,
    EXPERTS,
    LUCK,
    ORDINARY,
    ORDINARY_SEATS,
    STRONG,
    seats_at,
)

# The entries of `model`: how many tables are of ordinary players; how many players are like their
# table; how little a strong player is drawn to the usual action; and for a strong player and then
# an ordinary one, the share of actions that follow no pattern, and the blur of a card and of a bid.
ORDINARY_TABLES, ALIKE, INDEPENDENCE, SLIPS, STRONG_BLURS, ORDINARY_BLURS = 0, 1, 2, 3, 5, 7
# Under some house rules, there are deals in which a bid could not have been made.
IMPOSSIBLE = 1e-9
# Deals lighter than this share of the mean are thinned out after each seat.
TOO_LIGHT = 0.5
# A seat's likelihood depends on its own cards alone, which late in a hand come up again and again.
MEMO_SLOTS = 4096
KEY, IF_STRONG, IF_ORDINARY, MEMO_FIELDS = range(4)
# What is believed on one deal: for each seat, how many times likelier its actions are from an
# ordinary player; and the chance that this is a table of ordinary players.
ORDINARY_TABLE, BELIEF_FIELDS = REST, REST + 1
BOTH_STYLES = 2 * ACTIONS


@inner
def _splits(story: Ints, pool: int, forced: int) -> float:
    """In how many ways the sampler could have parted these cards between a hand and its aside."""
    ways, free = 1.0, count(pool & ~forced)
    for chosen in range(story[SIZES + ASIDE] - count(forced)):
        ways *= (free - chosen) / (chosen + 1)
    return ways


@inner
def _chances(
    game: Rules, weights: Floats, model: Doubles, state: Ints, legal: int, chances: Floats
) -> None:
    """Write how often a strong player takes each action, and then how often an ordinary one."""
    scores, is_bid = new_floats(BOTH_STYLES), int(legal >> FIRST_BID != 0)
    judge_as(game, weights, state, legal, STRONG, 2, scores)
    soften(legal, scores, model[STRONG_BLURS + is_bid], chances)
    soften(legal, at(scores, ACTIONS), model[ORDINARY_BLURS + is_bid], at(chances, ACTIONS))
    # Of actions that are about level, a strong player too tends to take the usual one.
    left, total = legal, 0.0
    while left:
        chances[first(left)] *= model[INDEPENDENCE] + chances[ACTIONS + first(left)]
        total += chances[first(left)]
        left &= left - 1
    while legal:
        chances[first(legal)] /= total
        legal &= legal - 1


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
    strong, either = new_floats(BOTH_STYLES), new_floats(ACTIONS)
    ordinary = at(strong, ACTIONS)
    if_strong = if_ordinary = 1.0
    pool, forced, to_hide = 0, 0, story[SIZES + ASIDE]
    if seat != NOBODY and seat == story[HIDER]:
        pool = (deal[seat] | deal[ASIDE]) & story[UNSEEN]
        forced = pool & ~story[ALLOWED + seat]
        if_strong = if_ordinary = 1 / _splits(story, pool, forced)
    begin(game, story, deal, dice, state)
    for step in range(story[STEPS]):
        if state[TO_ACT] != seat:
            game.act(state, action_at(story, step, deal, dice, state))
            continue
        action, legal = story[HISTORY + step], game.legal(state)
        if action != FACE_DOWN and not legal >> action & 1:
            if_strong, if_ordinary = if_strong * IMPOSSIBLE, if_ordinary * IMPOSSIBLE
        elif count(legal) > 1:
            _chances(game, weights, model, state, legal, strong)
            drawn, slip = 1.0, 1 / count(legal)
            if action == FACE_DOWN:
                left = may_be = legal & (forced if count(legal & forced) == to_hide else pool)
                while left:
                    either[first(left)] = strong[first(left)] + ordinary[first(left)]
                    left &= left - 1
                action, to_hide = one_by_chance(may_be, either, dice), to_hide - 1
                drawn, slip = either[action] / share_of(may_be, either), 0.0
            if_strong *= (strong[action] + slip * model[SLIPS + STRONG]) / drawn
            if_ordinary *= (ordinary[action] + slip * model[SLIPS + ORDINARY]) / drawn
        game.act(state, action)
    return if_strong, if_ordinary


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
def _remembered(
    game: Rules,
    weights: Floats,
    model: Doubles,
    story: Ints,
    memo: Doubles,
    seat: int,
    dice: Dice,
    deal: Ints,
) -> tuple[float, float]:
    key = deal[seat] << 3 | seat
    slot = at(memo, (key * 0x1E3779B97F4A7C15 >> 40 & MEMO_SLOTS - 1) * MEMO_FIELDS)
    if slot[KEY] != key:
        state = new_ints(FIELDS)
        odds = _likelihood(game, weights, model, story, deal, seat, dice, state)
        slot[KEY], slot[IF_STRONG], slot[IF_ORDINARY] = key, odds[0], odds[1]
    return slot[IF_STRONG], slot[IF_ORDINARY]


@inner
def _weigh(
    model: Doubles, story: Ints, seat: int, odds: tuple[float, float], belief: Doubles
) -> float:
    """How likely the seat's actions are, in whichever style. The belief takes them in."""
    if_strong, if_ordinary = odds
    if seats_at(story, EXPERTS) >> seat & 1:
        return if_strong
    if seats_at(story, ORDINARY_SEATS) >> seat & 1:
        return if_ordinary
    belief[seat] *= if_ordinary / if_strong
    alike, table = model[ALIKE], belief[ORDINARY_TABLE]
    among_ordinary = table * (alike * belief[seat] + 1 - alike)
    among_strong = (1 - table) * ((1 - alike) * belief[seat] + alike)
    belief[ORDINARY_TABLE] = among_ordinary / (among_ordinary + among_strong)
    return float(if_strong * (among_ordinary + among_strong))


@inner
def _draw_styles(model: Doubles, belief: Doubles, dice: Dice, state: Ints) -> None:
    share = model[ALIKE] if uniform(dice) < belief[ORDINARY_TABLE] else 1 - model[ALIKE]
    ordinary, experts = seats_at(state, ORDINARY_SEATS), seats_at(state, EXPERTS)
    for seat in range(state[SEATS]):
        odds = share * belief[seat]
        ordinary |= (uniform(dice) * (odds + 1 - share) < odds) << seat & ~experts
    adapted = experts if 2 * count(ordinary) >= state[SEATS] else 0
    luck = int(uniform(dice) * 2**30)
    state[STYLES] |= ordinary << ORDINARY_SEATS | adapted << ADAPTED_SEATS | luck << LUCK


@entry(
    "float32[:, ::1], float64[::1], int64[::1], int64[::1], float64[::1], int64, uint64[::1],"
    " float64[:, ::1], float64[::1], int64[:, ::1]"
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
    beliefs: Doubles,
    likelihoods: Doubles,
    states: Ints,
) -> None:
    """Draw a deal for each row of `states`. At most `to_keep` end with a likelihood above zero.

    Each row of `beliefs` starts as what was believed before this hand.
    """
    deals, total, state = len(states), ways[-1], new_ints(FIELDS)
    weights_, model_, story_ = pointer(weights), pointer(model), pointer(story)
    dice_, likelihoods_ = pointer(dice), pointer(likelihoods)
    for index in range(deals):
        # One from each stretch of the numbers, which spreads the best cards evenly.
        number = min(int((index + uniform(dice_)) / deals * total), total - 1)
        find_deal(story_, pointer(ways), number, at(pointer(states), index * FIELDS))
        likelihoods[index] = 1.0
    hider = NOBODY if story[HIDER] == story[VIEWER] else story[HIDER]
    for seat in range(story[SEATS]):
        for index in range(deals if seat != hider and seat != story[VIEWER] else 0):
            if likelihoods[index]:
                deal, odds = at(pointer(states), index * FIELDS), (1.0, 1.0)
                if story[HEARD] >> seat & 1:
                    memo_ = pointer(memo)
                    odds = _remembered(game, weights_, model_, story_, memo_, seat, dice_, deal)
                belief = at(pointer(beliefs), index * BELIEF_FIELDS)
                likelihoods[index] *= _weigh(model_, story_, seat, odds, belief)
        _thin(likelihoods_, deals, deals / TOO_LIGHT, dice_)
    for index in range(deals):
        if likelihoods[index]:
            deal = at(pointer(states), index * FIELDS)
            belief = at(pointer(beliefs), index * BELIEF_FIELDS)
            odds = _likelihood(game, weights_, model_, story_, deal, hider, dice_, state)
            if hider != NOBODY:
                likelihoods[index] *= _weigh(model_, story_, hider, odds, belief)
            _draw_styles(model_, belief, dice_, state)
            copy(state, deal)
    _thin(likelihoods_, deals, float(to_keep), dice_)


@entry("float32[:, ::1], float64[::1], int64[::1], int64[::1], float64[::1]")
def styles_shown(
    game: Rules, weights: Floats, model: Doubles, state: Ints, actions: Ints, odds: Doubles
) -> None:
    """From a finished hand: how many times likelier each seat's actions are if it is ordinary."""
    state_, chances = pointer(state), new_floats(BOTH_STYLES)
    for step in range(len(actions)):
        seat, action, legal = state[TO_ACT], actions[step], game.legal(state_)
        if count(legal) > 1 and not game.is_over(state_) and legal >> action & 1:
            _chances(game, pointer(weights), pointer(model), state_, legal, chances)
            odds[seat] *= chances[ACTIONS + action] + model[SLIPS + ORDINARY] / count(legal)
            odds[seat] /= chances[action] + model[SLIPS + STRONG] / count(legal)
        game.act(state_, action)
