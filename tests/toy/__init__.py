"""Knock, a third game for the tests: three players, four cards each, and a point a trick."""

from dataclasses import dataclass

from msgspec.structs import replace

from games.bots.players import Bots
from games.catalog import Entry
from games.engine.cards import SUITS, pack_of
from games.engine.game import Game
from games.engine.hand import PLAY, Hand
from games.engine.options import Options, Preset, house_rule
from games.engine.result import Result
from games.engine.tricks import Ranking
from games.engine.view import Held, View, seen_by, seen_by_all

RANKING = Ranking({suit: tuple(rank + suit for rank in "AKQJ") for suit in SUITS})


@dataclass(frozen=True, slots=True)
class KnockOptions(Options):
    target: int = house_rule("Play to", "The first to this many.", 5, span=(1, 20))
    hands: int | None = house_rule("Number of hands", "Instead.", None, span=(1, 48))
    seats: int = house_rule("Players", "Always three.", 3, choices={3: "three"}, shapes_deal=True)

    pack = pack_of("JQKA")
    hand_size = 4


class KnockHand(Hand, frozen=True, kw_only=True):
    """The dealer's left may knock, which doubles the hand."""

    @property
    def ranking(self):
        return RANKING

    def legal_bids(self, seat):
        return ["knock", "pass"]

    def after_bid(self, seat, action):
        return replace(self, phase=PLAY)

    def score(self):
        times = 2 if self.bids[0].action == "knock" else 1
        changes = tuple(times * tricks for tricks in self.taken)
        return Result(headline="Played", lines=("A point a trick.",), changes=changes)


class Knock(Game):
    slug, name = "knock", "Knock"
    match_word, score_word, maker_word = "match", "point", "knocker"
    verbs = frozenset({"knock", "pass", "play"})
    options, view_type = KnockOptions, View
    presets = {"standard": Preset("Standard", "To five.", KnockOptions())}

    def begin(self, match, deal):
        dealer = match.next_dealer
        return KnockHand(
            deal=deal, dealer=dealer, held=deal.hands, phase="knock", to_act=(dealer + 1) % 3
        )

    def check_start(self, scores):
        pass

    def common_fields(self, hand):
        return seen_by_all(hand) | {"tricks": hand.tricks, "trick": hand.trick}

    def own_fields(self, hand, viewer):
        def describe(card):
            return Held(card, RANKING.suit[card])

        return seen_by(viewer, hand, describe=describe, aside=dict, secret_verbs=())


ENTRY = Entry(
    Knock.sized(3), Bots(beginner=lambda view: view.legal[0], club=lambda view: view.legal[-1])
)
