"""A player's one attempt at a day's set: starting it and scoring it."""

from datetime import date
from functools import partial

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.accounts.models import Player
from games.daily import choosing, days
from games.daily.models import Attempt, DailySet
from games.engine.game import Game
from games.tables import log, store
from games.tables.flow import hosting, kinds, seating
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Setup
from games.tables.flow.statuses import Status


def set_for(game: Game, day: date) -> DailySet:
    """Most sets are made the day before. One that was not is chosen now."""
    # Chosen before `get_or_create`, whose transaction would keep live moves waiting meanwhile.
    found = DailySet.objects.filter(day=day, game=game.slug).first()
    return found or keep_set(game, day, choosing.quick_choice(game))


def keep_set(game: Game, day: date, secret: bytes) -> DailySet:
    """If two processes choose at once, the first to get here wins."""
    defaults = {"secret": secret.hex()}
    return DailySet.objects.get_or_create(day=day, game=game.slug, defaults=defaults)[0]


def start(player: Player, deals: DailySet, pace: str) -> Attempt:
    """The player's attempt, which a second tap finds already made."""
    setup = Setup(choosing.options(deals.rules), level="expert", pace=pace)
    plan = MatchPlan(secret=deals.key, private_until=days.over_everywhere_at(deals.day))
    zone = timezone.get_current_timezone_name()
    try:
        with transaction.atomic():
            table = store.open_table(deals.rules, kinds.DAILY, setup, {choosing.SEAT: player}, plan)
            return Attempt.objects.create(deals=deals, player=player, table_id=table.id, zone=zone)
    except IntegrityError:
        return Attempt.objects.get(deals=deals, player=player)


def of_player(player: int | None, first: date, last: date) -> list[Attempt]:
    """Those from one day to another. Any that ended a moment ago is scored on the way."""
    if player is None:
        return []
    theirs = Attempt.objects.filter(player=player, deals__day__range=(first, last))
    found = list(theirs.select_related("deals", "table").order_by("deals__day"))
    for attempt in found:
        if attempt.finished_at is None and attempt.table.status == Status.FINISHED:
            score(attempt)
    return found


def at(player: int | None, game: Game, day: date) -> Attempt | None:
    return next((one for one in of_player(player, day, day) if one.deals.game == game.slug), None)


def can_resume(attempt: Attempt | None) -> bool:
    return attempt is not None and attempt.table.status == Status.PLAYING


def score(attempt: Attempt) -> None:
    """Does nothing to one that was not played to its end, and the same thing if repeated."""
    played = log.read_match(attempt.table)
    if played and played.match.winners:
        attempt.finished_at, attempt.gains = played.at, choosing.gains(played.match)
        attempt.total = sum(attempt.gains)
        figures = {name: getattr(attempt, name) for name in ("finished_at", "gains", "total")}
        Attempt.objects.filter(pk=attempt.pk).update(**figures)


def set_pace(attempt: Attempt, pace: str) -> None:
    store.change(attempt.table_id, partial(hosting.set_pace, player=attempt.player_id, pace=pace))


def merge(guest: Player, account: Player) -> None:
    """Where both have tried the same set, the account's attempt stands, finished or not."""
    for second in guest.attempts.filter(deals__attempts__player=account):
        store.change_unless_parked(second.table_id, seating.close)
        second.delete()
    guest.attempts.update(player=account)
