"""Finding articles from a question in the asker's own words. There are dozens, so no index."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from math import log

from help.models import Article

COMMON = frozenset(
    """a about am an and any are as at be been but by can cant could did didnt do does doesnt dont
    for from get got has have he her his how i if im is it its ive just me my of on or our please
    she should so that the them there they this to us want was way we were what whats when
    where which who whos why will with work would you your""".split()  # noqa: SIM905
)
TITLE, KEYWORD, BODY = 6, 4, 1
# How alike a word must be to one in the articles, to be taken as its misspelling.
ALIKE = 0.85


def search(articles: Iterable[Article], question: str) -> list[Article]:
    """Best first. An article far weaker than the best is left out."""
    weights = {each: _weights(each.title, each.keywords, each.body) for each in articles}
    uses = Counter(term for terms in weights.values() for term in terms)
    little = set(words(question)) & COMMON
    asked = _with_pairs([_as_spelt(one, uses) for one in stems(question)]) & uses.keys()
    rarity = {term: log((len(weights) + 1) / uses[term]) ** 2 for term in asked}

    def score(article: Article) -> float:
        # A rare word says more, and the little words decide only between near equals.
        found = sum(weights[article][term] * rarity[term] for term in asked)
        return found * (1 + len(little.intersection(words(article.title))) / 12)

    ranked = sorted(weights, key=score, reverse=True)
    return [article for article in ranked if score(article) > score(ranked[0]) / 4]


def is_about(article: Article, question: str) -> bool:
    """Whether its title and keywords have every word of the question."""
    return set(stems(question)) <= set(stems(f"{article.title} {article.keywords}"))


def _as_spelt(typed: str, known: Counter[str]) -> str:
    """A short word is left alone: one letter away, it is some other word."""
    if typed in known or len(typed) < 5:
        return typed
    return next(iter(get_close_matches(typed, known, 1, ALIKE)), typed)


@lru_cache(500)
def _weights(title: str, keywords: str, body: str) -> Counter[str]:
    phrases = [_with_pairs(stems(phrase)) for phrase in keywords.split(",")]
    weights = Counter(dict.fromkeys(stems(body), BODY))
    named = dict.fromkeys(set().union(*phrases), KEYWORD)
    weights.update(named | dict.fromkeys(_with_pairs(stems(title)), TITLE))
    return weights


def _with_pairs(found: list[str]) -> set[str]:
    """Two words side by side, such as "log out", say more than each of them does."""
    return {*found, *map(" ".join, pairwise(found))}


def words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))


def stems(text: str) -> list[str]:
    return [stem(word) for word in words(text) if word not in COMMON]


def stem(word: str) -> str:
    """Near enough that "inviting" and "invites" find "invite", and "banned" finds "ban"."""
    cut = re.sub(r"(?<=\w{3})(ings?|ions?|ed|es|e|(?<!s)s)$", "", word)
    return re.sub(r"(?<=\w\w)([bdgmnpt])\1$", r"\1", cut)
