"""What a game must provide, and a match of any game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from games.engine.actions import Action, spell_action, verb_of
from games.engine.cards import Card, Cards, Deal
from games.engine.errors import Illegal, Unreadable
from games.engine.hand import Hand
from games.engine.options import Options, Preset
from games.engine.view import View, Viewer

Scores = tuple[int, ...]


class Game(ABC):
    slug: str
    name: str
    # What its players call a match, a unit of score, and whoever takes the bid.
    match_word: str
    score_word: str
    maker_word: str
    seats: int
    # The fixed sides; a seat that plays for itself is a side of one.
    teams: tuple[tuple[int, ...], ...]
    pack: Cards
    hand_size: int
    verbs: frozenset[str]
    options: type[Options]
    presets: Mapping[str, Preset]

    @abstractmethod
    def begin(self, match: "Match", deal: Deal) -> Hand:
        """The match's next hand, before anyone has spoken."""

    @abstractmethod
    def check_start(self, scores: Scores) -> None:
        """Refuse starting scores that no play could reach."""

    @abstractmethod
    def view(self, hand: Any, viewer: Viewer, /, **of_match: Any) -> View:
        """`hand` is this game's own kind; `of_match` are the view's match-wide fields."""

    def wins_at_target(self, leaders: tuple[int, ...]) -> bool:
        return True

    def deal_out(self, shuffled: Sequence[Card]) -> Deal:
        size, dealt = self.hand_size, self.hand_size * self.seats
        hands = tuple(tuple(shuffled[start : start + size]) for start in range(0, dealt, size))
        return Deal(hands, tuple(shuffled[dealt:]))

    def check_deal(self, deal: Deal) -> None:
        if len(deal.hands) != self.seats:
            raise Illegal(f"{self.name} is dealt to {self.seats} seats, not {len(deal.hands)}.")
        for seat, cards in enumerate(deal.hands):
            if len(cards) != self.hand_size:
                raise Illegal(f"Seat {seat} was dealt {len(cards)} cards, not {self.hand_size}.")
        left_over = len(self.pack) - self.seats * self.hand_size
        if len(deal.rest) != left_over:
            raise Illegal(f"The deal leaves {len(deal.rest)} cards over, not {left_over}.")
        dealt = [card for cards in (*deal.hands, deal.rest) for card in cards]
        for card in dealt:
            if card not in self.pack:
                raise Illegal(f'"{card[:20]}" is not a card in the {self.name} pack.')
            if dealt.count(card) > 1:
                raise Illegal(f"{card} was dealt twice.")


@dataclass(frozen=True, slots=True)
class Match:
    """Hands played to a finish. An immutable value: `deal` and `act` give the next one."""

    game: Game
    options: Options
    first_dealer: int
    start: Scores
    scores: Scores
    hands: tuple[Hand, ...] = ()
    hands_scored: int = 0
    winners: tuple[int, ...] = ()

    @classmethod
    def new(
        cls,
        game: Game,
        options: Mapping[str, Any] | None = None,
        dealer: int = 0,
        start: Sequence[int] | None = None,
    ) -> Self:
        if not 0 <= dealer < game.seats:
            raise Illegal(f"The dealer must be a seat from 0 to {game.seats - 1}.")
        scores = (0,) * game.seats if start is None else tuple(start)
        if len(scores) != game.seats:
            raise Illegal(f"The starting scores must be {game.seats} numbers, one a seat.")
        game.check_start(scores)
        return cls(game, game.options.read(options or {}), dealer, scores, scores)

    @property
    def hand(self) -> Hand:
        """The hand in play, or the last one played."""
        return self.hands[-1]

    @property
    def to_act(self) -> int | None:
        return self.hand.to_act if self.hands else None

    @property
    def next_dealer(self) -> int:
        return (self.first_dealer + len(self.hands)) % self.game.seats

    @property
    def needs_deal(self) -> bool:
        return self.to_act is None and not self.winners

    def legal(self) -> tuple[Action, ...]:
        return self.hand.legal() if self.hands else ()

    def deal(self, deal: Deal) -> Self:
        if self.winners:
            raise Illegal(f"The {self.game.match_word} is already over.")
        if self.to_act is not None:
            raise Illegal("The hand before this one is not finished.")
        self.game.check_deal(deal)
        return replace(self, hands=(*self.hands, self.game.begin(self, deal)))

    def act(self, action: Action, *, subject: str | None = None) -> Self:
        """Take the action for the seat to act. A refusal calls that seat `subject`, if given."""
        legal = self.legal()
        if action not in legal and (action := spell_action(action)) not in legal:
            raise self._refusal(action, subject or f"Seat {self.to_act}")
        hand = self.hand.after(action)
        match = replace(self, hands=(*self.hands[:-1], hand))
        return match._scored(hand.result.changes) if hand.result and hand.result.scored else match

    def view(self, seat: int | None, *, open_cards: bool = False) -> View:
        """What `seat` may know of the latest hand. `open_cards` is for replays alone."""
        return self.game.view(
            self.hand,
            Viewer(seat, open_cards or self.hand.result is not None),
            game=self.game.slug,
            options=self.options,
            hand=len(self.hands) - 1,
            hands_scored=self.hands_scored,
            scores=self.scores,
            winners=self.winners,
        )

    def _refusal(self, action: Action, subject: str) -> Illegal | Unreadable:
        if verb_of(action) not in self.game.verbs:
            return Unreadable(f'"{action[:40]}" is not an action in {self.game.name}.')
        if self.to_act is None:
            return Illegal("The hand is over." if self.hands else "No hand has been dealt.")
        return Illegal(f"{subject} {self.hand.objection(self.to_act, action)}.")

    def _scored(self, changes: Scores) -> Self:
        scores = tuple(score + change for score, change in zip(self.scores, changes, strict=True))
        leaders = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        hands_scored = self.hands_scored + 1
        if self.options.hands:
            over = hands_scored >= self.options.hands
        else:
            over = max(scores) >= self.options.target and self.game.wins_at_target(leaders)
        return replace(
            self, scores=scores, hands_scored=hands_scored, winners=leaders if over else ()
        )
