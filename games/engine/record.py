"""The record: a match as JSON, written and read back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from games.engine.cards import Deal, spell_card
from games.engine.errors import RulesError
from games.engine.game import Game, Match

FORMAT = "cardsite-record"
VERSION = 1
MOST_HANDS = 2000

Record = dict[str, Any]


class RecordError(RulesError):
    """A fault in a record, and where it is. `hand` and `action` count from 0."""

    def __init__(self, message: str, hand: int | None = None, action: int | None = None) -> None:
        super().__init__(message)
        self.message, self.hand, self.action = message, hand, action

    def __str__(self) -> str:
        place = [f"{name} {index}" for name, index in self.place.items() if index is not None]
        return f"{', '.join(place).capitalize()}: {self.message}" if place else self.message

    @property
    def place(self) -> dict[str, int | None]:
        return {"hand": self.hand, "action": self.action}


def write(
    match: Match, players: Sequence[str] | None = None, *, finished_only: bool = False
) -> Record:
    record: Record = {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game.slug,
        "options": match.options.changed(),
        "dealer": match.first_dealer,
    }
    if players:
        record["players"] = list(players)
    if any(match.start):
        record["start"] = list(match.start)
    if match.carried:
        record["carried"] = dict(match.carried)
    if match.duplicate:
        record["duplicate_deals"] = match.last_deal
    record["hands"] = [
        write_deal(hand.deal) | {"actions": [turn.action for turn in hand.turns]}
        for hand in match.hands
        if hand.result or not finished_only
    ]
    return record


def write_deal(deal: Deal) -> dict[str, Any]:
    return {"deal": [list(cards) for cards in deal.hands], "rest": list(deal.rest)}


def read_deal(hand: Mapping[str, Any]) -> Deal:
    hands, rest = hand.get("deal", ()), hand.get("rest", ())
    if not isinstance(hands, list) or not all(_all_of(str, cards) for cards in hands):
        raise RulesError('"deal" must hold a list of cards for each seat.')
    if not _all_of(str, rest):
        raise RulesError('"rest" must be a list of cards.')
    return Deal(
        tuple(tuple(map(spell_card, cards)) for cards in hands), tuple(map(spell_card, rest))
    )


def game_of(record: object, games: Mapping[str, Game]) -> Game:
    """Check that this is a record we can read, and find its game."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RecordError(f'This is not a record: it needs "format": "{FORMAT}".')
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise RecordError(f'"version" must be a whole number, such as {VERSION}.')
    if version > VERSION:
        raise RecordError(
            f"This record is version {version}, newer than this program reads ({VERSION})."
        )
    slug = record.get("game")
    if not isinstance(slug, str) or slug not in games:
        raise RecordError(f'Unknown game "{str(slug)[:40]}". Choose from: {", ".join(games)}.')
    return games[slug]


def players_of(game: Game, record: Record) -> list[str]:
    if record.get("players") is None:
        return [f"Seat {seat}" for seat in range(game.seats)]
    players = record["players"]
    if not _all_of(str, players) or len(players) != game.seats:
        raise RecordError(f'"players" must be {game.seats} names, one a seat.')
    return list(players)


def replay(game: Game, record: Record) -> Match:
    """The match where the record stops."""
    for match in positions(game, record):  # noqa: B007 - only the last is wanted
        pass
    return match


def positions(game: Game, record: Record) -> Iterator[Match]:
    """The match before its first deal, then after every deal and every action."""
    match = _at(None, None, _opening, game, record)
    players_of(match.game, record)
    yield match
    hands = record.get("hands")
    if not isinstance(hands, list):
        raise RecordError('"hands" must be a list.')
    if len(hands) > MOST_HANDS:
        raise RecordError(f"A record may hold {MOST_HANDS} hands; this one has {len(hands)}.")
    for number, hand in enumerate(hands):
        if not isinstance(hand, dict) or not isinstance(hand.get("actions", []), list):
            raise RecordError('A hand must have "deal", "rest" and a list of "actions".', number)
        match = _at(number, None, _deal, match, hand)
        yield match
        for index, action in enumerate(hand.get("actions", [])):
            if not isinstance(action, str):
                raise RecordError('An action must be text, such as "pass".', number, index)
            match = _at(number, index, match.act, action)
            yield match


def _opening(game: Game, record: Record) -> Match:
    options, dealer, start = record.get("options"), record.get("dealer"), record.get("start")
    if options is not None and not isinstance(options, dict):
        raise RulesError('"options" must be an object, such as {"target": 7}.')
    if type(dealer) is not int:
        seats = game.options.read(options or {}).seats
        raise RulesError(f'"dealer" must be a seat from 0 to {seats - 1}.')
    if start is not None and not _all_of(int, start):
        raise RulesError('"start" must be a list of whole numbers, one a seat.')
    if not isinstance(carried := record.get("carried") or {}, dict):
        raise RulesError('"carried" must be an object, such as {"doublers": 1}.')
    match = Match.new(game, options, dealer, start, carried=carried)
    if (deals := record.get("duplicate_deals")) is None:
        return match
    if type(deals) is not int or deals < 1:
        raise RulesError('"duplicate_deals" must be a whole number above zero.')
    return match.as_duplicate(deals)


def _deal(match: Match, hand: Mapping[str, Any]) -> Match:
    return match.deal(read_deal(hand))


def _at(hand: int | None, action: int | None, step: Callable[..., Match], *args: Any) -> Match:
    try:
        return step(*args)
    except RulesError as error:
        raise RecordError(str(error), hand, action) from None


def _all_of(kind: type, items: object) -> bool:
    return isinstance(items, list) and all(type(item) is kind for item in items)
