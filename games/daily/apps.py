from django.apps import AppConfig

from games.tables import additions
from games.tables.flow import kinds


class DailyConfig(AppConfig):
    name = "games.daily"

    def ready(self) -> None:
        from games.daily import receivers  # noqa: F401

        additions.register(kinds.DAILY, "daily/at_daily_table.html")
