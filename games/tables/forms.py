"""The forms that set a table up. Every field is optional."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from games.bots.players import DEFAULT_LEVEL, LEVELS
from games.engine.cards import listed
from games.engine.errors import RulesError
from games.engine.game import Game
from games.engine.options import HouseRule, Value
from games.tables import frames, without_script
from games.tables.flow import names, talk
from games.tables.flow.deadlines import PACES
from games.tables.flow.state import Setup
from games.web.refused import Refused

SWITCH_WORDS = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}
# What any form may carry besides its own fields.
COMMON_FIELDS = {"csrfmiddlewaretoken", "name"}
LONGEST_CALL = 500
NOT_HTTPS = "The call’s link must be a web address that begins with https://."


class WordField(forms.TypedChoiceField):
    """One of a few words, in any letter case, each standing for a value."""

    def __init__(self, values: Mapping[str, Value], default: Value, refusal: str) -> None:
        super().__init__(
            choices=[(word, word) for word in values],
            coerce=values.get,
            empty_value=default,  # type: ignore[arg-type]
            required=False,
            error_messages={"invalid_choice": f'{refusal}, not "%(value)s".'},
        )

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()[:40]


def one_of(name: str, words: Iterable[str], default: str) -> WordField:
    values = {word: word for word in words}
    return WordField(values, default, f'The field "{name}" must be {listed(list(values), "or")}')


def switch(name: str) -> WordField:
    return WordField(SWITCH_WORDS, False, f'The field "{name}" must be true or false')


def whole_number(name: str, least: int, most: int, noun: str = "field") -> forms.IntegerField:
    refusal = f'The {noun} "{name}" must be a whole number from {least} to {most}.'
    messages = dict.fromkeys(("invalid", "min_value", "max_value"), refusal)
    return forms.IntegerField(
        min_value=least, max_value=most, required=False, error_messages=messages
    )


def cleaned(form: forms.Form) -> dict[str, Any]:
    """The form's values, or `Refused` with its first error."""
    if not form.is_valid():
        raise Refused(str(next(iter(form.errors.values()))[0]), "invalid")
    return form.cleaned_data


class RulesForm(forms.Form):
    """Cleans to `options`: the preset's, overridden by any house rule named singly."""

    def __init__(self, game: Game, data: Mapping[str, Any]) -> None:
        if isinstance(data, QueryDict) and without_script.SHOWN in data:
            data = without_script.as_meant(game, data)
        super().__init__(data)
        self.game = game
        self.fields["preset"] = one_of("preset", game.presets, "standard")
        for name, rule in game.options.rules().items():
            self.fields[name] = _rule_field(name, rule)

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if self.errors:
            return values
        try:
            options = self.game.options.fitted(self.chosen() | self.unknown_options())
        except RulesError as error:
            raise ValidationError(str(error)) from None
        return values | {"options": options.changed()}

    def chosen(self) -> dict[str, Value]:
        """With those too that do not apply at the form's size."""
        values = self.cleaned_data
        chosen = self.game.presets[values["preset"]].options.changed()
        for name, rule in self.game.options.rules().items():
            if name in self.data:
                chosen[name] = rule.default if values[name] is None else values[name]
        return chosen

    def unknown_options(self) -> dict[str, Value]:
        """Shared links pick up tracking fields, so by default a strange one is ignored."""
        return {}


class SetupForm(RulesForm):
    level = one_of("level", LEVELS, DEFAULT_LEVEL)
    clock = whole_number("clock", 5, 600)
    hints = switch("hints")
    until_we_stop = switch("until_we_stop")

    def __init__(self, game: Game, data: Mapping[str, Any], pace: str = "normal") -> None:
        super().__init__(game, data)
        self.fields["pace"] = one_of("pace", PACES, pace)

    def unknown_options(self) -> dict[str, Value]:
        return dict.fromkeys(sorted(set(self.data) - set(self.fields) - COMMON_FIELDS))

    def setup(self) -> Setup:
        values = cleaned(self)
        return Setup(**{name: values[name] for name in asdict(Setup())})


class SettingsForm(forms.Form):
    """What a host may change at any time. A field that is left out stays as it is."""

    level = one_of("level", LEVELS, DEFAULT_LEVEL)
    pace = one_of("pace", PACES, "normal")
    clock = whole_number("clock", 5, 600)
    hints = switch("hints")
    until_we_stop = switch("until_we_stop")
    watchers_write = switch("watchers_write")
    title = forms.CharField(
        required=False,
        max_length=names.LONGEST_TITLE,
        error_messages={"max_length": 'The field "title" may have %(limit_value)d characters.'},
    )

    call = forms.URLField(
        required=False,
        assume_scheme="https",
        max_length=LONGEST_CALL,
        error_messages={
            "invalid": NOT_HTTPS,
            "max_length": 'The field "call" may have %(limit_value)d characters.',
        },
    )

    def clean_call(self) -> str:
        address: str = self.cleaned_data["call"]
        parts = urlsplit(address)
        if address and parts.scheme != "https":
            raise ValidationError(NOT_HTTPS)
        if "@" in parts.netloc or "\\" in parts.netloc:
            raise ValidationError(
                "In the call’s link, the site’s name must follow https:// at once."
            )
        try:
            frames.call(address)
        except UnicodeError:
            raise ValidationError(NOT_HTTPS) from None
        return address

    def clean_title(self) -> str:
        return talk.one_line(self.cleaned_data["title"])

    def settings(self) -> dict[str, Any]:
        if unknown := sorted(set(self.data) - set(self.fields) - COMMON_FIELDS):
            raise Refused(f'"{unknown[0][:40]}" is not one of a table’s settings.', "invalid")
        return {name: value for name, value in cleaned(self).items() if name in self.data}


class AnswerForm(forms.Form):
    yes = WordField(SWITCH_WORDS, True, 'The field "yes" must be true or false')


class SeatForm(forms.Form):
    def __init__(self, seats: int, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields["seat"] = whole_number("seat", 0, seats - 1)


def _rule_field(name: str, rule: HouseRule) -> forms.Field:
    if rule.span:
        return whole_number(name, *rule.span, noun="option")
    values = {str(value).lower(): value for value in rule.choices} or SWITCH_WORDS
    return WordField(values, rule.default, f'The option "{name}" must be {rule.expected}')
