"""The result of a hand when both sides see every card and play their best."""

import numpy as np

from games.bots.kernel.jit import Ints, entry, inner
from games.bots.sheepshead.kernel.playout import (
    EVERY_TRICK,
    NO_TRICK,
    SCHNEIDERED,
    finish_bidding,
    partner_of,
    picked_ending,
)
from games.bots.sheepshead.kernel.story import ASIDE, UNDER, first_lead, house_from, story_from
from games.bots.sheepshead.sense.cards import (
    ACES,
    TENS,
    TRUMP,
    UNDER_CARDS,
    Bit,
    CardSet,
    beating,
    count,
    highest,
    lowest,
    points,
    suit_of,
)
from games.bots.sheepshead.sense.table import EVERYONE, NOBODY, Table, after, playable, suit_awaited

NO_SIDES = -1
MEMORY_BITS = 16
# A remembered position, the most the picker's side is known to reach, and the least it cannot.
KEY, REACHES, MISSES = range(3)
# What is kept for each card of the line being searched.
UNTRIED, NEEDED, LEFT, POT = range(4)


@inner
def _distinct(table: Table, legal: CardSet, live: CardSet, in_tricks: bool) -> CardSet:
    """Leaves out a card when the next live one above it is mine too, and counts the same."""
    cards, live = legal & ~UNDER_CARDS, live | table.best
    while cards:
        card = lowest(cards)
        cards ^= card
        above = lowest(live & suit_of(card) & beating(card))
        counts_the_same = in_tricks or points(above) == points(card)
        if above & legal and above != table.terms.called and counts_the_same:
            legal ^= card
    return legal


@inner
def _has_a_sure_trick(held: Ints, unplayed: CardSet, side: int) -> bool:
    """Whether one of these seats has more high trump than the other side has cards to beat them."""
    theirs = 0
    for seat in range(5):
        theirs |= 0 if side >> seat & 1 else held[seat] & unplayed
    for seat in range(5):
        trump = held[seat] & unplayed & TRUMP if side >> seat & 1 else 0
        while trump:
            if count(theirs & beating(lowest(trump))) < count(trump):
                return True
            trump &= trump - 1
    return False


@inner
def _most_promising(table: Table, untried: CardSet, side: int) -> Bit:
    if not table.led:
        return highest(untried if side >> table.seat & 1 else untried & ~TRUMP or untried)
    if (side >> table.seat ^ side >> table.winner) & 1:
        return highest(untried & beating(table.best)) or lowest(untried)
    return lowest(untried & (ACES | TENS) or untried)


@inner
def _recall(memory: Ints, table: Table) -> int:
    """The row for a position between tricks, taken over from any other that had it."""
    key = table.unplayed << 4 | table.seat << 1 | (suit_awaited(table) != 0)
    row = key * 0x1E3779B97F4A7C15 >> 40 & (1 << MEMORY_BITS) - 1
    if memory[row, KEY] != key:
        memory[row, KEY], memory[row, REACHES], memory[row, MISSES] = key, 0, 1000
    return row


@entry("int64(int64[::1], int64[::1], int64[::1], int64[::1])")
def best_ending(rules: Ints, told: Ints, plays: Ints, held: Ints) -> int:
    """`held` is the deal, and is used up. Returns NO_SIDES if nobody picks."""
    house = house_from(rules)
    story = finish_bidding(house, story_from(told), held)
    if story.picker == NOBODY:
        return NO_SIDES
    partner = partner_of(held, story)
    side, live = 1 << story.picker | 1 << partner, 0
    for seat in range(5):
        live |= held[seat]
    goals = (0, 1, 31, 61, house.schneider_at, 6)
    tables = [first_lead(house, story)] * 31
    line, memory = np.empty((31, 4), np.int64), np.empty((1 << MEMORY_BITS, 3), np.int64)

    least, most = NO_TRICK, EVERY_TRICK
    while least < most:
        result = (least + most + 1) // 2
        in_tricks = result in (SCHNEIDERED, EVERY_TRICK)
        for row in range(len(memory)):
            memory[row, KEY] = 0
        banked = 0 if in_tricks else points(held[ASIDE])
        line[0, NEEDED], line[0, POT] = goals[result] - banked, 0
        line[0, LEFT] = 6 if in_tricks else 120 - banked

        # Numba cannot cache a recursive function, so the line is a stack.
        depth, arriving, reaches = 0, True, False
        while depth >= 0:
            table, needed = tables[depth], line[depth, NEEDED]
            between_tricks = table.waiting == EVERYONE and depth >= len(plays)
            if arriving:
                row = _recall(memory, table) if between_tricks else -1
                reaches = needed <= (memory[row, REACHES] if between_tricks else 0)
                misses = between_tricks and needed >= memory[row, MISSES]
                if between_tricks and result == SCHNEIDERED:
                    reaches = reaches or _has_a_sure_trick(held, table.unplayed, side)
                elif between_tricks and result == EVERY_TRICK:
                    misses = misses or _has_a_sure_trick(held, table.unplayed, ~side)
                if reaches or misses or needed > line[depth, LEFT]:
                    depth, arriving = depth - 1, False
                    continue
                if depth < len(plays):
                    line[depth, UNTRIED] = plays[depth]
                else:
                    legal = playable(table, held[table.seat] & table.unplayed)
                    line[depth, UNTRIED] = _distinct(table, legal, live & table.unplayed, in_tricks)
            elif not line[depth, UNTRIED] or reaches == (side >> table.seat & 1 == 1):
                if between_tricks:
                    memory[_recall(memory, table), REACHES if reaches else MISSES] = needed
                depth -= 1
                continue

            card = _most_promising(table, line[depth, UNTRIED], side)
            line[depth, UNTRIED] ^= card
            table = after(table, card)
            pot = line[depth, POT] + points(held[UNDER] if card & UNDER_CARDS else card)
            taken = 0 if table.led else 1 if in_tricks else pot
            depth, arriving = depth + 1, True
            tables[depth] = table
            line[depth, NEEDED] = needed - (taken if side >> table.winner & 1 else 0)
            line[depth, LEFT] = line[depth - 1, LEFT] - taken
            line[depth, POT] = pot if table.led else 0
        least, most = (result, most) if reaches else (least, result - 1)
    return picked_ending(story, partner, least)
