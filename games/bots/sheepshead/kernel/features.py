"""What the network is told: only what the seat to act can see.

A fail suit goes by its *role*, as the suit led or the called one, and not by name. A trump goes by
how many unseen ones beat it. Seats go by their steps to the left, and by what they are taken for.
"""

from games.bots.kernel.bits import first
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Ints, at
from games.bots.kernel.network import MOST_INPUTS, NOTHING, OWN_ROWS, ROWS_AN_ACTION
from games.bots.kernel.state import (
    ASIDE,
    FIRST_BID,
    HOUSE_RULES,
    MAKER,
    NOBODY,
    ON_TABLE,
    PHASE,
    PLAYING,
    RULE_BITS,
    SEATS,
    TO_ACT,
    left_of,
    steps_to,
)
from games.bots.sheepshead.cards import (
    ACES,
    ALL_MAY_PASS,
    BLACK_QUEENS,
    BUMP,
    CALLED_TENS,
    CLUBS,
    FAIL,
    FAIL_ACES,
    FOUR_WITH_PARTNERS,
    JACK,
    JACK_OF_DIAMONDS,
    JACKS,
    KINGS,
    MOSTERS,
    QUEENS,
    RED_QUEENS,
    RULES_USED,
    SCHNEIDER_AT_91,
    SCHWANZERS,
    STRICT,
    TENS,
    TRUMP,
    UNDER_CARDS,
    Bit,
    CardSet,
    beating,
    callable_cards,
    count,
    points,
    schwanzer_count,
    suit_number,
    suit_of,
)
from games.bots.sheepshead.kernel.rules import (
    ACCEPT,
    AWAITED,
    BEST,
    BLITZED,
    CALLED,
    CRACKED,
    LED,
    PICKERS_TRUMP,
    POT,
    SUITS_LED,
    SUSPECTS,
    TAKERS,
    TO_BURY,
    TO_CALL,
    TO_PICK,
    TO_SET_UNDER,
    TRICKS_LEFT,
    UNDER,
    UNPLAYED,
    VOIDS,
    WINNER,
    may_multiply,
    plays_with_partners,
    points_of,
)
from games.bots.sheepshead.kernel.sides import KINDS, SeatSight, kind_of, role, sight_of

# LEADING and FOLLOWING are a network a role. Tables with no partners share a second set.
BIDDING, PREPARING, LEADING, FOLLOWING, IN_A_SET = 0, 1, 2, 5, 8
# It plays mosters too.
LEASTER = 2 * IN_A_SET
NETWORKS = LEASTER + 1

# The first row of each group of inputs.
TRUMP_HELD = OWN_ROWS
TRUMP_LENGTHS = TRUMP_HELD + 9 * 6
UNSEEN_HONOURS = TRUMP_LENGTHS + 13 * 15
FAIL_HELD = UNSEEN_HONOURS + 5 * 3
FAIL_UNSEEN = FAIL_HELD + 4 * 32
FAIL_LENGTHS = FAIL_UNSEEN + 4 * 32
PLACES = FAIL_LENGTHS + 4 * 56
RULES = PLACES + 3 * 5 * 6
# One more, above the rules: the picker was stuck; or before play, the partner's jack is in sight.
BID_TURN = RULES + RULE_BITS + 1
CALL = BID_TURN + 6 * 2 * 5
DOUBLED = CALL + 5 * 2 * 5
STAGE = DOUBLED + 2 * 5
TOTALS = STAGE + 11 * 5
SUNDRY = TOTALS + 4 * 31
OTHERS = SUNDRY + 4 * 8
WINNING = OTHERS + 4 * KINDS * 8
TO_COME = WINNING + KINDS * 3 * 5
POT_SIZE = TO_COME + 2 * 5 * 4
# And of each group that describes an action.
BID = POT_SIZE + 2 * 16
CALLED_CARD = BID + 3
CALLED_SUIT = CALLED_CARD + 4
RANK = CALLED_SUIT + 32
GIVES = RANK + 9 * 6 + 4 * 6 * 3
TAKES = GIVES + 6 * 2 * 2 * 2
SHAPE = TAKES + 2 * 2 * 6
SUIT_VOIDS = SHAPE + 56 + 16
CROSSES = SUIT_VOIDS + 16
ROWS = CROSSES + 2 * 4 * 4
# Told as if it were one more rule: the cap would allow no answer to a double.
NEAR_THE_CAP = 1 << RULES_USED
SPARE_ROWS = range(RULES + RULES_USED + 1, RULES + RULE_BITS)


@inner
def network(state: Ints) -> int:
    if state[PHASE] != PLAYING:
        kind = PREPARING if TO_BURY <= state[PHASE] <= TO_SET_UNDER else BIDDING
    elif state[MAKER] == NOBODY:
        return LEASTER
    else:
        kind = (FOLLOWING if state[ON_TABLE] else LEADING) + role(state)
    return int(kind + (0 if plays_with_partners(state) else IN_A_SET))


@inner
def judged_together(state: Ints, actions: int) -> int:
    return actions


@inner
def describe(state: Ints, actions: int, rows: Ints) -> int:
    sight = sight_of(state)
    on = _describe_bidding(state, sight, rows, _describe_hand(state, sight, rows))
    if state[PHASE] == PLAYING:
        on = _describe_play(state, sight, rows, on)
    own = at(rows, MOST_INPUTS)
    while actions:
        if first(actions) < FIRST_BID and state[PHASE] != TO_CALL:
            _describe_card(state, sight, actions & -actions, own)
        else:
            _describe_bid(state, sight, first(actions), own)
        own = at(own, ROWS_AN_ACTION)
        actions &= actions - 1
    return on


@inner
def _rank(card: Bit) -> int:
    """By card points: none, jack, queen, king, ten, ace."""
    pictures = (card & JACKS != 0) + 2 * (card & QUEENS != 0) + 3 * (card & KINGS != 0)
    return pictures + 4 * (card & TENS != 0) + 5 * (card & ACES != 0)


@inner
def _above(sight: SeatSight, card: Bit) -> int:
    return count(sight.unseen & suit_of(card) & -card)


@inner
def _threats(state: Ints, sight: SeatSight, card: Bit) -> int:
    """Those above it, less any queens shown by a seat that has played to this trick."""
    threats, shown = sight.unseen & suit_of(card) & -card, state[BLITZED]
    while shown:
        if steps_to(state, first(shown) & 7) + state[ON_TABLE] >= state[SEATS]:
            threats &= ~(RED_QUEENS if first(shown) >> 3 else BLACK_QUEENS)
        shown &= shown - 1
    return count(threats)


@inner
def _pattern(cards: CardSet, suit: int) -> int:
    """Which of a fail suit's king, ten and ace (or called ten), and how many lower cards."""
    byte = cards >> 8 * suit & CLUBS
    return (byte >> 4 & 7 | byte >> 7 << 2) * 4 + min(count(byte & 15), 3)


@inner
def _suit_role(state: Ints, suit: CardSet) -> int:
    return int((state[LED] == suit) + 2 * (state[AWAITED] == suit))


@inner
def _lengths(state: Ints, sight: SeatSight, suit: CardSet) -> int:
    """The seat's cards and the unseen ones; and whether the suit has been led or may be called."""
    fresh = suit & (~state[SUITS_LED] if state[PHASE] == PLAYING else sight.unseen & FAIL_ACES) != 0
    return (min(count(sight.hand & suit), 3) * 7 + count(sight.unseen & suit)) * 2 + fresh


@inner
def _void_in(state: Ints, suit: CardSet) -> int:
    return int(state[VOIDS] >> 5 * suit_number(suit) & 31)


@inner
def _describe_hand(state: Ints, sight: SeatSight, rows: Ints) -> int:
    trump, out = sight.hand & TRUMP, sight.unseen & TRUMP
    rows[0] = TRUMP_LENGTHS + count(trump) * 15 + count(out)
    rows[1] = UNSEEN_HONOURS + count(out & QUEENS) * 3 + count(out & (ACES | TENS))
    on = 2
    while trump:
        card = trump & -trump
        rows[on] = TRUMP_HELD + min(count(out & -card), 8) * 6 + _rank(card)
        on += 1
        trump ^= card
    for number in range(3):
        suit = CLUBS << 8 * number
        suit_role = _suit_role(state, suit)
        rows[on] = FAIL_LENGTHS + suit_role * 56 + _lengths(state, sight, suit)
        rows[on + 1] = FAIL_HELD + suit_role * 32 + _pattern(sight.hand, number)
        on += 1 + (sight.hand & suit != 0)
        rows[on] = FAIL_UNSEEN + suit_role * 32 + _pattern(sight.unseen, number)
        on += suit_role != 0
    return on


@inner
def _describe_bidding(state: Ints, sight: SeatSight, rows: Ints, on: int) -> int:
    seat, phase, rules = state[TO_ACT], state[PHASE], state[HOUSE_RULES]
    picker = 5 if state[MAKER] == NOBODY else steps_to(state, state[MAKER])
    rows[on] = PLACES + ((state[SEATS] - 3) * 5 + seat) * 6 + picker
    on += 1
    if phase == PLAYING:
        stuck = state[MAKER] == state[SEATS] - 1 and not rules & ALL_MAY_PASS
        told = STRICT | BUMP | SCHNEIDER_AT_91 | FOUR_WITH_PARTNERS
        rules = rules & (told | MOSTERS if state[MAKER] == NOBODY else told) | stuck << RULE_BITS
    else:
        may_pass = rules & ALL_MAY_PASS != 0
        rows[on] = BID_TURN + (phase * 2 + may_pass) * 5 + state[SEATS] - 1 - seat
        rows[on + 1] = TOTALS + (sight.attack_points + 3 >> 2)
        on += 2
        if rules & SCHWANZERS and phase == TO_PICK:
            # In the rows that play uses for the defenders' points.
            rows[on] = TOTALS + 31 + schwanzer_count(sight.hand)
            on += 1
        rules |= 0 if may_multiply(state, 4) else NEAR_THE_CAP
        rules |= (rules & JACK != 0 and not sight.unseen & JACK_OF_DIAMONDS) << RULE_BITS
    while rules:
        rows[on] = RULES + first(rules)
        on += 1
        rules &= rules - 1
    called, fallen = state[CALLED], state[CALLED] & state[UNPLAYED] == 0
    call = 0 if not called else (3 if called & TRUMP else 1) + fallen
    rows[on] = CALL + (call * 2 + (state[UNDER] != 0)) * 5 + count(state[SUSPECTS])
    on += 1
    doubled = state[CRACKED] | ((state[BLITZED] | state[BLITZED] >> 8) & 0xFF) << 8
    while doubled:
        rows[on] = DOUBLED + (first(doubled) >> 3) * 5 + steps_to(state, first(doubled) & 7)
        on += 1
        doubled &= doubled - 1
    return on


@inner
def _describe_play(state: Ints, sight: SeatSight, rows: Ints, on: int) -> int:
    takers, counters = state[TAKERS], count(sight.unseen & FAIL & (ACES | TENS))
    has_tricks = (takers & sight.attack != 0) + 2 * (takers & ~sight.attack != 0)
    rows[on] = STAGE + state[TRICKS_LEFT] * 5 + state[ON_TABLE]
    rows[on + 1] = TOTALS + (sight.attack_points + 3 >> 2)
    rows[on + 2] = TOTALS + 31 + (sight.defence_points >> 2)
    rows[on + 3] = SUNDRY + has_tricks + 4 * (takers & sight.doubtful != 0)
    rows[on + 4] = SUNDRY + 8 + min(points_of(state, sight.doubtful) + 7 >> 3, 7)
    rows[on + 5] = SUNDRY + 16 + min(state[PICKERS_TRUMP], 7)
    rows[on + 6] = SUNDRY + 24 + counters
    on += 7
    seat, later = state[TO_ACT], 0
    no_trump, no_led = _void_in(state, TRUMP), _void_in(state, state[LED] or TRUMP)
    for step in range(state[SEATS] - 1):
        seat = left_of(state, seat)
        waits = step + 1 + state[ON_TABLE] < state[SEATS]
        voids = (no_trump >> seat & 1) + 2 * (no_led >> seat & waits)
        rows[on] = OTHERS + (step * KINDS + kind_of(sight, seat)) * 8 + waits * 4 + voids
        later |= waits << seat
        on += 1
    return _describe_trick(state, sight, later, rows, on) if state[ON_TABLE] else on


@inner
def _friends(state: Ints, sight: SeatSight) -> int:
    return sight.attack if sight.attack >> state[TO_ACT] & 1 else ~sight.attack


@inner
def _describe_trick(state: Ints, sight: SeatSight, later: int, rows: Ints, on: int) -> int:
    best, pot, friends = state[BEST], state[POT], _friends(state, sight)
    ours, trumped = friends >> state[WINNER] & 1, (best & TRUMP != 0) + (state[LED] == TRUMP)
    winning = kind_of(sight, state[WINNER]) * 3 + trumped
    called_is_due = sight.unseen & state[CALLED] & state[LED] & FAIL != 0
    picker_is_later = state[MAKER] != NOBODY and later >> state[MAKER] & 1 == 1
    rows[on] = WINNING + winning * 5 + min(_threats(state, sight, best), 4)
    foes_later = ours * 5 + count(later & ~friends)
    rows[on + 1] = TO_COME + foes_later * 4 + picker_is_later * 2 + called_is_due
    rows[on + 2] = POT_SIZE + ours * 16 + min((pot + 2) // 3, 15)
    rows[on + 3] = TOTALS + 62 + min(sight.attack_points + pot + 3 >> 2, 30)
    rows[on + 4] = TOTALS + 93 + min(sight.defence_points + pot >> 2, 30)
    return on + 5


@inner
def _describe_bid(state: Ints, sight: SeatSight, action: int, rows: Ints) -> None:
    for index in range(ROWS_AN_ACTION):
        rows[index] = NOTHING
    card = 1 << action
    if action >= FIRST_BID:
        rows[0] = BID + (action >= ACCEPT)
        # A blitz is worth twice the plain bid, near enough.
        if action > ACCEPT:
            rows[1], rows[2] = BID + 1, BID + 2
    elif card & TRUMP:
        rows[0] = CALLED_CARD + (sight.unseen & card != 0)
    else:
        rows[0] = CALLED_CARD + 2 + (card & CALLED_TENS != 0)
        rows[1] = CALLED_SUIT + _pattern(sight.hand, action >> 3)
        rows[2] = SHAPE + _lengths(state, sight, suit_of(card))


@inner
def _level(total: int, to_win: int) -> int:
    return int(total > 30) + (total >= to_win) + (total >= 90)


@inner
def _describe_card(state: Ints, sight: SeatSight, card: Bit, rows: Ints) -> None:
    suit, rank, above = suit_of(card), _rank(card), _above(sight, card)
    mine, is_trump = sight.hand & suit, card & TRUMP != 0
    winners = beating(state[BEST]) if state[ON_TABLE] else 0
    wins = card & winners != 0
    ours = _friends(state, sight) >> state[WINNER] & min(state[ON_TABLE], 1)
    is_cheapest = mine & card - 1 & (winners if wins else -1) == 0
    if is_trump:
        rows[0] = RANK + min(above, 8) * 6 + rank
        rows[3] = SHAPE + 56 + min(count(mine & card - 1), 3) * 4 + min(count(mine & -card) - 1, 3)
        rows[4] = NOTHING
    else:
        is_owed = card & (state[CALLED] | UNDER_CARDS) != 0
        rank_row = _suit_role(state, suit) * 6 + (1 + (rank > 0) if is_owed else rank)
        rows[0] = RANK + 9 * 6 + rank_row * 3 + min(above, 2)
        rows[3] = SHAPE + _lengths(state, sight, suit)
        rows[4] = SUIT_VOIDS + _suit_dangers(state, sight, card)
    rows[1] = GIVES + ((rank * 2 + is_trump) * 2 + wins) * 2 + ours
    danger = 1 + min(_threats(state, sight, card), 4) if wins else 0
    rows[2] = TAKES + (is_trump * 2 + is_cheapest) * 6 + danger
    pot = state[POT] + points(card)
    levels = _level(sight.attack_points + pot, 61) * 4 + _level(sight.defence_points + pot, 60)
    rows[5] = CROSSES + wins * 16 + levels


@inner
def _suit_dangers(state: Ints, sight: SeatSight, card: Bit) -> int:
    """In play, who may trump a fail card's suit. In a bury, whether it would leave a call."""
    if state[PHASE] != PLAYING:
        eight = sight.hand | state[ASIDE]
        return min(count(callable_cards(state[HOUSE_RULES], eight, sight.hand ^ card)), 2)
    may_trump = _void_in(state, suit_of(card)) & ~_void_in(state, TRUMP) & ~(1 << state[TO_ACT])
    friends, counters = _friends(state, sight), sight.unseen & suit_of(card) & (ACES | TENS)
    return int(count(counters) * 4 + (may_trump & friends != 0) * 2 + (may_trump & ~friends != 0))
