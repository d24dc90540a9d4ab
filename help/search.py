"""Finding articles from a question in the asker's own words. There are dozens, so no index."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from math import log

from help.models import Article

COMMON = frozenset(
    """a about am an and are at be can cant could did do does dont for get got have how i im in is
    it me my of on or the there this to was we what when where who why with you your""".split()  # noqa: SIM905
)
TITLE, KEYWORD, BODY = 5, 4, 1
# How alike a word must be to one in the articles, to be taken as its misspelling.
ALIKE = 0.85


def search(articles: Iterable[Article], question: str) -> list[Article]:
    """Best first. An article far weaker than the best is left out."""
    weights = {article: _weights(article) for article in articles}
    uses = Counter(stem for stems in weights.values() for stem in stems)
    words = _words(question)
    asked = {_as_spelt(stem, uses) for stem in _stems(words)} & uses.keys()

    def score(article: Article) -> float:
        # A rare word says more, and the little words decide only between near equals.
        found = sum(weights[article][stem] * log(1 + len(weights) / uses[stem]) for stem in asked)
        return found * (1 + len(words & _words(article.title) & COMMON) / 4)

    ranked = sorted(weights, key=score, reverse=True)
    return [article for article in ranked if score(article) > score(ranked[0]) / 3]


def _as_spelt(stem: str, known: Counter[str]) -> str:
    """A short word is left alone: one letter away, it is some other word."""
    if stem in known or len(stem) < 5:
        return stem
    return next(iter(get_close_matches(stem, known, 1, ALIKE)), stem)


def _weights(article: Article) -> Counter[str]:
    weights: Counter[str] = Counter()
    for weight, text in ((TITLE, article.title), (KEYWORD, article.keywords), (BODY, article.body)):
        weights.update(dict.fromkeys(_stems(_words(text)), weight))
    return weights


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))


def _stems(words: set[str]) -> set[str]:
    """Near enough that "inviting", "invited" and "invites" all find "invite"."""
    return {re.sub(r"(?<=\w{3})(ing|ion|ed|es|e|(?<!s)s)$", "", word) for word in words - COMMON}
