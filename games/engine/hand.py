"""One deal, played out: what every game's hand has and does."""

from abc import ABCMeta, abstractmethod
from functools import cache
from typing import Self

from msgspec import Struct, StructMeta
from msgspec.structs import replace

from games.engine.actions import Action, Turn, cards_of, verb_of
from games.engine.cards import SUIT_NAMES, Card, Cards, Deal, card_name, card_names, listed, without
from games.engine.result import Result, named
from games.engine.tricks import Play, Ranking, Trick

MISDEAL = "misdeal"
PLAY = "play"
OVER = "over"


class AbstractStruct(StructMeta, ABCMeta):
    """Lets a struct have abstract methods."""


class Hand(Struct, frozen=True, kw_only=True, metaclass=AbstractStruct):
    """An immutable value: `after` gives the next one. It holds every secret."""

    deal: Deal
    dealer: int
    phase: str
    to_act: int | None
    held: tuple[Cards, ...]
    # What each held as the first card was led, once it has been.
    held_at_lead: tuple[Cards, ...] = ()
    # The seats that play to no trick: not dealt in, or sent out by a partner who goes alone.
    sitting_out: tuple[int, ...] = ()
    # Everything said or done before the first lead.
    bids: tuple[Turn, ...] = ()
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Play, ...] = ()
    result: Result | None = None

    @property
    @abstractmethod
    def ranking(self) -> Ranking: ...

    @property
    def open_ranking(self) -> Ranking:
        """The ranking as everyone knows it, where `ranking` holds a secret."""
        return self.ranking

    @abstractmethod
    def legal_bids(self, seat: int) -> list[Action]: ...

    @abstractmethod
    def after_bid(self, seat: int, action: Action) -> Self: ...

    @abstractmethod
    def score(self) -> Result:
        """The result, once the last trick is taken."""

    def is_misdeal(self, dealt: Cards) -> bool:
        """Whether, under the rules being played, a seat dealt these has the hand thrown in."""
        return False

    def opened(self) -> Self:
        """As dealt; or with the first seat from the dealer's left that has a misdeal to act."""
        seats = len(self.held)
        for seat in ((self.dealer + step) % seats for step in range(1, seats + 1)):
            if self.held[seat] and self.is_misdeal(self.held[seat]):
                return replace(self, phase=MISDEAL, to_act=seat)
        return self

    @property
    def acts_unseen(self) -> bool:
        """Whether the seat to act must do so before looking at its cards."""
        return False

    def is_out(self, seat: int) -> bool:
        """Whether the seat sits out, and has nothing left to do in this hand."""
        return seat in self.sitting_out

    @property
    def tricks_are_wanted(self) -> bool:
        """Whether taking all the rest is never worse than losing some."""
        return True

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that play to a trick."""
        return _playing(len(self.held), self.sitting_out)

    @property
    def turns(self) -> tuple[Turn, ...]:
        plays = [play for trick in self.tricks for play in trick.plays] + list(self.trick)
        return self.bids + tuple(Turn(play.seat, f"play {play.card}") for play in plays)

    @property
    def taken(self) -> tuple[int, ...]:
        """Tricks taken, a count a seat."""
        taken = [0] * len(self.held)
        for trick in self.tricks:
            taken[trick.winner] += 1
        return tuple(taken)

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that is playing."""
        return _left_of(seat, self.playing)

    def playable(self, seat: int) -> Cards:
        cards = self.held[seat]
        return self.ranking.followers(cards, self.trick[0].card) if self.trick else cards

    def legal(self) -> tuple[Action, ...]:
        if self.to_act is None:
            return ()
        if self.phase == PLAY:
            return tuple(sorted([f"play {card}" for card in self.playable(self.to_act)]))
        if self.phase == MISDEAL:
            # It is no choice: to ask only those who qualify would tell what they hold.
            return (MISDEAL,)
        return tuple(sorted(self.legal_bids(self.to_act)))

    def after(self, action: Action) -> Self:
        """The hand after an action from `legal`. `Match.act` is the way in that checks."""
        seat = self.to_act
        assert seat is not None
        if self.phase == PLAY:
            return self._after_play(seat, action.removeprefix("play "))
        hand = replace(self, bids=(*self.bids, Turn(seat, action)))
        return hand._misdealt(seat) if self.phase == MISDEAL else hand.after_bid(seat, action)

    def duty(self, seat: int, card: Card) -> str:
        """Why a held card is not playable, worded to follow "You" or "Seat 2"."""
        return f"must follow {SUIT_NAMES[self.ranking.suit[self.trick[0].card]]}"

    def objection(self, seat: int, action: Action) -> str:
        """Why an action is not legal, worded to follow "You" or "Seat 2"."""
        legal, verb, cards = self.legal(), verb_of(action), cards_of(action)
        choices = [choice for choice in legal if verb_of(choice) == verb]
        if not choices:
            verbs = listed(sorted({f'"{verb_of(choice)}"' for choice in legal}), "or")
            return f'cannot "{verb}" now, only {verbs}'
        if verb != "call":
            for card in cards:
                if card not in self.held[seat]:
                    return f"cannot {verb} the {card_name(card)} without holding it"
                if cards.count(card) > 1:
                    return f"cannot {verb} the {card_name(card)} twice"
        if cards and action == f"play {cards[0]}":
            return self.duty(seat, cards[0])
        some = listed([f'"{choice}"' for choice in choices[:6]], "or")
        return f'cannot "{action[:40]}", only {"such as " if choices[6:] else ""}{some}'

    def holding(self, seat: int, cards: Cards) -> tuple[Cards, ...]:
        """`held`, with one seat's cards replaced."""
        return (*self.held[:seat], cards, *self.held[seat + 1 :])

    def ended(self, result: Result) -> Self:
        return replace(self, phase=OVER, to_act=None, result=result)

    def _misdealt(self, seat: int) -> Self:
        shown = f"{named([seat])} showed {card_names(self.ranking.sort(self.held[seat]))}."
        return self.ended(Result.thrown_in("A misdeal", shown, len(self.held), MISDEAL))

    def _after_play(self, seat: int, card: Card) -> Self:
        held = self.holding(seat, without(self.held[seat], card))
        plays = (*self.trick, Play(seat, card))
        if len(plays) < len(self.playing):
            at_lead, to_act = self.held_at_lead or self.held, self.left_of(seat)
            return replace(self, held=held, held_at_lead=at_lead, trick=plays, to_act=to_act)
        winner = self.ranking.winning(plays).seat
        tricks = (*self.tricks, Trick(plays, winner))
        hand = replace(self, held=held, trick=(), tricks=tricks, to_act=winner)
        return hand if held[winner] else hand.ended(hand.score())


@cache
def _playing(seats: int, sitting_out: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in range(seats) if seat not in sitting_out)


@cache
def _left_of(seat: int, playing: tuple[int, ...]) -> int:
    return next((other for other in playing if other > seat), playing[0])
