"""What the network is told: only what the seat to act can see.

Suits go by role and not by name: *slot* 0 is trump, slot 1 the suit led (in the bidding, next),
and the rest are ordered by the seat's holding. In no-trump the last two share a slot, and for that
bid all four share one of their own. A card goes by its *place* among the cards of its suit that are
still in play, so a king whose ace has gone looks like an ace.
"""

from games.bots.euchre.kernel.cards import (
    BENNY,
    EVERY_CARD,
    HIGH,
    LEFT_BOWER,
    TRUMPS,
    beats,
    rank_of,
    ranked,
    suit_of,
    whole_suit,
)
from games.bots.euchre.kernel.rules import (
    ALONE,
    BEST,
    CALLING_BLIND,
    DEFENDING,
    EIGHTS,
    FIRST_ROUND,
    GIVING,
    GOING_ALONE,
    GONE,
    LED,
    LONER_ASIDE,
    LOST,
    MAKE,
    RULES_USED,
    SECOND_ROUND,
    SEVENS,
    SIDE,
    SITTING_OUT,
    SUPER_EUCHRE,
    TRUMP,
    TRUMPS_PLAYED,
    UPCARD,
    VOIDS,
    WINNER,
    WITH_BENNY,
    WON,
    dealer_of,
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

NO_TRUMP_BID = 4
# The most cards in a suit.
PLACES = 10
# How trump was made, after 0 for ordered up, 1 for next and 2 for across.
ON_THE_BENNY, WITHOUT_TRUMP, WAYS_TO_MAKE = 3, 4, 5
RULES_OF_PLAY = EIGHTS | SEVENS | WITH_BENNY | SUPER_EUCHRE

# The first row of each group of inputs.
SHAPE = OWN_ROWS
CARD = SHAPE + 256 + 4 * 128
LENGTHS = CARD + 5 * PLACES
BIDDERS = LENGTHS + 5 * 7 * (PLACES + 1)
UPCARD_PLACE = BIDDERS + 4 * 4 * WAYS_TO_MAKE
STAGE = UPCARD_PLACE + 4 * (PLACES + 1)
RULES = STAGE + PLAYING - GOING_ALONE
PLAYERS = RULES + RULE_BITS
TRICKS = PLAYERS + 2 * 16
TRICK = TRICKS + 2 * 5 * 5
THREATS = TRICK + 4 * 4 * 3
VOID = THREATS + 2 * 2 * PLACES
TRUMPS_SEEN = VOID + 4 * 4
# And of each group that describes an action.
BID = TRUMPS_SEEN + 4 * 6
GIFT = BID + 6
PLACE = GIFT + 2 * PLACES
ABOVE = PLACE + 4 * PLACES
IN_HAND = ABOVE + 2 * PLACES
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
    if state[PHASE] == CALLING_BLIND:
        # The dealer has seen nothing, so one call is as good as another.
        for index in range(MOST_INPUTS + 4 * ROWS_AN_ACTION):
            rows[index] = NOTHING
        return 1
    trump = (first(actions) - MAKE) >> 1 if state[PHASE] <= SECOND_ROUND else state[TRUMP]
    held, live = _sight(state, trump)
    slots = _slots(state, trump, held, live)
    on = _describe_hand(trump, held, live, slots, rows)
    on = _describe_bidding(state, trump, live, rows, on)
    if state[PHASE] == PLAYING:
        on = _describe_play(state, held, live, slots, rows, on)
    own = at(rows, MOST_INPUTS)
    while actions:
        if first(actions) >= MAKE:
            _describe_bid(state, first(actions), own)
        elif state[PHASE] == GIVING:
            _describe_gift(rank_of(first(actions), trump), live, own)
        else:
            _describe_card(state, rank_of(first(actions), trump), held, live, slots, own)
        own = at(own, ROWS_AN_ACTION)
        actions &= actions - 1
    return on


@inner
def _sight(state: Ints, trump: int) -> tuple[int, int]:
    """The seat's cards and the cards still in play, both ranked."""
    seat = state[TO_ACT]
    held, live = state[HELD + seat], EVERY_CARD & ~state[GONE]
    if seat == dealer_of(state):
        live &= ~state[ASIDE]
        held |= (state[PHASE] == FIRST_ROUND) << state[UPCARD]
    if seat == state[MAKER]:
        live &= ~state[LONER_ASIDE]
    return ranked(held, trump), ranked(live, trump)


@inner
def _slots(state: Ints, trump: int, held: int, live: int) -> int:
    """Each plain suit's slot, packed four bits a suit."""
    bidding, start = state[PHASE] <= SECOND_ROUND, trump & 3
    if bidding and trump >= HIGH:
        return 0x1111 * NO_TRUMP_BID
    ahead = trump ^ 1 if bidding else state[LED] if state[ON_TABLE] else TRUMPS
    one, two, three = start ^ 1, start ^ 2, start ^ 3
    key_one = 256 if one == ahead else _shape(held, live, one)
    key_two = 256 if two == ahead else _shape(held, live, two)
    key_three = 256 if three == ahead else _shape(held, live, three)
    slot_one = 1 + (key_two > key_one) + (key_three > key_one)
    slot_two = 1 + (key_one >= key_two) + (key_three > key_two)
    slot_three = 1 + (key_one >= key_three) + (key_two >= key_three)
    fourth = 0
    if trump >= HIGH:
        key = 256 if start == ahead else _shape(held, live, start)
        fourth = min(1 + (key_one >= key) + (key_two >= key) + (key_three >= key), 3)
        slot_one = min(slot_one + (key > key_one), 3)
        slot_two = min(slot_two + (key > key_two), 3)
        slot_three = min(slot_three + (key > key_three), 3)
    return slot_one << 4 * one | slot_two << 4 * two | slot_three << 4 * three | fourth << 4 * start


@inner
def _place(rank: int, live: int) -> int:
    return count(live & whole_suit(suit_of(rank)) & -(2 << rank))


@inner
def _shape(held: int, live: int, suit: int) -> int:
    """Which of a suit's best live cards are held, a bit each, under a top bit for their number.

    They are no more than the Standard pack has, so that what is learnt with it serves for any.
    """
    shape, mine, live = 0, held & whole_suit(suit), live & whole_suit(suit)
    while mine:
        shape |= 1 << count(live & -(2 << first(mine)))
        mine &= mine - 1
    top = 1 << min(count(live), 7 if suit == TRUMPS else 6)
    return top | shape & top - 1


@inner
def _describe_hand(trump: int, held: int, live: int, slots: int, rows: Ints) -> int:
    on = 0
    for printed in range(4):
        suit = TRUMPS if printed == trump else printed
        slot, mine, left = slots >> 4 * suit & 7, held & whole_suit(suit), live & whole_suit(suit)
        rows[on] = SHAPE + (128 + 128 * slot if slot else 0) + _shape(held, live, suit)
        rows[on + 1] = LENGTHS + (slot * 7 + count(mine)) * (PLACES + 1) + count(left)
        on += 2
        while mine:
            rows[on] = CARD + slot * PLACES + count(left & -(2 << first(mine)))
            on += 1
            mine &= mine - 1
    if trump >= HIGH:
        # As when every trump has been played.
        rows[on], rows[on + 1] = SHAPE + _shape(held, live, TRUMPS), LENGTHS
        on += 2
    return on


@inner
def _describe_bidding(state: Ints, trump: int, live: int, rows: Ints, on: int) -> int:
    seat, phase, upcard = state[TO_ACT], state[PHASE], rank_of(state[UPCARD], trump)
    dealer = steps_to(state, dealer_of(state))
    maker = steps_to(state, state[MAKER]) if phase > SECOND_ROUND else 0
    made = ON_THE_BENNY if state[UPCARD] == BENNY else min(state[UPCARD] >> 3 ^ trump, 2)
    made = WITHOUT_TRUMP if trump >= HIGH else made
    rows[on] = BIDDERS + (dealer * 4 + maker) * WAYS_TO_MAKE + made
    on += 1
    if live >> upcard & 1:
        rows[on] = UPCARD_PLACE + dealer * (PLACES + 1) + _place(upcard, live)
        on += 1
    elif phase == SECOND_ROUND and upcard == LEFT_BOWER:
        rows[on] = UPCARD_PLACE + dealer * (PLACES + 1) + PLACES
        on += 1
    if phase > SECOND_ROUND:
        out = (state[SITTING_OUT] * 0x11) >> seat & 15
        rows[on] = PLAYERS + (state[SIDE] >> seat & 1) * 16 + out
        on += 1
    if GOING_ALONE <= phase < PLAYING:
        rows[on] = STAGE + phase - GOING_ALONE
        on += 1
    rules = state[HOUSE_RULES] & (RULES_OF_PLAY if phase == PLAYING else (1 << RULE_BITS) - 1)
    while rules:
        rows[on] = RULES + first(rules)
        on += 1
        rules &= rules - 1
    return on


@inner
def _describe_play(state: Ints, held: int, live: int, slots: int, rows: Ints, on: int) -> int:
    seat = state[TO_ACT]
    making = state[SIDE] >> seat & 1
    rows[on] = TRICKS + (making * 5 + state[WON]) * 5 + state[LOST]
    on += 1
    if state[ON_TABLE]:
        winner, trumped = steps_to(state, state[WINNER]), suit_of(state[BEST]) == TRUMPS
        theirs = state[SIDE] >> state[WINNER] & 1 ^ making
        rows[on] = TRICK + (state[ON_TABLE] * 4 + winner) * 3 + trumped + (state[LED] == TRUMPS)
        rows[on + 1] = THREATS + (theirs * 2 + trumped) * PLACES + _place(state[BEST], live & ~held)
        on += 2
    for step in range(1, state[SEATS]):
        seat = left_of(state, seat)
        rows[on] = TRUMPS_SEEN + step * 6 + (state[TRUMPS_PLAYED] >> 8 * seat & 0xFF)
        on += 1
        voids = state[VOIDS] >> 8 * seat & 0xFF
        while voids:
            rows[on] = VOID + step * 4 + (slots >> 4 * first(voids) & 7)
            on += 1
            voids &= voids - 1
    return on


@inner
def _describe_bid(state: Ints, action: int, rows: Ints) -> None:
    for index in range(ROWS_AN_ACTION):
        rows[index] = NOTHING
    if action == ALONE:
        rows[0] = BID + (4 if state[PHASE] == DEFENDING else 5)
        return
    rows[0] = BID + 2 * (action >= MAKE + 2 * HIGH)
    if (action - MAKE) & 1:
        rows[1] = rows[0] + 1


@inner
def _describe_gift(rank: int, live: int, rows: Ints) -> None:
    for index in range(ROWS_AN_ACTION):
        rows[index] = NOTHING
    rows[0] = GIFT + (suit_of(rank) != TRUMPS) * PLACES + _place(rank, live)


@inner
def _describe_card(state: Ints, rank: int, held: int, live: int, slots: int, rows: Ints) -> None:
    own = suit_of(rank)
    slot, suit = slots >> 4 * own & 7, whole_suit(own)
    plain = min(slot, 1)
    above, below = held & suit & -(2 << rank), held & suit & (1 << rank) - 1
    wins = 0
    if state[ON_TABLE] and beats(rank, state[BEST]):
        wins = 1 if below & -(2 << state[BEST]) else 2
    voids, seat = 0, state[TO_ACT]
    for step in range(state[SEATS] - 1):
        seat = left_of(state, seat)
        voids |= (state[VOIDS] >> 8 * seat + own & 1) << step
    rows[0] = PLACE + slot * PLACES + _place(rank, live)
    rows[1] = ABOVE + plain * PLACES + _place(rank, live & ~held)
    rows[2] = IN_HAND + (plain * 3 + min(count(above), 2)) * 3 + min(count(below), 2)
    rows[3] = WINS + min(slot, 2) * 3 + wins
    length, out = min(count(held & suit) - 1, 2), min(count(live & ~held & suit) >> 1, 3)
    rows[4] = SUIT_LEFT + (plain * 3 + length) * 4 + out
    rows[5] = SUIT_VOIDS + plain * 8 + voids
