"""A hand of Euchre as one row of integers, changed in place. Tests hold it to the engine.

A card is 8 × suit + rank, with suits of a colour side by side, so `suit ^ 1` is "next". In a
*ranked* set the bowers have moved to the top of the trump suit, and a higher bit is a higher card.
"""

from games.bots.kernel.bits import count, lowest
from games.bots.kernel.jit import Ints, inner

SUIT_ORDER, RANK_ORDER = "CSDH", "9TJQKA"
JACK, LEFT_BOWER, RIGHT_BOWER = 2, 6, 7
WHOLE_SUIT, WHOLE_PACK = 0x3F, 0x3F3F3F3F

# An action is a card to play or discard, or one of these. Making is MAKE + 2 × suit + alone.
PASS, MAKE, DEFEND_ALONE, ACTIONS = 32, 33, 41, 42

FIRST_ROUND, SECOND_ROUND, DISCARDING, DEFENDING, PLAYING, OVER = range(6)

# The bits of HOUSE_RULES. The two above them mark the teams that a march would see home.
STICK, CANADIAN, LONER_LEAD, NATURAL, DEFENCE, FOUR_FOR_A_EUCHRE = (1 << bit for bit in range(6))
RULE_BITS = 6

# The fields of a hand. HELD, VOIDS and TRUMPS_PLAYED have a place a seat, TAKEN one a team.
HELD, VOIDS, TRUMPS_PLAYED, TAKEN = 0, 4, 8, 12
HOUSE_RULES, DEALER, UPCARD, PHASE, TO_ACT, TRUMP, MAKER, SITTING_OUT = range(14, 22)
# GONE: cards everyone knows to be out of play. BEST: the ranked card that is winning the trick.
DISCARD, GONE, ON_TABLE, LED, BEST, WINNER = range(22, 28)
FIELDS = 28


@inner
def ranked(cards: int, trump: int) -> int:
    right, left = 8 * trump + JACK, 8 * (trump ^ 1) + JACK
    bowers = (cards >> right & 1) << RIGHT_BOWER | (cards >> left & 1) << LEFT_BOWER
    return cards & ~(1 << right | 1 << left) | bowers << 8 * trump


@inner
def rank_of(card: int, trump: int) -> int:
    return lowest(ranked(1 << card, trump))


@inner
def beats(rank: int, best: int, trump: int) -> bool:
    return rank > best if rank >> 3 == best >> 3 else rank >> 3 == trump


@inner
def copy(hand: Ints, into: Ints) -> None:
    for field in range(FIELDS):
        into[field] = hand[field]


@inner
def legal(hand: Ints) -> int:
    """The set of legal actions, a farmer's swap aside."""
    phase, seat = hand[PHASE], hand[TO_ACT]
    held: int = hand[HELD + seat]
    if phase == PLAYING and hand[ON_TABLE]:
        left, suit = 1 << 8 * (hand[TRUMP] ^ 1) + JACK, WHOLE_SUIT << 8 * hand[LED]
        followers: int = held & (suit | left if hand[LED] == hand[TRUMP] else suit & ~left)
        return followers if followers else held
    if phase == PLAYING or phase == DISCARDING:  # noqa: SIM109 - a tuple compiles to a loop
        return held
    if phase == DEFENDING:
        return 1 << PASS | 1 << DEFEND_ALONE
    return _bids(hand)


@inner
def _bids(hand: Ints) -> int:
    rules, seat, turned = hand[HOUSE_RULES], hand[TO_ACT], hand[UPCARD] >> 3
    first = hand[PHASE] == FIRST_ROUND
    ways = 0b10 if first and rules & CANADIAN and seat == hand[DEALER] ^ 2 else 0b11
    any_suit = held_suit = 0
    for suit in range(4):
        if (suit == turned) == first:
            any_suit |= ways << MAKE + 2 * suit
            if not rules & NATURAL or hand[HELD + seat] >> 8 * suit & WHOLE_SUIT:
                held_suit |= ways << MAKE + 2 * suit
    if not first and rules & STICK and seat == hand[DEALER]:
        return held_suit if held_suit else any_suit
    return held_suit | 1 << PASS


@inner
def act(hand: Ints, action: int) -> None:
    if hand[PHASE] == PLAYING:
        _play(hand, action)
    elif action == PASS:
        _pass(hand)
    elif action == DEFEND_ALONE:
        hand[SITTING_OUT] |= 1 << (hand[TO_ACT] ^ 2)
        _first_lead(hand)
    elif action >= MAKE:
        _make(hand, action)
    else:
        hand[DISCARD] = 1 << action
        hand[HELD + hand[DEALER]] &= ~(1 << action)
        _ask_defenders(hand)


@inner
def is_settled(hand: Ints) -> bool:
    """Whether the score is known, even if there are cards left to play."""
    makers, defenders = hand[TAKEN + (hand[MAKER] & 1)], hand[TAKEN + (~hand[MAKER] & 1)]
    return bool(hand[PHASE] == OVER or defenders >= 3 or (makers >= 3 and defenders > 0))


@inner
def points(hand: Ints, seat: int) -> int:
    """What a settled hand scores for the seat's team; the other team's points count as minus."""
    tricks, out = hand[TAKEN + (hand[MAKER] & 1)], count(hand[SITTING_OUT])
    if hand[TAKEN] + hand[TAKEN + 1] == 0:
        return 0
    if tricks == 5:
        made = 4 if out else 2
    elif tricks >= 3:
        made = 1
    else:
        made = -4 if out == 2 or (out and hand[HOUSE_RULES] & FOUR_FOR_A_EUCHRE) else -2
    return -made if (seat ^ hand[MAKER]) & 1 else made


@inner
def _left_of(hand: Ints, seat: int) -> int:
    seat = (seat + 1) & 3
    while hand[SITTING_OUT] >> seat & 1:
        seat = (seat + 1) & 3
    return seat


@inner
def _pass(hand: Ints) -> None:
    seat = hand[TO_ACT]
    if hand[PHASE] != DEFENDING:
        hand[TO_ACT] = (seat + 1) & 3
        if seat == hand[DEALER]:
            hand[GONE] |= 1 << hand[UPCARD]
            hand[PHASE] = SECOND_ROUND if hand[PHASE] == FIRST_ROUND else OVER
    elif seat == (hand[MAKER] + 1) & 3:
        hand[TO_ACT] = seat ^ 2
    else:
        _first_lead(hand)


@inner
def _make(hand: Ints, action: int) -> None:
    seat, dealer = hand[TO_ACT], hand[DEALER]
    hand[TRUMP], hand[MAKER] = (action - MAKE) >> 1, seat
    hand[SITTING_OUT] = ((action - MAKE) & 1) << (seat ^ 2)
    if hand[PHASE] == FIRST_ROUND and not hand[SITTING_OUT] >> dealer & 1:
        hand[HELD + dealer] |= 1 << hand[UPCARD]
        hand[PHASE], hand[TO_ACT] = DISCARDING, dealer
    else:
        hand[GONE] |= 1 << hand[UPCARD]
        _ask_defenders(hand)


@inner
def _ask_defenders(hand: Ints) -> None:
    if hand[SITTING_OUT] and hand[HOUSE_RULES] & DEFENCE:
        hand[PHASE], hand[TO_ACT] = DEFENDING, (hand[MAKER] + 1) & 3
    else:
        _first_lead(hand)


@inner
def _first_lead(hand: Ints) -> None:
    after = hand[MAKER] if hand[SITTING_OUT] and hand[HOUSE_RULES] & LONER_LEAD else hand[DEALER]
    hand[PHASE], hand[TO_ACT] = PLAYING, _left_of(hand, after)


@inner
def _play(hand: Ints, card: int) -> None:
    seat, trump = hand[TO_ACT], hand[TRUMP]
    rank = rank_of(card, trump)
    hand[HELD + seat] &= ~(1 << card)
    hand[GONE] |= 1 << card
    hand[TRUMPS_PLAYED + seat] += rank >> 3 == trump
    if not hand[ON_TABLE]:
        hand[LED] = rank >> 3
    hand[VOIDS + seat] |= (rank >> 3 != hand[LED]) << hand[LED]
    if not hand[ON_TABLE] or beats(rank, hand[BEST], trump):
        hand[BEST], hand[WINNER] = rank, seat
    hand[ON_TABLE] += 1
    if hand[ON_TABLE] < 4 - count(hand[SITTING_OUT]):
        hand[TO_ACT] = _left_of(hand, seat)
        return
    hand[TAKEN + (hand[WINNER] & 1)] += 1
    hand[ON_TABLE], hand[TO_ACT] = 0, hand[WINNER]
    if hand[TAKEN] + hand[TAKEN + 1] == 5:
        hand[PHASE] = OVER
