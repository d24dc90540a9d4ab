"""Positions posed on the real table. The answer stays on the server until it is asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from games.bots.names import BOT_NAMES
from games.engine.actions import Action
from games.engine.game import Game, Match
from games.tables import frames


@dataclass(frozen=True, slots=True)
class Posed:
    # The seat to act is the player's, and only its view is sent.
    match: Match
    # In any text, `[JH]` is drawn as that card.
    ask: str
    # Takes a POST of `action`; of nothing, to give up; or of `play`, to open a practice table.
    url: str
    names: Sequence[str] | None = None
    # What `?position=` calls it, if its place in the list can change.
    key: int | None = None

    def for_the_page(self, place: int) -> dict[str, Any]:
        seat = self.match.to_act
        names = self.names or BOT_NAMES[: self.match.game.seats]
        seats = [
            {"name": "You" if number == seat else name, "bot": number != seat and not self.names}
            for number, name in enumerate(names)
        ]
        state = frames.position(self.match, seat)
        return {
            "room": {"seats": seats, "you": seat},
            "state": state,
            "ask": self.ask,
            "url": self.url,
            "key": str(self.key or place),
        }


def page(
    request: HttpRequest,
    game: Game,
    posed: Sequence[Posed],
    *,
    title: str,
    back: str,
    onward: tuple[str, str],
) -> HttpResponse:
    """`onward` is the label and address of where to go after the last."""
    puzzles = frames.encode({"puzzles": [one.for_the_page(n) for n, one in enumerate(posed, 1)]})
    context = {"game": game, "puzzles": puzzles, "title": title, "back": back, "onward": onward}
    return render(request, "practice/puzzles.html", context)


def verdict(*, right: bool, say: str, show: Action | None = None) -> HttpResponse:
    """After a wrong answer the player tries again. `show` marks an action on the table."""
    return JsonResponse({"right": right, "say": say, "show": show})
