import random
from types import SimpleNamespace

import pytest

from games.clubs.nights.duplicate import course
from tests.notifications.conftest import service  # noqa: F401


@pytest.fixture(autouse=True)
def _no_rate_limits(settings):
    settings.RATE_LIMITS = False


@pytest.fixture
def seeded_deals(monkeypatch):
    """For duplicate rounds."""
    rng = random.Random(0)
    seeded = SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr(course, "secrets", seeded)
