"""A refusal as a page that says why and what to do next, or as JSON for a script."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.web.refused import Refused

STATUSES = {"invalid": 400, "forbidden": 403, "missing": 404, "gone": 410}
TITLES = {403: "That is for someone else", 404: "There is nothing here"}
# After these there is nothing to go back to.
FINAL = {"missing", "gone"}


class ExplainRefusals(MiddlewareMixin):
    """So any view may raise `Refused`, or the `ValidationError` of a name."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refused | ValidationError):
            return None
        return explain(request, as_refusal(error))


def explain(request: HttpRequest, refusal: Refused) -> HttpResponse:
    status = status_of(refusal)
    if wants_json(request):
        return JsonResponse({"message": str(refusal)}, status=status)
    # A form's own page can refuse for the same reason that the form did. Once is enough.
    list(messages.get_messages(request))
    context = {
        "title": refusal.title or TITLES.get(status, "That can’t be done"),
        "message": str(refusal),
        "back": refusal.code not in FINAL and _page_of_the_subject(request),
        "onward": refusal.onward,
        "login_may_help": status == 403,
    }
    return render(request, "web/notice.html", context, status=status)


def as_refusal(error: Refused | ValidationError) -> Refused:
    return error if isinstance(error, Refused) else Refused(" ".join(error.messages), "invalid")


def status_of(refusal: Refused) -> int:
    return STATUSES.get(refusal.code, 409)


def wants_json(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def _page_of_the_subject(request: HttpRequest) -> str | None:
    """Every address of a table, night or club begins with that of its own page."""
    code = request.resolver_match and request.resolver_match.kwargs.get("code")
    page = "".join(request.path.partition(f"/{code}/")[:2]) if code else None
    return None if request.method != "POST" and page == request.path else page
