"""What the policy network is told: only what the seat to act can see.

Suits go by role and not by name: *slot* 0 is trump, slot 1 the suit led (in the bidding, next),
and the rest are ordered by the seat's holding. A card goes by its *place* among the cards of its
suit that are still in play, so a king whose ace has gone looks like an ace.
"""

from games.bots.euchre.kernel.rules import (
    BEST,
    DEALER,
    DISCARD,
    FIRST_ROUND,
    GONE,
    HELD,
    HOUSE_RULES,
    LED,
    MAKER,
    ON_TABLE,
    PHASE,
    PLAYING,
    RULE_BITS,
    SECOND_ROUND,
    SITTING_OUT,
    TAKEN,
    TO_ACT,
    TRUMPS_PLAYED,
    UPCARD,
    VOIDS,
    WHOLE_PACK,
    WINNER,
    beats,
    rank_of,
    ranked,
)
from games.bots.kernel.bits import count, lowest
from games.bots.kernel.jit import Ints, inner

# The first row of each group of inputs.
SHAPE = 0
CARD = SHAPE + 256 + 3 * 128
LENGTHS = CARD + 4 * 7
SEATS = LENGTHS + 4 * 7 * 8
UPCARD_PLACE = SEATS + 4 * 4 * 3
RULES = UPCARD_PLACE + 4 * 8
PLAYERS = RULES + RULE_BITS
TRICKS = PLAYERS + 2 * 16
TRICK = TRICKS + 2 * 5 * 5
THREATS = TRICK + 4 * 4 * 3
VOID = THREATS + 2 * 2 * 7
TRUMPS_SEEN = VOID + 4 * 4
INPUTS = TRUMPS_SEEN + 4 * 6
MOST_INPUTS = 48

# The network scores an action by adding up a few outputs. The first 28 are a card's slot and place.
WINS, CHEAPEST_WINNER, LOWEST, HIGHEST, BOSS, SINGLETON, IN_SLOT = range(28, 35)
MAKING, ALONE, DEFENDING_ALONE = range(IN_SLOT + 4, IN_SLOT + 7)


@inner
def sight(hand: Ints, trump: int) -> tuple[int, int, int]:
    """The seat's cards and the cards still in play, both ranked; and each suit's slot, packed."""
    seat = hand[TO_ACT]
    held, live = hand[HELD + seat], WHOLE_PACK & ~hand[GONE]
    if seat == hand[DEALER]:
        live &= ~hand[DISCARD]
        held |= (hand[PHASE] == FIRST_ROUND) << hand[UPCARD]
    held, live = ranked(held, trump), ranked(live, trump)
    first = trump ^ 1 if hand[PHASE] <= SECOND_ROUND else hand[LED] if hand[ON_TABLE] else trump
    one, two, three = trump ^ 1, trump ^ 2, trump ^ 3
    key_one = 256 if one == first else _shape(held, live, one)
    key_two = 256 if two == first else _shape(held, live, two)
    key_three = 256 if three == first else _shape(held, live, three)
    slots = (1 + (key_two > key_one) + (key_three > key_one)) << 2 * one
    slots |= (1 + (key_one >= key_two) + (key_three > key_two)) << 2 * two
    slots |= (1 + (key_one >= key_three) + (key_two >= key_three)) << 2 * three
    return held, live, slots


@inner
def describe(hand: Ints, trump: int, held: int, live: int, slots: int, inputs: Ints) -> int:
    """Write the rows of the inputs that are on, and return how many there are."""
    on = 0
    for suit in range(4):
        slot, mine = slots >> 2 * suit & 3, held & 0xFF << 8 * suit
        inputs[on] = SHAPE + (128 + 128 * slot if slot else 0) + _shape(held, live, suit)
        inputs[on + 1] = LENGTHS + (slot * 7 + count(mine)) * 8 + count(live >> 8 * suit & 0xFF)
        on += 2
        while mine:
            inputs[on] = CARD + slot * 7 + _place(lowest(mine), live)
            on += 1
            mine &= mine - 1
    on = _describe_bidding(hand, trump, live, inputs, on)
    return (
        _describe_play(hand, trump, held, live, slots, inputs, on) if hand[PHASE] == PLAYING else on
    )


@inner
def card_outputs(hand: Ints, card: int, trump: int, held: int, live: int, slots: int) -> int:
    rank = rank_of(card, trump)
    slot, suit = slots >> 2 * (rank >> 3) & 3, 0xFF << (rank & ~7)
    above, below = suit & -(2 << rank), suit & (1 << rank) - 1
    outputs = 1 << slot * 7 + _place(rank, live) | 1 << IN_SLOT + slot
    outputs |= (held & below == 0) << LOWEST | (held & above == 0) << HIGHEST
    outputs |= (live & ~held & above == 0) << BOSS | (count(held & suit) == 1) << SINGLETON
    if hand[ON_TABLE] and beats(rank, hand[BEST], trump):
        cheaper = held & below & (-(2 << hand[BEST]) if rank >> 3 == hand[BEST] >> 3 else -1)
        outputs |= 1 << WINS | (cheaper == 0) << CHEAPEST_WINNER
    return outputs


@inner
def _place(rank: int, live: int) -> int:
    return count(live & 0xFF << (rank & ~7) & -(2 << rank))


@inner
def _shape(held: int, live: int, suit: int) -> int:
    """Which of a suit's live cards are held, a bit each, under a top bit that marks the length."""
    shape, mine = 1 << count(live >> 8 * suit & 0xFF), held & 0xFF << 8 * suit
    while mine:
        shape |= 1 << _place(lowest(mine), live)
        mine &= mine - 1
    return shape


@inner
def _describe_bidding(hand: Ints, trump: int, live: int, inputs: Ints, on: int) -> int:
    seat, phase, upcard = hand[TO_ACT], hand[PHASE], rank_of(hand[UPCARD], trump)
    dealer = (hand[DEALER] - seat) & 3
    maker = (hand[MAKER] - seat) & 3 if phase > SECOND_ROUND else 0
    # Ordered up, called next, or called across.
    inputs[on] = SEATS + (dealer * 4 + maker) * 3 + min(hand[UPCARD] >> 3 ^ trump, 2)
    on += 1
    if live >> upcard & 1:
        inputs[on] = UPCARD_PLACE + dealer * 8 + _place(upcard, live)
        on += 1
    elif phase == SECOND_ROUND and upcard & 7 >= 6:
        inputs[on] = UPCARD_PLACE + dealer * 8 + 7
        on += 1
    if phase > SECOND_ROUND:
        out = (hand[SITTING_OUT] * 0x11) >> seat & 15
        inputs[on] = PLAYERS + (maker & 1) * 16 + out
        on += 1
    rules = hand[HOUSE_RULES] & (1 << RULE_BITS) - 1 if phase != PLAYING else 0
    while rules:
        inputs[on] = RULES + lowest(rules)
        on += 1
        rules &= rules - 1
    return on


@inner
def _describe_play(
    hand: Ints, trump: int, held: int, live: int, slots: int, inputs: Ints, on: int
) -> int:
    seat = hand[TO_ACT]
    ours, theirs = hand[TAKEN + (seat & 1)], hand[TAKEN + (~seat & 1)]
    inputs[on] = TRICKS + (((hand[MAKER] ^ seat) & 1) * 5 + ours) * 5 + theirs
    on += 1
    if hand[ON_TABLE]:
        winner, trumped = (hand[WINNER] - seat) & 3, hand[BEST] >> 3 == trump
        inputs[on] = TRICK + (hand[ON_TABLE] * 4 + winner) * 3 + trumped + (hand[LED] == trump)
        inputs[on + 1] = (
            THREATS + ((winner & 1) * 2 + trumped) * 7 + _place(hand[BEST], live & ~held)
        )
        on += 2
    for step in range(1, 4):
        other = (seat + step) & 3
        inputs[on] = TRUMPS_SEEN + step * 6 + hand[TRUMPS_PLAYED + other]
        on += 1
        voids = hand[VOIDS + other]
        while voids:
            inputs[on] = VOID + step * 4 + (slots >> 2 * lowest(voids) & 3)
            on += 1
            voids &= voids - 1
    return on
