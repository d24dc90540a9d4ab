"""Euchre, as the rest of the site meets it."""

from games.engine.cards import BENNY, Deal
from games.engine.errors import Illegal
from games.engine.euchre import finishing, in_play
from games.engine.euchre.hand import BLIND_CALL, FIRST_ROUND, EuchreHand
from games.engine.euchre.options import PRESETS, EuchreOptions
from games.engine.euchre.view import EuchreView, common_fields, own_fields
from games.engine.game import Game, Match, Scores
from games.engine.unseen import Unseen
from games.engine.view import Fields, Viewer


class Euchre(Game):
    slug = "euchre"
    name = "Euchre"
    match_word = "match"
    score_word = "point"
    maker_word = "maker"
    verbs = frozenset(
        {"misdeal", "pass", "order", "call", "alone", "discard", "give", "swap", "defend", "play"}
    )
    options = EuchreOptions
    view_type = EuchreView
    presets = PRESETS

    def __init__(self, options: EuchreOptions) -> None:
        super().__init__(options)
        if not options.cutthroat:
            self.teams = ((0, 2), (1, 3))

    def begin(self, match: Match, deal: Deal) -> EuchreHand:
        assert isinstance(match.options, EuchreOptions)
        blind = deal.rest[0] == BENNY
        return EuchreHand(
            options=match.options,
            deal=deal,
            held=deal.hands,
            dealer=match.next_dealer,
            phase=BLIND_CALL if blind else FIRST_ROUND,
            to_act=match.next_dealer if blind else (match.next_dealer + 1) % self.seats,
        )

    def check_start(self, scores: Scores) -> None:
        if self.seats == 3:
            return
        if scores[:2] != scores[2:]:
            raise Illegal("Partners must start with the same score.")
        if min(scores) < 0:
            raise Illegal("A starting score in Euchre cannot be below zero.")

    def wins_at_target(self, leaders: tuple[int, ...]) -> bool:
        """In cutthroat, level leaders play on."""
        return self.seats == 4 or len(leaders) == 1

    def unseen(self, view: EuchreView) -> Unseen:
        return finishing.unseen(view)

    def is_decided(self, hand: EuchreHand) -> bool:
        return finishing.is_decided(hand)

    def rules_in_play(self, hand: EuchreHand, seat: int | None) -> dict[str, object]:
        return in_play.rules_in_play(hand, seat)

    def common_fields(self, hand: EuchreHand) -> Fields:
        return common_fields(hand)

    def own_fields(self, hand: EuchreHand, viewer: Viewer) -> Fields:
        return own_fields(hand, viewer)


EUCHRE = Euchre.for_options(EuchreOptions())
