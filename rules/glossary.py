"""The words that players use."""

import re
from typing import NamedTuple

from games.catalog import games_with
from rules.guides import guide_to


class Term(NamedTuple):
    word: str
    # The game it belongs to; empty when it belongs to all.
    game: str
    meaning: str


_SHARED = {
    "Alone": "Playing without a partner, for a bigger reward. Also a loner.",
    "Dealer": "The player who bids last. The deal moves one seat to the left after every hand.",
    "Defenders": "The players against whoever made trump or picked.",
    "Follow suit": "To play a card of the suit that was led. You must if you can.",
    "Hand": "One deal, played out and scored. Also the cards you hold.",
    "Lead": "The first card of a trick. Whoever takes a trick leads to the next.",
    "Misdeal": "A house rule: a hand is thrown in when someone is dealt nothing of any use.",
    "Play it out": "To have the table play the last cards, once they cannot change the score.",
    "Renege": "To fail to follow suit when you could have. The table here will not let you.",
    "Sit out": "To miss a hand: a loner’s partner does, and so do some when six or seven play.",
    "Stick the dealer": "The dealer may not pass when everyone else has.",
    "The rest are mine": "A claim: show your cards and end the hand, when nobody can beat them.",
    "Throw off": "To play a card that neither follows suit nor trumps. Also to slough.",
    "Thrown in": "A hand that nobody plays, as when everybody passes. The deal moves on.",
    "Trick": "One card from each player. The best card takes it.",
    "Trump": "The suit that beats all the others. A trump never counts as its printed suit.",
    "Void": "Holding no card of a suit, and so free to trump it.",
}
_OWN = {game.name: guide_to(game).terms for game in games_with("guide").values()}

TERMS = sorted(
    Term(word, game, meaning)
    for game, terms in {"": _SHARED, **_OWN}.items()
    for word, meaning in terms.items()
)


# As in "order it up".
_BETWEEN = " (it |me |him |her |them )?"


def terms_in(text: str) -> list[Term]:
    """The terms that a text mentions, as they stand or with an ending: "schmearing", "bowers"."""
    rest, found = _plain(text), []
    # The longest first, so that "left bower" is not also "bower".
    for term in sorted(TERMS, key=lambda term: -len(term.word)):
        words = [rf"{word}(s|ed|ing)?" for word in _plain(term.word).removeprefix("the ").split()]
        rest, times = re.subn(rf"\b{_BETWEEN.join(words)}\b", "", rest)
        if times:
            found.append(term)
    return sorted(found)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))
