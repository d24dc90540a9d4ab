"""Days and times are read in the visitor's own time zone."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import Any, cast

from django import forms
from django.utils import timezone

from games.engine.game import Game
from games.gathering.evenings import DAWN
from games.tables.forms import cleaned, whole_number

USUAL_TIME = time(19)


def _day(*, required: bool) -> forms.DateField:
    refusal = 'The field "day" must be a date, such as 2027-01-05.'
    return forms.DateField(
        input_formats=["%Y-%m-%d"],
        required=required,
        error_messages=dict.fromkeys(("invalid", "required"), refusal),
    )


class DayForm(forms.Form):
    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"] or timezone.localdate()
        if abs(day - timezone.localdate()) > timedelta(days=366):
            raise forms.ValidationError("That day is more than a year away.")
        return day


class TimeForm(forms.Form):
    time = forms.TimeField(
        input_formats=["%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M%p", "%I %p", "%I%p"],
        required=False,
        error_messages={"invalid": 'The field "time" must be a time, such as 19:30 or 7:30 pm.'},
    )

    def clean_time(self) -> Any:
        return self.cleaned_data["time"] or USUAL_TIME


class OfferForm(DayForm, TimeForm):
    day = _day(required=False)
    # In place of both, to join an evening that is already listed.
    at = forms.DateTimeField(
        required=False,
        error_messages={"invalid": 'The field "at" must be such as 2027-01-05T19:00-06:00.'},
    )

    def starts_at(self) -> datetime:
        values, now = cleaned(self), timezone.localtime()
        if values["at"]:
            return cast(datetime, values["at"])
        day, at = values["day"], values["time"]
        # "Today from half past midnight", said in the evening, is still to come.
        if day == now.date() and at < DAWN <= now.time():
            day += timedelta(days=1)
        return datetime.combine(day, at, timezone.get_current_timezone())


class WithdrawalForm(DayForm):
    day = _day(required=True)
    player = whole_number("player", 1, 2**62)


class UsualForm(TimeForm):
    weekday = whole_number("weekday", 0, 6)

    def __init__(self, game: Game, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields["enough"] = whole_number("enough", 2, max(game.sizes))
