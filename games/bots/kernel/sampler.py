"""Deals the unseen cards evenly over every way they could lie: count first, then draw.

A pile is a seat's hand, or cards out of play. `allowed[pile]` is the set of cards it could hold
and `sizes[pile]` how many it does; together the piles take every allowed card. The room left in
all the piles is written as one number, with a digit a pile, and that also tells how many cards
are still to be placed.
"""

from games.bots.kernel.bits import highest, lowest
from games.bots.kernel.chance import Dice, uniform
from games.bots.kernel.jit import Floats, Ints, inner

# Three bits a pile, so no pile may take more than seven cards.
DIGIT = 3
DIGIT_MASK = 7


@inner
def table_size(sizes: Ints) -> int:
    """How long the `ways` table must be. It need not be zeroed."""
    return _all_room(sizes) + 1


@inner
def count_deals(allowed: Ints, sizes: Ints, ways: Floats) -> float:
    """Fill `ways` for `draw_deal`, and return how many deals there are."""
    ways[0] = 1.0
    room, full = 0, _all_room(sizes)
    while room != full:
        room = _next_room(room, sizes)
        cards = _all_cards(allowed)
        # Cards are placed from the top down, so the lowest ones are those that are left.
        for _ in range(_places(room) - 1):
            cards &= cards - 1
        card, total = lowest(cards), 0.0
        for pile in range(len(sizes)):
            if allowed[pile] >> card & 1 and room >> DIGIT * pile & DIGIT_MASK:
                total += ways[room - (1 << DIGIT * pile)]
        ways[room] = total
    return float(ways[full])


@inner
def draw_deal(allowed: Ints, sizes: Ints, ways: Floats, dice: Dice, piles: Ints) -> None:
    """Write one deal into `piles`, a set of cards each. There must be at least one."""
    for pile in range(len(sizes)):
        piles[pile] = 0
    room, cards = _all_room(sizes), _all_cards(allowed)
    while cards:
        card = highest(cards)
        cards ^= 1 << card
        left, chosen = uniform(dice) * ways[room], 0
        for pile in range(len(sizes)):
            if allowed[pile] >> card & 1 and room >> DIGIT * pile & DIGIT_MASK:
                share = ways[room - (1 << DIGIT * pile)]
                chosen = pile if left >= 0.0 and share > 0.0 else chosen
                left -= share
        piles[chosen] |= 1 << card
        room -= 1 << DIGIT * chosen


@inner
def _all_cards(allowed: Ints) -> int:
    cards = 0
    for pile in range(len(allowed)):
        cards |= allowed[pile]
    return cards


@inner
def _all_room(sizes: Ints) -> int:
    room = 0
    for pile in range(len(sizes)):
        room |= sizes[pile] << DIGIT * pile
    return room


@inner
def _places(room: int) -> int:
    places = 0
    while room:
        places += room & DIGIT_MASK
        room >>= DIGIT
    return places


@inner
def _next_room(room: int, sizes: Ints) -> int:
    """Count up like an odometer whose wheels stop at `sizes`."""
    pile = 0
    while room >> DIGIT * pile & DIGIT_MASK == sizes[pile]:
        room &= ~(DIGIT_MASK << DIGIT * pile)
        pile += 1
    return room + (1 << DIGIT * pile)
