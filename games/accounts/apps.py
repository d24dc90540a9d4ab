from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "games.accounts"
    verbose_name = "Players"

    def ready(self) -> None:
        from games.accounts.player_data import merge_on_login

        user_logged_in.connect(merge_on_login)
