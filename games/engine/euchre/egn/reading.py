"""From an EGN document to our record. The engine, replaying that record, judges the play."""

import re
from typing import Any

from games.engine import record
from games.engine.errors import RulesError, Unreadable
from games.engine.euchre.egn.deals import DealReader
from games.engine.euchre.egn.fields import FILE_TYPE, MOST_DEALS, field
from games.engine.euchre.egn.ruleset import read_ruleset
from games.engine.euchre.game import EUCHRE
from games.engine.notation import Document

MATCH_FILE_TYPE = "Euchre Match Notation"


def is_egn(document: Document) -> bool:
    meant = document.get("fileType") in (FILE_TYPE, MATCH_FILE_TYPE) or "deals" in document
    return meant and document.get("format") != record.FORMAT


def read(document: Document) -> record.Record:
    at: int | None = None
    try:
        if document.get("fileType") == MATCH_FILE_TYPE:
            raise Unreadable(
                f"{MATCH_FILE_TYPE} (.emn) is not read. Save its games as .egn files, for "
                "instance with emn-match-extract, and open those."
            )
        if document.get("fileType") != FILE_TYPE:
            raise Unreadable(f'An EGN file needs "fileType": "{FILE_TYPE}".')
        _check_version(document.get("version"))
        document = _with_whole_numbers(document)
        metadata: Document = field(document, "metadata", {})
        options = read_ruleset(field(metadata, "ruleset", {}))
        start: list[Any] = field(metadata, "initialScore", [])
        start = [*start, *[0] * (2 - len(start))]
        if [type(score) for score in start] != [int, int]:
            raise Unreadable('"initialScore" must be two whole numbers, one a team.')
        players = _players(field(metadata, "players", []))
        deals = document.get("deals")
        if not isinstance(deals, list) or len(deals) > MOST_DEALS:
            raise Unreadable(f'"deals" must be a list of at most {MOST_DEALS} deals.')
        first, hands, reader = 0, [], DealReader(options)
        for at, deal in enumerate(deals):
            dealer = _dealer(deal)
            first = first if at else dealer
            if dealer != (first + at) % 4:
                raise Unreadable(f"It is seat {(first + at) % 4}'s deal, not seat {dealer}'s.")
            hands.append(reader.read(deal, dealer, is_last=at == len(deals) - 1))
    except RulesError as error:
        raise record.RecordError(str(error), at) from None
    return {
        "format": record.FORMAT,
        "version": record.VERSION,
        "game": EUCHRE.slug,
        "options": options.changed(),
        "dealer": first,
        "players": players,
        "start": start * 2,
        "hands": hands,
    }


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
    if not all(isinstance(name, str) for name in names):
        raise Unreadable('"players" must be names, from seat 0 clockwise.')
    # EGN allows ten, and seats the first four.
    return [*names, "", "", "", ""][:4] if names else None


def _dealer(deal: object) -> int:
    if isinstance(deal, str):
        raise Unreadable("This deal is bit-packed. Save the file with its deals written out.")
    if not isinstance(deal, dict):
        raise Unreadable('A deal must be an object with "initialState" and "phases".')
    dealer = field(field(deal, "initialState", {}), "dealer", -1)
    if dealer not in range(4):
        raise Unreadable('"dealer" must be a seat from 0 to 3.')
    return dealer
