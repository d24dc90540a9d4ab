"""A hand of Euchre, from the first bid to the first lead."""

from itertools import combinations
from typing import Self

from msgspec.structs import replace

from games.engine.actions import Action, action_with, cards_of
from games.engine.cards import BENNY, SUITS, Card, Cards, printed_suit, without
from games.engine.euchre import scoring
from games.engine.euchre.options import EuchreOptions
from games.engine.euchre.trump import LOW_CARDS
from games.engine.hand import PLAY, Hand
from games.engine.result import Result
from games.engine.tricks import Ranking

FIRST_ROUND = "order"
SECOND_ROUND = "call"
# The Benny is turned up: the dealer calls trump unseen, and after the discard may go alone.
BLIND_CALL = "benny"
ALONE = "alone"
# The dealer's, and a loner's after the partner's gift.
DISCARD = "discard"
GIVE = "give"
DEFEND = "defend"


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


class EuchreHand(Hand, frozen=True, kw_only=True):
    options: EuchreOptions
    # A suit or one of `NO_TRUMP`, once it is made.
    trump: str | None = None
    maker: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    # Whether the dealer took the upcard, and what they then put down.
    taken_up: bool = False
    discard: Card | None = None
    # Partner's best: the card handed to the loner, and what the loner then put down.
    gift: Card | None = None
    loner_discard: Card | None = None
    # Who swapped a farmer's hand, and the cards they left in the kitty.
    farmer: int | None = None
    swapped: Cards = ()

    @property
    def upcard(self) -> Card:
        return self.deal.rest[0]

    @property
    def under_the_upcard(self) -> Cards:
        """What a player who goes under gets."""
        return self.deal.rest[1:4]

    @property
    def acts_unseen(self) -> bool:
        return self.phase == BLIND_CALL

    @property
    def ranking(self) -> Ranking:
        return self.options.ranking(self.trump)

    def is_misdeal(self, dealt: Cards) -> bool:
        return self.options.misdeal and self.upcard != BENNY and not without(dealt, *LOW_CARDS)

    def is_out(self, seat: int) -> bool:
        """A loner's partner may still have a card to give."""
        owes_a_card = self.options.partners_best and self.gift is None
        return seat in self.sitting_out and not owes_a_card

    def legal_bids(self, seat: int) -> list[Action]:
        if self.phase == FIRST_ROUND:
            return ["pass", *self._orders(seat), *self._swaps(seat)]
        if self.phase == SECOND_ROUND:
            return self._calls(seat)
        if self.phase == BLIND_CALL:
            return [f"call {suit}" for suit in SUITS]
        if self.phase in (DISCARD, GIVE):
            return [f"{self.phase} {card}" for card in self.held[seat]]
        return ["alone" if self.phase == ALONE else "defend alone", "pass"]

    def after_bid(self, seat: int, action: Action) -> Self:
        match action.split():
            case ["order", *alone]:
                return self._made(seat, printed_suit(self.upcard), bool(alone))._taken_up()
            case ["call", suit] if self.phase == BLIND_CALL:
                return self._made(seat, suit, alone=False)._taken_up()
            case ["call", trump, *alone]:
                return self._made(seat, trump, bool(alone))._to_partner()
            case ["alone"]:
                assert self.trump is not None
                return self._made(seat, self.trump, alone=True)._to_partner()
            case ["discard", card]:
                return self._discarded(seat, card)
            case ["give", card]:
                return self._given(seat, card)
            case ["swap", *_]:
                return self._swapped(seat, cards_of(action))
            case ["defend", "alone"]:
                out = (*self.sitting_out, partner_of(seat))
                return replace(self, lone_defender=seat, sitting_out=out)._to_play()
        return self._passed(seat)

    def score(self) -> Result:
        assert self.maker is not None
        assert self.trump is not None
        if self.options.cutthroat:
            return scoring.cutthroat(self.options, self.trump, self.maker, self.taken)
        return scoring.score(
            self.options, self.trump, self.maker, self.alone, self.lone_defender, self.taken
        )

    def _may_make(self, seat: int, suit: str) -> bool:
        return not self.options.natural_trump or any(
            printed_suit(card) == suit for card in self.held[seat]
        )

    def _orders(self, seat: int) -> list[Action]:
        if not self._may_make(seat, printed_suit(self.upcard)):
            return []
        if self.options.canadian_loner and seat == partner_of(self.dealer):
            return ["order alone"]
        return self._ways_to("order")

    def _ways_to(self, bid: Action) -> list[Action]:
        return [bid] if self.options.cutthroat else [bid, f"{bid} alone"]

    def _swaps(self, seat: int) -> list[Action]:
        if not self.options.farmers_hand or self.farmer is not None:
            return []
        low = [card for card in self.held[seat] if card in LOW_CARDS]
        return [action_with("swap", three) for three in combinations(low, 3)]

    def _calls(self, seat: int) -> list[Action]:
        stuck = self.options.stick_the_dealer and seat == self.dealer
        others = [suit for suit in SUITS if suit != printed_suit(self.upcard)]
        suits = [suit for suit in others if self._may_make(seat, suit)] or (others if stuck else [])
        trumps = (*suits, *self.options.no_trump_calls)
        calls = [call for trump in trumps for call in self._ways_to(f"call {trump}")]
        return calls if stuck else [*calls, "pass"]

    def _passed(self, seat: int) -> Self:
        if self.phase == ALONE:
            return self._to_play()
        if self.phase == DEFEND:
            asked_first = self.maker == (seat - 1) % 4
            return replace(self, to_act=partner_of(seat)) if asked_first else self._to_play()
        if seat != self.dealer:
            return replace(self, to_act=self.left_of(seat))
        if self.phase == FIRST_ROUND:
            return replace(self, phase=SECOND_ROUND, to_act=self.left_of(seat))
        return self.ended(scoring.thrown_in(self.options.seats))

    def _swapped(self, seat: int, cards: Cards) -> Self:
        held = self.holding(seat, without(self.held[seat], *cards) + self.under_the_upcard)
        return replace(self, held=held, farmer=seat, swapped=cards)

    def _made(self, seat: int, trump: str, alone: bool) -> Self:
        out = (partner_of(seat),) if alone else ()
        return replace(self, trump=trump, maker=seat, alone=alone, sitting_out=out)

    def _taken_up(self) -> Self:
        sits_out = self.dealer in self.sitting_out
        if sits_out and not self.options.partners_best:
            return self._to_defenders()
        held = self.holding(self.dealer, (*self.held[self.dealer], self.upcard))
        phase = GIVE if sits_out else DISCARD
        return replace(self, held=held, taken_up=True, phase=phase, to_act=self.dealer)

    def _discarded(self, seat: int, card: Card) -> Self:
        held = self.holding(seat, without(self.held[seat], card))
        if self.gift:
            return replace(self, held=held, loner_discard=card)._to_defenders()
        hand = replace(self, held=held, discard=card)
        if self.upcard == BENNY and not self.options.cutthroat:
            return replace(hand, phase=ALONE)
        return hand._to_partner()

    def _to_partner(self) -> Self:
        assert self.maker is not None
        if self.alone and self.options.partners_best:
            return replace(self, phase=GIVE, to_act=partner_of(self.maker))
        return self._to_defenders()

    def _given(self, seat: int, card: Card) -> Self:
        loner = partner_of(seat)
        hand = replace(self, held=self.holding(seat, without(self.held[seat], card)))
        held = hand.holding(loner, (*self.held[loner], card))
        return replace(hand, held=held, gift=card, phase=DISCARD, to_act=loner)

    def _to_defenders(self) -> Self:
        assert self.maker is not None
        if self.alone and self.options.defend_alone:
            return replace(self, phase=DEFEND, to_act=self.left_of(self.maker))
        return self._to_play()

    def _to_play(self) -> Self:
        assert self.maker is not None
        after = self.maker if self.alone and self.options.loner_lead == "loner" else self.dealer
        return replace(self, phase=PLAY, to_act=self.left_of(after))
