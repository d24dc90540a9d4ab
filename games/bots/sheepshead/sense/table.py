"""What the whole table has seen of the play, and the cards a hand may play to it."""

from typing import NamedTuple, TypeAlias

from games.bots.sheepshead.sense.cards import (
    FAIL,
    FAIL_ACES,
    PACK,
    TRUMP,
    UNDER_CARDS,
    Bit,
    CardSet,
    as_called,
    beating,
    count,
    points,
    suit_number,
    suit_of,
)

# A set of seats, a bit each.
Seats: TypeAlias = int
EVERYONE = 0b11111
NOBODY = -1


class Terms(NamedTuple):
    """What the bidding settled."""

    # NOBODY in a leaster.
    picker: int
    # 0 for a picker openly alone; a called jack has no suit.
    called: Bit
    called_suit: CardSet
    strict: bool


class Table(NamedTuple):
    terms: Terms
    seat: int
    # The trick: who has yet to play, the suit led, and what is winning how many points.
    waiting: Seats
    led: CardSet
    best: Bit
    winner: int
    pot: int
    # Unplayed cards include the bury, and the places kept for an under card.
    unplayed: CardSet
    suits_led: CardSet
    # Five bits a suit, for `void_in`; a byte a seat, for `points_of`.
    voids: int
    piles: int
    takers: Seats
    # Who may hold the called card, or has played it.
    suspects: Seats
    trump_leaders: Seats


def opening(picker: int, called: Bit, strict: bool, leader: int, cracker: int) -> Table:
    suspects = EVERYONE & ~(1 << picker) if called else 0
    if cracker != NOBODY:
        suspects &= ~(1 << cracker)
    terms = Terms(picker, called, suit_of(called) if called & FAIL else 0, strict)
    unplayed = as_called(PACK, called) | UNDER_CARDS
    return Table(terms, leader, EVERYONE, 0, 0, leader, 0, unplayed, 0, 0, 0, 0, suspects, 0)


def unseen_by(table: Table, cards: CardSet) -> CardSet:
    return table.unplayed & ~cards & ~UNDER_CARDS


def void_in(table: Table, suit: CardSet) -> Seats:
    return table.voids >> 5 * suit_number(suit) & EVERYONE


def points_of(table: Table, seat: int) -> int:
    return table.piles >> 8 * seat & 0xFF


def suit_awaited(table: Table) -> CardSet:
    """The called suit, until its first trick is over."""
    return table.terms.called_suit & ~table.suits_led


def playable(table: Table, hand: CardSet) -> CardSet:
    cards = hand & table.led or hand
    awaited = suit_awaited(table)
    of_suit = hand & awaited
    if not of_suit:
        return cards
    is_picker = table.seat == table.terms.picker
    owed = of_suit & (FAIL_ACES if is_picker else table.terms.called)
    if not table.led:
        return cards & ~of_suit | owed if owed else cards
    if table.led == awaited:
        return owed or cards
    if not table.terms.strict:
        return cards
    hold_card = owed or (of_suit if is_picker and count(of_suit) == 1 else 0)
    return cards & ~hold_card or cards


def after(table: Table, card: Bit) -> Table:
    terms, seat, me = table.terms, table.seat, 1 << table.seat
    led = table.led or suit_of(card)
    takes = not table.led or card & beating(table.best) != 0
    best, winner = (card, seat) if takes else (table.best, table.winner)
    voids = table.voids if card & led else table.voids | me << 5 * suit_number(led)

    suspects = table.suspects
    if card == terms.called:
        suspects = me
    elif led == suit_awaited(table) and table.unplayed & terms.called:
        suspects &= ~me
    trump_leaders = table.trump_leaders | (me if not table.led and card & TRUMP else 0)

    waiting, pot = table.waiting & ~me, table.pot + points(card)
    suits_led, piles, takers = table.suits_led, table.piles, table.takers
    if waiting:
        seat = seat + 1 if seat < 4 else 0
    else:
        suits_led, piles, takers = (
            suits_led | led,
            piles + (pot << 8 * winner),
            takers | 1 << winner,
        )
        seat, waiting, led, best, pot = winner, EVERYONE, 0, 0, 0
    return Table(
        terms,
        seat,
        waiting,
        led,
        best,
        winner,
        pot,
        table.unplayed & ~card,
        suits_led,
        voids,
        piles,
        takers,
        suspects,
        trump_leaders,
    )
