from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from tests.notifications.conftest import service  # noqa: F401


@pytest.fixture
def clock(monkeypatch, settings):
    """Sets the time, as it is in Chicago. It begins on the afternoon of Tuesday 9 March 2027."""
    settings.RATE_LIMITS = False

    def set_to(text):
        moment = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("America/Chicago"))
        monkeypatch.setattr(timezone, "now", lambda: moment.astimezone(ZoneInfo("UTC")))

    set_to("2027-03-09 15:00")
    return set_to
