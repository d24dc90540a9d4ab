"""The table as the seat to act sees it: its own role, and who is on which side."""

from typing import NamedTuple

from games.bots.kernel.bits import first
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import ASIDE, HELD, HOUSE_RULES, MAKER, NOBODY, TO_ACT
from games.bots.sheepshead.cards import MOSTERS, TRUMP, CardSet, count, points
from games.bots.sheepshead.kernel.rules import (
    CALLED,
    CRACKED,
    SIGNS,
    SUSPECTS,
    TAKERS,
    UNDER,
    UNPLAYED,
    everyone,
    points_of,
)

# What a seat is taken for. The last three may be the partner, from the likeliest down.
PICKER, PARTNER, DEFENDER, LIKELY, POSSIBLE, UNLIKELY, KINDS = range(7)
# How far ahead in signs a seat must be to be likelier than another.
CLEAR_SIGN = 2


class SeatSight(NamedTuple):
    hand: CardSet
    unseen: CardSet
    # Four bits a seat, for `kind_of`.
    kinds: int
    # The seats taken to be with the picker, and those that may as well be as not.
    attack: int
    doubtful: int
    # The points known to be the picker's side's, and the defenders'. In a leaster: the seat's own,
    # and the fewest that a rival with a trick has; in a moster, the most.
    attack_points: int
    defence_points: int


@inner
def kind_of(sight: SeatSight, seat: int) -> int:
    return sight.kinds >> 4 * seat & 15


@inner
def role(state: Ints) -> int:
    seat = state[TO_ACT]
    if seat == state[MAKER]:
        return PICKER
    is_partner = state[HELD + seat] & state[CALLED] != 0
    shown = state[SUSPECTS] == 1 << seat and not state[CALLED] & state[UNPLAYED]
    return PARTNER if is_partner or shown else DEFENDER


@inner
def _signs(state: Ints, seat: int) -> int:
    return int(state[SIGNS] >> 8 * seat & 0xFF)


@inner
def _suspicion(state: Ints, suspects: int, seat: int) -> int:
    others, most = suspects & ~(1 << seat), 0
    while others:
        most = max(most, _signs(state, first(others)))
        others &= others - 1
    lead = _signs(state, seat) - most
    return LIKELY if lead >= CLEAR_SIGN else POSSIBLE if lead > -CLEAR_SIGN else UNLIKELY


@inner
def _in_a_leaster(state: Ints, hand: CardSet) -> SeatSight:
    me, fewest, most = 1 << state[TO_ACT], 120, 0
    rivals = state[TAKERS] & ~me
    while rivals:
        theirs = points_of(state, rivals & -rivals)
        fewest, most = min(fewest, theirs), max(most, theirs)
        rivals &= rivals - 1
    kinds, mark = DEFENDER * 0x11111, most if state[HOUSE_RULES] & MOSTERS else fewest
    return SeatSight(hand, state[UNPLAYED] & ~hand, kinds, me, 0, points_of(state, me), mark)


@inner
def sight_of(state: Ints) -> SeatSight:
    seat, picker = state[TO_ACT], state[MAKER]
    hand = state[HELD + seat]
    if picker == NOBODY:
        return _in_a_leaster(state, hand)
    bury = state[ASIDE] if seat == picker else 0
    unseen = state[UNPLAYED] & ~hand & ~bury & ~(state[UNDER] if seat == picker else 0)
    hidden = unseen & state[CALLED]
    suspects = state[SUSPECTS] & ~(1 << seat) if hidden else state[SUSPECTS]
    if (hand | bury) & state[CALLED]:
        suspects = 1 << seat
    # A called jack that has not fallen may be the picker's own, for all a defender knows.
    may_be_alone = hidden & TRUMP != 0 and seat != picker and not suspects & state[CRACKED]
    known = count(suspects) == 1 and not may_be_alone
    kinds = DEFENDER * 0x11111 - (DEFENDER << 4 * picker)
    attack, doubtful, left = 1 << picker, 0, suspects & ~(1 << picker)
    while left:
        other = first(left)
        kind = PARTNER if known else _suspicion(state, suspects, other)
        kinds += kind - DEFENDER << 4 * other
        attack |= (kind <= LIKELY) << other
        doubtful |= (kind == POSSIBLE) << other
        left &= left - 1
    attack_points = points_of(state, attack) + points(bury)
    defence_points = points_of(state, everyone(state) & ~attack & ~doubtful)
    return SeatSight(hand, unseen, kinds, attack, doubtful, attack_points, defence_points)
