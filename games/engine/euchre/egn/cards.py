"""EGN's spelling of a card, which may leave its rank or its suit open."""

from dataclasses import dataclass
from typing import Any

from games.engine.cards import (
    BENNY,
    NO_TRUMP,
    SUITS,
    Card,
    Cards,
    printed_suit,
    rank_of,
    spell_card,
)
from games.engine.errors import Unreadable
from games.engine.euchre.options import EuchreOptions
from games.engine.euchre.trump import NEXT, left_bower, right_bower

JOKER = "B"


def spelled(card: Card) -> str:
    return JOKER if card == BENNY else rank_of(card) + printed_suit(card).lower()


@dataclass(frozen=True, slots=True)
class Spelling:
    """What a word means depends on the pack, and on what is trump."""

    options: EuchreOptions
    trump: str | None

    def meanings(self, word: object) -> Cards:
        """Every card that `word` could be: one for `Jh` or `R`, the whole pack for `Xx`."""
        spelling = spell_card(word) if isinstance(word, str) else ""
        trump = None if self.trump in NO_TRUMP else self.trump
        if spelling == JOKER:
            if not self.options.benny:
                raise Unreadable('"B" is the joker, and the rule "joker" is not set.')
            return (BENNY,)
        if trump and spelling in ("R", "L"):
            return (right_bower(trump) if spelling == "R" else left_bower(trump),)
        if len(spelling) == 2:
            rank, suit = spelling[0].replace("N", "9"), spelling[1]
            # The jack of next is the left bower, though it counts as trump.
            printed = rank + (NEXT[trump] if trump and suit == "N" else suit)
            if printed in self.options.pack:
                return (printed,)
            of_suit = self._of_suit(suit, trump)
            if cards := tuple(card for card in of_suit if rank in ("X", rank_of(card))):
                return cards
        shown = f'"{word[:20]}"' if isinstance(word, str) else "Something that is not text"
        raise Unreadable(f"{shown} is not a card in the Euchre pack.")

    def known(self, word: object) -> Card | None:
        cards = () if word == "" else self.meanings(word)
        return cards[0] if len(cards) == 1 else None

    def all_known(self, words: list[Any]) -> Cards:
        return tuple(card for word in words if (card := self.known(word)))

    def _of_suit(self, letter: str, trump: str | None) -> Cards:
        """Besides the four suits: any (X), trump, next (its colour), green (the other colour)."""
        if letter == "X":
            return self.options.pack
        suits = {suit: suit for suit in SUITS}
        if trump:
            green = "".join(suit for suit in SUITS if suit not in (trump, NEXT[trump]))
            suits |= {"T": trump, "N": NEXT[trump], "G": green}
        ranking = self.options.ranking(trump)
        return tuple(
            card
            for card in self.options.pack
            if (trump if trump and ranking.is_trump(card) else printed_suit(card))
            in suits.get(letter, "")
        )
