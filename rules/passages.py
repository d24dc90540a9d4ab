"""The rules pages and the glossary in short pieces, for Help to search."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from html import unescape

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import slugify

from games.catalog import games_with
from games.engine.game import Game
from rules.glossary import TERMS
from rules.guides import guide_to
from rules.templatetags.deck import with_cards

# Our own templates: a heading with an anchor, or a paragraph or item on a line of its own.
_PIECE = re.compile(
    r'<h2 id="([\w-]+)">(.*?)</h2>|^\s*<(?:p|li)(?: data-answers="(.*?)")?>(.*?)</(?:p|li)>', re.M
)


@dataclass(frozen=True, slots=True)
class Passage:
    # The game's name; empty when it holds for all.
    game: str
    title: str
    url: str
    html: SafeString
    # Questions that it answers, each by the fewest words that ask it: "deal first".
    answers: tuple[str, ...] = ()


@cache
def glossary() -> dict[str, Passage]:
    """By the word."""
    page = reverse("rules:glossary")
    return {
        word: Passage(game, word, f"{page}#{slugify(word)}", with_cards(meaning))
        for word, game, meaning in TERMS
    }


@cache
def of_the_rules() -> list[Passage]:
    return [passage for game in games_with("guide").values() for passage in _of_game(game)]


def _of_game(game: Game) -> Iterator[Passage]:
    page, guide = reverse("rules:game", args=[game.slug]), guide_to(game)
    title, url = "How to play", page
    options = game.options.read({})
    context = {"game": game, "options": options, "ranks": guide.ranks(options)}
    for part in ("rules", "sizes", "advice"):
        html = render_to_string(f"rules/{game.slug}/{part}.html", context)
        for anchor, heading, answers, piece in _PIECE.findall(html):
            if anchor:
                title, url = unescape(heading), f"{page}#{anchor}"
            else:
                asked = tuple(filter(None, answers.split(", ")))
                yield Passage(game.name, title, url, SafeString(piece), asked)
