"""Numbers as a score sheet writes them."""

from django import template

register = template.Library()


@register.filter
def figure(number: int) -> str:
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
