"""Sheepshead, as the rest of the site meets it."""

from games.engine.cards import Deal
from games.engine.errors import Illegal
from games.engine.game import Carried, Game, Match, Scores
from games.engine.sheepshead import finishing, in_play
from games.engine.sheepshead.hand import PICK, SheepsheadHand
from games.engine.sheepshead.options import PRESETS, SheepsheadOptions
from games.engine.sheepshead.view import SheepsheadView, common_fields, own_fields
from games.engine.unseen import Unseen
from games.engine.view import Fields, Viewer


class Sheepshead(Game):
    slug = "sheepshead"
    name = "Sheepshead"
    match_word = "session"
    score_word = "chip"
    maker_word = "picker"
    verbs = frozenset(
        {"misdeal", "pass", "pick", "bury", "call", "alone", "crack", "recrack", "play"}
    )
    options = SheepsheadOptions
    view_type = SheepsheadView
    presets = PRESETS
    carries = ("doublers",)

    def dealt_in(self, dealer: int) -> tuple[int, ...]:
        """No more than five play: the dealer sits out, and with seven the dealer's right too."""
        return super().dealt_in(dealer)[:5]

    def begin(self, match: Match, deal: Deal) -> SheepsheadHand:
        assert isinstance(match.options, SheepsheadOptions)
        return SheepsheadHand(
            options=match.options,
            deal=deal,
            held=deal.hands,
            sitting_out=tuple(seat for seat, cards in enumerate(deal.hands) if not cards),
            dealer=match.next_dealer,
            phase=PICK,
            to_act=(match.next_dealer + 1) % self.seats,
            doublers=match.carried_into(len(match.hands)).get("doublers", 0),
        )

    def left_by(self, hand: SheepsheadHand) -> Carried:
        """A doubler joins the queue, and a hand played uses one up."""
        assert hand.result is not None
        waiting = hand.doublers + (-1 if hand.result.scored else "doubler" in hand.result.tags)
        return {"doublers": waiting} if waiting > 0 else {}

    def check_start(self, scores: Scores) -> None:
        if sum(scores):
            raise Illegal(f"The starting chips must sum to zero, not {sum(scores)}.")

    def wins_at_target(self, leaders: tuple[int, ...]) -> bool:
        """Level leaders play on."""
        return len(leaders) == 1

    def unseen(self, view: SheepsheadView) -> Unseen:
        return finishing.unseen(view)

    def is_decided(self, hand: SheepsheadHand) -> bool:
        return finishing.is_decided(hand)

    def rules_in_play(self, hand: SheepsheadHand, seat: int | None) -> dict[str, object]:
        return in_play.rules_in_play(hand, seat)

    def common_fields(self, hand: SheepsheadHand) -> Fields:
        return common_fields(hand)

    def own_fields(self, hand: SheepsheadHand, viewer: Viewer) -> Fields:
        return own_fields(hand, viewer)


SHEEPSHEAD = Sheepshead.for_options(SheepsheadOptions())
