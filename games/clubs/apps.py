from django.apps import AppConfig

from games.web import short_codes


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        from games.clubs import receivers  # noqa: F401
        from games.tables import additions
        from games.tables.flow import kinds

        additions.register(kinds.NIGHT, "clubs/at_table.html")
        additions.register(kinds.NIGHT, "clubs/duplicate/at_table.html")
        short_codes.register(self.get_model("Night"))
