from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        from games.clubs import receivers  # noqa: F401
        from games.clubs.nights import opening
        from games.tables import additions
        from games.tables.flow import kinds

        additions.register(kinds.NIGHT, "clubs/at_table.html")
        additions.short_codes.append(opening.address_for)
