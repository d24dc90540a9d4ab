"""Matches played through the real write path, and what history made of them."""

from io import StringIO

from django.core.management import call_command

from games.engine.euchre import EUCHRE
from games.history.models import MatchResult, PlayerResult, Rating, Tally
from games.tables import store
from games.tables.flow import kinds
from tests.rigging import new_table, play_on


def played(players, rng, game=EUCHRE, kind=kinds.PRIVATE, hands=2, **rules):
    options = {"hands": hands, "seats": game.seats, **rules}
    return play_on(new_table(game, players, kind, options=options), rng)


def rebuild():
    """What `rebuild_history` complained of."""
    complaints = StringIO()
    call_command("rebuild_history", stdout=StringIO(), stderr=complaints)
    return complaints.getvalue()


def into_hand(number, actions=1):
    """For `play_on`: stop that many actions into the hand, counting hands from 1."""
    return lambda table: (
        len(table.match.hands) == number and (len(table.match.hand.turns) == actions)
    )


def change(table, wanted, *args, **kwargs):
    return store.change(table.id, lambda table: wanted(table, *args, **kwargs))


def books(models=(MatchResult, PlayerResult, Tally, Rating)):
    """Every stored figure, without the ids that a rebuild renumbers."""
    found = {}
    for model in models:
        names = [f.attname for f in model._meta.fields if f.name not in ("id", "result")]
        names += ["result__table", "result__number"] if model is PlayerResult else []
        found[model.__name__] = sorted(model.objects.values_list(*names), key=repr)
    return found
