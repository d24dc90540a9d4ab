import pytest

from tests.notifications.service import PushService


@pytest.fixture
def service(settings):
    """The only push service that the site may write to."""
    with PushService() as running:
        settings.PUSH_SERVICES = [running.url]
        settings.RATE_LIMITS = False
        yield running
