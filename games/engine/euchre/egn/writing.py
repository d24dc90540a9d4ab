"""From a match to an EGN document."""

from collections.abc import Iterable, Sequence
from typing import Any

from games.engine.cards import HIGH, Card
from games.engine.errors import RulesError
from games.engine.euchre.egn.cards import spelled
from games.engine.euchre.egn.exchanges import write_exchanges
from games.engine.euchre.egn.fields import BIDDING, FILE_TYPE, MOST_DEALS, PLAY
from games.engine.euchre.egn.ruleset import write_ruleset
from games.engine.euchre.hand import EuchreHand
from games.engine.euchre.options import EuchreOptions
from games.engine.game import Match
from games.engine.hand import Hand
from games.engine.notation import Document

VERSION = "1.4"
LONGEST_NAME = 64


def write(match: Match, players: Sequence[str]) -> Document:
    assert isinstance(match.options, EuchreOptions)
    if match.options.cutthroat:
        raise RulesError("EGN cannot hold Euchre for three. Download the record instead.")
    if len(match.hands) > MOST_DEALS:
        raise RulesError(f"EGN holds {MOST_DEALS} deals, and this match has {len(match.hands)}.")
    metadata = {
        "players": [name[:LONGEST_NAME] for name in players],
        "initialScore": list(match.start[:2]),
        "ruleset": write_ruleset(match.options),
    }
    if match.winners:
        metadata["finalScore"] = list(match.scores[:2])
    return {
        "fileType": FILE_TYPE,
        "version": VERSION,
        "metadata": metadata,
        "deals": [_deal(number, hand) for number, hand in enumerate(match.hands)],
    }


def _deal(number: int, hand: Hand) -> Document:
    assert isinstance(hand, EuchreHand)
    phases = [_bidding(hand)]
    tricks = [trick.plays for trick in hand.tricks] + ([hand.trick] if hand.trick else [])
    if tricks:
        cards = [_spelled(play.card for play in plays) for plays in tricks]
        phases.append({"phaseNumber": 1, "type": PLAY, "tricks": cards})
    return {
        "dealNumber": number,
        "initialState": {
            "dealer": hand.dealer,
            "upCard": spelled(hand.upcard),
            "playerCards": [_spelled(cards) for cards in hand.deal.hands],
        },
        "phases": phases,
    }


def _bidding(hand: EuchreHand) -> Document:
    calls = []
    for bid in hand.bids:
        verb, *words = bid.action.split()
        if verb == "pass":
            calls.append("Pass")
        elif verb != "swap":
            calls.append("Order" if verb == "order" else _call(words[0]))
            break
    phase: dict[str, Any] = {
        "phaseNumber": 0,
        "type": BIDDING,
        "calls": calls,
        "isAlone": hand.alone,
    }
    if hand.discard:
        phase["discard"] = spelled(hand.discard)
    if hand.lone_defender is not None:
        phase["aloneDefender"] = hand.lone_defender
    if exchanges := write_exchanges(hand):
        phase["cardExchanges"] = exchanges
    return phase


def _call(trump: str) -> str:
    return "n" if trump == HIGH else trump.lower()


def _spelled(cards: Iterable[Card]) -> list[str]:
    return [spelled(card) for card in cards]
