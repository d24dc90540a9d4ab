"""Cards as bits.

A card is 8 × suit + rank, with suits of a colour side by side, so `suit ^ 1` is "next". The Benny
follows them. In a *ranked* set every trump has moved to a fifth suit of up to ten cards, and within
a suit a higher bit is a better card.
"""

from games.bots.kernel.bits import first
from games.bots.kernel.jit import inner

SUIT_ORDER, RANK_ORDER = "CSDH", "789TJQKA"
JACK, BENNY = 4, 32
EVERY_CARD = (2 << BENNY) - 1
# What may be made trump, after the four suits.
HIGH, LOW = 4, 5
# The fifth suit, and the ranks at its top.
TRUMPS = 4
LEFT_BOWER, RIGHT_BOWER, RANKED_BENNY = range(8 * TRUMPS + 7, 8 * TRUMPS + 10)


@inner
def trump_cards(trump: int) -> int:
    return 0xFF << 8 * trump | 1 << 8 * (trump ^ 1) + JACK | 1 << BENNY if trump < HIGH else 0


@inner
def ranked(cards: int, trump: int) -> int:
    if trump >= HIGH:
        return cards if trump == HIGH else _turned_over(cards)
    own = cards >> 8 * trump
    trumps = (own & 0x0F | own >> 1 & 0x70) << 8 * TRUMPS
    trumps |= (cards >> 8 * (trump ^ 1) + JACK & 1) << LEFT_BOWER
    trumps |= (own >> JACK & 1) << RIGHT_BOWER | (cards >> BENNY & 1) << RANKED_BENNY
    return cards & ~trump_cards(trump) | trumps


@inner
def _turned_over(cards: int) -> int:
    """Each suit in the opposite order."""
    cards = (cards & 0x0F0F0F0F) << 4 | cards >> 4 & 0x0F0F0F0F
    cards = (cards & 0x33333333) << 2 | cards >> 2 & 0x33333333
    return (cards & 0x55555555) << 1 | cards >> 1 & 0x55555555


@inner
def rank_of(card: int, trump: int) -> int:
    return first(ranked(1 << card, trump))


@inner
def suit_of(rank: int) -> int:
    return min(rank >> 3, TRUMPS)


@inner
def whole_suit(suit: int) -> int:
    """As a ranked set."""
    return (0x3FF if suit == TRUMPS else 0xFF) << 8 * suit


@inner
def beats(rank: int, best: int) -> bool:
    return rank > best and (rank >= 8 * TRUMPS or rank >> 3 == best >> 3)
