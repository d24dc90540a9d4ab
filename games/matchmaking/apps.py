from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out

from games.accounts.signals import data_requested, guest_merged, player_deleted


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"
    verbose_name = "Matchmaking"

    def ready(self) -> None:
        from games.matchmaking import avoiding, queue_loop, tickets
        from games.tables.signals import party_waiting

        guest_merged.connect(tickets.hand_over)
        player_deleted.connect(tickets.delete_ticket)
        user_logged_out.connect(tickets.delete_ticket)
        guest_merged.connect(avoiding.hand_over)
        player_deleted.connect(avoiding.forget)
        data_requested.connect(avoiding.as_data)
        party_waiting.connect(queue_loop.look_for_opponents)
