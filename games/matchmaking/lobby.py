"""Who is waiting and which tables have room: on the home page, and told to those who asked."""

from dataclasses import dataclass
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from games.accounts.models import Player
from games.engine.cards import listed
from games.engine.game import Game
from games.matchmaking import avoiding, waiters
from games.matchmaking.grouping import ANY, Waiter
from games.notifications.topics import Topic, tell
from games.tables.flow.statuses import Status
from games.tables.models import Table

# A match against bots can be left open for days; that is not a table in play.
IN_PLAY_FOR = timedelta(minutes=5)
OFFERS_SHOWN = 4


@dataclass(frozen=True, slots=True)
class Offer:
    names: str
    about: str
    # The fields of the queue's form that lead there.
    fields: dict[str, str]


def offers(game: Game, viewer: int | None) -> list[Offer]:
    """Nobody sees those whom they would not be seated with."""
    apart = avoiding.kept_apart([viewer]).get(viewer, set()) if viewer else set()
    me = Waiter(viewer or 0, ANY, 0, avoids=frozenset(apart))
    tables = [one for one in waiters.openings(game) if one.admits(me)]
    queue = [
        one for one in waiters.in_line(game) if viewer not in one.players and one.sits_with(me)
    ]
    found = [
        *(
            (one.seated, one.preset, _room(one.seats), {"table": str(one.table)})
            for one in tables
            if one.private
        ),
        *(
            (one.players, one.preset, "waiting", {"wait": str(one.patient).lower()})
            for one in queue
        ),
        *(
            (one.seated, one.preset, "playing with bots", {"table": str(one.table)})
            for one in tables
            if not one.private
        ),
    ][:OFFERS_SHOWN]
    people = Player.objects.in_bulk({player for players, *_ in found for player in players})
    return [
        Offer(
            # Isolated, so that a right-to-left name does not reorder the others.
            listed([f"\u2068{people[one]}\u2069" for one in sorted(players) if one in people]),
            f"{state.capitalize()} · {_rules(game, preset)} rules",
            {"preset": preset or ANY, **fields},
        )
        for players, preset, state, fields in found
    ]


def _room(seats: int) -> str:
    return "one seat open" if seats == 1 else f"{seats} seats open"


def _rules(game: Game, preset: str | None) -> str:
    return "house" if preset is None else "any" if preset == ANY else game.presets[preset].name


def tables_in_play(game: Game) -> int:
    lately = timezone.now() - IN_PLAY_FOR
    return Table.objects.filter(
        game=game.slug, status=Status.PLAYING, updated_at__gt=lately
    ).count()


def topic(game: Game) -> Topic:
    return Topic(f"waiting:{game.slug}", f"Someone is waiting to play {game.name}")


def tell_of(game: Game, waiter: Waiter, event: str) -> None:
    tell(
        topic(game).key,
        event=event,
        title=f"Someone is waiting to play {game.name}",
        body=f"{_rules(game, waiter.preset).capitalize()} rules.",
        url=reverse("matchmaking:queue", args=[game.slug]),
        good_for=timedelta(minutes=5),
        but=[*waiter.players, *waiter.avoids],
        pause=timedelta(hours=1),
    )
