"""How a hand is handed to the kernel: a deal, and the story of the hand so far."""

from typing import NamedTuple

from games.bots.kernel.jit import Ints, inner
from games.bots.sheepshead.sense.bidding import House
from games.bots.sheepshead.sense.cards import UNDER_CARDS, Bit, CardSet, as_called, suit_of
from games.bots.sheepshead.sense.table import Table, opening

# A deal is a set of cards a pile, played ones included: five seats, the blind or the bury, and
# the under card.
ASIDE = 5
UNDER = 6
PILES = 7

UNDECIDED = -1


class Story(NamedTuple):
    """The bidding so far. What is UNDECIDED, a playout leaves to `sense`."""

    leader: int
    passes: int
    picker: int
    called: Bit
    # A picker's bury and under card while they are being tried. Once made, they are in the deal.
    bury: CardSet
    under: Bit
    # Seats that let the pick stand, then who cracked and whether the picker cracked back.
    uncracked: int
    cracker: int
    recracked: int
    # A card to play next, or 0.
    card: Bit


@inner
def story_from(row: Ints) -> Story:
    return Story(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9])


@inner
def house_from(row: Ints) -> House:
    return House(
        row[0] > 0, row[1] > 0, row[2] > 0, row[3] > 0, row[4] > 0, row[5] > 0, row[6] > 0, row[7]
    )


@inner
def hand_in_play(deal: Ints, seat: int, picker: int, called: Bit) -> CardSet:
    """The seat's six cards as they rank after the call."""
    hand = as_called(deal[seat], called)
    return hand | suit_of(called) & UNDER_CARDS if seat == picker and deal[UNDER] else hand


@inner
def first_lead(house: House, story: Story) -> Table:
    return opening(story.picker, max(story.called, 0), house.strict, story.leader, story.cracker)
