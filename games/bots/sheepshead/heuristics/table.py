"""What the whole table has seen of the play, and the cards a hand may play to it."""

from typing import NamedTuple, TypeAlias

from games.bots.sheepshead.cards import (
    FAIL,
    TRUMP,
    UNDER_CARDS,
    Bit,
    CardSet,
    as_called,
    beating,
    pack_under,
    playable_cards,
    points,
    suit_number,
    suit_of,
)

# A set of seats, a bit each. They count from the dealer's left, among those dealt in.
Seats: TypeAlias = int
NOBODY = -1


class Terms(NamedTuple):
    """What the bidding settled."""

    seats: int
    rules: int
    # NOBODY in a leaster or a moster.
    picker: int
    # 0 for a picker openly alone; a called jack has no suit.
    called: Bit
    called_suit: CardSet

    @property
    def everyone(self) -> Seats:
        return (1 << self.seats) - 1


class PublicPlay(NamedTuple):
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
    # Five bits a suit, for `void_in`.
    voids: int
    takers: Seats
    # Who may hold the called card, or has played it.
    suspects: Seats
    trump_leaders: Seats


def opening(
    seats: int, rules: int, picker: int, called: Bit, cracker: int, recracker: int
) -> PublicPlay:
    terms = Terms(seats, rules, picker, called, suit_of(called) if called & FAIL else 0)
    suspects = terms.everyone & ~(1 << picker) if called else 0
    if cracker != NOBODY:
        suspects &= ~(1 << cracker)
    if recracker not in (NOBODY, picker):
        suspects = 1 << recracker
    unplayed = as_called(pack_under(rules), called) | UNDER_CARDS
    return PublicPlay(terms, 0, terms.everyone, 0, 0, 0, 0, unplayed, 0, 0, 0, suspects, 0)


def unseen_by(table: PublicPlay, cards: CardSet) -> CardSet:
    return table.unplayed & ~cards & ~UNDER_CARDS


def void_in(table: PublicPlay, suit: CardSet) -> Seats:
    return table.voids >> 5 * suit_number(suit) & table.terms.everyone


def suit_awaited(table: PublicPlay) -> CardSet:
    """The called suit, until its first trick is over."""
    return table.terms.called_suit & ~table.suits_led


def playable(table: PublicPlay, hand: CardSet) -> CardSet:
    terms, is_picker = table.terms, table.seat == table.terms.picker
    return playable_cards(
        terms.rules, hand, table.led, terms.called, suit_awaited(table), is_picker
    )


def after(table: PublicPlay, card: Bit) -> PublicPlay:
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
    suits_led, takers = table.suits_led, table.takers
    if waiting:
        seat = (seat + 1) % terms.seats
    else:
        suits_led, takers = suits_led | led, takers | 1 << winner
        seat, waiting, led, best, pot = winner, terms.everyone, 0, 0, 0
    return PublicPlay(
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
        takers,
        suspects,
        trump_leaders,
    )
