"""Everyone at a private table looks for opponents together. Matchmaking finds them."""

from dataclasses import replace

from games.tables.flow import ending, guards, seating
from games.tables.flow.arrangements import Party, SentTo
from games.tables.flow.state import TableState
from games.tables.flow.statuses import Status
from games.web.refused import Refused


def join(table: TableState, host: int | None, *, playing: bool = False) -> TableState:
    """With `playing`, they keep their place through the next match here, and are asked."""
    party = guards.hosted_by(table, host).arranged.party
    if party and party.playing and not playing:
        table = ending.abandon(table, host)
    table, game = seating.waiting_room(table), table.game
    preset = _preset(table)
    if preset is None:
        raise Refused("Strangers play a preset, to its usual end. Choose one under Change rules.")
    if len(table.people) >= game.seats:
        raise Refused(
            f"There are {len(table.people)} of you, which leaves no seat for anyone else."
        )
    since = party.since if party else table.moment.now
    party = Party(_players(table), preset, since, playing)
    if party == table.arranged.party:
        return table
    return table.changing(open=False).arranging(party=party, sent_to=None).noted("queued")


def leave(table: TableState, host: int | None) -> TableState:
    return unanswered(guards.hosted_by(table, host))


def ask(table: TableState, *, ready: bool) -> TableState:
    party = table.arranged.party
    if party is None or not party.playing or ready == bool(party.asked_at):
        return table
    asked = replace(party, asked_at=table.moment.now if ready else None)
    return table.arranging(party=asked).noted("table ready")


def unanswered(table: TableState) -> TableState:
    return table.arranging(party=None).noted("left the queue") if table.arranged.party else table


def send_to(table: TableState, players: tuple[int, ...], code: str) -> TableState:
    """They keep their seats here, to come back to."""
    party = table.arranged.party
    if party is None or party.players != players or party.playing:
        raise Refused("The queue has changed.")
    sent = SentTo(players, code, table.moment.now)
    return table.arranging(party=None, sent_to=sent).noted("matched")


def if_still_a_party(table: TableState) -> TableState:
    """It leaves the queue when someone comes or goes, the rules change, or a match starts."""
    party = table.arranged.party
    if party is None:
        return table
    same = (party.players, party.preset) == (_players(table), _preset(table))
    free = table.status == Status.WAITING or (party.playing and not table.closed)
    return table if same and free and not table.open else table.arranging(party=None)


def _players(table: TableState) -> tuple[int, ...]:
    return tuple(sorted(table.seats[seat].player or 0 for seat in table.people))


def _preset(table: TableState) -> str | None:
    options = table.game.options.read(table.setup.options)
    keys = (key for key, preset in table.game.presets.items() if preset.options == options)
    usual = options.seats == table.game.seats and not table.setup.until_we_stop
    return next(keys, None) if usual else None
