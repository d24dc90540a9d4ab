"""What gathering does when something happens to a table or a player."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.gathering import news
from games.gathering.group import Group
from games.gathering.models import HiddenPage, Offer
from games.notifications import topics
from games.tables import signals as tables
from games.tables.flow.kinds import KINDS
from games.tables.flow.state import TableState
from games.tables.models import Table


@receiver(tables.match_started)
def tell_of_the_start(table: TableState, **_: Any) -> None:
    if table.kind.hosted:
        news.tell_of_start(table)


@receiver(tables.link_ended)
def forget_those_who_only_had_the_link(table: TableState, **_: Any) -> None:
    """Or the next notification would give them the new one."""
    kept = set() if table.retired else Group(Table.objects.get(pk=table.id)).regulars
    Offer.objects.filter(table=table.id).exclude(player__in=kept).delete()
    topics.forget(news.keys_of(table.id), but=kept)


@receiver(post_delete, sender=Table)
def forget_the_table(instance: Table, **_: Any) -> None:
    if KINDS[instance.kind].hosted:
        topics.forget(news.keys_of(instance.pk))


@receiver(accounts.guest_merged)
def hand_over(guest: Player, account: Player, **_: Any) -> None:
    guest.offers.update(player=account)
    HiddenPage.objects.filter(player=guest).delete()


@receiver(accounts.player_deleted)
def forget_the_player(player: Player, **_: Any) -> None:
    player.offers.all().delete()
    HiddenPage.objects.filter(player=player).delete()


@receiver(accounts.data_requested)
def the_players_offers(player: Player, **_: Any) -> dict[str, Any]:
    offers = player.offers.select_related("table").order_by("starts_at")
    return {
        "can_play": [
            {"table": one.table.title or one.table.game_name, "from": one.starts_at}
            for one in offers
        ]
    }
