"""What a night's page shows its organisers: the next step, and what waits for their word."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from games.clubs import wording
from games.clubs.models import Night, ScoreEntry
from games.clubs.nights import scores
from games.clubs.nights.board import Board


def context(board: Board, cards: list[wording.TableCard]) -> dict[str, Any]:
    """`cards` are those of the round in play."""
    waiting = [card for card in cards if card.table.scores is None]
    people = sorted(board.people.values(), key=lambda one: one.key)
    return {
        "organiser": True,
        "waiting": waiting,
        "scored": len(cards) - len(waiting),
        "missed": board.missed,
        "may_take_back": board.round and not any(one.scores for one in board.latest_tables),
        "next_draw": wording.next_draw(board),
        "next_round": len(board.rounds) + 1,
        "plan_is_played": 0 < (board.night.planned_rounds or 0) <= len(board.before_final),
        "claims": [] if board.night.over else [one for one in people if one.claimant_id],
        "disputes": disputes(board),
        "expected": [one for one in people if one.present and not board.is_here(one)],
    }


def disputes(board: Board) -> list[dict[str, Any]]:
    """Each table in dispute, with every score that is put forward for it and who sent it."""
    known = {one.player_id: one.name for one in board.people.values() if one.player_id}

    def choice(card: wording.TableCard, same: list[ScoreEntry]) -> dict[str, Any]:
        entry = same[0]
        assert entry.scores
        made = zip(card.names, entry.loners or (), strict=False)
        return {
            "entry": entry,
            "sides": [(side, entry.scores[side.seats[0]]) for side in card.sides],
            "loners": [f"{name} {count}" for name, count in made if count],
            "senders": [*{known.get(one.by_id or 0) or str(one.by or ""): 0 for one in same}],
        }

    cards = [(wording.card(board, table), sent) for table, sent in scores.disputed(board)]
    return [
        {"table": card.table, "choices": [choice(card, same) for same in sent]}
        for card, sent in cards
    ]


def claims_json(request: HttpRequest, night: Night) -> HttpResponse:
    """For an organiser who is at a table, and so cannot see the night's page."""
    waiting = night.entrants.exclude(claimant=None).order_by("pk")
    return JsonResponse({"claims": list(waiting.values("id", "name"))})
