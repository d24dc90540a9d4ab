"""What the network is told: only what the seat to act can see.

Suits go by role and not by name: *slot* 0 is trump, slot 1 the suit led (in the bidding, next),
and the rest are ordered by the seat's holding. A card goes by its *place* among the cards of its
suit that are still in play, so a king whose ace has gone looks like an ace.
"""

from games.bots.euchre.kernel.rules import (
    BEST,
    DEFEND_ALONE,
    FIRST_ROUND,
    GONE,
    LED,
    LOST,
    MAKE,
    RULES_USED,
    SECOND_ROUND,
    SIDE,
    SITTING_OUT,
    TRUMP,
    TRUMPS_PLAYED,
    UPCARD,
    VOIDS,
    WHOLE_PACK,
    WINNER,
    WON,
    beats,
    dealer_of,
    rank_of,
    ranked,
)
from games.bots.kernel.bits import count, first
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Ints, at
from games.bots.kernel.network import MOST_INPUTS, NOTHING, OWN_ROWS, ROWS_AN_ACTION
from games.bots.kernel.state import (
    ASIDE,
    HELD,
    HOUSE_RULES,
    MAKER,
    ON_TABLE,
    PHASE,
    PLAYING,
    RULE_BITS,
    SEATS,
    TO_ACT,
    left_of,
    steps_to,
)

# Cutthroat has a set of its own.
ORDERING, CALLING, PREPARING, LEADING, FOLLOWING, IN_A_SET = range(6)
NETWORKS = 2 * IN_A_SET

# The first row of each group of inputs.
SHAPE = OWN_ROWS
CARD = SHAPE + 256 + 3 * 128
LENGTHS = CARD + 4 * 7
BIDDERS = LENGTHS + 4 * 7 * 8
UPCARD_PLACE = BIDDERS + 4 * 4 * 3
RULES = UPCARD_PLACE + 4 * 8
PLAYERS = RULES + RULE_BITS
TRICKS = PLAYERS + 2 * 16
TRICK = TRICKS + 2 * 5 * 5
THREATS = TRICK + 4 * 4 * 3
VOID = THREATS + 2 * 2 * 7
TRUMPS_SEEN = VOID + 4 * 4
# And of each group that describes an action.
BID = TRUMPS_SEEN + 4 * 6
PLACE = BID + 3
ABOVE = PLACE + 4 * 7
IN_HAND = ABOVE + 2 * 7
WINS = IN_HAND + 2 * 3 * 3
SUIT_LEFT = WINS + 3 * 3
SUIT_VOIDS = SUIT_LEFT + 2 * 3 * 4
ROWS = SUIT_VOIDS + 2 * 8
SPARE_ROWS = range(RULES + RULES_USED, RULES + RULE_BITS)


@inner
def network(state: Ints) -> int:
    kind = min(state[PHASE], PREPARING)
    if state[PHASE] == PLAYING:
        kind = FOLLOWING if state[ON_TABLE] else LEADING
    return int(kind + (state[SEATS] == 3) * IN_A_SET)


@inner
def judged_together(state: Ints, actions: int) -> int:
    """A hand is looked at afresh for each suit that it might make trump."""
    return actions & 0b11 << (first(actions) & ~1) if state[PHASE] <= SECOND_ROUND else actions


@inner
def describe(state: Ints, actions: int, rows: Ints) -> int:
    trump = (first(actions) - MAKE) >> 1 if state[PHASE] <= SECOND_ROUND else state[TRUMP]
    held, live, slots = _sight(state, trump)
    on = 0
    for suit in range(4):
        slot, mine = slots >> 2 * suit & 3, held & 0xFF << 8 * suit
        rows[on] = SHAPE + (128 + 128 * slot if slot else 0) + _shape(held, live, suit)
        rows[on + 1] = LENGTHS + (slot * 7 + count(mine)) * 8 + count(live >> 8 * suit & 0xFF)
        on += 2
        while mine:
            rows[on] = CARD + slot * 7 + _place(first(mine), live)
            on += 1
            mine &= mine - 1
    on = _describe_bidding(state, trump, live, rows, on)
    if state[PHASE] == PLAYING:
        on = _describe_play(state, held, live, slots, rows, on)
    own = at(rows, MOST_INPUTS)
    while actions:
        if first(actions) < MAKE:
            _describe_card(state, rank_of(first(actions), trump), held, live, slots, own)
        else:
            _describe_bid(first(actions), own)
        own = at(own, ROWS_AN_ACTION)
        actions &= actions - 1
    return on


@inner
def _sight(state: Ints, trump: int) -> tuple[int, int, int]:
    """The seat's cards and the cards still in play, both ranked; and each suit's slot, packed."""
    seat = state[TO_ACT]
    held, live = state[HELD + seat], WHOLE_PACK & ~state[GONE]
    if seat == dealer_of(state):
        live &= ~state[ASIDE]
        held |= (state[PHASE] == FIRST_ROUND) << state[UPCARD]
    held, live = ranked(held, trump), ranked(live, trump)
    ahead = trump ^ 1 if state[PHASE] <= SECOND_ROUND else state[LED] if state[ON_TABLE] else trump
    one, two, three = trump ^ 1, trump ^ 2, trump ^ 3
    key_one = 256 if one == ahead else _shape(held, live, one)
    key_two = 256 if two == ahead else _shape(held, live, two)
    key_three = 256 if three == ahead else _shape(held, live, three)
    slots = (1 + (key_two > key_one) + (key_three > key_one)) << 2 * one
    slots |= (1 + (key_one >= key_two) + (key_three > key_two)) << 2 * two
    slots |= (1 + (key_one >= key_three) + (key_two >= key_three)) << 2 * three
    return held, live, slots


@inner
def _place(rank: int, live: int) -> int:
    return count(live & 0xFF << (rank & ~7) & -(2 << rank))


@inner
def _shape(held: int, live: int, suit: int) -> int:
    """Which of a suit's live cards are held, a bit each, under a top bit that marks the length."""
    shape, mine = 1 << count(live >> 8 * suit & 0xFF), held & 0xFF << 8 * suit
    while mine:
        shape |= 1 << _place(first(mine), live)
        mine &= mine - 1
    return shape


@inner
def _describe_bidding(state: Ints, trump: int, live: int, rows: Ints, on: int) -> int:
    seat, phase, upcard = state[TO_ACT], state[PHASE], rank_of(state[UPCARD], trump)
    dealer = steps_to(state, dealer_of(state))
    maker = steps_to(state, state[MAKER]) if phase > SECOND_ROUND else 0
    # Ordered up, called next, or called across.
    rows[on] = BIDDERS + (dealer * 4 + maker) * 3 + min(state[UPCARD] >> 3 ^ trump, 2)
    on += 1
    if live >> upcard & 1:
        rows[on] = UPCARD_PLACE + dealer * 8 + _place(upcard, live)
        on += 1
    elif phase == SECOND_ROUND and upcard & 7 >= 6:
        rows[on] = UPCARD_PLACE + dealer * 8 + 7
        on += 1
    if phase > SECOND_ROUND:
        out = (state[SITTING_OUT] * 0x11) >> seat & 15
        rows[on] = PLAYERS + (state[SIDE] >> seat & 1) * 16 + out
        on += 1
    rules = state[HOUSE_RULES] & (1 << RULE_BITS) - 1 if phase != PLAYING else 0
    while rules:
        rows[on] = RULES + first(rules)
        on += 1
        rules &= rules - 1
    return on


@inner
def _describe_play(state: Ints, held: int, live: int, slots: int, rows: Ints, on: int) -> int:
    seat, trump = state[TO_ACT], state[TRUMP]
    making = state[SIDE] >> seat & 1
    rows[on] = TRICKS + (making * 5 + state[WON]) * 5 + state[LOST]
    on += 1
    if state[ON_TABLE]:
        winner, trumped = steps_to(state, state[WINNER]), state[BEST] >> 3 == trump
        theirs = state[SIDE] >> state[WINNER] & 1 ^ making
        rows[on] = TRICK + (state[ON_TABLE] * 4 + winner) * 3 + trumped + (state[LED] == trump)
        rows[on + 1] = THREATS + (theirs * 2 + trumped) * 7 + _place(state[BEST], live & ~held)
        on += 2
    for step in range(1, state[SEATS]):
        seat = left_of(state, seat)
        rows[on] = TRUMPS_SEEN + step * 6 + (state[TRUMPS_PLAYED] >> 4 * seat & 15)
        on += 1
        voids = state[VOIDS] >> 4 * seat & 15
        while voids:
            rows[on] = VOID + step * 4 + (slots >> 2 * first(voids) & 3)
            on += 1
            voids &= voids - 1
    return on


@inner
def _describe_bid(action: int, rows: Ints) -> None:
    for index in range(ROWS_AN_ACTION):
        rows[index] = NOTHING
    rows[0] = BID + 2 * (action == DEFEND_ALONE)
    if (action - MAKE) & 1:
        rows[1] = BID + 1


@inner
def _describe_card(state: Ints, rank: int, held: int, live: int, slots: int, rows: Ints) -> None:
    slot, suit = slots >> 2 * (rank >> 3) & 3, 0xFF << (rank & ~7)
    plain = min(slot, 1)
    above, below = held & suit & -(2 << rank), held & suit & (1 << rank) - 1
    wins = 0
    if state[ON_TABLE] and beats(rank, state[BEST], state[TRUMP]):
        cheaper = below & (-(2 << state[BEST]) if rank >> 3 == state[BEST] >> 3 else -1)
        wins = 1 if cheaper else 2
    voids, seat = 0, state[TO_ACT]
    for step in range(state[SEATS] - 1):
        seat = left_of(state, seat)
        voids |= (state[VOIDS] >> 4 * seat + (rank >> 3) & 1) << step
    rows[0] = PLACE + slot * 7 + _place(rank, live)
    rows[1] = ABOVE + plain * 7 + _place(rank, live & ~held)
    rows[2] = IN_HAND + (plain * 3 + min(count(above), 2)) * 3 + min(count(below), 2)
    rows[3] = WINS + min(slot, 2) * 3 + wins
    length, out = min(count(held & suit) - 1, 2), min(count(live & ~held & suit) >> 1, 3)
    rows[4] = SUIT_LEFT + (plain * 3 + length) * 4 + out
    rows[5] = SUIT_VOIDS + plain * 8 + voids
