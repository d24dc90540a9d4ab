"""Plays deals to the end, each seat knowing only its own cards and what the table has seen."""

import numpy as np

from games.bots.kernel.jit import Ints, entry, inner
from games.bots.sheepshead.kernel.story import (
    ASIDE,
    PILES,
    UNDECIDED,
    UNDER,
    Story,
    first_lead,
    hand_in_play,
    house_from,
    story_from,
)
from games.bots.sheepshead.sense.bidding import (
    House,
    calls_under,
    card_to_call,
    cards_to_bury,
    crack_margin,
    pick_margin,
    recrack_margin,
    under_card,
)
from games.bots.sheepshead.sense.cards import UNDER_CARDS, points, suit_of
from games.bots.sheepshead.sense.play import card_to_play
from games.bots.sheepshead.sense.table import NOBODY, Table, after, points_of

# How the picker's side did.
NO_TRICK, SCHNEIDERED, LOST, WON, SCHNEIDER, EVERY_TRICK = range(6)
# An ending is one number. First come the picked hands, by cracks, picker, partner and result;
# then a leaster won by each seat; then a tied leaster or a doubler.
LEASTER = 3 * 5 * 5 * 6
NO_PAYMENT = LEASTER + 5


@inner
def partner_of(held: Ints, story: Story) -> int:
    """The picker, if alone."""
    for seat in range(5):
        if held[seat] & story.called:
            return seat
    return story.picker


@inner
def picked_ending(story: Story, partner: int, result: int) -> int:
    cracks = 0 if story.cracker == NOBODY else 1 + story.recracked
    return ((cracks * 5 + story.picker) * 5 + partner) * 6 + result


@inner
def _cracker(house: House, story: Story, held: Ints, picker: int, called: int) -> int:
    if story.cracker != NOBODY or not house.cracking:
        return story.cracker
    seat = (picker + story.uncracked + 1) % 5
    while seat != story.leader:
        if not held[seat] & called and crack_margin(held[seat]) > 0:
            return seat
        seat = (seat + 1) % 5
    return NOBODY


@inner
def finish_bidding(house: House, story: Story, held: Ints) -> Story:
    """Turns `held` from a deal into the cards as they are at the first lead."""
    picker, passes = story.picker, story.passes
    while picker == NOBODY and passes < 5:
        seat = (story.leader + passes) % 5
        if (passes == 4 and house.stuck) or pick_margin(house, held[seat], passes) > 0:
            picker = seat
        else:
            passes += 1
    if picker == NOBODY:
        return Story(story.leader, passes, NOBODY, 0, 0, 0, 0, NOBODY, 0, story.card)

    called, under = story.called, story.under
    if story.bury or called == UNDECIDED:
        eight = held[picker] | held[ASIDE]
        bury = story.bury or cards_to_bury(house, eight)
        kept = eight & ~bury
        if called == UNDECIDED:
            called = card_to_call(house, kept, bury)
            under = under_card(kept) if called and calls_under(house, eight) else 0
        held[picker], held[ASIDE], held[UNDER] = kept & ~under, bury, under
    for seat in range(5):
        held[seat] = hand_in_play(held, seat, picker, called)

    cracker, recracked = _cracker(house, story, held, picker, called), story.recracked
    if recracked == UNDECIDED:
        recracked = 1 if recrack_margin(held[picker]) > 0 else 0
    return Story(story.leader, passes, picker, called, 0, 0, 0, cracker, recracked, story.card)


@inner
def under_taken(table: Table, story: Story, held: Ints) -> bool:
    """Whether the under card has gone into a finished trick."""
    face_down = suit_of(story.called) & UNDER_CARDS if held[UNDER] else 0
    return face_down != 0 and not table.led and not held[story.picker] & face_down


@inner
def _leaster_ending(table: Table, blind: int) -> int:
    ending, least = NO_PAYMENT, 1000
    for seat in range(5):
        total = points_of(table, seat) + (points(blind) if seat == table.winner else 0)
        if table.takers >> seat & 1 and total <= least:
            ending, least = (LEASTER + seat if total < least else NO_PAYMENT), total
    return ending


@inner
def _result(house: House, table: Table, side: int, total: int) -> int:
    if not table.takers & side:
        return NO_TRICK
    if not table.takers & ~side:
        return EVERY_TRICK
    for seat in range(5):
        total += points_of(table, seat) if side >> seat & 1 else 0
    if total > 60:
        return SCHNEIDER if total >= house.schneider_at else WON
    return LOST if total > 30 else SCHNEIDERED


@inner
def play_out(house: House, story: Story, plays: Ints, held: Ints) -> int:
    """The ending, once the bidding is finished."""
    if story.picker == NOBODY and not house.leasters:
        return NO_PAYMENT
    partner = partner_of(held, story)
    table, set_aside, under_taker = first_lead(house, story), held[ASIDE] | held[UNDER], NOBODY
    for turn in range(30):
        seat = table.seat
        if turn < len(plays):
            card = plays[turn]
        elif turn == len(plays) and story.card:
            card = story.card
        elif turn >= 25:
            card = held[seat]
        else:
            card = card_to_play(table, held[seat], set_aside if seat == story.picker else 0)
        held[seat] ^= card
        table = after(table, card)
        if under_taker == NOBODY and under_taken(table, story, held):
            under_taker = table.winner
    if story.picker == NOBODY:
        return _leaster_ending(table, held[ASIDE])
    banked = points(set_aside if under_taker in (story.picker, partner) else held[ASIDE])
    side = 1 << story.picker | 1 << partner
    return picked_ending(story, partner, _result(house, table, side, banked))


@entry("int64[:, ::1](int64[::1], int64[:, ::1], int64[::1], int64[:, ::1])")
def endings(rules: Ints, stories: Ints, plays: Ints, deals: Ints) -> Ints:
    """How each story (a row) ends on each deal (a column)."""
    house, held = house_from(rules), np.empty(PILES, np.int64)
    found = np.empty((len(stories), len(deals)), np.int64)
    for column in range(len(deals)):
        for row in range(len(stories)):
            for pile in range(PILES):
                held[pile] = deals[column, pile]
            story = finish_bidding(house, story_from(stories[row]), held)
            found[row, column] = play_out(house, story, plays, held)
    return found
