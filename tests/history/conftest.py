import random

import pytest

from tests.rigging import seeded_tables


@pytest.fixture
def rng(db):
    """Seeds the play, and the secrets that the deals come from."""
    with seeded_tables(random.Random(1)):
        yield random.Random(7)
