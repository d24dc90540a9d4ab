"""A seat's view as one row of integers, and the hand as it would stand on a deal that fits it."""

from games.bots.kernel.chance import Dice, any_of
from games.bots.kernel.jit import entry, inner
from games.bots.kernel.memory import Ints, pointer
from games.bots.kernel.state import ASIDE, FIELDS, HELD, NOBODY, PILES, TO_ACT, Rules, copy

# A story starts with the state before anyone has spoken. Then, for each pile: the cards known to
# be its (those played too), the unseen cards that it may hold, and how many of them it does.
KNOWN, ALLOWED, SIZES = FIELDS, FIELDS + PILES, FIELDS + 2 * PILES
# The viewer; who took cards up, and so put others aside; the other seats that have acted; all the
# unseen cards; and how many actions follow.
VIEWER, HIDER, HEARD, UNSEEN, STEPS, HISTORY = range(SIZES + PILES, SIZES + PILES + 6)
# Among the actions: a card was put aside face down.
FACE_DOWN = 63


@inner
def begin(game: Rules, story: Ints, deal: Ints, dice: Dice, state: Ints) -> None:
    """`deal` is a set of cards a pile, as they lie now but with the played ones given back."""
    copy(story, state)
    for pile in range(ASIDE):
        state[pile] = deal[pile]
    if story[HIDER] != NOBODY:
        state[HELD + story[HIDER]] |= deal[ASIDE]
        game.put_back(state, story[HIDER], dice)


@inner
def action_at(story: Ints, step: int, deal: Ints, dice: Dice, state: Ints) -> int:
    action: int = story[HISTORY + step]
    if action != FACE_DOWN:
        return action
    return any_of(deal[ASIDE] & story[UNSEEN] & state[HELD + state[TO_ACT]], dice)


@inner
def replay(game: Rules, story: Ints, deal: Ints, dice: Dice, state: Ints) -> None:
    begin(game, story, deal, dice, state)
    for step in range(story[STEPS]):
        game.act(state, action_at(story, step, deal, dice, state))


@entry("int64[::1], int64[::1]")
def take_actions(game: Rules, state: Ints, actions: Ints) -> int:
    """Returns the set that is then legal."""
    for step in range(len(actions)):
        game.act(pointer(state), actions[step])
    return game.legal(pointer(state))
