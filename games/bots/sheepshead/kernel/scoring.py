"""What a hand pays, and what a solver needs to know of that."""

from games.bots.kernel.bits import first, last
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import (
    ASIDE,
    HELD,
    HOUSE_RULES,
    MAKER,
    NO_SIDES,
    NOBODY,
    ON_TABLE,
    PHASE,
    PLAYING,
    REST,
    SEATS,
    THROWN_IN,
    TO_ACT,
)
from games.bots.sheepshead.cards import (
    ACES,
    BUMP,
    MOSTERS,
    PICKER_PAYS_ALL,
    SCHNEIDER_AT_91,
    SCHWANZERS,
    TENS,
    TRUMP,
    beating,
    count,
    lowest,
    points,
    schwanzer_count,
    suit_of,
)
from games.bots.sheepshead.kernel.rules import (
    AWAITED,
    BEST,
    CALLED,
    STAKE,
    SUSPECTS,
    TAKERS,
    TO_BURY,
    TO_CALL,
    TO_SET_UNDER,
    TRICKS_LEFT,
    UNDER,
    UNDER_TAKER,
    WINNER,
    everyone,
    legal,
    makers,
    plays_with_partners,
    points_of,
)

NO_TRICK, SCHNEIDERED, LOST, WON, SCHNEIDER, EVERY_TRICK, RESULTS = range(7)
# For the trainer: the card points that are worth about a stake, and those that it costs to have
# no trick in a leaster.
POINTS_A_STAKE = 24.0
NO_TRICK_IN_A_LEASTER = 40


@inner
def _taken_by(state: Ints, side: int) -> int:
    """With the bury, so the picker must be among the seats."""
    has_under = state[UNDER_TAKER] != NOBODY and side >> state[UNDER_TAKER] & 1 == 1
    return points_of(state, side) + points(state[ASIDE] | (state[UNDER] if has_under else 0))


@inner
def _points_for(state: Ints, result: int) -> int:
    if result == SCHNEIDER:
        return 91 if state[HOUSE_RULES] & SCHNEIDER_AT_91 else 90
    return 61 if result == WON else 31


@inner
def result(state: Ints) -> int:
    side = makers(state)
    if not side:
        return NO_SIDES if state[TAKERS] or state[HOUSE_RULES] & SCHWANZERS else THROWN_IN
    if not state[TAKERS] & side:
        return NO_TRICK
    if not state[TAKERS] & ~side:
        return EVERY_TRICK
    taken, reached = _taken_by(state, side), SCHNEIDERED
    while reached < SCHNEIDER and taken >= _points_for(state, reached + 1):
        reached += 1
    return reached


@inner
def _leaster_points(state: Ints, seat: int) -> int:
    return points_of(state, 1 << seat) + (points(state[REST]) if seat == state[WINNER] else 0)


@inner
def _one_against_all(state: Ints, one: int, seat: int) -> int:
    """The seat's change when `one` collects a chip from each other."""
    return 0 if one == NOBODY else int(state[SEATS] - 1) if one == seat else -1


@inner
def _moster_change(state: Ints, seat: int) -> int:
    loser, most = NOBODY, -1
    for other in range(state[SEATS]):
        total = _leaster_points(state, other)
        if total >= most:
            loser, most = other if total > most else NOBODY, total
    return _one_against_all(state, loser, seat) * (1 if count(state[TAKERS]) == 1 else -1)


@inner
def _schwanzer_change(state: Ints, seat: int) -> int:
    loser, most = NOBODY, -1
    for other in range(state[SEATS]):
        # Of level counts, the greater set of trump has the best one.
        total = schwanzer_count(state[HELD + other]) << 40 | state[HELD + other] & TRUMP
        if total > most:
            loser, most = other, total
    return -_one_against_all(state, loser, seat)


@inner
def _leaster_change(state: Ints, seat: int) -> int:
    winner, least = NOBODY, 1000
    for other in range(state[SEATS]):
        total = _leaster_points(state, other)
        if state[TAKERS] >> other & 1 and total <= least:
            winner, least = other if total < least else NOBODY, total
    return _one_against_all(state, winner, seat)


@inner
def _shares(state: Ints, side: int, seat: int) -> int:
    """The stakes that the seat collects when the picker's side wins."""
    if seat != state[MAKER]:
        return 1 if side >> seat & 1 else -1
    return int(state[SEATS] - (3 if count(side) == 2 else 1))


@inner
def change(state: Ints, result: int, seat: int) -> int:
    rules = state[HOUSE_RULES]
    if result < 0:
        if rules & SCHWANZERS:
            return _schwanzer_change(state, seat)
        return _moster_change(state, seat) if rules & MOSTERS else _leaster_change(state, seat)
    side = makers(state)
    shares = _shares(state, side, seat)
    if result == NO_TRICK and rules & PICKER_PAYS_ALL and count(side) == 2 and shares > 0:
        shares = state[SEATS] - 2 if seat == state[MAKER] else 0
    times = result - LOST if result >= WON else (result - WON) * (2 if rules & BUMP else 1)
    return int(state[STAKE] * times * shares)


@inner
def unit(state: Ints) -> int:
    """The seat's share of the stake, as far as the seat knows it."""
    seat = state[TO_ACT]
    if seat != state[MAKER]:
        return int(state[STAKE])
    to_call = TO_BURY <= state[PHASE] <= TO_CALL and plays_with_partners(state)
    own_call = state[CALLED] & (state[HELD + seat] | state[ASIDE]) | state[SUSPECTS] >> seat & 1
    has_partner = to_call or (state[CALLED] != 0 and not own_call)
    return int(state[STAKE] * (state[SEATS] - (3 if has_partner else 1)))


@inner
def reward(before: Ints, after: Ints, smoothing: float) -> float:
    """A card seldom changes the chips, so its reward is partly the card points that it brings."""
    seat, phase, side = before[TO_ACT], before[PHASE], makers(after)
    chips = change(after, result(after), seat) / unit(before)
    if phase != PLAYING and phase != TO_BURY and phase != TO_SET_UNDER:
        return chips
    if side:
        stakes = _shares(after, side, seat) * after[STAKE] / unit(before)
        lead = stakes * (_taken_by(after, side) - 60.5)
    elif after[HOUSE_RULES] & MOSTERS:
        lead = (1.0 if after[TAKERS] == 1 << seat else -1.0) * _leaster_points(after, seat)
    else:
        has_trick = after[TAKERS] >> seat & 1
        lead = -1.0 * (_leaster_points(after, seat) if has_trick else NO_TRICK_IN_A_LEASTER)
    return float((1 - smoothing) * chips + smoothing * lead / POINTS_A_STAKE)


@inner
def _counts_tricks(state: Ints, result: int) -> bool:
    """A bury of four can hold the 31 points that escape a schneider, and then a trick is enough."""
    if result == LOST:
        return points(state[ASIDE]) > 30
    return result in (SCHNEIDERED, EVERY_TRICK)


@inner
def _has_a_sure_trick(state: Ints, side: int) -> bool:
    """Whether one of these seats has more high trump than the others have cards to beat them."""
    theirs = 0
    for seat in range(state[SEATS]):
        theirs |= 0 if side >> seat & 1 else state[HELD + seat]
    for seat in range(state[SEATS]):
        trump = state[HELD + seat] & TRUMP if side >> seat & 1 else 0
        while trump:
            if count(theirs & beating(lowest(trump))) < count(trump):
                return True
            trump &= trump - 1
    return False


@inner
def needs(state: Ints, side: int, result: int) -> tuple[int, int, int]:
    terms = (last(state[CALLED]) * 64 + last(state[UNDER]) + 1) * 4 + (state[AWAITED] != 0) * 2
    if not _counts_tricks(state, result):
        needed = _points_for(state, result) - _taken_by(state, side)
        return needed, 120 - _taken_by(state, everyone(state)), terms
    left = state[TRICKS_LEFT]
    if result == EVERY_TRICK:
        spoilt = state[TAKERS] & ~side != 0 or _has_a_sure_trick(state, ~side)
        return left + spoilt, left, terms + 1
    return 0 if state[TAKERS] & side or _has_a_sure_trick(state, side) else 1, left, terms + 1


@inner
def distinct(state: Ints, result: int) -> int:
    """Leaves out a card when the next live one above it is the seat's too, and counts the same."""
    cards, live = legal(state), state[BEST]
    left = cards & ~state[AWAITED]
    if count(left) < 2:
        return cards
    for seat in range(5):
        live |= state[HELD + seat]
    any_points = _counts_tricks(state, result)
    while left:
        card = lowest(left)
        left ^= card
        above = lowest(live & suit_of(card) & beating(card))
        if above & left and (any_points or points(above) == points(card)):
            cards ^= card
    return cards


@inner
def promising(state: Ints, cards: int, side: int) -> int:
    seat = state[TO_ACT]
    if not state[ON_TABLE]:
        return last(cards if side >> seat & 1 else cards & ~TRUMP or cards)
    if (side >> seat ^ side >> state[WINNER]) & 1:
        winners = cards & beating(state[BEST])
        if winners:
            return first(winners) if state[ON_TABLE] + 1 == state[SEATS] else last(winners)
        return first(cards & ~(ACES | TENS) or cards)
    return first(cards & (ACES | TENS) or cards)
