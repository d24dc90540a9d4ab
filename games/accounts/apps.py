from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class AccountsConfig(AppConfig):
    name = "games.accounts"
    verbose_name = "Players"

    def ready(self) -> None:
        from games.accounts.other_device import forget_used_links
        from games.accounts.player_data import merge_on_login

        user_logged_in.connect(merge_on_login)
        user_logged_out.connect(forget_used_links)
