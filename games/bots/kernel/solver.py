"""The result of a hand when both sides see every card and play their best."""

from typing import NamedTuple

from games.bots.kernel.bits import first
from games.bots.kernel.chance import Dice
from games.bots.kernel.jit import entry, inner
from games.bots.kernel.memory import Floats, Ints, at, new_ints, pointer
from games.bots.kernel.network import choose
from games.bots.kernel.playout import ENDING_FIELDS, PLAN_LENGTH, follow, write_ending
from games.bots.kernel.sampler import find_deal
from games.bots.kernel.state import (
    FIELDS,
    HELD,
    ON_TABLE,
    PHASE,
    PILES,
    PLAYING,
    SEATS,
    TO_ACT,
    Rules,
    copy,
)
from games.bots.kernel.story import STEPS, replay

# Numba cannot cache a recursive function, so the line of play is a stack. A frame is a state, the
# cards not yet tried in it and, between tricks, what the makers need and the position's key.
UNTRIED, NEEDED, POSITION, FRAME = range(FIELDS, FIELDS + 4)
STACK = 32 * FRAME
# A remembered position: the most that the makers are known to take, and the least they cannot.
KEY, REACHES, MISSES, MEMORY_FIELDS = range(4)
UNSOLVED = -3


class Solver(NamedTuple):
    stack: Ints
    memory: Ints
    # A power of two.
    slots: int
    # One number: the positions that may still be looked at.
    work: Ints


@inner
def _recall(solver: Solver, key: int) -> Ints:
    """A position's slot, taken over from any other that had it."""
    slot: Ints = at(solver.memory, (key >> 36 & solver.slots - 1) * MEMORY_FIELDS)
    if slot[KEY] != key:
        slot[KEY], slot[REACHES], slot[MISSES] = key, 0, 1000
    return slot


@inner
def _key(state: Ints, terms: int) -> int:
    key: int = (terms * 8 + state[TO_ACT]) * 0x1E3779B97F4A7C15
    for seat in range(state[SEATS]):
        key = (key ^ key >> 29 ^ state[HELD + seat]) * 0x1E3779B97F4A7C15
    return key


@inner
def _reaches(game: Rules, solver: Solver, side: int, result: int) -> bool:
    """Whether the makers can force this result, or a better one, from the stack's first frame."""
    depth, arriving, reaches = 0, True, False
    while depth >= 0:
        state = at(solver.stack, depth * FRAME)
        if arriving:
            solver.work[0] -= 1
            if solver.work[0] < 0:
                break
            if not state[ON_TABLE]:
                needed, left, terms = game.needs(state, side, result)
                reaches, misses = needed <= 0, needed > left
                if not reaches and not misses:
                    state[NEEDED], state[POSITION] = needed, _key(state, terms * 32 + side)
                    slot = _recall(solver, state[POSITION])
                    reaches, misses = needed <= slot[REACHES], needed >= slot[MISSES]
                if reaches or misses:
                    depth, arriving = depth - 1, False
                    continue
            state[UNTRIED] = game.distinct(state, result)
        elif not state[UNTRIED] or reaches == (side >> state[TO_ACT] & 1 == 1):
            if not state[ON_TABLE]:
                _recall(solver, state[POSITION])[REACHES if reaches else MISSES] = state[NEEDED]
            depth -= 1
            continue
        card = game.promising(state, state[UNTRIED], side)
        state[UNTRIED] ^= 1 << card
        copy(state, at(state, FRAME))
        game.act(at(state, FRAME), card)
        depth, arriving = depth + 1, True
    return reaches


@inner
def _solve(game: Rules, solver: Solver) -> int:
    side, least, most = game.makers(solver.stack), 0, game.RESULTS - 1
    while least < most:
        result = (least + most + 1) >> 1
        if _reaches(game, solver, side, result):
            least = result
        else:
            most = result - 1
    return least if solver.work[0] >= 0 else UNSOLVED


@entry("float32[:, ::1], int64[::1], int64[:, ::1], int64, int64[:, ::1], int64[:, ::1]")
def with_open_cards(
    game: Rules, weights: Floats, state: Ints, plans: Ints, work: int, memory: Ints, endings: Ints
) -> None:
    """Write each plan's ending. The network makes any bids that are left, on its own cards.

    It also plays a hand that has no sides, and each trick from which `work` is too little to solve.
    """
    solver = Solver(new_ints(STACK), pointer(memory), len(memory), new_ints(1))
    trial = solver.stack
    for plan in range(len(plans)):
        copy(pointer(state), trial)
        follow(game, at(pointer(plans), plan * PLAN_LENGTH), trial)
        result, is_new = UNSOLVED, True
        while not game.is_over(trial):
            if trial[PHASE] == PLAYING and game.makers(trial) and (is_new or not trial[ON_TABLE]):
                solver.work[0], is_new = work, False
                result = _solve(game, solver)
                if result != UNSOLVED:
                    break
            game.act(trial, choose(game, pointer(weights), trial))
        result = game.result(trial) if result == UNSOLVED else result
        write_ending(game, trial, result, at(pointer(endings), plan * ENDING_FIELDS))


@inner
def _result_for_seat(game: Rules, solver: Solver, state: Ints, card: int) -> int:
    """The higher, the better for the seat that plays the card."""
    copy(state, solver.stack)
    game.act(solver.stack, card)
    result = _solve(game, solver)
    return result if game.makers(state) >> state[TO_ACT] & 1 else -result


@entry("int64[::1], int64[::1], int64, int64, int64, int64, int64, int64[:, ::1], uint64[::1]")
def compare_cards(
    game: Rules,
    story: Ints,
    ways: Ints,
    card: int,
    rivals: int,
    stride: int,
    deals: int,
    work: int,
    memory: Ints,
    dice: Dice,
) -> tuple[int, int, int]:
    """Solve deals, `stride` apart, until the card has done better than each rival in one.

    Returns the rivals that it never beat, those that ever beat it, and how many deals were solved.
    """
    solver = Solver(new_ints(STACK), pointer(memory), len(memory), new_ints(1))
    deal, state = new_ints(PILES), new_ints(FIELDS)
    solver.work[0], number, ahead, solved = work, 0, 0, 0
    while rivals and solved < deals:
        number = (number + stride) % ways[-1]
        find_deal(pointer(story), pointer(ways), number, deal)
        replay(game, pointer(story), deal, pointer(dice), state)
        if not game.makers(state):
            break
        solver.work[0] -= story[STEPS]
        own, left, beaten, better = _result_for_seat(game, solver, state, card), rivals, 0, 0
        while left:
            other = _result_for_seat(game, solver, state, first(left))
            beaten |= (other < own) << first(left)
            better |= (other > own) << first(left)
            left &= left - 1
        if solver.work[0] < 0:
            break
        rivals, ahead, solved = rivals & ~beaten, ahead | better, solved + 1
    return rivals, ahead, solved
