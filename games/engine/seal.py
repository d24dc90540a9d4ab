"""Sealed deals: one secret fixes a match's first dealer and every deal before a card is seen."""

import hashlib
import hmac
from collections.abc import Iterator
from itertools import count

from games.engine.cards import Card, Deal
from games.engine.game import Game, Match

SECRET_BYTES = 32


def seal_of(secret: bytes) -> str:
    """Shown before the first card; the secret is shown when the match ends."""
    return hashlib.sha256(secret).hexdigest()


def first_dealer(game: Game, secret: bytes) -> int:
    return _below(game.seats, _stream(secret, "dealer"))


def sealed_deal(game: Game, secret: bytes, hand: int) -> Deal:
    """The hand of that index, in a match whose first dealer the secret drew."""
    dealer = (first_dealer(game, secret) + hand) % game.seats
    return game.deal_out(shuffled(game, secret, hand), dealer)


def next_deal(match: Match, secret: bytes) -> Deal:
    """The match's next hand, whoever dealt first."""
    return match.deal_out(shuffled(match.game, secret, len(match.hands)))


def shuffled(game: Game, secret: bytes, hand: int) -> list[Card]:
    """A Fisher-Yates shuffle of the pack in ASCII order, for the hand of that index."""
    cards, stream = sorted(game.pack), _stream(secret, f"hand {hand}")
    for last in range(len(cards) - 1, 0, -1):
        drawn = _below(last + 1, stream)
        cards[last], cards[drawn] = cards[drawn], cards[last]
    return cards


def _stream(secret: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(secret, f"{label}/{block}".encode(), "sha256")


def _below(limit: int, stream: Iterator[int]) -> int:
    # Bytes past the last whole multiple of `limit` would favour the low numbers.
    return next(byte for byte in stream if byte < 256 - 256 % limit) % limit
