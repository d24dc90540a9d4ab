"""Whose chat a player does not want to see. It is kept with the player, for every table."""

from collections import defaultdict
from collections.abc import Collection

from django.db import transaction
from django.db.models import Q

from games.tables.flow import people
from games.tables.flow.people import Everyone
from games.tables.models import Mute
from games.web.refused import Refused

MOST_MUTES = 500


@transaction.atomic
def choose(everyone: Everyone, player: int, speaker: int, *, muted: bool) -> None:
    own, theirs = people.players_of(everyone, player), people.players_of(everyone, speaker)
    if not muted:
        Mute.objects.filter(player__in=own, muted__in=theirs).delete()
    elif own == theirs:
        raise Refused("You cannot mute yourself.", "invalid")
    elif Mute.objects.filter(player=player).exclude(muted=speaker).count() >= MOST_MUTES:
        raise Refused(f"You have muted {MOST_MUTES} people. Unmute somebody first.")
    else:
        Mute.objects.get_or_create(player_id=player, muted_id=speaker)


def muters(everyone: Everyone, speakers: Collection[int]) -> dict[int, set[int]]:
    """Who has muted each speaker, under any player that either has been at this table."""
    theirs = {one: speaker for speaker in speakers for one in people.players_of(everyone, speaker)}
    found: dict[int, set[int]] = defaultdict(set)
    for player, muted in Mute.objects.filter(muted__in=theirs).values_list("player", "muted"):
        for speaker in people.players_of(everyone, muted):
            found[speaker] |= people.players_of(everyone, player)
    return found


def copy(earlier: int, heir: int, only_of: Collection[int] | None = None) -> None:
    """The heir is muted as the earlier player was, and has their mutes, or those `only_of` some."""
    own = Q(player=earlier) if only_of is None else Q(player=earlier, muted__in=only_of)
    pairs = Mute.objects.filter(own | Q(muted=earlier)).values_list("player", "muted")
    passed_on = ([heir if one == earlier else one for one in pair] for pair in pairs)
    Mute.objects.bulk_create(
        [Mute(player_id=player, muted_id=muted) for player, muted in passed_on if player != muted],
        ignore_conflicts=True,
    )


def forget(player: int) -> None:
    Mute.objects.filter(Q(player=player) | Q(muted=player)).delete()
