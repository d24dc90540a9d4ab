"""What a day's set is, and finding a secret whose deals are worth playing."""

import secrets
from collections.abc import Callable, Iterator
from itertools import islice

from games.catalog import CATALOG
from games.engine import seal
from games.engine.decisions import decisions
from games.engine.game import Game, Match
from games.engine.options import Value
from games.tables import par

HANDS = 5
SEAT = 0
# The fewest choices the seat may have in a hand; and in the set, of those a beginner gets wrong.
FEWEST_CHOICES = 3
FEWEST_TRAPS = 4
# Secrets tried before one is taken as it comes.
MOST_TRIED = {"club": 200, "expert": 8}


def options(game: Game) -> dict[str, Value]:
    preset = CATALOG[game.slug].daily
    assert preset is not None
    return game.presets[preset].options.changed() | {"hands": HANDS}


def gains(match: Match) -> list[int]:
    """The seat's gain from each hand. Where two teams play, the other's points count against."""
    changes = [hand.result.changes for hand in match.hands if hand.result]
    two_teams = len(match.game.teams) == 2
    return [change[SEAT] - (change[SEAT + 1] if two_teams else 0) for change in changes]


def played_out(game: Game, secret: bytes, level: str) -> Iterator[Match]:
    """The set after each hand, with that level in every seat, choosing as a daily table's would."""
    match = Match.new(game, options(game), seal.first_dealer(game, secret))
    return par.played_out(match, secret, level)


def worth_playing(game: Game, secret: bytes, level: str) -> bool:
    """Whether the seat has real decisions in every hand, and its fair share of the bids.

    A larger share would deal better cards than chance does, and history would call that luck.
    """
    beginner, seats = CATALOG[game.slug].bots.beginner, game.seats
    bids = traps = 0
    for number, match in enumerate(played_out(game, secret, level)):
        choices = list(decisions(match, SEAT, number))
        bids += match.hand.result is not None and match.hand.result.maker == SEAT
        traps += sum(beginner(one.view) != one.played for one in choices)
        if len(choices) < FEWEST_CHOICES or SEAT in match.hand.sitting_out:
            return False
        if bids > -(-HANDS // seats):
            return False
    return bids >= HANDS // seats and traps >= FEWEST_TRAPS


def quick_choice(game: Game) -> bytes:
    """Judged by club players, which takes a moment and needs no search."""
    return _first_worth_playing(game, "club", lambda: secrets.token_bytes(seal.SECRET_BYTES))


def careful_choice(game: Game) -> bytes:
    """Judged by the expert as well, which takes seconds."""
    return _first_worth_playing(game, "expert", lambda: quick_choice(game))


def _first_worth_playing(game: Game, level: str, draw: Callable[[], bytes]) -> bytes:
    drawn = islice(iter(draw, None), MOST_TRIED[level])
    return next((secret for secret in drawn if worth_playing(game, secret, level)), None) or draw()
