import pytest
from django.core.cache import cache

from games.accounts import limits


@pytest.fixture(autouse=True)
def _fresh_counts():
    limits.counter.cache_clear()
    cache.clear()
