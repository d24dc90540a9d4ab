"""Who is with me, what is still out, and whether a card will stand up."""

from typing import NamedTuple

from games.bots.sheepshead.cards import FAIL, TRUMP, Bit, CardSet, beating, count
from games.bots.sheepshead.heuristics.table import (
    PublicPlay,
    Seats,
    suit_awaited,
    unseen_by,
    void_in,
)

# How many of the unseen trump, and of an uncalled fail suit, to expect beside an even share.
PICKERS_TRUMP = 1.52
OTHERS_TRUMP = 1.28
PICKERS_FAIL = 0.4
OTHERS_FAIL = 1.26
# How often a player who could have beaten a card can still beat whoever did.
OVERTAKES = 0.9


class Outlook(NamedTuple):
    """How the table looks to one seat."""

    with_picker: bool
    friends: Seats
    # Seats that may be on either side, and the chance that any one of them is a friend.
    doubtful: Seats
    trust: float
    unseen: CardSet
    # The chance that an unseen card is with a given seat that has yet to play.
    share: float
    # For each seat, the cards that a blitz has placed with it.
    shown: tuple[CardSet, ...]


def outlook_of(
    table: PublicPlay, hand: CardSet, bury: CardSet, shown: tuple[CardSet, ...]
) -> Outlook:
    """`bury` is 0 for all but the picker."""
    me, picker, called = 1 << table.seat, 1 << table.terms.picker, table.terms.called
    unseen = unseen_by(table, hand | bury)
    share = count(hand) / max(count(unseen), 1)
    if (hand | bury) & called or table.suspects == me:
        return Outlook(True, picker & ~me, 0, 0.0, unseen, share, shown)
    suspects = table.suspects & ~me
    # Whoever leads trump is taken for the partner.
    suspects = suspects & table.trump_leaders or suspects
    odds = 1 / max(count(suspects), 1)
    doubtful = suspects if count(suspects) > 1 else 0
    if me == picker:
        return Outlook(True, suspects & ~doubtful, doubtful, odds, unseen, share, shown)
    return Outlook(
        False,
        table.terms.everyone & ~me & ~picker & ~suspects,
        doubtful,
        1 - odds,
        unseen,
        share,
        shown,
    )


def friendliness(outlook: Outlook, seat: int) -> float:
    if outlook.doubtful >> seat & 1:
        return outlook.trust
    return 1.0 if outlook.friends >> seat & 1 else 0.0


def chance_of_trick(table: PublicPlay, outlook: Outlook, best: Bit, ours: float) -> float:
    """The chance that my side takes a trick which `best` is winning, and is `ours` so far."""
    threats = outlook.unseen & beating(best)
    if not threats:
        return ours
    standing = 1.0
    seat = table.seat
    for _ in range(count(table.waiting) - 1):
        seat = (seat + 1) % table.terms.seats
        beats = _chance_to_beat(table, outlook, seat, threats)
        overtakes = beats * (standing + (1 - standing) * OVERTAKES)
        ours += overtakes * (friendliness(outlook, seat) - ours)
        standing *= 1 - beats
    return ours


def _chance_to_beat(table: PublicPlay, outlook: Outlook, seat: int, threats: CardSet) -> float:
    is_picker = seat == table.terms.picker
    trumps = 0.0
    if not void_in(table, TRUMP) >> seat & 1:
        share = outlook.share * (PICKERS_TRUMP if is_picker else OTHERS_TRUMP)
        # A blitzed queen is with nobody else, and its holder may not choose to spend it.
        elsewhere = sum(outlook.shown) & ~outlook.shown[seat]
        trumps = 1 - _none_of(threats & TRUMP & ~elsewhere, share)
    if table.led == TRUMP or void_in(table, table.led) >> seat & 1:
        return trumps
    # The partner must follow the called suit, and a picker usually keeps a card for it.
    is_partner = table.suspects == 1 << seat and outlook.unseen & table.terms.called != 0
    if table.led == suit_awaited(table) and (is_picker or is_partner):
        return 0.0
    share = outlook.share * (PICKERS_FAIL if is_picker else OTHERS_FAIL)
    void = _none_of(outlook.unseen & table.led, share)
    return void * trumps + 1 - _none_of(threats & FAIL, share)


def _none_of(cards: CardSet, share: float) -> float:
    """The chance that a seat holds none of these."""
    return max(1 - share, 0.05) ** count(cards)
