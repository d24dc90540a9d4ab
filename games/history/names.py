"""What history calls people, where two could be taken for each other."""

from games.accounts.models import Player
from games.tables.flow.names import told_apart


def names_at(table_id: int) -> dict[int, str]:
    """Everyone who has played at the table, so that Sam (2) is the same person on every sheet."""
    people = Player.objects.filter(sittings__table=table_id)
    return told_apart({player.pk: str(player) for player in people})
