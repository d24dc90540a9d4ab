"""Answering a question about a game from its rules and the glossary."""

from collections import Counter
from functools import cache
from math import log

from help.search import as_spelt, stems, with_pairs
from rules import passages
from rules.glossary import terms_in
from rules.passages import Passage

# They make a question of the other words, and say nothing themselves.
ASKING = frozenset(stems("mean meaning many much called happens need rule allowed goes go player"))
# The share of a question's words that a passage must have, to be taken as its answer.
ENOUGH = 0.75
IN_THE_TITLE = 1.5


def search_rules(question: str) -> list[Passage]:
    """The glossary's words that it uses, or else the best passage for each game."""
    known = _uses()
    named = {game for game in _games() if game.casefold() in question.casefold()}
    ignored = ASKING.union(*map(stems, named))
    asked = [as_spelt(stem, known) for stem in stems(question) if stem not in ignored]
    words = [passages.glossary()[term.word] for term in terms_in(question)]
    if {stem for one in words for stem in stems(one.title)} >= set(asked):
        return words
    ranked = sorted(_weights(), key=lambda passage: -_score(passage, asked))
    fitting = [one for one in ranked if _covers(one, asked)]
    best = [
        next((one for one in fitting if one.game in (game, "")), None)
        for game in _games()
        if game in named or not named
    ]
    return list(dict.fromkeys(filter(None, best))) or words


def _covers(passage: Passage, asked: list[str]) -> bool:
    return sum(stem in _weights()[passage] for stem in asked) >= ENOUGH * len(asked)


def _score(passage: Passage, asked: list[str]) -> float:
    """A rare word says more, and of two equal passages the shorter is more to the point."""
    weights, uses = _weights()[passage], _uses()
    terms = with_pairs(asked) & weights.keys()
    found = sum(weights[term] * log(len(_weights()) / uses[term]) for term in terms)
    return found - len(weights) / 100


@cache
def _weights() -> dict[Passage, dict[str, float]]:
    return {
        one: dict.fromkeys(with_pairs(stems(one.text)), 1.0)
        | dict.fromkeys(with_pairs(stems(one.title)), IN_THE_TITLE)
        for one in (*passages.of_the_rules(), *passages.glossary().values())
    }


@cache
def _uses() -> Counter[str]:
    return Counter(term for terms in _weights().values() for term in terms)


@cache
def _games() -> list[str]:
    return list(dict.fromkeys(one.game for one in passages.of_the_rules()))
