"""History's forms."""

import re
from decimal import Decimal
from typing import Any

from django import forms

LIKE_THIS = "Give a chip’s worth as an amount from 0.01 to 9999.99, such as 0.25 or 25¢."
_AMOUNT = re.compile(
    r"[$€£]?\s*(?P<number>\d{1,4}(?:[.,]\d{0,2})?|[.,]\d\d?)\s*(?:[$€£]|(?P<cents>¢|c|cents?|p))?",
    re.IGNORECASE,
)


class MoneyField(forms.Field):
    """As people write it: 0.25, $.25, 0,25 € or 25¢."""

    def to_python(self, value: Any) -> Decimal | None:
        if not (text := str(value or "").strip()):
            return None
        if not (found := _AMOUNT.fullmatch(text)):
            raise forms.ValidationError(LIKE_THIS)
        number = Decimal(found["number"].replace(",", "."))
        if found["cents"] and number % 1:
            raise forms.ValidationError(LIKE_THIS)
        return number / 100 if found["cents"] else number


class ChipValueForm(forms.Form):
    """Empty, or 0, for an evening that is played for nothing."""

    amount = MoneyField(required=False)
