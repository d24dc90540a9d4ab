from django.apps import AppConfig

from games.accounts.signals import data_requested, guest_merged, player_deleted


class RulesConfig(AppConfig):
    name = "rules"
    verbose_name = "Rules"

    def ready(self) -> None:
        from rules import saving

        guest_merged.connect(saving.hand_over)
        player_deleted.connect(saving.delete_all)
        data_requested.connect(saving.for_download)
