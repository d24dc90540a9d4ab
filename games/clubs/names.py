"""Names and titles, as organisers type and paste them."""

import unicodedata
from collections.abc import Container
from itertools import count

import regex

from games.accounts.models import DELETED_NAME
from games.clubs import limits
from games.web.refused import Refused

_UNSEEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]")
_LIST_MARK = regex.compile(r"^\s*(?:\d{1,3}[.):]\s*|\d{1,3}\t|[-*•·–]\s+)(?=\D)")
_PARTNERS = regex.compile(r"\s*[&/+]\s*|\s+and\s+", regex.IGNORECASE)


def one_line(text: str) -> str:
    return " ".join(_UNSEEN.sub(" ", unicodedata.normalize("NFC", text)).split())


def name(text: str) -> str:
    tidy = one_line(text)
    if len(tidy) > limits.LONGEST_NAME:
        too_long = f"“{tidy[:20]}…” is too long: a name has at most {limits.LONGEST_NAME} letters."
        raise Refused(too_long, "invalid")
    if not key(tidy):
        raise Refused(f"“{tidy}” is not a name: it needs a letter or a digit.", "invalid")
    return tidy


def key(text: str) -> str:
    """The same for “José Diaz”, “jose diaz.” and “Diaz, José”."""
    last, _, first = unicodedata.normalize("NFKD", text).casefold().partition(",")
    plain = regex.sub(r"[\u0300-\u036f'’]", "", f"{first} {last}")
    return " ".join(regex.findall(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*", plain))


def numbered(text: str, taken: Container[str]) -> str:
    """“Bob 2”, for a second Bob. `taken` holds keys."""
    tries = (f"{text[:20]} {number}" for number in count(2))
    return next(one for one in tries if key(one) not in taken)


def erased(taken: Container[str]) -> str:
    """For someone whose name went with their account."""
    return numbered(DELETED_NAME, taken) if key(DELETED_NAME) in taken else DELETED_NAME


def is_erased(text: str) -> bool:
    return key(text).rstrip("0123456789 ") == key(DELETED_NAME)


def living(text: str) -> str:
    """A name that someone can come to a night under."""
    if is_erased(text):
        raise Refused(f"“{text}” stands for someone who has left. Use another name.", "invalid")
    return name(text)


def pasted(text: str, most: int, *, pairs: bool = False) -> list[list[str]]:
    """The name on each line; with `pairs`, perhaps two, as in “Ann & Bob”."""
    lines = [line for line in text.splitlines() if line.strip(" \t,;\xa0\ufeff")]
    # One comma may be a surname's.
    if len(lines) == 1 and len(parts := regex.split("[,;]", lines[0])) > 2:
        lines = [part for part in parts if part.strip()]
    if not lines:
        raise Refused("Type or paste some names, one a line.", "invalid")
    if len(lines) > most:
        raise Refused(f"That is {len(lines):,} names, and the most is {most:,}.", "invalid")
    lines = [_LIST_MARK.sub("", line).strip(" \t,;") for line in lines]
    groups = [[*map(living, _PARTNERS.split(line, 1) if pairs else [line])] for line in lines]
    seen = set()
    for one in (one for group in groups for one in group):
        if key(one) in seen:
            twice = f"{one} is on the list twice. If they are two people, add an initial."
            raise Refused(twice, "invalid")
        seen.add(key(one))
    return groups
