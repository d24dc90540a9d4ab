"""What a night's page shows one visitor: how to join it, or their own place in it."""

from typing import Any

from django.http import HttpRequest

from games.clubs import joining, names, wording
from games.clubs.models import Entrant, Night, TieRequest
from games.clubs.nights.board import Board

NAMES_AS_BUTTONS = 40
# In the session: the night whose code its founder says that they have kept.
CODE_KEPT = "code_kept"


def way_back(request: HttpRequest, night: Night) -> dict[str, Any]:
    """Only a guest needs the code. Anyone else has an account to log in to."""
    guest = night.founder is not None and night.founder.is_guest and not night.over
    mine = guest and night.founder_id == request.user.pk
    return {
        "founder_code": mine and night.founder_code,
        "code_kept": mine and request.session.get(CODE_KEPT) == night.pk,
        "has_way_back": guest and not mine,
    }


def playing(board: Board, me: Entrant) -> dict[str, Any]:
    current = board.round_for(me.pk)
    table = board.table_of(me.pk, current)
    to_come = [one for one in board.ahead if current and one.number > current.number]
    played = [board.table_of(me.pk, one) for one in board.rounds if one not in board.ahead][-2:]
    disputed = board.night.score_entries.filter(in_dispute=True, by=me.player_id)
    return {
        "my_round": current,
        "own_name": joining.has_own_name(me),
        "just_played": next((one for one in reversed(played) if one and one.scores), None),
        "to_come": [(one, board.table_of(me.pk, one), me.pk in one.byes) for one in to_come],
        "i_owe": [one for one in board.missed if me.pk in one.seats],
        "i_dispute": not board.night.online and disputed.order_by("pk").last(),
        "mine": table and wording.card(board, table),
        "company": table and wording.company(board, table, me.pk),
        "has_bye": current and me.pk in current.byes,
        "my_partner": board.people.get(me.partner_id or 0),
    }


def arriving(request: HttpRequest, night: Night, people: list[Entrant]) -> dict[str, Any]:
    player = request.user.pk
    unclaimed = [one.name for one in people if not (one.player_id or names.is_erased(one.name))]
    roster = night.club.members.filter(active=True) if night.club and not night.over else None
    listed = [] if roster is None else list(roster.order_by("key").values_list("name", "player"))
    asked = TieRequest.objects.filter(player=player or 0, member__club=night.club or 0)
    said_before = player and night.club and asked.values_list("member__name", flat=True).first()
    return {
        "said_before": said_before,
        "claimed": next((one for one in people if player and one.claimant_id == player), None),
        "known_as": next((name for name, theirs in listed if player and theirs == player), ""),
        "name_buttons": unclaimed if len(unclaimed) <= NAMES_AS_BUTTONS else [],
        "suggestions": [name for name, _ in listed] or unclaimed,
    }
