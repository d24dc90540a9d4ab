"""Seats the groups that `grouping` finds. Any process may run it, at any time."""

import random
import threading
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.accounts.models import Player
from games.catalog import GAMES
from games.engine.game import Game
from games.matchmaking import lobby, waiters
from games.matchmaking.grouping import SECONDS_TO_ANSWER, Group, Waiter, group
from games.matchmaking.models import Ticket
from games.tables import store
from games.tables.flow import kinds, parties, play, seating
from games.tables.flow.deadlines import PUBLIC_CLOCK
from games.tables.flow.state import Setup, TableState
from games.tables.parking import Parked
from games.web.refused import Refused

_planning = {slug: threading.Lock() for slug in GAMES}
# Those of whom this process has spread word, so as not to ask the database in every round.
_told_of: dict[str, set[int]] = {slug: set() for slug in GAMES}


def seat_those_ready(game: Game) -> None:
    """Does nothing while another thread is at it: a crowd would all wait on the same tickets.

    Whoever is passed over is seated in the next round, which their socket brings about.
    """
    if _planning[game.slug].acquire(blocking=False):
        try:
            _plan_and_seat(game)
        finally:
            _planning[game.slug].release()


def _plan_and_seat(game: Game) -> None:
    """Plan with no row locked, then seat each group only if all of it is still waiting."""
    queue = waiters.in_line(game)
    groups = group(queue, game.seats, list(game.presets), waiters.openings(game)) if queue else []
    grouped = {one.player for found in groups for one in found.waiters}
    for one in queue:
        if one.playing:
            _ask(one, ready=one.player in grouped)
    _spread_word(game, [one for one in queue if one.patient and one.player not in grouped])
    for found in groups:
        if any(one.playing for one in found.waiters):
            continue
        try:
            _seat(game, found)
        except Parked:
            # Its parking was rolled back with the seating. Loading it parks it for good.
            for table in filter(None, (found.table, *(one.waits_at for one in found.waiters))):
                store.change_unless_parked(table, lambda table: table)
        except Refused:
            return


def _ask(waiter: Waiter, *, ready: bool) -> None:
    """Someone who is playing bots is asked to come, and loses their place if they say nothing."""
    too_late = waiter.asked is not None and waiter.asked > SECONDS_TO_ANSWER
    if not too_late and ready == (waiter.asked is not None):
        return
    ticket = Ticket.objects.filter(player=waiter.player, playing_bots=True)
    if waiter.waits_at:
        change = parties.unanswered if too_late else partial(parties.ask, ready=ready)
        store.change_unless_parked(waiter.waits_at, change)
    elif too_late:
        ticket.delete()
    else:
        ticket.update(asked_at=timezone.now() if ready else None)


def _spread_word(game: Game, still_waiting: list[Waiter]) -> None:
    told, _told_of[game.slug] = _told_of[game.slug], {one.player for one in still_waiting}
    if new := next((one for one in reversed(still_waiting) if one.player not in told), None):
        since = round(timezone.now().timestamp() - new.waited) // 60
        lobby.tell_of(game, new, event=f"{new.player}:{since}")


@transaction.atomic
def _seat(game: Game, found: Group) -> None:
    planned = {one.player: (one.preset, one.patient) for one in found.waiters if not one.waits_at}
    everyone = [player for one in found.waiters for player in one.players]
    held = Ticket.objects.waiting().filter(game=game.slug, player__in=everyone)
    tickets = list(held.select_for_update(of=["self"]).order_by("pk"))
    alone = [one for one in tickets if one.player_id in planned and not one.playing_bots]
    players = Player.objects.filter(is_active=True).in_bulk(everyone)
    as_they_are = {one.player_id: (one.preset, one.patient) for one in alone}
    if as_they_are != planned or len(players) < len(everyone):
        raise Refused("The queue has changed.")
    if found.table is None:
        table = _new_table(game, found, players, {one.pace for one in alone})
    else:
        for player in everyone:
            filling = partial(seating.fill_open_seat, player=player, name=str(players[player]))
            table = store.change(found.table, filling)
    for one in sorted(found.waiters, key=lambda one: one.waits_at or 0):
        if one.waits_at:
            sending = partial(parties.send_to, players=one.players, code=table.code)
            store.change(one.waits_at, sending)
    Ticket.objects.filter(pk__in=[ticket.pk for ticket in tickets]).update(table=table.id)


def _new_table(game: Game, found: Group, players: dict[int, Player], paces: set[str]) -> TableState:
    assert found.preset is not None
    paces |= {store.load(one.waits_at).setup.pace for one in found.waiters if one.waits_at}
    setup = Setup(
        options=game.presets[found.preset].options.changed(),
        pace=paces.pop() if len(paces) == 1 else Setup().pace,
        clock=PUBLIC_CLOCK,
    )
    seated = {seat: players[player] for seat, player in _seats(game, found).items()}
    together = tuple(one.players for one in found.waiters if one.friends)
    table = store.open_table(game, kinds.PUBLIC, setup, seated, None)
    return store.change(table.id, lambda table: play.start(table.arranging(friends=together)))


def _seats(game: Game, found: Group) -> dict[int, int]:
    """A couple are partners. Other seats are drawn, so that friends cannot count on being."""
    people = [player for one in found.waiters for player in one.players]
    couples = [one.players for one in found.waiters if len(one.players) == len(game.teams[0]) > 1]
    seats = {
        seat: player
        for team, couple in zip(game.teams, couples, strict=False)
        for seat, player in zip(team, couple, strict=True)
    }
    rest = [player for player in people if player not in seats.values()]
    free = (seat for seat in range(game.seats) if seat not in seats)
    return seats | dict(zip(free, random.sample(rest, len(rest)), strict=False))
