"""Plays deals to the end, each seat knowing only its own cards and what the table has seen."""

from games.bots.kernel.jit import entry, inner
from games.bots.kernel.memory import Doubles, Floats, Ints, at, new_floats, new_ints, pointer
from games.bots.kernel.network import best_of, choose, judge
from games.bots.kernel.state import ACTIONS, FIELDS, REST, SEATS, Rules, copy

# A plan is one of the engine's actions as the kernel's, a card at a time, and padded with END.
PLAN_LENGTH, END = 4, 62
# An ending is the result, the set of seats on the maker's side, and each seat's change of score.
RESULT, MAKERS, CHANGES = range(3)
ENDING_FIELDS = CHANGES + REST


@inner
def follow(game: Rules, plan: Ints, state: Ints) -> None:
    for step in range(PLAN_LENGTH):
        if plan[step] != END:
            game.act(state, plan[step])


@inner
def play_out(game: Rules, weights: Floats, state: Ints) -> None:
    while not game.is_over(state):
        game.act(state, choose(game, weights, state))


@inner
def write_ending(game: Rules, state: Ints, result: int, ending: Ints) -> None:
    ending[RESULT], ending[MAKERS] = result, game.makers(state)
    for seat in range(REST):
        ending[CHANGES + seat] = game.change(state, result, seat) if seat < state[SEATS] else 0


@entry("float32[:, ::1], int64[:, ::1], int64[:, ::1], int64[:, :, ::1]")
def try_plans(game: Rules, weights: Floats, states: Ints, plans: Ints, endings: Ints) -> None:
    """Write how each plan (a row) ends from each state (a column)."""
    trial = new_ints(FIELDS)
    for plan in range(len(plans)):
        for state in range(len(states)):
            copy(at(pointer(states), state * FIELDS), trial)
            follow(game, at(pointer(plans), plan * PLAN_LENGTH), trial)
            play_out(game, pointer(weights), trial)
            ending = at(pointer(endings), (plan * len(states) + state) * ENDING_FIELDS)
            write_ending(game, trial, game.result(trial), ending)


@entry("float32[:, ::1], int64[::1], int64[:, ::1], float64[::1]")
def rate_plans(game: Rules, weights: Floats, state: Ints, plans: Ints, ratings: Doubles) -> int:
    """Write how each plan looks to the network, in units beside its own. Returns the unit."""
    trial, scores = new_ints(FIELDS), new_floats(ACTIONS)
    for plan in range(len(plans)):
        copy(pointer(state), trial)
        ratings[plan] = 0.0
        for step in range(PLAN_LENGTH):
            action, legal = plans[plan, step], game.legal(trial)
            # A game may have actions that only the search tries. Their numbers are below zero.
            if 0 <= action < END:
                judge(game, pointer(weights), trial, legal, scores)
                ratings[plan] += scores[action] - scores[best_of(legal, scores)]
                game.act(trial, action)
    return game.unit(pointer(state))
