"""Bidding and play. Tests hold this to the engine.

A card is 8 × suit + rank, with suits of a colour side by side, so `suit ^ 1` is "next". In a
*ranked* set the bowers have moved to the top of the trump suit, and a higher bit is a higher card.
"""

from games.bots.kernel.bits import count, first
from games.bots.kernel.chance import Dice
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import (
    ASIDE,
    FIRST_BID,
    HELD,
    HOUSE_RULES,
    MAKER,
    ON_TABLE,
    OVER,
    OWN_FIELDS,
    PASS,
    PHASE,
    PLAYING,
    REST,
    SEATS,
    TO_ACT,
    left_of,
)

SUIT_ORDER, RANK_ORDER = "CSDH", "9TJQKA"
JACK, LEFT_BOWER, RIGHT_BOWER = 2, 6, 7
WHOLE_SUIT, WHOLE_PACK = 0x3F, 0x3F3F3F3F

# Making trump is MAKE + 2 × suit + alone. A farmer's swap is minus the set of cards given up.
MAKE, DEFEND_ALONE = FIRST_BID, FIRST_BID + 8

FIRST_ROUND, SECOND_ROUND, DISCARDING, DEFENDING = range(4)

# The bits of HOUSE_RULES. The two above its RULE_BITS mark the teams that a march would see home.
RULES_USED = 6
STICK, CANADIAN, LONER_LEAD, NATURAL, DEFENCE, FOUR_FOR_A_EUCHRE = (
    1 << bit for bit in range(RULES_USED)
)

# SIDE and SITTING_OUT are sets of seats; VOIDS and TRUMPS_PLAYED have four bits a seat.
UPCARD, TRUMP, SIDE, SITTING_OUT, VOIDS, TRUMPS_PLAYED = range(OWN_FIELDS, OWN_FIELDS + 6)
# GONE: cards everyone knows to be out of play. BEST: the ranked card that is winning the trick.
# WON and LOST count the makers' tricks.
GONE, LED, BEST, WINNER, WON, LOST = range(OWN_FIELDS + 6, OWN_FIELDS + 12)


@inner
def ranked(cards: int, trump: int) -> int:
    right, left = 8 * trump + JACK, 8 * (trump ^ 1) + JACK
    bowers = (cards >> right & 1) << RIGHT_BOWER | (cards >> left & 1) << LEFT_BOWER
    return cards & ~(1 << right | 1 << left) | bowers << 8 * trump


@inner
def rank_of(card: int, trump: int) -> int:
    return first(ranked(1 << card, trump))


@inner
def beats(rank: int, best: int, trump: int) -> bool:
    return rank > best if rank >> 3 == best >> 3 else rank >> 3 == trump


@inner
def dealer_of(state: Ints) -> int:
    return int(state[SEATS] - 1)


@inner
def makers(state: Ints) -> int:
    return int(state[SIDE])


@inner
def is_over(state: Ints) -> bool:
    """Whether the score is known, even if there are cards left to play."""
    return bool(state[PHASE] == OVER or state[LOST] >= 3 or (state[WON] >= 3 and state[LOST] > 0))


@inner
def put_back(state: Ints, seat: int, dice: Dice) -> None:
    state[HELD + seat] &= ~(1 << state[UPCARD])


@inner
def legal(state: Ints) -> int:
    """A farmer's swap is left out: only the search tries one."""
    phase = state[PHASE]
    held: int = state[HELD + state[TO_ACT]]
    if phase == PLAYING and state[ON_TABLE]:
        left, suit = 1 << 8 * (state[TRUMP] ^ 1) + JACK, WHOLE_SUIT << 8 * state[LED]
        followers: int = held & (suit | left if state[LED] == state[TRUMP] else suit & ~left)
        return followers if followers else held
    if phase == PLAYING or phase == DISCARDING:  # noqa: SIM109 - a tuple compiles to a loop
        return held
    if phase == DEFENDING:
        return 1 << PASS | 1 << DEFEND_ALONE
    return _bids(state)


@inner
def _bids(state: Ints) -> int:
    rules, seat, turned = state[HOUSE_RULES], state[TO_ACT], state[UPCARD] >> 3
    ordering = state[PHASE] == FIRST_ROUND
    ways = 0b01 if state[SEATS] == 3 else 0b11
    if ordering and rules & CANADIAN and seat == dealer_of(state) ^ 2:
        ways = 0b10
    any_suit = held_suit = 0
    for suit in range(4):
        if (suit == turned) == ordering:
            any_suit |= ways << MAKE + 2 * suit
            if not rules & NATURAL or state[HELD + seat] >> 8 * suit & WHOLE_SUIT:
                held_suit |= ways << MAKE + 2 * suit
    if not ordering and rules & STICK and seat == dealer_of(state):
        return held_suit if held_suit else any_suit
    return held_suit | 1 << PASS


@inner
def act(state: Ints, action: int) -> None:
    if state[PHASE] == PLAYING:
        _play(state, action)
    elif action == PASS:
        _pass(state)
    elif action == DEFEND_ALONE:
        state[SITTING_OUT] |= 1 << (state[TO_ACT] ^ 2)
        _first_lead(state)
    elif action >= MAKE:
        _make(state, action)
    elif action < 0:
        state[HELD + state[TO_ACT]] ^= -action | state[REST]
        state[REST] = -action
    else:
        state[ASIDE] = 1 << action
        state[HELD + state[TO_ACT]] &= ~(1 << action)
        _ask_defenders(state)


@inner
def _next_in_play(state: Ints, seat: int) -> int:
    seat = left_of(state, seat)
    while state[SITTING_OUT] >> seat & 1:
        seat = left_of(state, seat)
    return seat


@inner
def _pass(state: Ints) -> None:
    seat = state[TO_ACT]
    if state[PHASE] != DEFENDING:
        state[TO_ACT] = left_of(state, seat)
        if seat == dealer_of(state):
            state[GONE] |= 1 << state[UPCARD]
            state[PHASE] = SECOND_ROUND if state[PHASE] == FIRST_ROUND else OVER
    elif seat == left_of(state, state[MAKER]):
        state[TO_ACT] = seat ^ 2
    else:
        _first_lead(state)


@inner
def _make(state: Ints, action: int) -> None:
    seat, dealer = state[TO_ACT], dealer_of(state)
    partner = 1 << (seat ^ 2) if state[SEATS] == 4 else 0
    state[TRUMP], state[MAKER], state[SIDE] = (action - MAKE) >> 1, seat, 1 << seat | partner
    state[SITTING_OUT] = partner if (action - MAKE) & 1 else 0
    if state[PHASE] == FIRST_ROUND and not state[SITTING_OUT] >> dealer & 1:
        state[HELD + dealer] |= 1 << state[UPCARD]
        state[PHASE], state[TO_ACT] = DISCARDING, dealer
    else:
        state[GONE] |= 1 << state[UPCARD]
        _ask_defenders(state)


@inner
def _ask_defenders(state: Ints) -> None:
    if state[SITTING_OUT] and state[HOUSE_RULES] & DEFENCE:
        state[PHASE], state[TO_ACT] = DEFENDING, left_of(state, state[MAKER])
    else:
        _first_lead(state)


@inner
def _first_lead(state: Ints) -> None:
    by_the_loner = state[SITTING_OUT] != 0 and state[HOUSE_RULES] & LONER_LEAD != 0
    after = state[MAKER] if by_the_loner else dealer_of(state)
    state[PHASE], state[TO_ACT] = PLAYING, _next_in_play(state, after)


@inner
def _play(state: Ints, card: int) -> None:
    seat, trump = state[TO_ACT], state[TRUMP]
    rank = rank_of(card, trump)
    state[HELD + seat] &= ~(1 << card)
    state[GONE] |= 1 << card
    state[TRUMPS_PLAYED] += (rank >> 3 == trump) << 4 * seat
    if not state[ON_TABLE]:
        state[LED] = rank >> 3
    state[VOIDS] |= (rank >> 3 != state[LED]) << 4 * seat + state[LED]
    if not state[ON_TABLE] or beats(rank, state[BEST], trump):
        state[BEST], state[WINNER] = rank, seat
    state[ON_TABLE] += 1
    if state[ON_TABLE] < state[SEATS] - count(state[SITTING_OUT]):
        state[TO_ACT] = _next_in_play(state, seat)
        return
    state[WON if state[SIDE] >> state[WINNER] & 1 else LOST] += 1
    state[ON_TABLE], state[TO_ACT] = 0, state[WINNER]
    if state[WON] + state[LOST] == 5:
        state[PHASE] = OVER
