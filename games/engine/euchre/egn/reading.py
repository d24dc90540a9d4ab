"""From an EGN document to our record. The engine, replaying that record, judges the play."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from games.engine import record
from games.engine.actions import Action, action_with
from games.engine.cards import SUITS, Card, Cards
from games.engine.errors import RulesError, Unreadable
from games.engine.euchre.egn.cards import meanings
from games.engine.euchre.egn.rebuilding import KITTY, Evidence, rebuild
from games.engine.euchre.egn.ruleset import read_ruleset
from games.engine.euchre.game import EUCHRE
from games.engine.euchre.hand import partner_of
from games.engine.notation import Document
from games.engine.options import Value

FILE_TYPE = "Euchre Game Notation"
MOST_DEALS = 100
BIDDING, PLAY = "EUCHRE_BIDDING", "TRICK_PLAY"
KINDS = {dict: "an object", list: "a list", int: "a whole number", bool: "true or false"}

Kind = TypeVar("Kind")


@dataclass(frozen=True, slots=True)
class Auction:
    calls: list[Action]
    maker: int | None = None
    trump: str | None = None
    ordered: bool = False


def is_egn(document: Document) -> bool:
    meant = document.get("fileType") == FILE_TYPE or "deals" in document
    return meant and document.get("format") != record.FORMAT


def read(document: Document) -> record.Record:
    at: int | None = None
    try:
        if document.get("fileType") != FILE_TYPE:
            raise Unreadable(f'An EGN file needs "fileType": "{FILE_TYPE}".')
        _check_version(document.get("version"))
        document = _with_whole_numbers(document)
        metadata: Document = _part(document, "metadata", {})
        options = read_ruleset(_part(metadata, "ruleset", {}))
        start = _part(metadata, "initialScore", [0, 0]) or [0, 0]
        if [type(score) for score in start] != [int, int]:
            raise Unreadable('"initialScore" must be two whole numbers, one a team.')
        players = _players(_part(metadata, "players", []))
        deals = document.get("deals")
        if not isinstance(deals, list) or len(deals) > MOST_DEALS:
            raise Unreadable(f'"deals" must be a list of at most {MOST_DEALS} deals.')
        first, hands = 0, []
        for at, deal in enumerate(deals):
            dealer = _dealer(deal)
            first = first if at else dealer
            if dealer != (first + at) % 4:
                raise Unreadable(f"It is seat {(first + at) % 4}'s deal, not seat {dealer}'s.")
            hands.append(_hand(deal, dealer, options))
    except RulesError as error:
        raise record.RecordError(str(error), at) from None
    return {
        "format": record.FORMAT,
        "version": record.VERSION,
        "game": EUCHRE.slug,
        "options": options,
        "dealer": first,
        "players": players,
        "start": start * 2,
        "hands": hands,
    }


def _part(holder: Mapping[str, Any], name: str, default: Kind) -> Kind:
    """A field of the same type as its default. Version 1.0 spelled names in snake_case."""
    value = holder.get(name, holder.get(re.sub("[A-Z]", r"_\g<0>", name).lower()))
    if value is None:
        return default
    if type(value) is not type(default):
        raise Unreadable(f'"{name}" must be {KINDS.get(type(default), "text")}.')
    return value


def _with_whole_numbers(value: Any) -> Any:
    """EGN's schema counts 2.0 as an integer."""
    if isinstance(value, dict):
        return {name: _with_whole_numbers(one) for name, one in value.items()}
    if isinstance(value, list):
        return [_with_whole_numbers(one) for one in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _check_version(version: object) -> None:
    spelled = str(version) if isinstance(version, str | float) else ""
    if not re.fullmatch(r"1\.[0-6](\.\d+)?", spelled):
        raise Unreadable(f'This is EGN version "{spelled[:20]}". Versions 1.0 to 1.6 can be read.')


def _players(players: list[Any]) -> list[str] | None:
    names: list[Any] = [one.get("name") if isinstance(one, dict) else one for one in players]
    if len(names) > 4 or not all(isinstance(name, str) for name in names):
        raise Unreadable('"players" must be four names, one a seat.')
    return [*names, "", "", "", ""][:4] if names else None


def _dealer(deal: object) -> int:
    if isinstance(deal, str):
        raise Unreadable("This deal is bit-packed. Save the file with its deals written out.")
    if not isinstance(deal, dict):
        raise Unreadable('A deal must be an object with "initialState" and "phases".')
    dealer = _part(_part(deal, "initialState", {}), "dealer", -1)
    if dealer not in range(4):
        raise Unreadable('"dealer" must be a seat from 0 to 3.')
    return dealer


def _hand(deal: Document, dealer: int, options: Mapping[str, Value]) -> dict[str, Any]:
    state: Document = _part(deal, "initialState", {})
    bidding, play = _phases(_part(deal, "phases", []))
    upcard = _known(_part(state, "upCard", ""), None)
    if upcard is None:
        raise Unreadable('"upCard" must name the card that was turned up.')
    alone = _part(bidding, "isAlone", False) or _part(play, "isAlone", False)
    auction = _auction(_part(bidding, "calls", []), dealer, upcard, alone)
    maker, trump = auction.maker, auction.trump
    loner = maker if alone else None
    defender = _lone_defender(bidding, loner, options)

    out = [partner_of(seat) for seat in (loner, defender) if seat is not None]
    after = loner if loner is not None and options.get("loner_lead") == "loner" else dealer
    order = tuple(seat for step in range(1, 5) if (seat := (after + step) % 4) not in out)
    taken_up = auction.ordered and dealer not in out[:1]
    discard = _known(_part(bidding, "discard", ""), trump) if taken_up else None
    farmer, taken = _swap(_part(bidding, "cardExchanges", []), trump, options)
    played = _played(_part(play, "tricks", []), len(order), trump)
    rebuilt = rebuild(
        Evidence(
            dealer=dealer,
            upcard=upcard,
            trump=trump,
            taken_up=taken_up,
            discard=discard,
            dealt=_dealt(state, trump, upcard, taken),
            farmer=farmer,
            order=order,
            played=played,
        )
    )

    actions = list(auction.calls)
    if farmer is not None:
        actions.insert((farmer - dealer - 1) % 4, action_with("swap", rebuilt.swapped))
    goes_on = bool(played) or defender is not None
    if taken_up and (discard or goes_on):
        actions.append(f"discard {rebuilt.discard}")
    if loner is not None and options.get("defend_alone") and goes_on:
        asked_first = defender == (loner + 1) % 4
        last = "pass" if defender is None else "defend alone"
        actions += [last] if asked_first else ["pass", last]
    actions += [f"play {card}" for card in rebuilt.played]
    return record.write_deal(rebuilt.deal) | {"actions": actions, "guessed": list(rebuilt.guessed)}


def _phases(phases: list[Any]) -> tuple[Document, Document]:
    kinds = [phase.get("type") if isinstance(phase, dict) else None for phase in phases]
    if kinds not in ([], [BIDDING], [BIDDING, PLAY], [PLAY, BIDDING]):
        raise Unreadable(f'"phases" must be one {BIDDING} and then one {PLAY}.')
    by_kind = dict(zip(kinds, phases, strict=True))
    return by_kind.get(BIDDING, {}), by_kind.get(PLAY, {})


def _auction(calls: list[Any], dealer: int, upcard: Card, alone: bool) -> Auction:
    said: list[Action] = []
    for index, call in enumerate(calls):
        word = call.strip().upper() if isinstance(call, str) else ""
        if word in ("PASS", "P"):
            said.append("pass")
            continue
        if word == "N":
            raise Unreadable('The call "n" is no trump ("allow_no_trump"), not played here.')
        ordered = word in ("ORDER", "O")
        if not ordered and word not in tuple(SUITS):
            raise Unreadable(f'Call {index + 1} must be "Pass", "Order" or a suit: s, h, d or c.')
        if calls[index + 1 :]:
            raise Unreadable(f"The calls go on after call {index + 1} made trump.")
        said.append(("order" if ordered else f"call {word}") + (" alone" if alone else ""))
        return Auction(said, (dealer + 1 + index) % 4, upcard[1] if ordered else word, ordered)
    return Auction(said)


def _lone_defender(bidding: Document, loner: int | None, rules: Mapping[str, Value]) -> int | None:
    seat = _part(bidding, "aloneDefender", -1)
    if seat == -1 or loner is None or not rules.get("defend_alone"):
        return None
    if seat not in ((loner + 1) % 4, (loner + 3) % 4):
        raise Unreadable(f'"aloneDefender" must be an opponent of the loner, seat {loner}.')
    return seat


def _swap(
    exchanges: list[Any], trump: str | None, options: Mapping[str, Value]
) -> tuple[int | None, Cards]:
    """The farmer, and the cards they took. An exchange with no sender is from the kitty."""
    if not exchanges:
        return None, ()
    exchange = exchanges[0]
    if options.get("farmers_hand") and not exchanges[1:] and isinstance(exchange, dict):
        farmer = _part(exchange, "receiver", -1)
        taken = _all_known(_part(exchange, "cards", []), trump)
        if farmer in range(4) and "sender" not in exchange and len(set(taken)) == len(taken) == 3:
            return farmer, taken
    raise Unreadable(
        'Of "cardExchanges", only a farmer\'s hand is played here: three cards from the kitty.'
    )


def _dealt(state: Document, trump: str | None, upcard: Card, taken: Cards) -> dict[Card, int]:
    hands: list[Any] = _part(state, "playerCards", [])
    if len(hands) > 4 or not all(isinstance(cards, list) for cards in hands):
        raise Unreadable('"playerCards" must hold a list of cards for each seat.')
    dealt = dict.fromkeys(taken or _all_known(_part(state, "kitty", []), trump), KITTY)
    for seat, words in enumerate(hands):
        for card in _all_known(words, trump):
            # Some files list the dealer's cards as they were after the pick-up.
            if card == upcard and seat == state["dealer"]:
                continue
            if card in dealt or card == upcard:
                raise Unreadable(f"{card} was dealt twice.")
            dealt[card] = seat
    if upcard in dealt:
        raise Unreadable(f"{upcard} was dealt twice.")
    return dealt


def _played(tricks: list[Any], size: int, trump: str | None) -> tuple[Cards, ...]:
    if not all(isinstance(trick, list) for trick in tricks):
        raise Unreadable('"tricks" must hold a list of cards for each trick.')
    tricks = [[word for word in trick if word != ""] for trick in tricks]
    while tricks and not tricks[-1]:
        tricks.pop()
    if tricks and trump is None:
        raise Unreadable("Cards are played, but nobody made trump.")
    if len(tricks) > 5:
        raise Unreadable(f"A hand has five tricks, not {len(tricks)}.")
    for number, trick in enumerate(tricks, 1):
        if len(trick) > size or (len(trick) < size and number < len(tricks)):
            raise Unreadable(f"Trick {number} has {len(trick)} cards, but {size} are playing.")
    return tuple(meanings(word, trump) for trick in tricks for word in trick)


def _known(word: object, trump: str | None) -> Card | None:
    cards = () if word == "" else meanings(word, trump)
    return cards[0] if len(cards) == 1 else None


def _all_known(words: list[Any], trump: str | None) -> Cards:
    return tuple(card for word in words if (card := _known(word, trump)))
