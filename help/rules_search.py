"""Answering a question about a game from its rules and the glossary."""

from help.search import stem, stems, words
from rules import passages
from rules.glossary import terms_in
from rules.passages import Passage

# They make a question of the other words, and say nothing themselves.
ASKING = frozenset(stems("mean meaning many much called happens need rule allowed"))


def search_rules(question: str) -> list[Passage]:
    """A passage for each game that answers it; failing that, the glossary's words that it uses.

    A wrong rule is worse than none, so a passage that only shares some of its words is no answer.
    """
    games = {one.game for one in passages.of_the_rules()}
    named = {game for game in games if game.casefold() in words(question)}
    about = [one for one in passages.of_the_rules() if not named or one.game in named]
    asked = set(stems(question)) - ASKING.union(*map(stems, named))
    if answers := _answering(about, question):
        return answers
    if named and not asked:
        return _one_a_game(about)
    terms = [passages.glossary()[term.word] for term in terms_in(question)]
    nothing_else = asked <= {part for term in terms for part in stems(term.title)}
    # A word of every game, such as "hand", is seldom what a longer question is about.
    return [term for term in terms if term.game or nothing_else]


def _answering(about: list[Passage], question: str) -> list[Passage]:
    said = set(map(stem, words(question)))

    def words_matched(passage: Passage) -> int:
        phrases = [set(map(stem, words(phrase))) for phrase in passage.answers]
        return max((len(phrase) for phrase in phrases if phrase <= said), default=0)

    return _one_a_game(sorted(filter(words_matched, about), key=words_matched, reverse=True))


def _one_a_game(best_first: list[Passage]) -> list[Passage]:
    best = {one.game: one for one in reversed(best_first)}
    return [best[game] for game in sorted(best)]
