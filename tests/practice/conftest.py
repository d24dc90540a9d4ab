from tests.daily.conftest import clock, seeded_secrets  # noqa: F401
