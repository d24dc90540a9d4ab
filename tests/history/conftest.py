import random
from itertools import count

import pytest

from games.tables import play


@pytest.fixture
def rng(db, monkeypatch):
    """Seeds the play, and the secrets that the deals come from."""
    numbers = count(1)

    class Secrets:
        @staticmethod
        def token_bytes(size):
            return random.Random(next(numbers)).randbytes(size)

    monkeypatch.setattr(play, "secrets", Secrets)
    return random.Random(7)
