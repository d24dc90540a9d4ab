"""A leaster: take one trick, as cheap as may be, and duck the rest. A moster: duck them all."""

from games.bots.sheepshead.cards import (
    MOSTERS,
    TRUMP,
    Bit,
    CardSet,
    beating,
    count,
    highest,
    lowest,
    pack_under,
    points,
    suit_of,
)
from games.bots.sheepshead.heuristics.table import PublicPlay, unseen_by

# All in card points. What it costs to be left with no trick, and no hope of one.
NO_TRICK = 32.0
DEARER_EACH_TRICK = 3.9
# What each later player will throw on a trick that they are losing.
THROWN_ON = 6.3
# How much of a card's points, and of its power, is a burden while it stays in hand.
POINTS_BURDEN = 0.31
TRUMP_BURDEN = 5.9
FAIL_BURDEN = 1.7
# In a moster: the last tricks in which a seat that has had them all goes on, or must be stopped.
TRICKS_TO_FIGHT_FOR = 2


def leaster_card(table: PublicPlay, hand: CardSet, legal: CardSet) -> Bit:
    unseen, terms = unseen_by(table, hand), table.terms
    is_moster = terms.rules & MOSTERS != 0
    fights = is_moster and count(table.takers) == 1 and count(hand) <= TRICKS_TO_FIGHT_FOR
    tricks_played = count(pack_under(terms.rules) & ~table.unplayed) // terms.seats
    cost = table.pot + THROWN_ON * (count(table.waiting) - 1)
    choice, most = 0, -1000.0
    while legal:
        card = lowest(legal)
        legal ^= card
        above = count(unseen & suit_of(card) & beating(card))
        wins = _chance_to_win(table, card, above)
        power = (TRUMP_BURDEN if card & TRUMP else FAIL_BURDEN) / (1 + 0.28 * above)
        gain = POINTS_BURDEN * points(card) + power - wins * (cost + points(card))
        if fights:
            gain = wins * NO_TRICK - power
        elif not is_moster and not table.takers >> table.seat & 1:
            gain += wins * DEARER_EACH_TRICK * tricks_played
            gain -= (1 - wins) * NO_TRICK / (1 + _hope_of_a_trick(hand & ~card & TRUMP, unseen))
        if gain > most:
            choice, most = card, gain
    return choice


def _chance_to_win(table: PublicPlay, card: Bit, above: int) -> float:
    if table.led and not card & beating(table.best):
        return 0.0
    later = count(table.waiting) - 1
    # Few can overtrump, since most must follow suit.
    threat = 0.18 if not table.led or card & table.led else 0.023
    return (1.0 if card & TRUMP else 1 - 0.05 * later) / (1 + later * above * threat)


def _hope_of_a_trick(trump: CardSet, unseen: CardSet) -> float:
    if not trump:
        return 0.0
    return 0.46 * count(trump) + 1.38 / (1 + count(unseen & beating(highest(trump))))
