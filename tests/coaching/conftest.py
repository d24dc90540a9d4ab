import pytest

from tests.rigging import guests


@pytest.fixture
def me(db, client, settings):
    settings.RATE_LIMITS = False
    [player] = guests(1)
    client.force_login(player)
    return player
