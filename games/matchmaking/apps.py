from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out

from games.accounts.signals import guest_merged, player_deleted


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"
    verbose_name = "Matchmaking"

    def ready(self) -> None:
        from games.matchmaking import tickets

        guest_merged.connect(tickets.hand_over)
        player_deleted.connect(tickets.delete_ticket)
        user_logged_out.connect(tickets.delete_ticket)
