from django.apps import AppConfig

from games.tables import additions
from games.tables.flow.kinds import KINDS


class GatheringConfig(AppConfig):
    name = "games.gathering"

    def ready(self) -> None:
        from games.gathering import receivers  # noqa: F401

        for kind in KINDS.values():
            if kind.chat:
                additions.register(kind, "gathering/at_table.html")
