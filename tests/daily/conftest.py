import random
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from games.daily import choosing
from tests.daily.days import NOON


@pytest.fixture
def seeded_secrets(monkeypatch):
    monkeypatch.setattr(
        choosing, "secrets", SimpleNamespace(token_bytes=random.Random(3).randbytes)
    )


@pytest.fixture
def clock(db, settings, monkeypatch, seeded_secrets):
    """Stands at noon in Chicago, until a test moves it on."""
    settings.TIME_ZONE, settings.RATE_LIMITS = "America/Chicago", False
    now = [NOON]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def move_on(**time):
        now[0] += timedelta(**time)

    return move_on
