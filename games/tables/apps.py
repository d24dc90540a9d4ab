from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"
    verbose_name = "Tables"

    def ready(self) -> None:
        from games.tables import receivers  # noqa: F401
