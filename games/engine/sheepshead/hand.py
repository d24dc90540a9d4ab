"""A hand of Sheepshead: the pick, the bury, the call, and what the call demands in play."""

from dataclasses import dataclass
from itertools import combinations
from typing import Self

from msgspec.structs import replace

from games.engine.actions import Action, action_with
from games.engine.cards import SUIT_NAMES, TRUMP, Card, Cards, card_name, rank_of, without
from games.engine.hand import PLAY, Hand
from games.engine.result import Factor, Result
from games.engine.sheepshead import all_pass, scoring
from games.engine.sheepshead.calls import calls
from games.engine.sheepshead.options import SheepsheadOptions
from games.engine.sheepshead.trump import after_call, points_in
from games.engine.tricks import Ranking

PICK = "pick"
BURY = "bury"
CALL = "call"
CRACK = "crack"
RECRACK = "recrack"

QUEENS = {"black": ("QC", "QS"), "red": ("QH", "QD")}


@dataclass(frozen=True, slots=True)
class Blitz:
    """A pair of queens, shown to the table."""

    seat: int
    pair: str
    cards: Cards


class SheepsheadHand(Hand, frozen=True, kw_only=True):
    options: SheepsheadOptions
    # Doublers waiting as this hand was dealt; if there is any, this hand counts double.
    doublers: int = 0
    picker: int | None = None
    bury: Cards = ()
    called: Card | None = None
    under: Card | None = None
    # None when the picker is alone, openly or in secret.
    partner: int | None = None
    cracker: int | None = None
    # The picker, or with the partner's recrack the partner.
    recracker: int | None = None
    blitzes: tuple[Blitz, ...] = ()
    # Nobody picked, and the cards are played all the same.
    leaster: bool = False
    moster: bool = False

    @property
    def ranking(self) -> Ranking:
        return after_call(self.options.ranking, self.called, self.under)

    @property
    def open_ranking(self) -> Ranking:
        return after_call(self.options.ranking, self.called, None)

    @property
    def tricks_are_wanted(self) -> bool:
        return not (self.leaster or self.moster)

    @property
    def last_to_speak(self) -> int:
        """The dealer, or where the dealer sits out, the last seat before them that plays."""
        playing = self.playing
        return max((seat for seat in playing if seat <= self.dealer), default=playing[-1])

    @property
    def raised(self) -> tuple[Factor, ...]:
        """What has doubled the stake before the first lead, in the order that it did."""
        names = ["doubler"] if self.doublers else []
        for bid in self.bids:
            names += [word for word in bid.action.split() if word in (CRACK, RECRACK, "blitz")]
        return tuple(Factor(name, 2) for name in names)

    @property
    def eight(self) -> Cards:
        assert self.picker is not None
        return self.deal.hands[self.picker] + self.deal.rest

    @property
    def called_suit(self) -> str | None:
        """The fail suit that was called. A called jack has none, and forces nothing."""
        suit = self.called and self.options.ranking.suit[self.called]
        return None if suit == TRUMP else suit

    @property
    def called_suit_led(self) -> bool:
        """Whether a finished trick was led in the called suit."""
        suit = self.ranking.suit
        return any(suit[trick.plays[0].card] == self.called_suit for trick in self.tricks)

    @property
    def sides_are_shown(self) -> bool:
        """Whether the called card has been played, or the partner has recracked."""
        if self.recracker not in (None, self.picker):
            return True
        tricks = [*(trick.plays for trick in self.tricks), self.trick]
        return any(play.card == self.called for plays in tricks for play in plays)

    @property
    def points(self) -> tuple[int, ...]:
        """Card points in each seat's tricks."""
        points = [0] * len(self.held)
        for trick in self.tricks:
            points[trick.winner] += points_in(play.card for play in trick.plays)
        return tuple(points)

    def is_misdeal(self, dealt: Cards) -> bool:
        return self.options.misdeal and not any(
            rank_of(card) in "AK" or self.ranking.is_trump(card) for card in dealt
        )

    def legal_bids(self, seat: int) -> list[Action]:
        if self.phase == PICK:
            stuck = seat == self.last_to_speak and self.options.all_pass == "stuck"
            return self._ways_to("pick", seat) + ([] if stuck else ["pass"])
        if self.phase == BURY:
            buries = combinations(self.held[seat], len(self.deal.rest))
            return [action_with("bury", cards) for cards in buries]
        if self.phase == CALL:
            return calls(self.options, self.eight, self.held[seat])
        if self.phase == CRACK:
            return ["pass"] if seat == self.partner else [*self._ways_to("crack", seat), "pass"]
        return ["pass", "recrack"] if seat in (self.picker, self.partner) else ["pass"]

    def after_bid(self, seat: int, action: Action) -> Self:
        match action.split():
            case [verb, "blitz", pair]:
                blitzes = (*self.blitzes, Blitz(seat, pair, QUEENS[pair]))
                return replace(self, blitzes=blitzes).after_bid(seat, verb)
            case ["pick"]:
                held = self.holding(seat, self.held[seat] + self.deal.rest)
                return replace(self, held=held, picker=seat, phase=BURY)
            case ["bury", *cards]:
                held = self.holding(seat, without(self.held[seat], *cards))
                buried = replace(self, held=held, bury=tuple(cards), phase=CALL)
                return buried if self.options.has_partner else buried._ask_to_crack(seat)
            case ["call", card, *under]:
                return self._called(card, under[-1] if under else None)._ask_to_crack(seat)
            case ["alone"]:
                return self._ask_to_crack(seat)
            case ["crack"]:
                cracked = replace(self, cracker=seat, phase=RECRACK, to_act=self.picker)
                return cracked if self._may_double(1) else cracked._to_play()
            case ["recrack"]:
                return replace(self, recracker=seat)._to_play()
        return self._passed(seat)

    def playable(self, seat: int) -> Cards:
        cards = Hand.playable(self, seat)
        suit = self.called_suit
        if suit is None or self.called_suit_led:
            return cards
        owed, kept = self.owed_card(seat), self.hold_card(seat)
        if not self.trick:
            others = without(self.ranking.of_suit(cards, suit), owed) if owed else ()
            return without(cards, *others)
        if self.ranking.suit[self.trick[0].card] == suit:
            return (owed,) if owed else cards
        return (without(cards, kept) or cards) if kept else cards

    def owed_card(self, seat: int) -> Card | None:
        """The card this seat must play to the called suit's first trick."""
        if self.called is None or self.called_suit is None:
            return None
        # A picker who called a ten owes the ace; otherwise that ace is the partner's card.
        owed = "A" + self.called_suit if seat == self.picker else self.called
        return owed if owed in self.held[seat] else None

    def hold_card(self, seat: int) -> Card | None:
        """Under the strict call, the card this seat keeps until the called suit is led."""
        if not self.options.strict_call or self.called_suit is None or self.called_suit_led:
            return None
        of_suit = self.ranking.of_suit(self.held[seat], self.called_suit)
        last = of_suit[0] if seat == self.picker and len(of_suit) == 1 else None
        return self.owed_card(seat) or last

    def duty(self, seat: int, card: Card) -> str:
        if card not in Hand.playable(self, seat) or self.called_suit is None:
            return Hand.duty(self, seat, card)
        suit, owed = SUIT_NAMES[self.called_suit], self.owed_card(seat)
        if card == self.hold_card(seat):
            return f"must keep the {card_name(card)} until {suit} are led"
        assert owed is not None
        return f"must play the {card_name(owed)} on the first trick of {suit}"

    def score(self) -> Result:
        if self.picker is None:
            score, last = all_pass.moster if self.moster else all_pass.leaster, self.tricks[-1]
            return score(self.points, self.taken, self.deal.rest, last.winner, self.playing)
        return scoring.score(
            self.options,
            picker=self.picker,
            partner=self.partner,
            called=self.called,
            bury=self.bury,
            points=self.points,
            taken=self.taken,
            raised=self.raised,
            sitting_out=self.sitting_out,
        )

    def _ways_to(self, verb: str, seat: int) -> list[Action]:
        """Plainly, or showing queens. Those from the blind do not count."""
        may_blitz = self.options.blitz and self._may_double(2 if verb == CRACK else 1)
        dealt = set(self.deal.hands[seat] if may_blitz else ())
        return [verb, *(f"{verb} blitz {pair}" for pair, two in QUEENS.items() if dealt >= {*two})]

    def _may_double(self, times: int) -> bool:
        """Whether the stake can be doubled that many times more, within any cap."""
        cap = self.options.max_double
        return cap is None or 1 << (len(self.raised) + times) <= cap

    def _passed(self, seat: int) -> Self:
        if self.phase == CRACK:
            return self._ask_to_crack(seat)
        if self.phase == RECRACK:
            return self._ask_to_recrack(seat)
        if seat != self.last_to_speak:
            return replace(self, to_act=self.left_of(seat))
        match self.options.all_pass:
            case "leaster":
                return replace(self, leaster=True)._to_play()
            case "moster":
                return replace(self, moster=True)._to_play()
            case "schwanzer":
                return self.ended(all_pass.schwanzer(self.held, self.ranking, self.playing))
            case "redeal":
                return self.ended(all_pass.redeal(len(self.held)))
        return self.ended(all_pass.doubler(len(self.held)))

    def _called(self, card: Card, under: Card | None) -> Self:
        holders = (seat for seat, cards in enumerate(self.held) if card in cards)
        partner = next((seat for seat in holders if seat != self.picker), None)
        return replace(self, called=card, under=under, partner=partner)

    def _ask_to_crack(self, after: int) -> Self:
        # The seats that had no turn to pick run from the picker's left to the last to speak.
        if self.options.cracking and after != self.last_to_speak and self._may_double(1):
            return replace(self, phase=CRACK, to_act=self.left_of(after))
        return self._to_play()

    def _ask_to_recrack(self, after: int) -> Self:
        # Everyone but the cracker is asked, so that being asked says nothing about the partner.
        seat = self.left_of(after)
        if seat == self.cracker:
            seat = self.left_of(seat)
        if self.options.partner_recrack and self.called and seat != self.picker:
            return replace(self, to_act=seat)
        return self._to_play()

    def _to_play(self) -> Self:
        return replace(self, phase=PLAY, to_act=self.left_of(self.dealer))
