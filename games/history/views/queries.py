"""What the replay viewer asks for, and how it is answered."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse

from games.history.replays.replay import ShownHands


def asked_seat(request: HttpRequest, replay: ShownHands) -> int:
    return asked_number(request, "seat", range(replay.game.seats))


def asked_number(request: HttpRequest, name: str, allowed: range) -> int:
    text = request.GET.get(name, "")
    if not (text.isdecimal() and len(text) < 6 and int(text) in allowed):
        raise Http404(f"There is no such {name} to show.")
    return int(text)


def json_response(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(data), "application/json", status=status)
