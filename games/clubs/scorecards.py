"""Reading and checking the scores that someone enters for a table. Pure."""

import re
from collections.abc import Sequence

from games.clubs import limits
from games.engine.game import Game
from games.engine.result import counted
from games.web.refused import Refused

_WHOLE = re.compile(r"[+-]?\d{1,9}")
# The most that a side can score in a hand of Euchre, and more chips than anyone averages.
POINTS_A_HAND, CHIPS_A_HAND = 4, 8


class Unlikely(Refused):
    """Probably a slip. It is taken if the sender says that they are sure."""


def whole_numbers(words: Sequence[str], seats: int, what: str) -> list[int]:
    if len(words) != seats:
        raise _invalid(f"This table needs {seats} {what}, one a seat, not {len(words)}.")
    numbers = []
    for word in ("".join(word.split()).replace("−", "-").replace("–", "-") for word in words):
        if not word.strip("+-"):
            raise _invalid(f"One of the {what} is missing. Put 0 for none.")
        if not _WHOLE.fullmatch(word) or abs(int(word)) > limits.HIGHEST_SCORE:
            most = limits.HIGHEST_SCORE
            raise _invalid(f"“{word[:20]}” is not a whole number of at most {most:,}.")
        numbers.append(int(word))
    return numbers


def check(
    game: Game, names: Sequence[str], scores: list[int], loners: list[int] | None, *, zero_sum: bool
) -> None:
    """Partners score points together. Chips only change hands, unless a hall gives points."""
    if len(game.teams) == game.seats:
        if zero_sum and (off := sum(scores)):
            more = "won than lost" if off > 0 else "lost than won"
            raise _invalid(
                f"The chips must sum to zero, and these come to {off:+}: {abs(off)} more {more}."
            )
        return
    for one, other in game.teams:
        if scores[one] != scores[other]:
            raise _invalid(
                f"{names[one]} and {names[other]} are partners, so they must have the same "
                f"score, not {scores[one]} and {scores[other]}."
            )
        if scores[one] < 0:
            raise _invalid(f"A score in {game.name} cannot be below zero.")
        made = (loners[one], loners[other]) if loners else (0, 0)
        if min(made) < 0:
            raise _invalid("A count of loners cannot be below zero.")
        if 4 * sum(made) > scores[one]:
            raise _invalid(
                f"A loner made is 4 points, so {names[one]} and {names[other]} cannot have "
                f"made {sum(made)} with a score of {scores[one]}."
            )


def question(game: Game, scores: list[int], hands: int | None, target: int | None) -> None:
    """A round is so many hands, or else is played to the target."""
    partners, high = len(game.teams) < game.seats, max(scores, key=abs)
    if hands:
        most = hands * (POINTS_A_HAND if partners else CHIPS_A_HAND)
        length = f"in {counted(hands, 'hand')}"
    else:
        most, length = (target or 0) + POINTS_A_HAND - 1, f"in a round played to {target}"
    if abs(high) > most:
        doubt = f"The most that a side can score {length} is {most}."
        doubt = doubt if partners else f"That is a lot of chips {length}."
        raise Unlikely(f"Is {high} right? {doubt}", "invalid")


def question_knock_out(scores: list[int]) -> None:
    if len({*scores}) == 1:
        doubt = "Play one more hand and add it on, or else the higher seed wins."
        raise Unlikely(f"Level at {scores[0]}? {doubt}", "invalid")


def _invalid(message: str) -> Refused:
    return Refused(message, "invalid")
