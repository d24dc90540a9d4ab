"""Nobody holds the same deal twice, or gets a seat in mid-round without an organiser's word."""

from games.clubs.models import Entrant, NightTable
from games.tables.models import TablePerson
from games.web.refused import Refused


def has_sat_elsewhere(table: NightTable, player: int | None) -> bool:
    """At another table of a duplicate round, for however short a time."""
    if player is None or not table.round.duplicate:
        return False
    sat = TablePerson.objects.filter(player=player, has_sat=True)
    others = table.round.tables.exclude(pk=table.pk).values("table")
    return sat.filter(table__in=others).exists()


def refuse_a_second_table(table: NightTable | None, player: int | None, who: str) -> None:
    if table and has_sat_elsewhere(table, player):
        raise Refused(
            f"{who} has seen these deals at another table, and must wait for a new round."
        )


def in_play(one: Entrant) -> NightTable | None:
    """Their table, if it is playing duplicate now."""
    if not one.night.duplicate:
        return None
    playing = NightTable.objects.filter(round__night=one.night, round__duplicate=True)
    return next((at for at in playing.filter(scores__isnull=True) if one.pk in at.seats), None)
