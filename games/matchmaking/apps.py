from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"
    verbose_name = "Matchmaking"
