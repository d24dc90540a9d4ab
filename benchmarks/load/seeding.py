"""Fills a site's database with players and their tables. Runs with that site's settings."""

import random
import secrets

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from games.accounts.models import Player
from games.catalog import GAMES
from games.tables import store
from games.tables.flow import kinds, play
from games.tables.flow.plan import FRESH
from games.tables.flow.state import Setup, TableState

# Random Euchre to 10 points takes about this many moves.
MOVES_A_MATCH = 170
HANDS_A_MATCH = 20


def four_handed_tables(count: int) -> list[tuple[str, list[str]]]:
    """Each table's code, and its four players' cookies.

    Every match is some way along, so that hands and matches end as often as they do in real play.
    """
    rng, tables = random.Random(0), []

    def some_way(table: TableState) -> TableState:
        for _ in range(rng.randrange(MOVES_A_MATCH)):
            if not table.playing:
                break
            table = play.move(table, rng.choice(table.match.legal()), by_bot=False)
            if table.playing and table.match.needs_deal:
                table = play.deal(table)
        return table

    for _ in range(count):
        with transaction.atomic():
            players = [_guest() for _ in range(4)]
            setup = Setup(pace="instant")
            table = store.open_table(
                GAMES["euchre"], kinds.PRIVATE, setup, dict(enumerate(players)), FRESH
            )
            store.change(table.id, some_way)
            tables.append((table.code, [_cookie(player) for player in players]))
    return tables


def players_with_a_past(games: list[str], hands: int, seed: int) -> list[str]:
    """A cookie for each game named: of a player with so many hands of it, played at random."""
    rng, cookies = random.Random(seed), []

    def to_the_end(table: TableState) -> TableState:
        while table.playing:
            match = table.match
            if match.needs_deal:
                table = play.deal(table)
            else:
                table = play.move(table, rng.choice(match.legal()), by_bot=match.to_act != 0)
        return table

    for game in games:
        player, setup = _guest(), Setup({"hands": HANDS_A_MATCH})
        for _ in range(-(-hands // HANDS_A_MATCH)):
            table = store.open_table(GAMES[game], kinds.BOTS, setup, {0: player}, FRESH)
            store.change(table.id, to_the_end)
        cookies.append(_cookie(player))
    return cookies


def _guest() -> Player:
    return Player.objects.create(
        username=f"guest-{secrets.token_hex(12)}", name="Guest", is_guest=True
    )


def _cookie(player: Player) -> str:
    session = SessionStore()
    session[auth.SESSION_KEY] = str(player.pk)
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[auth.HASH_SESSION_KEY] = player.get_session_auth_hash()
    session.create()
    return f"{settings.SESSION_COOKIE_NAME}={session.session_key}"
