"""Who may see a match's cards. Sockets, records, downloads, links and reviews all ask here."""

from datetime import datetime

from games.tables.flow.entries import StoredMatch


def may_see(played: StoredMatch, player: int | None, now: datetime) -> bool:
    """Whether the player may watch this match, and see every card of its finished hands."""
    return is_public(played, now) or (
        player is not None
        and any(one.player == player for lineup in played.lineups for one in lineup)
    )


def shown_secret(played: StoredMatch, now: datetime, *, over: bool) -> str | None:
    """The secret tells every deal, played or not."""
    return played.secret.hex() if over and is_public(played, now) else None


def is_public(played: StoredMatch, now: datetime) -> bool:
    return played.private_until is None or played.private_until <= now
