"""EGN's `cardExchanges`: going under, and partner's best."""

from dataclasses import dataclass, replace
from typing import Any

from games.engine.cards import Card, Cards
from games.engine.errors import Unreadable
from games.engine.euchre.egn.cards import Spelling, spelled
from games.engine.euchre.egn.fields import field
from games.engine.euchre.hand import EuchreHand, partner_of
from games.engine.notation import Document

# In the place of a sender.
KITTY = -1


@dataclass(frozen=True, slots=True)
class Exchanges:
    farmer: int | None = None
    taken: Cards = ()
    # Whether the file says that the loner was given a card, which it need not name.
    gave: bool = False
    gift: Card | None = None
    loner_discard: Card | None = None


def read_exchanges(written: list[Any], loner: int | None, spelling: Spelling) -> Exchanges:
    found, options = Exchanges(), spelling.options
    pair = (partner_of(loner), loner) if loner is not None and options.partners_best else ()
    passed = set()
    for exchange in written:
        if not isinstance(exchange, dict):
            raise _refusal()
        way = field(exchange, "sender", KITTY), field(exchange, "receiver", KITTY)
        words: list[Any] = field(exchange, "cards", [])
        cards = spelling.all_known(words)
        card = cards[0] if cards else None
        from_kitty = way[0] == KITTY and way[1] in range(4) and len({*cards}) == len(words) == 3
        if from_kitty and options.farmers_hand and found.farmer is None:
            found = replace(found, farmer=way[1], taken=cards)
        elif way in passed or way not in (pair, pair[::-1]) or len(words) != 1:
            raise _refusal()
        elif way == pair:
            found = replace(found, gave=True, gift=card)
        else:
            found = replace(found, gave=True, loner_discard=card)
        passed.add(way)
    return found


def write_exchanges(hand: EuchreHand) -> list[Document]:
    """A deal has one `discard`, the dealer's, so the loner's goes back to the partner."""
    written: list[Document] = []
    if hand.farmer is not None:
        written.append({"receiver": hand.farmer, "cards": [*map(spelled, hand.under_the_upcard)]})
    if hand.maker is not None:
        pair = partner_of(hand.maker), hand.maker
        for (sender, receiver), card in ((pair, hand.gift), (pair[::-1], hand.loner_discard)):
            if card:
                written.append({"sender": sender, "receiver": receiver, "cards": [spelled(card)]})
    return written


def _refusal() -> Unreadable:
    return Unreadable(
        'Of "cardExchanges", only these are played here: with "farmers", three cards from the '
        'kitty; with "partners_best", one card each way between a loner and their partner.'
    )
