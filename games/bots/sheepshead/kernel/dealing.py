"""Deals the unseen cards, each way in proportion to how well it explains the hand so far.

Weighted draws alone leave a handful of deals with all the weight by the third trick. So they only
choose where each of several walks starts, and a walk then trades cards between piles (Metropolis).
"""

import numpy as np

from games.bots.kernel.chance import Dice, uniform
from games.bots.kernel.jit import Floats, Ints, entry, inner
from games.bots.kernel.sampler import count_deals, draw_deal, table_size
from games.bots.sheepshead.kernel.inference import likelihood
from games.bots.sheepshead.kernel.story import ASIDE, PILES, Story, house_from, story_from
from games.bots.sheepshead.sense.bidding import House
from games.bots.sheepshead.sense.cards import Bit, CardSet, count, lowest
from games.bots.sheepshead.sense.table import NOBODY

# The rows of a layout, which has a column a pile.
KNOWN, ALLOWED, SIZES = range(3)

DRAWS_A_WALK = 24
TRADES_TO_START = 40
TRADES_A_DEAL = 6


@inner
def _any_of(cards: CardSet, dice: Dice) -> Bit:
    for _ in range(int(uniform(dice) * count(cards))):
        cards &= cards - 1
    return lowest(cards)


@inner
def _pile_with(deal: Ints, card: Bit) -> int:
    pile = 0
    while not deal[pile] & card:
        pile += 1
    return pile


@inner
def _fit(house: House, story: Story, plays: Ints, deal: Ints, seat: int, me: int) -> float:
    return 1.0 if seat in (me, NOBODY) else likelihood(house, story, plays, deal, seat)


@inner
def _trade(
    house: House,
    story: Story,
    plays: Ints,
    me: int,
    allowed: Ints,
    unseen: CardSet,
    deal: Ints,
    fits: Floats,
    dice: Dice,
) -> None:
    """Offer to swap two unseen cards. `fits` holds each seat's likelihood, and is kept so."""
    card = _any_of(unseen, dice)
    pile = _pile_with(deal, card)
    other_card = _any_of(unseen & ~deal[pile], dice)
    if not other_card:
        return
    other_pile = _pile_with(deal, other_card)
    if not (allowed[pile] & other_card and allowed[other_pile] & card):
        return
    both = card | other_card
    deal[pile] ^= both
    deal[other_pile] ^= both
    seat = pile if pile < ASIDE else story.picker
    other = other_pile if other_pile < ASIDE else story.picker
    fit = _fit(house, story, plays, deal, seat, me)
    other_fit = fit if other == seat else _fit(house, story, plays, deal, other, me)
    gain = fit / fits[seat] * (1.0 if other == seat else other_fit / fits[other])
    if uniform(dice) < gain:
        fits[seat], fits[other] = fit, other_fit
    else:
        deal[pile] ^= both
        deal[other_pile] ^= both


@entry(
    "int64[:, ::1](int64[::1], int64[::1], int64[::1], int64, int64[:, ::1], int64, int64,"
    " uint64[::1])"
)
def likely_deals(
    rules: Ints, told: Ints, plays: Ints, me: int, layout: Ints, walks: int, length: int, dice: Dice
) -> Ints:
    """`length` deals from each walk, one walk after another."""
    house, story = house_from(rules), story_from(told)
    allowed, sizes = layout[ALLOWED], layout[SIZES]
    ways = np.empty(table_size(sizes))
    if not count_deals(allowed, sizes, ways):
        raise ValueError("No deal fits this view.")
    unseen = 0
    for pile in range(PILES):
        unseen |= allowed[pile]

    draws = np.empty((walks * DRAWS_A_WALK, PILES), np.int64)
    weights = np.empty(len(draws))
    total = 0.0
    for index in range(len(draws)):
        deal, weight = draws[index], 1.0
        draw_deal(allowed, sizes, ways, dice, deal)
        for pile in range(PILES):
            deal[pile] |= layout[KNOWN, pile]
        for seat in range(5):
            weight *= _fit(house, story, plays, deal, seat, me)
        total += weight
        weights[index] = total

    deals = np.empty((walks * length, PILES), np.int64)
    # The last place is NOBODY's, who answers for a blind that has not been picked.
    deal, fits = np.empty(PILES, np.int64), np.empty(6)
    start, offset = 0, uniform(dice)
    for walk in range(walks):
        while start < len(draws) - 1 and weights[start] < (walk + offset) / walks * total:
            start += 1
        for pile in range(PILES):
            deal[pile] = draws[start, pile]
        for seat in range(NOBODY, 5):
            fits[seat] = _fit(house, story, plays, deal, seat, me)
        for step in range(length):
            for _ in range(TRADES_A_DEAL if step else TRADES_TO_START):
                _trade(house, story, plays, me, allowed, unseen, deal, fits, dice)
            for pile in range(PILES):
                deals[walk * length + step, pile] = deal[pile]
    return deals
