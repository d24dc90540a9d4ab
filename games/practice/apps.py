from django.apps import AppConfig

from games.tables import additions
from games.tables.flow import kinds


class PracticeConfig(AppConfig):
    name = "games.practice"

    def ready(self) -> None:
        from games.practice import receivers  # noqa: F401

        for kind in (kinds.PAST_DAY, kinds.PRACTICE):
            additions.register(kind, "practice/at_practice_table.html")
