"""What the replay viewer asks for, and how it is answered."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse

from games.history.replays.replay import Replay


def asked_seat(request: HttpRequest, replay: Replay) -> int:
    return asked_number(request, "seat", range(replay.game.seats))


def asked_number(request: HttpRequest, name: str, allowed: range) -> int:
    numbers = {str(number): number for number in allowed}
    if request.GET.get(name, "") not in numbers:
        raise Http404(f"There is no such {name} to show.")
    return numbers[request.GET[name]]


def json_response(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(data), "application/json", status=status)
