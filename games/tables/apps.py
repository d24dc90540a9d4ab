from django.apps import AppConfig

from games.web import short_codes


class TablesConfig(AppConfig):
    name = "games.tables"
    verbose_name = "Tables"

    def ready(self) -> None:
        from games.tables import receivers  # noqa: F401

        short_codes.register(self.get_model("Table"))
