import pytest

from games.accounts import limits


@pytest.fixture(autouse=True)
def _database_and_fresh_limits(db):
    limits.counter.cache_clear()
