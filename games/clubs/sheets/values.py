"""A total, as people write it. What cannot be read raises `Unclear`."""

import re

from games.clubs import limits
from games.clubs.sheets.workbook import NO_VALUE

ABSENT = {
    "",
    "-",
    "–",
    "—",
    "--",
    "x",
    "a",
    "abs",
    "absent",
    "away",
    "bye",
    "dnp",
    "na",
    "n/a",
    "#n/a",
}
FORMULA = "It is a formula with no stored value. Open the file in a spreadsheet, and save it again."

_NUMBER = re.compile(r"([+-]?)(\d*)(?:[.,](\d+))?(e[+-]\d\d?)?", re.I)
_THOUSANDS = re.compile(r"(?<=^\d)[., '](?=\d{3}[.,]\d)")


class Unclear(Exception):
    """The message says why."""


def is_number(text: str) -> bool:
    try:
        return total(text, 10**6) is not None
    except Unclear:
        return False


def could_be_a_name(text: str) -> bool:
    wordy = any(map(str.isalpha, text)) and not is_number(text)
    return wordy and "@" not in text and text.casefold() not in ABSENT


def total(text: str, most: int = limits.HIGHEST_SCORE) -> float | None:
    """None for a night that was missed."""
    if text.casefold() in ABSENT:
        return None
    if text == NO_VALUE or text.startswith("="):
        raise Unclear(FORMULA)
    # A workbook keeps a currency sign in the cell's format, and its CSV has it in the text.
    plain = re.sub(r"[$€£]", "", text, count=1)
    plain = _THOUSANDS.sub("", plain).replace("−", "-").replace("–", "-").replace(" ", "")
    plain = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", plain.lstrip("'"))
    match = _NUMBER.fullmatch(plain)
    if not match or not (match[2] or match[3]):
        raise Unclear(f"“{text[:20]}” is not a number.")
    sign, whole, fraction, power = match.groups("")
    if len(whole) == 1 and whole != "0" and len(fraction) == 3 and not power:
        raise Unclear(f"“{text}” could be {whole}{fraction} or about {whole}. Give two decimals.")
    number = float(f"{sign}0{whole}.{fraction}0{power}")
    if abs(number) > most:
        raise Unclear(f"“{text[:20]}” is more than {most:,}.")
    return round(number, 2)
