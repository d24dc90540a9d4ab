"""A leaster: take one trick, as cheap as may be, and duck the rest."""

from games.bots.sheepshead.sense.cards import (
    TRUMP,
    Bit,
    CardSet,
    beating,
    count,
    lowest,
    points,
    suit_of,
)
from games.bots.sheepshead.sense.table import Table, unseen_by

# A trick of fewer points than this is worth taking as the one that is needed.
CHEAP_TRICK = 22.0
DEARER_EACH_TRICK = 3.0
# What each later player will throw on a trick that they are losing.
THROWN_ON = 5.0
# How much of a card's points, and of its power, is a burden while it stays in hand.
POINTS_BURDEN = 0.4
POWER_BURDEN = 8.0


def leaster_card(table: Table, hand: CardSet, legal: CardSet) -> Bit:
    unseen = unseen_by(table, hand)
    later = count(table.waiting) - 1
    has_trick = table.takers >> table.seat & 1
    cost = table.pot + THROWN_ON * later
    if not has_trick:
        cost -= CHEAP_TRICK + DEARER_EACH_TRICK * (6 - count(hand))
    choice, most = 0, -1000.0
    while legal:
        card = lowest(legal)
        legal ^= card
        above = count(unseen & suit_of(card) & beating(card))
        wins = 0.0
        if not table.led or card & beating(table.best):
            follows = not table.led or card & table.led
            wins = 1 / (1 + later * (above if follows else above / 4) / 4)
            if not card & TRUMP:
                wins *= 1 - later / 8
        power = (1.0 if card & TRUMP else 0.5) / (1 + above / 3)
        # Without a trick, a last winner is worth keeping.
        keeps_a_winner = has_trick or hand & ~card & TRUMP
        relief = POINTS_BURDEN * points(card) + POWER_BURDEN * (power if keeps_a_winner else -power)
        gain = relief - wins * (cost + points(card))
        if gain > most:
            choice, most = card, gain
    return choice
