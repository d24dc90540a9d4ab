"""Finding what an address names, for whoever may have it, and answering a refusal."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import constant_time_compare
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.accounts import limits as rates
from games.accounts.guests import Banned, is_banned
from games.accounts.models import Player
from games.catalog import GAMES
from games.clubs import roles
from games.clubs.models import Club, Entrant, Member, Night, Season
from games.clubs.roles import Right
from games.engine.game import Game
from games.web import refusals
from games.web.attachments import CSV, attachment
from games.web.games import game_or_404
from games.web.refused import Refused

T = TypeVar("T")
Page = Callable[[HttpRequest, T], HttpResponse]
# One that answers nothing leads back to the page of what it acted on.
Action = Callable[[HttpRequest, T], HttpResponse | None]
View = Callable[..., HttpResponse]


def page(find: Callable[..., T], right: Right, shown: Page[T]) -> View:
    return _view(["GET", "HEAD"], find, right, right, shown, shown)


def form(
    find: Callable[..., T], right: Right, shown: Page[T], act: Action[T], post: Right | None = None
) -> View:
    """A page that posts to its own address, which may take a greater right than looking."""
    return _view(["GET", "HEAD", "POST"], find, right, post or right, shown, act)


def action(find: Callable[..., T], right: Right, act: Action[T], back: Page[T]) -> View:
    return _view(["POST"], find, right, right, back, act)


def _view(
    methods: list[str],
    find: Callable[..., T],
    to_look: Right,
    to_post: Right,
    shown: Page[T],
    act: Action[T],
) -> View:
    """A refused form comes back on its own page, with the reason and with what was typed."""

    @never_cache
    @require_http_methods(methods)
    def view(request: HttpRequest, **route: Any) -> HttpResponse:
        posting = request.method == "POST"
        if posting and is_banned(request):
            raise Banned
        subject: Any = find(request, **route)
        check(request, to_post if posting else to_look, subject)
        if not posting:
            return shown(request, subject)
        try:
            return act(request, subject) or redirect(subject)
        except (Refused, ValidationError) as error:
            if refusals.wants_json(request):
                raise
            refusal = refusals.as_refusal(error)
        messages.error(request, str(refusal))
        response = shown(request, find(request, **route))
        response.status_code = refusals.status_of(refusal)
        return response

    return view


def may(request: HttpRequest, right: Right, subject: object) -> bool:
    return roles.may(request.user.pk, right, subject)


def check(request: HttpRequest, right: Right, subject: object) -> None:
    roles.check(request.user.pk, right, subject)


def table_allowance(request: HttpRequest, night: Night) -> Callable[[int], None]:
    """Counts so many online tables against the request's network, and may refuse them."""

    def allow(tables: int) -> None:
        for _ in range(tables if night.online else 0):
            rates.check(rates.TABLES_BY_ADDRESS, rates.address(request))

    return allow


def game(request: HttpRequest, game: str = next(iter(GAMES))) -> Game:
    return game_or_404(game)


def night(request: HttpRequest, code: str) -> Night:
    found = Night.objects.select_related("season__club", "founder").filter(code=code).first()
    return _there(found, "No night has this address. Check that you have the whole link.")


def invitation(request: HttpRequest, code: str, key: str) -> Night:
    found = night(request, code)
    if not constant_time_compare(key, found.organiser_key):
        raise Refused("This invitation has been withdrawn. Ask for a new one.", "forbidden")
    return found


def entrant(request: HttpRequest, code: str, number: int) -> Entrant:
    found = night(request, code).entrants.filter(pk=number).first()
    return _there(found, "That person is not at this night.")


def club(request: HttpRequest, code: str) -> Club:
    found = Club.objects.filter(code=code).first()
    return _there(found, "No club has this address. Check that you have the whole link.")


def season(request: HttpRequest, code: str, number: int | None = None) -> Season:
    seasons = club(request, code).seasons.order_by("-pk")
    found = (seasons if number is None else seasons.filter(pk=number)).first()
    return _there(found, "This club has no such season.")


def member(request: HttpRequest, code: str, number: int) -> Member:
    found = club(request, code).members.select_related("player").filter(pk=number).first()
    return _there(found, "That name is no longer on the roster.")


def account(request: HttpRequest, why: str) -> Player:
    if isinstance(request.user, Player) and request.user.has_account:
        return request.user
    raise Refused(f"{why} Log in or sign up first.", "forbidden")


def _there(found: T | None, otherwise: str) -> T:
    if found is None:
        raise Refused(otherwise, "missing")
    return found


def csv_file(text: str, name: str) -> HttpResponse:
    return attachment(text, CSV, f"{slugify(name) or 'standings'}.csv")
