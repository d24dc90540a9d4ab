"""Saving house rules, sharing them as a link, and following their owner's account."""

from collections.abc import Mapping
from itertools import count
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.urls import reverse

from games.accounts.models import Player
from games.engine.game import Game
from games.engine.options import Value
from games.tables.without_script import as_field
from rules.models import LONGEST_TITLE, SavedRules

MOST_SAVED = 12


class TitleForm(forms.Form):
    title = forms.CharField(
        max_length=LONGEST_TITLE,
        error_messages={
            "required": "Give these rules a name.",
            "max_length": f"A name for rules can be at most {LONGEST_TITLE} characters long.",
        },
    )

    def clean_title(self) -> str:
        title = " ".join(self.cleaned_data["title"].split())
        # The joiner is part of some scripts, and of emoji.
        if not title.replace("\u200d", "").isprintable():
            raise ValidationError("A name cannot contain invisible or control characters.")
        return title


def fields_of(options: Mapping[str, Value]) -> dict[str, str]:
    """The options as a form sends them."""
    return {name: as_field(value) for name, value in options.items()}


def link(slug: str, options: Mapping[str, Value], title: str = "") -> str:
    """It holds the rules themselves, so it names nobody and outlives a deletion."""
    query = urlencode(fields_of(options) | ({"title": title} if title else {}))
    return reverse("rules:house", args=[slug]) + (f"?{query}" if query else "")


def saved_by(player_id: int | None, game: Game) -> QuerySet[SavedRules]:
    if player_id is None:
        return SavedRules.objects.none()
    return SavedRules.objects.filter(player=player_id, game=game.slug)


def save(player: Player, game: Game, title: str, options: Mapping[str, Value]) -> bool:
    """Whether this changed rules that had that name before. Raises ValidationError."""
    own = list(saved_by(player.pk, game))
    earlier = next((one for one in own if one.title.casefold() == title.casefold()), None)
    if earlier is None and len(own) >= MOST_SAVED:
        raise ValidationError(f"You can save {MOST_SAVED} sets of rules a game. Delete one first.")
    SavedRules.objects.update_or_create(
        player=player,
        game=game.slug,
        title=earlier.title if earlier else title,
        defaults={"title": title, "options": options},
    )
    return earlier is not None and earlier.options != options


def hand_over(guest: Player, account: Player, **_: Any) -> None:
    """Other rules under a name that the account already uses are kept, with a number."""
    taken = {(one.game, one.title.casefold()): one.options for one in _all_of(account)}
    for saved in _all_of(guest):
        if taken.get((saved.game, saved.title.casefold())) == saved.options:
            saved.delete()
            continue
        stem, numbers = saved.title[: LONGEST_TITLE - 4], count(2)
        while (saved.game, saved.title.casefold()) in taken:
            saved.title = f"{stem} {next(numbers)}"
        taken[saved.game, saved.title.casefold()] = saved.options
        saved.player = account
        saved.save()


def delete_all(player: Player, **_: Any) -> None:
    _all_of(player).delete()


def for_download(player: Player, **_: Any) -> dict[str, Any]:
    return {"saved_rules": list(_all_of(player).values("game", "title", "options"))}


def _all_of(player: Player) -> QuerySet[SavedRules]:
    return SavedRules.objects.filter(player=player)
