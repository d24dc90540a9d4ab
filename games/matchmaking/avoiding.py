"""“Never seat me with this person”. It holds both ways, and the other is never told."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import Q

from games.accounts.models import Player
from games.matchmaking.models import Avoidance
from games.web.refused import Refused

MOST = 500


def avoid(player: Player, other: int) -> None:
    if other == player.pk:
        raise Refused("That is you.", "invalid")
    if player.avoidances.exclude(other=other).count() >= MOST:
        raise Refused(f"You can keep away from at most {MOST} people. Allow someone again first.")
    Avoidance.objects.get_or_create(player=player, other_id=other)


def kept_apart(players: Collection[int]) -> dict[int, set[int]]:
    """For each, those whom they avoid and those who avoid them."""
    apart = defaultdict[int, set[int]](set)
    rows = Avoidance.objects.filter(Q(player__in=players) | Q(other__in=players))
    for one, other in rows.values_list("player", "other"):
        apart[one].add(other)
        apart[other].add(one)
    return dict(apart)


def hand_over(guest: Player, account: Player, **_: Any) -> None:
    """Logging in loses no one's list, and is no way off another's."""
    rows = Avoidance.objects.filter(Q(player=guest) | Q(other=guest))
    pairs = [
        [account.pk if one == guest.pk else one for one in pair]
        for pair in rows.values_list("player", "other")
    ]
    rows.delete()
    Avoidance.objects.bulk_create(
        (Avoidance(player_id=one, other_id=other) for one, other in pairs if one != other),
        ignore_conflicts=True,
    )


def forget(player: Player, **_: Any) -> None:
    Avoidance.objects.filter(Q(player=player) | Q(other=player)).delete()


def as_data(player: Player, **_: Any) -> dict[str, list[str]]:
    avoided = player.avoidances.select_related("other").order_by("pk")
    return {"never_seated_with": [str(one.other) for one in avoided]}
