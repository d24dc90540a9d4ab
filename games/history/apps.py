from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "games.history"
    verbose_name = "History"
