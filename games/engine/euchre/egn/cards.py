"""EGN's spelling of a card, which may leave its rank or its suit open."""

from games.engine.cards import SUITS, Card, Cards, printed_suit, rank_of, spell_card
from games.engine.errors import Unreadable
from games.engine.euchre.trump import NEXT, PACK, RANKINGS, left_bower, right_bower


def spelled(card: Card) -> str:
    return rank_of(card) + printed_suit(card).lower()


def meanings(word: object, trump: str | None) -> Cards:
    """Every card that `word` could be: one for `Jh` or `R`, the whole pack for `Xx`."""
    spelling = spell_card(word) if isinstance(word, str) else ""
    if spelling == "B":
        raise Unreadable('"B" is the joker, which is not played here.')
    if trump and spelling in ("R", "L"):
        return (right_bower(trump) if spelling == "R" else left_bower(trump),)
    if len(spelling) == 2:
        rank, suit = spelling[0].replace("N", "9"), spelling[1]
        # The jack of next is the left bower, though it counts as trump.
        printed = rank + (NEXT[trump] if trump and suit == "N" else suit)
        if printed in PACK:
            return (printed,)
        if cards := tuple(card for card in _of_suit(suit, trump) if rank in ("X", rank_of(card))):
            return cards
    shown = f'"{word[:20]}"' if isinstance(word, str) else "Something that is not text"
    raise Unreadable(f"{shown} is not a card in the Euchre pack.")


def _of_suit(letter: str, trump: str | None) -> Cards:
    """Besides the four suits: any (X), trump, next (its colour) and green (the other colour)."""
    if letter == "X":
        return PACK
    suits = {suit: suit for suit in SUITS}
    if trump:
        green = "".join(suit for suit in SUITS if suit not in (trump, NEXT[trump]))
        suits |= {"T": trump, "N": NEXT[trump], "G": green}
    ranking = RANKINGS[trump]
    return tuple(
        card
        for card in PACK
        if (trump if trump and ranking.is_trump(card) else printed_suit(card))
        in suits.get(letter, "")
    )
