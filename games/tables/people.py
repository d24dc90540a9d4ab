"""Reading and storing the people whom tables know."""

from collections import defaultdict
from collections.abc import Collection

from games.accounts.models import Player
from games.tables.flow import people
from games.tables.flow.people import Everyone, Person
from games.tables.models import TablePerson

_STORED = ("label", "same_as", "has_sat", "removed", "let_in_at")


def by_player(table_id: int) -> dict[int, Person]:
    """Who each player that the table has known is now. Several may be one person."""
    everyone = load([table_id])[table_id]
    if not everyone:
        # A table for one keeps no people.
        everyone = tuple(map(newcomer, Player.objects.filter(sittings__table=table_id).distinct()))
    known = {one.player: one for one in people.labelled(everyone)}
    return {player: known[one.same_as or player] for player, one in known.items()}


def newcomer(player: Player) -> Person:
    return Person(player.pk, str(player), player.is_guest)


def load(table_ids: Collection[int]) -> dict[int, Everyone]:
    found: dict[int, Everyone] = defaultdict(tuple)
    for row in TablePerson.objects.filter(table_id__in=table_ids).select_related("player"):
        found[row.table_id] += (row.as_person(),)
    return found


def save(table_id: int, old: Everyone, new: Everyone) -> None:
    if old == new:
        return
    if gone := {one.player for one in old} - {one.player for one in new}:
        TablePerson.objects.filter(table_id=table_id, player__in=gone).delete()
    unchanged = set(old)
    TablePerson.objects.bulk_create(
        [TablePerson.of(table_id, one) for one in new if one not in unchanged],
        update_conflicts=True,
        unique_fields=["table", "player"],
        update_fields=_STORED,
    )
