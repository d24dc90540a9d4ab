"""Numbers as a score sheet writes them."""

import re

from django import template

register = template.Library()


@register.filter
def figure(number: float) -> str:
    return f"{number:,}".replace("-", "−")


@register.filter
def signed(number: float, decimals: int = 0) -> str:
    return f"{number:+,.{decimals}f}".replace("-", "−") if round(number, decimals) else "0"


@register.filter
def percent_of(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


@register.filter
def plural(word: str, count: int = 2) -> str:
    return word if count == 1 else word + ("es" if word.endswith("ch") else "s")


@register.filter
def numbered(name: str) -> tuple[str, str]:
    """A name, and apart from it any "(2)" of a namesake, which must not be cut off with it."""
    found = re.fullmatch(r"(.+) (\(\d+\))", name)
    return (found[1], found[2]) if found else (name, "")
