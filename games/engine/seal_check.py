"""Checks a match's deals against its secret, and the secret against its seal."""

import re
from dataclasses import dataclass

from games.engine import seal
from games.engine.errors import Unreadable
from games.engine.game import Match
from games.engine.result import counted

# Say this with every verdict: a record can be edited in all these ways and still pass.
NOT_CHECKED = (
    "The seal covers only the first dealer and the cards dealt. It does not cover the names, the "
    "house rules, the starting scores, the bids and play, or hands cut off the end."
)


@dataclass(frozen=True, slots=True)
class Finding:
    passed: bool
    text: str


def check(match: Match, secret: object, sealed: object) -> list[Finding]:
    """`sealed` may be only the start of the seal, as much as someone noted down."""
    key = read_secret(secret)
    noted, hashed = _digits("seal", sealed, 8), seal.seal_of(key)
    dealer = seal.first_dealer(match.game, key)
    wrong = [
        str(index + 1)
        for index, hand in enumerate(match.hands)
        if hand.deal != seal.sealed_deal(match.game, key, index)
    ]
    opens = hashed.startswith(noted)
    part = "" if len(noted) == 64 else f"first {len(noted)} digits of the "
    same_dealer = dealer == match.first_dealer
    return [
        Finding(opens, f"The secret's hash {'matches' if opens else 'is not'} the {part}seal."),
        Finding(
            same_dealer, f"The secret gives {'the' if same_dealer else 'another'} first dealer."
        ),
        Finding(
            not wrong,
            f"The secret gives other cards for hand {', '.join(wrong)}."
            if wrong
            else f"The secret gives every card of the {counted(len(match.hands), 'hand')} here.",
        ),
    ]


def read_secret(text: object) -> bytes:
    return bytes.fromhex(_digits("secret", text, 64))


def _digits(name: str, text: object, fewest: int) -> str:
    if not text:
        hint = " It is revealed when the match ends." if name == "secret" else ""
        raise Unreadable(f"There is no {name} to check.{hint}")
    digits = "".join(text.split()).lower().rstrip("….") if isinstance(text, str) else ""
    if not re.fullmatch(f"[0-9a-f]{{{fewest},64}}", digits):
        size = "64" if fewest == 64 else f"{fewest} to 64"
        raise Unreadable(f"The {name} must be {size} hexadecimal digits: 0 to 9 and a to f.")
    return digits
