"""Who may see a match's cards. Sockets, records, downloads, links and reviews all ask here."""

from dataclasses import replace
from datetime import datetime

from games.engine.game import Match
from games.engine.view import View, Viewer
from games.tables.flow import seating
from games.tables.flow.entries import RELEASED, StoredMatch
from games.tables.flow.state import TableState

HELD = "The cards stay hidden until every table has finished the round."


def may_see(played: StoredMatch, player: int | None, now: datetime) -> bool:
    """Whether the player may watch this match, and see every card of its finished hands."""
    return not played.cards_held and may_see_scores(played, player, now)


def may_see_scores(played: StoredMatch, player: int | None, now: datetime) -> bool:
    """Whether the player may be told how each hand came out."""
    return is_public(played, now) or (
        player is not None
        and any(one.player == player for lineup in played.lineups for one in lineup)
    )


def shown_secret(played: StoredMatch, now: datetime, *, over: bool) -> str | None:
    """The secret tells every deal, played or not."""
    return played.secret.hex() if over and is_public(played, now) else None


def is_public(played: StoredMatch, now: datetime) -> bool:
    return not played.cards_held and (played.private_until is None or played.private_until <= now)


def held_view(match: Match, seat: int | None) -> View:
    """The end of a hand shows the seat no more than the play did. A result's lines name cards."""
    game, hand = match.game, match.hand
    result = hand.result and replace(hand.result, lines=(HELD,), trump_counts=())
    own = game.own_fields(hand, Viewer(seat, sees_all=False))
    common = match.common_fields()
    common["result"] = result
    return game.view_type(**common, **own)


def release(table: TableState) -> TableState:
    """No table is playing these deals any more. If this one was, it is closed."""
    table = seating.close(table) if table.playing else table
    return table.noted(RELEASED) if table.cards_held else table
