"""Opening a record, or a game in another notation, in the replay viewer."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.accounts import guests, too_many
from games.history.models import Upload
from games.history.replays import uploading


@too_many.shown_by(lambda request, message: _form(request, message))
@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form(request)
    try:
        readings = uploading.read(request)
        first, *others = uploading.keep(guests.player_for(request), readings)
    except ValidationError as error:
        return _form(request, str(error.message), 400)
    if not others:
        return redirect(first)
    messages.success(request, f"That file held {len(readings)} records. They are listed below.")
    return redirect("history:upload")


def _form(request: HttpRequest, error: str = "", status: int = 200) -> HttpResponse:
    kept = Upload.current().filter(player=request.user.pk).order_by("-pk")
    context = {"error": error, "uploads": kept, "days": Upload.KEPT_FOR.days}
    return render(request, "history/upload.html", context, status=status)
