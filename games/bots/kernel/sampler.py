"""Counts the ways that the unseen cards could lie, and finds each by its number.

So deals are drawn evenly, and none is ever thrown back. `ways` holds the count for every amount of
room left in the piles, written as one number with a place a pile; the room also tells how many
cards are still to be placed. Cards are placed from the top down.
"""

from games.bots.kernel.bits import first, last
from games.bots.kernel.jit import entry, inner
from games.bots.kernel.memory import Ints, new_ints, pointer
from games.bots.kernel.state import PILES, Rules
from games.bots.kernel.story import ALLOWED, KNOWN, SIZES, UNSEEN


@inner
def _place_values(story: Ints, places: Ints) -> int:
    """Returns the number for the room in empty piles."""
    place = 1
    for pile in range(PILES):
        places[pile] = place
        place *= story[SIZES + pile] + 1
    return place - 1


@entry("int64[::1], int64[::1]")
def count_deals(game: Rules, story: Ints, ways: Ints) -> int:
    """Fill `ways`, which is as long as the product of each pile's size plus one."""
    places, room, cards = new_ints(PILES), new_ints(PILES), new_ints(64)
    empty, unseen, to_place = _place_values(pointer(story), places), story[UNSEEN], 0
    for index in range(64):
        cards[index] = first(unseen)
        unseen &= unseen - 1
    for pile in range(PILES):
        room[pile] = 0
    ways[0] = 1
    for index in range(1, empty + 1):
        # Count up like an odometer whose wheels stop at the sizes.
        wheel = 0
        while room[wheel] == story[SIZES + wheel]:
            to_place -= room[wheel]
            room[wheel] = 0
            wheel += 1
        room[wheel] += 1
        to_place += 1
        total = 0
        for pile in range(PILES):
            if room[pile] and story[ALLOWED + pile] >> cards[to_place - 1] & 1:
                total += ways[index - places[pile]]
        ways[index] = total
    return int(ways[empty])


@inner
def find_deal(story: Ints, ways: Ints, number: int, deal: Ints) -> None:
    """Write the deal of this number, counting from 0, as a set of cards a pile."""
    places, room = new_ints(PILES), new_ints(PILES)
    index, cards = _place_values(story, places), story[UNSEEN]
    for pile in range(PILES):
        room[pile], deal[pile] = story[SIZES + pile], story[KNOWN + pile]
    while cards:
        card = 1 << last(cards)
        cards ^= card
        for pile in range(PILES):
            if room[pile] and story[ALLOWED + pile] & card:
                share = ways[index - places[pile]]
                if number < share:
                    deal[pile] |= card
                    room[pile] -= 1
                    index -= places[pile]
                    break
                number -= share
