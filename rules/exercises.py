"""Short questions for learners. They are written without answers: the engine gives those."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from games.engine.actions import Action, cards_of
from games.engine.cards import Card, Cards, Deal
from games.engine.game import Game, Match
from games.engine.tricks import Play, Ranking


def dealt(game: Game, hands: Sequence[str], rest: str, dealer: int) -> Match:
    """A Standard match, dealt these cards. Short hands are filled from what is left of the pack."""
    named = " ".join([*hands, rest]).split()
    spare = (card for card in game.pack if card not in named)

    def filled(cards: list[Card], size: int) -> Cards:
        return (*cards, *(next(spare) for _ in range(size - len(cards))))

    held = tuple(filled(hand.split(), game.hand_size) for hand in hands)
    deal = Deal(held, (*rest.split(), *spare))
    return Match.new(game, dealer=dealer).deal(deal)


@dataclass(frozen=True, slots=True)
class WhichWins:
    question: ClassVar[str] = "Which card wins?"
    pick_several: ClassVar[bool] = False

    situation: str
    ranking: Ranking
    trick: str
    why: str

    @property
    def cards(self) -> Cards:
        return tuple(self.trick.split())

    @property
    def answer(self) -> Cards:
        plays = tuple(Play(seat, card) for seat, card in enumerate(self.cards))
        return (self.ranking.winning(plays).card,)


@dataclass(frozen=True, slots=True)
class WhatMayYouPlay:
    question: ClassVar[str] = "What may you play?"
    pick_several: ClassVar[bool] = True

    situation: str
    deal: Match
    actions: tuple[Action, ...]
    why: str

    @property
    def position(self) -> Match:
        match = self.deal
        for action in self.actions:
            match = match.act(action)
        return match

    @property
    def cards(self) -> Cards:
        """In the order written: sorting by trump would give the answer away."""
        match = self.position
        assert match.to_act is not None
        return match.hand.held[match.to_act]

    @property
    def answer(self) -> Cards:
        return tuple(cards_of(action)[0] for action in self.position.legal())


Exercise = WhichWins | WhatMayYouPlay
