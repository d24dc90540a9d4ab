"""What a game must provide, and a match of any game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from games.engine.actions import Action, spell_action, verb_of
from games.engine.cards import Card, Deal
from games.engine.errors import Illegal, Unreadable
from games.engine.hand import Hand
from games.engine.options import Options, Preset
from games.engine.unseen import Unseen
from games.engine.view import Fields, View, Viewer

Scores = tuple[int, ...]
# What earlier hands leave to the next one, such as `{"doublers": 1}`. Nothing is listed at zero.
Carried = Mapping[str, int]


class Game(ABC):
    """A game with one pack, dealt one way. `for_options` gives the same game with another."""

    slug: str
    name: str
    # What its players call a match, a unit of score, and whoever takes the bid.
    match_word: str
    score_word: str
    maker_word: str
    verbs: frozenset[str]
    options: type[Options]
    view_type: type[View]
    presets: Mapping[str, Preset]
    # The names in a `Carried`.
    carries: tuple[str, ...] = ()

    def __init__(self, options: Options) -> None:
        self.seats, self.pack, self.hand_size = options.seats, options.pack, options.hand_size
        self.deal_options = options.for_the_deal()
        # A seat that plays for itself is a team of one.
        self.teams: tuple[tuple[int, ...], ...] = tuple((seat,) for seat in range(self.seats))

    @classmethod
    def for_options(cls, options: Options) -> "Game":
        """One object for all the options that deal alike."""
        return cls._dealt(**options.for_the_deal())

    @classmethod
    @cache
    def sized(cls, seats: int) -> "Game":
        """With the Standard pack for that many."""
        return cls.for_options(cls.options.read({"seats": seats}))

    @classmethod
    @cache
    def _dealt(cls, **chosen: Any) -> "Game":
        return cls(cls.options(**chosen))

    @property
    def sizes(self) -> tuple[int, ...]:
        """Every number of seats that the game is played by."""
        choices = self.options.rules()["seats"].choices
        return tuple(seats for seats in choices if isinstance(seats, int))

    @abstractmethod
    def begin(self, match: "Match", deal: Deal) -> Hand:
        """The match's next hand, before anyone has spoken."""

    @abstractmethod
    def check_start(self, scores: Scores) -> None:
        """Refuse starting scores that no play could reach."""

    @abstractmethod
    def common_fields(self, hand: Any) -> Fields:
        """Those of a view that are the same for everyone. `hand` is this game's own kind."""

    @abstractmethod
    def own_fields(self, hand: Any, viewer: Viewer) -> Fields:
        """Those that depend on who is looking."""

    def left_by(self, hand: Any) -> Carried:
        """What a finished hand leaves to the next."""
        return {}

    def wins_at_target(self, leaders: tuple[int, ...]) -> bool:
        return True

    def unseen(self, view: Any) -> Unseen | None:
        """Where the other cards may be, for the seat on lead. Without this nobody can claim."""
        return None

    def is_decided(self, hand: Any) -> bool:
        """During play: whether what is public proves that the rest cannot change the score."""
        return False

    def rules_in_play(self, hand: Any, seat: int | None) -> Mapping[str, object]:
        """Whether each house rule, if it is in force, matters now, by what that seat can see."""
        return {}

    def preset_of(self, options: Options) -> Preset | None:
        """The preset that these rules are, whatever the length of match and the size of table."""
        style, seats = options.style(), options.seats
        same = (one for one in self.presets.values() if one.options.at_size(seats).style() == style)
        return next(same, None)

    def dealt_in(self, dealer: int) -> tuple[int, ...]:
        """The seats that get cards, from the dealer's left."""
        return (*range(dealer + 1, self.seats), *range(dealer + 1))

    def next_in(self, dealer: int) -> tuple[int, ...]:
        """For each seat, how many deals after this dealer's it gets cards: 0 if it does now."""
        return _next_in(self, dealer)

    def deal_out(self, shuffled: Sequence[Card], dealer: int = 0) -> Deal:
        """Cut the pack among the seats that play, lowest seat first."""
        size, seats = self.hand_size, sorted(self.dealt_in(dealer))
        cuts = {seat: tuple(shuffled[n * size : (n + 1) * size]) for n, seat in enumerate(seats)}
        hands = tuple(cuts.get(seat, ()) for seat in range(self.seats))
        return Deal(hands, tuple(shuffled[len(seats) * size :]))

    def check_deal(self, deal: Deal, dealer: int) -> None:
        if len(deal.hands) != self.seats:
            raise Illegal(f"{self.name} is dealt to {self.seats} seats, not {len(deal.hands)}.")
        dealt_in = self.dealt_in(dealer)
        for seat, cards in enumerate(deal.hands):
            if seat not in dealt_in and cards:
                raise Illegal(f"Seat {seat} sits out when seat {dealer} deals, and gets no cards.")
        for seat in sorted(dealt_in):
            if (count := len(deal.hands[seat])) != self.hand_size:
                raise Illegal(f"Seat {seat} was dealt {count} cards, not {self.hand_size}.")
        left_over = len(self.pack) - len(dealt_in) * self.hand_size
        if len(deal.rest) != left_over:
            raise Illegal(f"The deal leaves {len(deal.rest)} cards over, not {left_over}.")
        dealt = [card for cards in (*deal.hands, deal.rest) for card in cards]
        for card in dealt:
            if card not in self.pack:
                raise Illegal(f'"{card[:20]}" is not a card in the {self.name} pack.')
            if dealt.count(card) > 1:
                raise Illegal(f"{card} was dealt twice.")


@cache
def _next_in(game: Game, dealer: int) -> tuple[int, ...]:
    deals = [game.dealt_in((dealer + later) % game.seats) for later in range(game.seats)]
    return tuple(
        next(later for later, seats in enumerate(deals) if seat in seats)
        for seat in range(game.seats)
    )


class Match(Struct, frozen=True):
    """Hands played to a finish. An immutable value: `deal` and `act` give the next one."""

    # With this match's size and pack.
    game: Game
    options: Options
    first_dealer: int
    start: Scores
    scores: Scores
    # Into the first hand, from a match that this one is taken out of.
    carried: Carried
    hands: tuple[Hand, ...] = ()
    hands_scored: int = 0
    winners: tuple[int, ...] = ()
    # Played "until we stop", with the end not yet called. `options.hands` is the most allowed.
    open_ended: bool = False
    # Once the end is called: how many deals there are to be, thrown-in ones included.
    last_deal: int | None = None
    # Other tables play the same deals, so one that is thrown in is never made up for.
    duplicate: bool = False

    @classmethod
    def new(
        cls,
        game: Game,
        options: Mapping[str, Any] | None = None,
        dealer: int = 0,
        start: Sequence[int] | None = None,
        *,
        carried: Carried | None = None,
        open_ended: bool = False,
    ) -> Self:
        """The options decide the size and the pack, whichever `game` has."""
        rules = game.options.read(options or {})
        if open_ended:
            rules = rules.lasting(_most_hands(rules))
        game = game.for_options(rules)
        if not 0 <= dealer < game.seats:
            raise Illegal(f"The dealer must be a seat from 0 to {game.seats - 1}.")
        scores = (0,) * game.seats if start is None else tuple(start)
        if len(scores) != game.seats:
            raise Illegal(f"The starting scores must be {game.seats} numbers, one a seat.")
        game.check_start(scores)
        for name, count in (carried or {}).items():
            if name not in game.carries:
                raise Unreadable(f'No hand of {game.name} leaves "{name[:40]}" to the next.')
            if type(count) is not int or count < 1:
                raise Unreadable(f'The "{name}" carried must be a whole number above zero.')
        return cls(game, rules, dealer, scores, scores, dict(carried or {}), open_ended=open_ended)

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

    @property
    def hands_left(self) -> int | None:
        """Hands still to be scored, any in play included. None while no number is set."""
        if self.options.hands is None or self.open_ended:
            return None
        return self.options.hands - self.hands_scored

    def carried_into(self, number: int) -> Carried:
        """What the hand of that index, which may be the next one, begins with."""
        return self.game.left_by(self.hands[number - 1]) if number else self.carried

    def legal(self) -> tuple[Action, ...]:
        return self.hand.legal() if self.hands else ()

    def deal_out(self, shuffled: Sequence[Card]) -> Deal:
        """The next hand's deal, from a pack in that order."""
        return self.game.deal_out(shuffled, self.next_dealer)

    def deal(self, deal: Deal) -> Self:
        self._check_not_over()
        if self.to_act is not None:
            raise Illegal("The hand before this one is not finished.")
        self.game.check_deal(deal, self.next_dealer)
        return replace(self, hands=(*self.hands, self.game.begin(self, deal).opened()))

    def act(self, action: Action, *, subject: str | None = None) -> Self:
        """Take the action for the seat to act. A refusal calls that seat `subject`, if given."""
        legal = self.legal()
        if action not in legal and (action := spell_action(action)) not in legal:
            raise self._refusal(action, subject or f"Seat {self.to_act}")
        hand = self.hand.after(action)
        match = replace(self, hands=(*self.hands[:-1], hand))
        if hand.result is None:
            return match
        if hand.result.scored:
            return match._scored(hand.result.changes)
        return match._thrown_in(self.last_deal) if self.last_deal else match

    def as_duplicate(self, deals: int | None = None) -> Self:
        """So many deals, or `options.hands`, and no more, however many of them are thrown in."""
        if self.options.hands is None:
            raise Illegal("Duplicate is played for a number of hands.")
        deals = deals or self.options.hands
        return replace(self._lasting(deals, deals), duplicate=True)

    def last_hand(self) -> Self:
        """End with the hand in play; between hands, with the next."""
        return self._ending_with(len(self.hands) + self.needs_deal)

    def last_round(self) -> Self:
        """End with the first hand, this or a later one, after which all have dealt as often."""
        deals = len(self.hands) + self.needs_deal
        return self._ending_with(deals + -deals % self.game.seats)

    def call_time(self) -> Self:
        """End with the hand in play; after a hand that scored, at once."""
        result = self.hand.result if self.hands else None
        if result and not result.scored and self.duplicate:
            return self._thrown_in(len(self.hands))
        if not (result and result.scored):
            return self.last_hand()
        return self._lasting(self.hands_scored, len(self.hands))._judged()

    def positions(self, number: int) -> Iterator[Self]:
        """The match after that hand's deal and after each of its actions. No other is replayed."""
        earlier, hand = self.hands[:number], self.hands[number]
        scored = [one.result.changes for one in earlier if one.result and one.result.scored]
        scores = tuple(map(sum, zip(self.start, *scored, strict=True)))
        before = replace(self, hands=earlier, scores=scores, hands_scored=len(scored), winners=())
        yield (position := before.deal(hand.deal))
        for turn in hand.turns:
            yield (position := position.act(turn.action))

    def view(self, seat: int | None, *, open_cards: bool = False) -> View:
        """What `seat` may know of the latest hand. `open_cards` is for replays alone."""
        own = self.own_fields(seat, open_cards=open_cards)
        return self.game.view_type(**self.common_fields(), **own)

    def common_fields(self) -> Fields:
        """The part of a view that every seat shares, so that a table can build it once."""
        game, hand = self.game, self.hand
        return {
            "game": game.slug,
            "teams": game.teams,
            "hand_size": game.hand_size,
            "dealt_in": game.dealt_in(hand.dealer),
            "next_in": game.next_in(hand.dealer),
            "hands_left": self.hands_left,
            "open_ended": self.open_ended,
            "options": self.options,
            "hand": len(self.hands) - 1,
            "hands_scored": self.hands_scored,
            "scores": self.scores,
            "winners": self.winners,
            **game.common_fields(hand),
        }

    def own_fields(self, seat: int | None, *, open_cards: bool = False) -> Fields:
        hand = self.hand
        return self.game.own_fields(hand, Viewer(seat, open_cards or hand.result is not None))

    def _refusal(self, action: Action, subject: str) -> Illegal | Unreadable:
        if verb_of(action) not in self.game.verbs:
            return Unreadable(f'"{action[:40]}" is not an action in {self.game.name}.')
        if self.to_act is None:
            return Illegal("The hand is over." if self.hands else "No hand has been dealt.")
        return Illegal(f"{subject} {self.hand.objection(self.to_act, action)}.")

    def _check_not_over(self) -> None:
        if self.winners:
            raise Illegal(f"The {self.game.match_word} is already over.")

    def _thrown_in(self, last_deal: int) -> Self:
        match = self._ending_with(last_deal)
        over = self.duplicate and len(self.hands) >= last_deal
        return replace(match, winners=self._leaders()) if over else match

    def _ending_with(self, last_deal: int) -> Self:
        # A record ends on a hand that scored, so a last hand that is thrown in is dealt again.
        finished = len(self.hands) - (self.to_act is not None)
        return self._lasting(self.hands_scored + max(last_deal - finished, 1), last_deal)

    def _lasting(self, hands: int, last_deal: int) -> Self:
        """An ordinary match of that many hands. The end only ever comes nearer."""
        self._check_not_over()
        hands = min(hands, self.options.hands or hands)
        if hands > (most := _most_hands(self.options)):
            raise Illegal(f"After {most} hands a {self.game.match_word} is played to its target.")
        return replace(
            self,
            options=self.options.lasting(hands),
            open_ended=False,
            last_deal=min(last_deal, self.last_deal or last_deal),
        )

    def _scored(self, changes: Scores) -> Self:
        scores = tuple(score + change for score, change in zip(self.scores, changes, strict=True))
        return replace(self, scores=scores, hands_scored=self.hands_scored + 1)._judged()

    def _leaders(self) -> tuple[int, ...]:
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def _judged(self) -> Self:
        best, leaders = max(self.scores), self._leaders()
        if self.options.hands:
            over = self.hands_scored >= self.options.hands
        else:
            over = best >= self.options.target and self.game.wins_at_target(leaders)
        return replace(self, winners=leaders) if over else self


def _most_hands(options: Options) -> int:
    span = options.rules()["hands"].span
    assert span is not None
    return span[1]
