"""Cards in templates. games/web/static/web/deck/cards.js makes the same elements in the browser."""

import re
from collections.abc import Iterable

from django import template
from django.templatetags.static import static
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine.cards import BENNY, SUIT_NAMES, Card, card_name, printed_suit, rank_of
from games.engine.view import FACE_DOWN

register = template.Library()

_MARKED_CARD = re.compile(rf"\[([789TJQKA][CDHS]|{BENNY})\]")


@register.simple_tag
def card(card: Card) -> SafeString:
    if card == FACE_DOWN:
        return format_html(
            '<span class="card back" role="img" aria-label="face-down card">{}</span>',
            _face("back"),
        )
    return format_html(
        '<span class="card" data-card="{}" role="img" aria-label="{}">{}</span>',
        card,
        card_name(card),
        _face(card),
    )


@register.simple_tag
def cards(several: str | Iterable[Card], layout: str = "row") -> SafeString:
    """Cards side by side, or overlapped with `layout="fan"`."""
    each = several.split() if isinstance(several, str) else several
    drawn = format_html_join("", "{}", ((card(one),) for one in each))
    return format_html('<span class="card-{}">{}</span>', layout, drawn)


@register.simple_tag
def suit(suit: str) -> SafeString:
    return _in_text("", suit, SUIT_NAMES[suit])


@register.simple_tag
def card_text(card: Card) -> SafeString:
    """A card within a sentence: its rank and its suit's sign."""
    if card == BENNY:
        return format_html('<span class="card-text benny">{}</span>', card_name(card))
    return _in_text(rank_of(card).replace("T", "10"), printed_suit(card), card_name(card))


@register.filter
def with_cards(text: str) -> SafeString:
    """Text in which `[JH]` is drawn as that card, and `**this**` is bold."""
    escaped = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", conditional_escape(text))
    return SafeString(_MARKED_CARD.sub(lambda found: card_text(found[1]), escaped))


def _in_text(rank: str, suit: str, name: str) -> SafeString:
    return format_html(
        '<span class="card-text" data-suit="{}" role="img" aria-label="{}">{}'
        '<svg class="suit" viewBox="-20 -20 40 40" aria-hidden="true">{}</svg></span>',
        suit,
        name,
        rank,
        _drawing(f"suit-{suit}"),
    )


def _face(name: str) -> SafeString:
    return format_html(
        '<svg viewBox="0 0 200 280" aria-hidden="true">{}</svg>', _drawing(f"card-{name}")
    )


def _drawing(name: str) -> SafeString:
    return format_html('<use href="{}#{}"/>', static("web/deck/deck.svg"), name)
