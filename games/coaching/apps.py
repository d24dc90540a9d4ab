from django.apps import AppConfig


class CoachingConfig(AppConfig):
    name = "games.coaching"

    def ready(self) -> None:
        from games.coaching import receivers  # noqa: F401
