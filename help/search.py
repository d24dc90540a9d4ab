"""Finding articles from a question in the asker's own words. There are dozens, so no index."""

import re
from collections.abc import Iterable

from help.models import Article

COMMON = frozenset(
    """a about am an and are at be can cant could did do does dont for how i im in is it me my of
    on or the there this to was we what when where who why with you your""".split()  # noqa: SIM905
)
TITLE, KEYWORD, BODY = 5, 4, 1


def search(articles: Iterable[Article], question: str) -> list[Article]:
    """Best first. An article far weaker than the best is left out."""
    asked = _stems(question)
    scored = [(_score(article, asked), article) for article in articles]
    best = max((score for score, _ in scored), default=0)
    ranked = sorted(scored, key=lambda pair: -pair[0])
    return [article for score, article in ranked if score > best / 3]


def _score(article: Article, asked: set[str]) -> int:
    parts = ((TITLE, article.title), (KEYWORD, article.keywords), (BODY, article.body))
    return sum(weight * len(asked & _stems(text)) for weight, text in parts)


def _stems(text: str) -> set[str]:
    """Near enough that "inviting", "invited" and "invites" all find "invite"."""
    words = re.findall(r"\w+", re.sub("['’]", "", text.casefold()))
    return {re.sub(r"(?<=\w{3})(ing|ion|ed|es|e|s)$", "", w) for w in words if w not in COMMON}
