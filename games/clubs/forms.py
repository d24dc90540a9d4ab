"""The forms of nights and clubs. Every field is optional unless it names the thing acted on."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils import timezone

from games.clubs import limits, names, scorecards
from games.clubs.models import Draw, Night, NightTable, Where
from games.clubs.nights import online
from games.clubs.standings import Counting, TieBreak
from games.engine.game import Game
from games.tables.forms import (
    SWITCH_WORDS,
    SetupForm,
    WordField,
    cleaned,
    one_of,
    switch,
    whole_number,
)
from games.web.refused import Refused

# Two turns of the deal.
USUAL_TURNS = 2
LARGEST_ID = 2**62
PLAN = ("time", "venue", "notes", "most", "asks_contact")
NOT_TO_A_TARGET = "Duplicate is played for a number of hands, and not to a target."


class TitleField(forms.CharField):
    def __init__(self) -> None:
        too_long = f"A name or title has at most {limits.LONGEST_TITLE} characters."
        super().__init__(
            required=False, max_length=limits.LONGEST_TITLE, error_messages={"max_length": too_long}
        )

    def to_python(self, value: Any) -> str:
        return names.one_line(value or "")


class PlanForm(forms.Form):
    """When and where a night is, and how people sign up."""

    date = forms.DateField(
        required=False, error_messages={"invalid": 'The field "date" must be like 2027-01-31.'}
    )
    time = forms.TimeField(
        required=False, error_messages={"invalid": 'The field "time" must be like 19:30.'}
    )
    venue = forms.CharField(
        required=False,
        max_length=limits.LONGEST_VENUE,
        error_messages={"max_length": "The place has at most %(limit_value)d characters."},
    )
    notes = forms.CharField(
        required=False,
        max_length=limits.LONGEST_NOTES,
        error_messages={"max_length": "The notes have at most %(limit_value)d characters."},
    )
    most = whole_number("most", 1, limits.PEOPLE)
    asks_contact = switch("asks_contact")
    # Our pages send the last, so that a night with a later day or a time needs no switch.
    sign_up = WordField(
        {**SWITCH_WORDS, "if_planned": "if_planned"},
        False,
        'The field "sign_up" must be true or false',
    )

    def clean_venue(self) -> str:
        return names.one_line(self.cleaned_data["venue"])

    def plan(self) -> dict[str, Any]:
        """What was sent. Sign-up is never switched off again."""
        values = cleaned(self)
        sent = {*self.data, "asks_contact"} if "sign_up" in self.data else set(self.data)
        fields = {name: values[name] for name in PLAN if name in sent}
        later = values["date"] is not None and values["date"] > timezone.localdate()
        planned = values["sign_up"] and (later or values["time"] is not None)
        if values["sign_up"] is True or planned or values["most"] or values["asks_contact"]:
            fields["sign_up"] = True
        return fields | ({"date": values["date"]} if values["date"] else {})


class NightForm(SetupForm, PlanForm):
    title = TitleField()
    where = one_of("where", (Where.ONLINE.value, Where.HALL.value), Where.ONLINE.value)
    fixed_partners = switch("fixed_partners")
    byes = switch("byes")
    loners = switch("loners")
    planned_rounds = whole_number("planned_rounds", 1, limits.ROUNDS)
    minutes = whole_number("minutes", 1, limits.MINUTES_A_ROUND)
    draw = one_of("draw", Draw.values, Draw.MIXED.value)
    tie_break = one_of("tie_break", map(str, TieBreak), TieBreak.NONE.value)
    table_size = forms.CharField(required=False)
    zero_sum = WordField(SWITCH_WORDS, True, 'The field "zero_sum" must be true or false')
    prizes = whole_number("prizes", 1, limits.PRIZES)
    duplicate = switch("duplicate")

    def house_rules(self) -> dict[str, Any]:
        values, game = cleaned(self), self.game
        if values["options"].get("seats") or values["until_we_stop"]:
            raise Refused("A night sets the size of its tables, and a round’s length.", "invalid")
        partners = len(game.teams) < game.seats
        contest = self._contest(partners)
        style = values["options"] | self._only_at(contest["table_size"] or game.seats)
        options = _with_length(game, style, partners and values["target"])
        if values["duplicate"] and values["where"] != Where.ONLINE:
            raise Refused("Duplicate is played online. Choose Online, or switch it off.", "invalid")
        if values["duplicate"] and "hands" not in options:
            raise Refused(NOT_TO_A_TARGET, "invalid")
        return {
            **{name: values[name] for name in ("where", "level", "pace", "clock", "hints", "byes")},
            **{name: values[name] and partners for name in ("fixed_partners", "loners")},
            **{name: values[name] for name in ("planned_rounds", "minutes")},
            "game": game.slug,
            "options": options,
            "duplicate": values["duplicate"],
            **contest,
        }

    def _only_at(self, seats: int) -> dict[str, Any]:
        """The rules chosen that apply at tables of that size, and not at the usual one."""
        sized = self.game.options.each_allowed(self.chosen()).at_size(seats).changed()
        rules = self.game.options.rules()
        return {name: sized[name] for name in sized if not rules[name].applies_at(self.game.seats)}

    def _contest(self, partners: bool) -> dict[str, Any]:
        values, game = cleaned(self), self.game
        by_loners = values["tie_break"] == TieBreak.LONERS
        if by_loners and not partners:
            raise Refused(f"{game.name} has no count of loners to break a tie by.", "invalid")
        sizes = (game.seats,) if partners else game.sizes
        size = whole_number("table_size", min(sizes), max(sizes)).clean(values["table_size"])
        return {
            **{name: values[name] for name in ("draw", "tie_break", "zero_sum", "prizes")},
            "table_size": None if partners else size,
            **({"loners": True} if by_loners else {}),
        }

    def night(self) -> dict[str, Any]:
        title = cleaned(self)["title"]
        return self.house_rules() | self.plan() | ({"title": title} if title else {})


def _with_length(game: Game, options: dict[str, Any], to_a_target: bool) -> dict[str, Any]:
    if to_a_target and "hands" not in options:
        return options
    hands = options.get("hands", USUAL_TURNS * game.seats)
    if len(game.teams) == game.seats:
        turns, span = math.ceil(hands / game.seats), game.options.rules()["hands"].span
        assert span
        if turns * max(game.sizes) > span[1]:
            most = span[1] // max(game.sizes) * game.seats
            raise Refused(f'At a night, "hands" must be from 1 to {most}.', "invalid")
        hands = turns * game.seats
    return {name: value for name, value in options.items() if name != "target"} | {"hands": hands}


class NextNightForm(PlanForm):
    title = TitleField()
    where = one_of("where", (Where.ONLINE.value, Where.HALL.value), "")

    def night(self) -> dict[str, Any]:
        values = cleaned(self)
        return self.plan() | {name: values[name] for name in ("title", "where") if values[name]}


class SeasonForm(forms.Form):
    title = TitleField()
    counting = one_of("counting", map(str, Counting), Counting.TOTAL)
    number = whole_number("number", 1, limits.NIGHTS_A_SEASON)


def number(data: Mapping[str, Any], name: str, most: int = LARGEST_ID) -> int | None:
    try:
        found: int | None = whole_number(name, 1, most).clean(data.get(name))
    except forms.ValidationError as error:
        named = error.messages[0] if most < LARGEST_ID else f'The field "{name}" must be a number.'
        raise Refused(named, "invalid") from None
    return found


def ids(values: Iterable[str]) -> list[int]:
    return [int(one) for one in values if one.isdecimal() and len(one) < 18]


def scores(
    night: Night, table: NightTable, names: list[str], data: Mapping[str, Any]
) -> tuple[list[int], list[int] | None]:
    """Programs send `scores`. Our page has a box for each side and a sign for chips, and only
    someone who types there is asked about an unlikely score.
    """
    seats, game = len(table.seats), night.rules.sized(len(table.seats))
    if "score-0" in data:
        sides = [next(team[0] for team in game.teams if seat in team) for seat in range(seats)]
        words = [_signed(data.get(f"sign-{n}"), data.get(f"score-{n}", "")) for n in sides]
        made = [data.get(f"loners-{seat}") or "0" for seat in range(seats)]
    else:
        words = data["scores"].split(",") if data.get("scores", "").strip() else []
        made = data["loners"].split(",") if data.get("loners") else []
    entered = scorecards.whole_numbers(words, seats, "scores")
    given = night.has_partners and ("loners-0" in data or data.get("loners"))
    loners = scorecards.whole_numbers(made, seats, "counts of loners") if given else None
    scorecards.check(game, names, entered, loners, zero_sum=not night.gives_points)
    asked = "score-0" in data and not (data.get("sure") or night.gives_points)
    if asked and entered != table.scores:
        target = night.rules.options.fitted(night.options).target
        scorecards.question(game, entered, online.hands_at(night, seats), target)
        if table.seeds and night.has_partners:
            scorecards.question_knock_out(entered)
    return entered, loners


def _signed(sign: str | None, word: str) -> str:
    return f"-{word.strip().lstrip('-−–')}" if sign == "-" else word
