from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "games.history"
    verbose_name = "History"

    def ready(self) -> None:
        from games.history import receivers  # noqa: F401 - importing connects them
