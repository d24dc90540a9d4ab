"""Bidding and play. Tests hold this to the engine.

There is no misdeal here, since it is over before anyone has a choice.
"""

from games.bots.euchre.kernel.cards import (
    BENNY,
    HIGH,
    LOW,
    TRUMPS,
    beats,
    rank_of,
    suit_of,
    trump_cards,
)
from games.bots.kernel.bits import count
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
    SEATS,
    TO_ACT,
    left_of,
)

# Making trump is MAKE + 2 × trump + alone. ALONE is for a defender, or for a dealer who took up
# the Benny. A farmer's swap is minus the set of cards given up.
MAKE, ALONE = FIRST_BID, FIRST_BID + 2 * (LOW + 1)

FIRST_ROUND, SECOND_ROUND, DISCARDING, DEFENDING = range(4)
# With the Benny turned up; and with partner's best.
CALLING_BLIND, GOING_ALONE, GIVING, LONER_DISCARDING = range(4, 8)

# The bits of HOUSE_RULES. The two above its RULE_BITS mark the teams that a march would see home.
RULES_USED = 13
STICK, CANADIAN, LONER_LEAD, NATURAL, DEFENCE, FOUR_FOR_A_EUCHRE = (1 << bit for bit in range(6))
EIGHTS, SEVENS, WITH_BENNY, CALL_HIGH, CALL_LOW, PARTNERS_BEST, SUPER_EUCHRE = (
    1 << bit for bit in range(6, RULES_USED)
)

# The three cards that a farmer takes, or has left. They lie in the pile of a fifth seat.
UNDER = HELD + 4
# SIDE and SITTING_OUT are sets of seats; VOIDS and TRUMPS_PLAYED have eight bits a seat.
UPCARD, TRUMP, SIDE, SITTING_OUT, VOIDS, TRUMPS_PLAYED = range(OWN_FIELDS, OWN_FIELDS + 6)
# GONE: cards everyone knows to be out of play, or not in this pack. BEST: the ranked card that is
# winning the trick. WON and LOST count the makers' tricks.
GONE, LED, BEST, WINNER, WON, LOST = range(OWN_FIELDS + 6, OWN_FIELDS + 12)
# What the loner put down after the gift; and whether the hands were dealt as the gift left them.
LONER_ASIDE, ALREADY_GIVEN = range(OWN_FIELDS + 12, OWN_FIELDS + 14)


@inner
def dealer_of(state: Ints) -> int:
    return int(state[SEATS] - 1)


@inner
def makers(state: Ints) -> int:
    return int(state[SIDE])


@inner
def is_over(state: Ints) -> bool:
    """Whether the score is known, even if there are cards left to play."""
    euchred = state[LOST] >= 3 and (state[WON] > 0 or not state[HOUSE_RULES] & SUPER_EUCHRE)
    return bool(state[PHASE] == OVER or euchred or (state[WON] >= 3 and state[LOST] > 0))


@inner
def put_back(state: Ints, seat: int, dice: Dice) -> None:
    state[HELD + seat] &= ~(1 << state[UPCARD])


@inner
def legal(state: Ints) -> int:
    """A farmer's swap is left out: only the search tries one."""
    phase = state[PHASE]
    held: int = state[HELD + state[TO_ACT]]
    if phase == PLAYING and state[ON_TABLE]:
        trumps, led = trump_cards(state[TRUMP]), state[LED]
        followers: int = held & (trumps if led == TRUMPS else 0xFF << 8 * led & ~trumps)
        return followers if followers else held
    if phase <= SECOND_ROUND:
        return _bids(state)
    if phase == DEFENDING or phase == GOING_ALONE:  # noqa: SIM109 - a tuple compiles to a loop
        return 1 << PASS | 1 << ALONE
    return 0b01010101 << MAKE if phase == CALLING_BLIND else held


@inner
def _bids(state: Ints) -> int:
    rules, seat, turned = state[HOUSE_RULES], state[TO_ACT], state[UPCARD] >> 3
    ordering = state[PHASE] == FIRST_ROUND
    ways = 0b01 if state[SEATS] == 3 else 0b11
    if ordering and rules & CANADIAN and seat == dealer_of(state) ^ 2:
        ways = 0b10
    any_suit = held_suit = no_trump = 0
    for suit in range(4):
        if (suit == turned) == ordering:
            any_suit |= ways << MAKE + 2 * suit
            if not rules & NATURAL or state[HELD + seat] >> 8 * suit & 0xFF:
                held_suit |= ways << MAKE + 2 * suit
    if not ordering:
        no_trump |= ways << MAKE + 2 * HIGH if rules & CALL_HIGH else 0
        no_trump |= ways << MAKE + 2 * LOW if rules & CALL_LOW else 0
    if not ordering and rules & STICK and seat == dealer_of(state):
        return (held_suit if held_suit else any_suit) | no_trump
    return held_suit | no_trump | 1 << PASS


@inner
def act(state: Ints, action: int) -> None:
    if state[PHASE] == PLAYING:
        _play(state, action)
    elif action == PASS:
        _pass(state)
    elif action == ALONE:
        _go_alone(state)
    elif action >= MAKE:
        _make(state, action)
    elif action < 0:
        state[HELD + state[TO_ACT]] ^= -action | state[UNDER]
        state[UNDER] = -action
    else:
        _part_with(state, 1 << action)


@inner
def _next_in_play(state: Ints, seat: int) -> int:
    seat = left_of(state, seat)
    while state[SITTING_OUT] >> seat & 1:
        seat = left_of(state, seat)
    return seat


@inner
def _pass(state: Ints) -> None:
    seat = state[TO_ACT]
    if state[PHASE] <= SECOND_ROUND:
        state[TO_ACT] = left_of(state, seat)
        if seat == dealer_of(state):
            state[GONE] |= 1 << state[UPCARD]
            state[PHASE] = SECOND_ROUND if state[PHASE] == FIRST_ROUND else OVER
    elif seat == left_of(state, state[MAKER]):
        state[TO_ACT] = seat ^ 2
    else:
        _first_lead(state)


@inner
def _go_alone(state: Ints) -> None:
    state[SITTING_OUT] |= 1 << (state[TO_ACT] ^ 2)
    if state[PHASE] == DEFENDING:
        _first_lead(state)
    else:
        _ask_partner(state)


@inner
def _make(state: Ints, action: int) -> None:
    seat, dealer, upcard = state[TO_ACT], dealer_of(state), 1 << state[UPCARD]
    partner = 1 << (seat ^ 2) if state[SEATS] == 4 else 0
    state[TRUMP], state[MAKER], state[SIDE] = (action - MAKE) >> 1, seat, 1 << seat | partner
    state[SITTING_OUT] = partner if (action - MAKE) & 1 else 0
    if state[PHASE] != SECOND_ROUND and not state[SITTING_OUT] >> dealer & 1:
        state[HELD + dealer] |= upcard
        state[PHASE], state[TO_ACT] = DISCARDING, dealer
        return
    if state[PHASE] == SECOND_ROUND or not state[HOUSE_RULES] & PARTNERS_BEST:
        state[GONE] |= upcard
    elif not state[ALREADY_GIVEN]:
        state[HELD + dealer] |= upcard
    _ask_partner(state)


@inner
def _part_with(state: Ints, card: int) -> None:
    seat = state[TO_ACT]
    state[HELD + seat] &= ~card
    if state[PHASE] == GIVING:
        state[HELD + state[MAKER]] |= card
        state[PHASE], state[TO_ACT] = LONER_DISCARDING, state[MAKER]
    elif state[PHASE] == LONER_DISCARDING:
        state[LONER_ASIDE] = card
        _ask_defenders(state)
    else:
        state[ASIDE] = card
        if state[UPCARD] == BENNY and state[SEATS] == 4:
            state[PHASE] = GOING_ALONE
        else:
            _ask_partner(state)


@inner
def _ask_partner(state: Ints) -> None:
    if state[SITTING_OUT] and state[HOUSE_RULES] & PARTNERS_BEST and not state[ALREADY_GIVEN]:
        state[PHASE], state[TO_ACT] = GIVING, state[MAKER] ^ 2
    else:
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
    seat, rank = state[TO_ACT], rank_of(card, state[TRUMP])
    suit = suit_of(rank)
    state[HELD + seat] &= ~(1 << card)
    state[GONE] |= 1 << card
    state[TRUMPS_PLAYED] += (suit == TRUMPS) << 8 * seat
    if not state[ON_TABLE]:
        state[LED] = suit
    state[VOIDS] |= (suit != state[LED]) << 8 * seat + state[LED]
    if not state[ON_TABLE] or beats(rank, state[BEST]):
        state[BEST], state[WINNER] = rank, seat
    state[ON_TABLE] += 1
    if state[ON_TABLE] < state[SEATS] - count(state[SITTING_OUT]):
        state[TO_ACT] = _next_in_play(state, seat)
        return
    state[WON if state[SIDE] >> state[WINNER] & 1 else LOST] += 1
    state[ON_TABLE], state[TO_ACT] = 0, state[WINNER]
    if state[WON] + state[LOST] == 5:
        state[PHASE] = OVER
