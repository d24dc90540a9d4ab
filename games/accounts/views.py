"""The account pages that allauth does not bring."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from allauth.account import views as allauth
from allauth.account.models import EmailAddress
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.accounts import limits, player_data
from games.accounts.forms import JUST_TAKEN, NameForm, OwnPasswordForm
from games.accounts.guests import guest_set_aside, refuse_the_banned, set_guest_aside
from games.accounts.models import Player

View = Callable[..., HttpResponse]


def guests_as_anonymous(view: View) -> View:
    """A guest is logged in, but has no account: these pages ask them to log in or sign up."""

    @wraps(view)
    def wrapped(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        set_guest_aside(request)
        return view(request, *args, **kwargs)

    return wrapped


class Signup(allauth.SignupView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        refuse_the_banned(request)
        return super().dispatch(request, *args, **kwargs)

    def get_initial(self) -> dict[str, Any]:
        guest = guest_set_aside(self.request)
        return {**super().get_initial(), "username": guest.name if guest else ""}

    def form_valid(self, form: BaseForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            form.add_error("username", JUST_TAKEN)
            return self.form_invalid(form)


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    form = NameForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid() and form.save():
        messages.success(request, f"You are now {player}.")
        return redirect("account")
    confirmed = EmailAddress.objects.filter(user=player, email__iexact=player.email, verified=True)
    context = {"form": form, "confirmed": confirmed.exists()}
    return render(request, "accounts/account.html", context, status=_status(form))


@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponse:
    limits.check(limits.DOWNLOADS, request.user.pk)
    return JsonResponse(
        player_data.gather(cast(Player, request.user)),
        json_dumps_params={"ensure_ascii": False, "indent": 1},
        headers={"Content-Disposition": 'attachment; filename="my-data.json"'},
    )


@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    form = OwnPasswordForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        player_data.erase(player)
        auth.logout(request)
        messages.success(request, "Your account has been deleted.")
        return redirect("home")
    return render(request, "accounts/delete.html", {"form": form}, status=_status(form))


def _status(form: BaseForm) -> int:
    return 400 if form.errors else 200
