import random

import pytest

from games.accounts.models import Player


@pytest.fixture
def rng(db):
    return random.Random(5)


@pytest.fixture
def boss(db):
    return Player.objects.create_superuser("Boss", password="a long password")


@pytest.fixture
def client(client, boss):
    """An administrator's browser."""
    client.force_login(boss)
    return client
