"""Bidding and play, for three to five seats. Tests hold this to the engine."""

from inspect import getmembers, isfunction

from games.bots.kernel.chance import Dice, any_of
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import (
    ASIDE,
    FIRST_BID,
    HELD,
    HOUSE_RULES,
    MAKER,
    NOBODY,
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
from games.bots.sheepshead import cards
from games.bots.sheepshead.cards import (
    ACES,
    ALL_MAY_PASS,
    BLACK_QUEENS,
    BLITZ,
    CRACKING,
    FAIL,
    LEASTERS,
    MOSTERS,
    PARTNER_RECRACK,
    RED_QUEENS,
    TENS,
    TRUMP,
    UNDER_CARDS,
    Bit,
    as_called,
    beating,
    callable_cards,
    calls_under,
    count,
    has_partners,
    playable_cards,
    points,
    suit_number,
    suit_of,
)

for _, function in getmembers(cards, isfunction):
    inner(function)

# ACCEPT picks, cracks or recracks, and a blitz does so too.
ALONE, ACCEPT, BLITZ_BLACK, BLITZ_RED = range(FIRST_BID, FIRST_BID + 4)

TO_PICK, TO_BURY, TO_CALL, TO_SET_UNDER, TO_CRACK, TO_RECRACK = range(6)

# The called card, and its suit until the first trick of that is over; the under card's face, and
# who took it; the stake; the seats that have cracked or recracked; and those that have blitzed,
# in a byte for the black queens and a byte for the red.
CALLED, AWAITED, UNDER, UNDER_TAKER, STAKE, CRACKED, BLITZED = range(OWN_FIELDS, OWN_FIELDS + 7)
# The suit led (0 between tricks), what is winning the trick, for whom, and its points.
LED, BEST, WINNER, POT, TRICKS_LEFT = range(OWN_FIELDS + 7, OWN_FIELDS + 12)
# VOIDS has five bits a suit, and POINTS a byte a seat. TAKERS is the seats that have a trick.
UNPLAYED, SUITS_LED, VOIDS, POINTS, TAKERS = range(OWN_FIELDS + 12, OWN_FIELDS + 17)
# Who may hold the called card, or has played it; a byte a seat for how much it has played like a
# partner; and how many trump the picker has played.
SUSPECTS, SIGNS, PICKERS_TRUMP = range(OWN_FIELDS + 17, OWN_FIELDS + 20)
# Whether the call that the table heard had an under card, or 0 before any call. A deal in which it
# could not have been made must still replay step for step.
UNDER_WAS = OWN_FIELDS + 20
SET, NOT_SET = 1, 2
# The most that the stake may be doubled to.
MOST_STAKE = OWN_FIELDS + 21
NO_CAP = 1 << 10

EACH_SEAT = 0x0101010101
NO_SIGNS = 64 * EACH_SEAT
# As UNDER_TAKER: the card is in the trick on the table.
NOT_YET_TAKEN = 5


@inner
def everyone(state: Ints) -> int:
    return int((1 << state[SEATS]) - 1)


@inner
def points_of(state: Ints, seats: int) -> int:
    """In these seats' tricks, an under card's aside."""
    their_bytes = (seats * 0x10204081 & EACH_SEAT) * 0xFF
    return int((state[POINTS] & their_bytes) * EACH_SEAT >> 32 & 0xFF)


@inner
def plays_with_partners(state: Ints) -> bool:
    return has_partners(state[SEATS], state[HOUSE_RULES])


@inner
def may_multiply(state: Ints, times: int) -> bool:
    return bool(state[STAKE] * times <= state[MOST_STAKE])


@inner
def makers(state: Ints) -> int:
    if state[MAKER] == NOBODY:
        return 0
    side: int = 1 << state[MAKER]
    if not state[CALLED] & state[UNPLAYED]:
        return int(side | state[SUSPECTS])
    for seat in range(5):
        side |= (state[HELD + seat] & state[CALLED] != 0) << seat
    return side


@inner
def is_over(state: Ints) -> bool:
    return bool(state[PHASE] == OVER)


@inner
def put_back(state: Ints, seat: int, dice: Dice) -> None:
    """Any of the picker's cards may have been the blind."""
    while count(state[HELD + seat]) > state[TRICKS_LEFT]:
        card = 1 << any_of(state[HELD + seat], dice)
        state[HELD + seat] ^= card
        state[REST] |= card


@inner
def legal(state: Ints) -> int:
    seat, phase, rules = state[TO_ACT], state[PHASE], state[HOUSE_RULES]
    hand: int = state[HELD + seat]
    if phase == PLAYING:
        is_picker = seat == state[MAKER]
        return playable_cards(rules, hand, state[LED], state[CALLED], state[AWAITED], is_picker)
    if phase == TO_BURY or phase == TO_SET_UNDER:  # noqa: SIM109 - a tuple compiles to a loop
        return hand
    if phase == TO_CALL:
        eight = hand | state[ASIDE]
        as_heard = state[UNDER_WAS] != (NOT_SET if calls_under(rules, eight) else SET)
        return (callable_cards(rules, eight, hand) if as_heard else 0) | 1 << ALONE
    if phase == TO_CRACK and hand & state[CALLED]:
        return 1 << PASS
    if phase == TO_RECRACK and seat != state[MAKER] and not hand & state[CALLED]:
        return 1 << PASS
    bids = 1 << ACCEPT
    if rules & BLITZ and phase != TO_RECRACK and may_multiply(state, 2 if phase == TO_PICK else 4):
        bids |= (hand & BLACK_QUEENS == BLACK_QUEENS) << BLITZ_BLACK
        bids |= (hand & RED_QUEENS == RED_QUEENS) << BLITZ_RED
    stuck = phase == TO_PICK and seat == state[SEATS] - 1 and not rules & ALL_MAY_PASS
    return bids if stuck else bids | 1 << PASS


@inner
def act(state: Ints, action: int) -> None:
    if state[PHASE] == PLAYING:
        _play(state, 1 << action)
    elif action == PASS:
        _pass(state)
    elif action >= ACCEPT:
        _accept(state, action)
    elif action == ALONE:
        _ask_to_crack(state)
    elif state[PHASE] == TO_CALL:
        _call(state, 1 << action)
    else:
        _put_aside(state, 1 << action)


@inner
def _first_lead(state: Ints) -> None:
    state[PHASE], state[TO_ACT] = PLAYING, 0


@inner
def _ask_to_crack(state: Ints) -> None:
    may_crack = state[HOUSE_RULES] & CRACKING != 0 and may_multiply(state, 2)
    if may_crack and state[TO_ACT] + 1 < state[SEATS]:
        state[PHASE], state[TO_ACT] = TO_CRACK, state[TO_ACT] + 1
    else:
        _first_lead(state)


@inner
def _ask_to_recrack(state: Ints) -> None:
    seat = left_of(state, state[TO_ACT])
    if state[CRACKED] >> seat & 1:
        seat = left_of(state, seat)
    if state[HOUSE_RULES] & PARTNER_RECRACK and state[CALLED] and seat != state[MAKER]:
        state[TO_ACT] = seat
    else:
        _first_lead(state)


@inner
def _pass(state: Ints) -> None:
    if state[PHASE] == TO_CRACK:
        _ask_to_crack(state)
    elif state[PHASE] == TO_RECRACK:
        _ask_to_recrack(state)
    elif state[TO_ACT] + 1 < state[SEATS]:
        state[TO_ACT] += 1
    elif state[HOUSE_RULES] & (LEASTERS | MOSTERS):
        _first_lead(state)
    else:
        state[PHASE] = OVER


@inner
def _accept(state: Ints, action: int) -> None:
    seat = state[TO_ACT]
    if action != ACCEPT:
        state[STAKE] *= 2
        state[BLITZED] |= 1 << seat + 8 * (action - BLITZ_BLACK)
    if state[PHASE] == TO_PICK:
        state[HELD + seat] |= state[REST]
        state[MAKER], state[REST], state[PHASE] = seat, 0, TO_BURY
        return
    state[STAKE] *= 2
    state[CRACKED] |= 1 << seat
    is_partner = state[PHASE] == TO_RECRACK and seat != state[MAKER]
    state[SUSPECTS] = 1 << seat if is_partner else state[SUSPECTS] & ~(1 << seat)
    if state[PHASE] == TO_CRACK and may_multiply(state, 2):
        state[PHASE], state[TO_ACT] = TO_RECRACK, state[MAKER]
    else:
        _first_lead(state)


@inner
def _put_aside(state: Ints, card: Bit) -> None:
    seat = state[TO_ACT]
    state[HELD + seat] &= ~card
    if state[PHASE] == TO_SET_UNDER:
        state[UNDER] = card
        state[HELD + seat] |= state[AWAITED] & UNDER_CARDS
        _ask_to_crack(state)
        return
    state[ASIDE] |= card
    if count(state[HELD + seat]) == state[TRICKS_LEFT]:
        if plays_with_partners(state):
            state[PHASE] = TO_CALL
        else:
            _ask_to_crack(state)


@inner
def _call(state: Ints, card: Bit) -> None:
    seat = state[TO_ACT]
    under = calls_under(state[HOUSE_RULES], state[HELD + seat] | state[ASIDE])
    if state[UNDER_WAS]:
        under = state[UNDER_WAS] == SET
    for other in range(5):
        state[HELD + other] = as_called(state[HELD + other], card)
    state[CALLED], state[AWAITED] = card, suit_of(card) & FAIL
    state[UNPLAYED] = as_called(state[UNPLAYED], card)
    state[SUSPECTS] = everyone(state) & ~(1 << seat)
    if under:
        state[PHASE] = TO_SET_UNDER
    else:
        _ask_to_crack(state)


@inner
def _sign(state: Ints, card: Bit, takes: bool) -> int:
    """How much this card, from a seat whose side is not known, looks like the partner's."""
    if not state[ON_TABLE]:
        return 3 if card & TRUMP else -3 if card & state[AWAITED] else -1
    schmears = not takes and card & (ACES | TENS) != 0
    if state[WINNER] == state[MAKER]:
        return 2 if schmears else -2 if takes else -1 if state[BEST] & TRUMP else 0
    steps = state[TO_ACT] - state[MAKER]
    picker_has_lost = (steps if steps > 0 else steps + state[SEATS]) <= state[ON_TABLE]
    return (-2 if schmears else 1) if picker_has_lost else -1 if schmears else 0


@inner
def _play(state: Ints, card: Bit) -> None:
    seat, me = state[TO_ACT], 1 << state[TO_ACT]
    led = state[LED] or suit_of(card)
    takes = not state[ON_TABLE] or card & beating(state[BEST]) != 0
    if card == state[CALLED]:
        state[SUSPECTS] = me
    elif state[CALLED] & state[UNPLAYED] and state[SUSPECTS] & me:
        state[SIGNS] += _sign(state, card, takes) << 8 * seat
        state[SUSPECTS] &= ~me if led == state[AWAITED] else -1
    if takes:
        state[BEST], state[WINNER] = card, seat
    if card & UNDER_CARDS:
        state[UNDER_TAKER] = NOT_YET_TAKEN
    state[HELD + seat] &= ~card
    state[UNPLAYED] &= ~card
    state[VOIDS] |= 0 if card & led else me << 5 * suit_number(led)
    state[PICKERS_TRUMP] += seat == state[MAKER] and card & TRUMP != 0
    state[POT] += points(card)
    state[LED], state[TO_ACT] = led, left_of(state, seat)
    state[ON_TABLE] += 1
    if state[ON_TABLE] == state[SEATS]:
        _take_trick(state)


@inner
def _take_trick(state: Ints) -> None:
    winner = state[WINNER]
    state[POINTS] += state[POT] << 8 * winner
    state[TAKERS] |= 1 << winner
    state[SUITS_LED] |= state[LED]
    state[AWAITED] &= ~state[LED]
    if state[UNDER_TAKER] == NOT_YET_TAKEN:
        state[UNDER_TAKER] = winner
    state[TO_ACT], state[ON_TABLE], state[LED], state[BEST], state[POT] = winner, 0, 0, 0, 0
    state[TRICKS_LEFT] -= 1
    if not state[TRICKS_LEFT]:
        state[PHASE] = OVER
