from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"
    verbose_name = "Tables"
