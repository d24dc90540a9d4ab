"""What history calls people, where two could be taken for each other."""

from games.tables import people


def names_at(table_id: int) -> dict[int, str]:
    """By player, and as the table itself calls them."""
    return {player: person.label for player, person in people.by_player(table_id).items()}
