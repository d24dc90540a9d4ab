"""Players with graded hands. No search is run: the first decision of each hand is a mistake."""

import random
from unittest import mock

from django.db import transaction
from django.utils import timezone

from games.accounts.models import Player
from games.bots import runner
from games.catalog import GAMES
from games.coaching import background
from games.coaching.models import Coaching
from games.tables import endings
from games.tables.flow import kinds
from tests.grading import plain_grade
from tests.rigging import new_table, play_on, seeded_tables

LOSS = 0.5
KINDS = ("passed", "overbid", "let-go", "too-high")


def play(player, hands, game="sheepshead", seed=0, **options):
    """A match against bots, in seat 0."""
    rng = random.Random(seed)
    with seeded_tables(rng):
        table = new_table(GAMES[game], [player], kinds.BOTS, options={"hands": hands, **options})
        return play_on(table, rng)


def first_is_a_mistake(_, decision):
    view = decision.view
    if any(bid.seat == view.seat for bid in view.bids) or len(view.cards) < view.hand_size:
        return plain_grade(decision)
    return plain_grade(decision, LOSS, KINDS[decision.hand % 7 % len(KINDS)])


def take_turns(grade=first_is_a_mistake):
    with mock.patch.object(runner, "grade", grade):
        while (moved := background.take_turn()) is not None:
            assert moved


def coach(player, game="sheepshead", grade=first_is_a_mistake):
    coaching, _ = Coaching.objects.get_or_create(player=player, game=game)
    with mock.patch.object(background.worker, "wake"):
        background.wake(player.coaching.all())
    take_turns(grade)
    return coaching


def play_and_be_coached(player_id, game, hands):
    """For a server's own database."""
    player = Player.objects.get(pk=player_id)
    for seed in range(hands // 20):
        play(player, 20, game, seed)
    # The server must not hear of these matches, and take up the grading itself.
    endings.announce()
    with transaction.atomic():
        Coaching.objects.create(player=player, game=game, due_at=timezone.now())
        take_turns()
