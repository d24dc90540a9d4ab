"""How a player likes the table. The choices are kept with the player, so they follow an account."""

from typing import Any

from django import forms
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.http import require_POST

from games.accounts import too_many
from games.accounts.guests import player_for
from games.accounts.models import Player


def _choice(label: str, choices: dict[str, str], usual: str, about: str = "") -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        choices=list(choices.items()),
        initial=usual,
        help_text=about,
        required=False,
        widget=forms.RadioSelect,
    )


def _switch(label: str, about: str = "", *, usual: bool = False) -> forms.BooleanField:
    return forms.BooleanField(
        label=label,
        initial=usual,
        help_text=about,
        required=False,
        widget=forms.CheckboxInput({"class": "switch"}),
    )


class PreferencesForm(forms.Form):
    play = _choice(
        "Playing a card",
        {"usual": "By game", "tap": "One tap", "lift": "Lift first"},
        "usual",
        "By game, Euchre lifts a card first and Sheepshead plays it with one tap.",
    )
    speed = _choice("Speed", {"slow": "Slow", "normal": "Normal", "fast": "Fast"}, "normal")
    sort = _choice(
        "Sort order",
        {"descending": "Best on the left", "ascending": "Best on the right"},
        "descending",
    )
    text_size = _choice(
        "Text size", {"normal": "Normal", "large": "Large", "largest": "Largest"}, "normal"
    )
    sound = _switch("Sound", usual=True)
    large_cards = _switch("Large cards")
    four_colour = _switch("Four-colour suits", "Green clubs and blue diamonds.")
    card_points = _switch("Show card points", "On Sheepshead cards, and beside the tricks taken.")
    play_forced = _switch(
        "Play a forced card for me", "Against bots only: with other people, speed would tell."
    )
    shortcuts = _switch("Keyboard shortcuts", usual=True)


def preferences_of(visitor: AbstractBaseUser | AnonymousUser | None) -> dict[str, Any]:
    """Every preference: the player's own choice, or else the usual one."""
    chosen = visitor.preferences if isinstance(visitor, Player) else {}
    fields = PreferencesForm.base_fields
    return {name: chosen.get(name, field.initial) for name, field in fields.items()}


@too_many.shown_by(lambda request, message: JsonResponse({"message": message}))
@require_POST
def save(request: HttpRequest) -> JsonResponse:
    """Changes the preferences that the request names, so two tabs never undo each other."""
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        name, problems = next(iter(form.errors.items()))
        return JsonResponse({"message": f"{form.fields[name].label}: {problems[0]}"}, status=400)
    player = player_for(request)
    changes = {name: value for name, value in form.cleaned_data.items() if request.POST.get(name)}
    player.preferences |= changes
    player.save(update_fields=["preferences"])
    return JsonResponse(preferences_of(player))


urlpatterns = [path("preferences/", save, name="preferences")]
