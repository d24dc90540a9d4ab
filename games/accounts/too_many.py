"""The answer to any view that raises `TooMany`."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.accounts.limits import TooMany
from games.web.refusals import wants_json

View = TypeVar("View", bound=Callable[..., Any])


def shown_by(page: Callable[..., HttpResponse]) -> Callable[[View], View]:
    """Have `page(request, message, **route)` draw the refusal, so that a form stays filled."""

    def mark(view: View) -> View:
        view.too_many_page = page  # type: ignore[attr-defined]
        return view

    return mark


class TooManyMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooMany) or request.resolver_match is None:
            return None
        view, message = request.resolver_match, str(error)
        response: HttpResponse
        if wants_json(request):
            response = JsonResponse({"message": message})
        elif page := getattr(view.func, "too_many_page", None):
            response = page(request, message, **view.kwargs)
        else:
            response = render(request, "429.html", {"message": message})
        response.status_code = 429
        return response
