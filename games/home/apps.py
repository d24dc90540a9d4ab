from django.apps import AppConfig


class HomeConfig(AppConfig):
    name = "games.home"
    verbose_name = "Site"
