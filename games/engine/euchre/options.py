"""Euchre's house rules and presets."""

from dataclasses import dataclass

from games.engine.cards import HIGH, NO_TRUMP, Cards
from games.engine.euchre.trump import pack_from, ranking_of
from games.engine.options import Options, Preset, Stage, house_rule
from games.engine.tricks import Ranking


@dataclass(frozen=True, slots=True)
class EuchreOptions(Options):
    target: int = house_rule(
        "Play to",
        "The first team to reach this many points wins.",
        10,
        span=(1, 100),
        offered=(5, 7, 10, 11),
        ignored_with="hands",
        known_as="target, winning score",
    )
    hands: int | None = house_rule(
        "Number of hands",
        "Play this many hands instead, and the higher score wins. Thrown-in hands do not count.",
        None,
        span=(1, 48),
    )
    seats: int = house_rule(
        "Players",
        "Three play cutthroat: the maker is alone against the other two.",
        4,
        choices={3: "three (cutthroat)", 4: "four"},
        offered=(3, 4),
        shapes_deal=True,
        known_as="three-handed, cutthroat",
    )
    stick_the_dealer: bool = house_rule(
        "Stick the dealer",
        "If everyone else passes twice, the dealer must name trump.",
        stage=Stage.BIDDING,
        known_as="screw the dealer, hang the dealer",
    )
    canadian_loner: bool = house_rule(
        "Canadian loner",
        "The dealer's partner must go alone to order up the upcard.",
        sizes=(4,),
        stage=Stage.BIDDING,
        known_as="Canadian rules, ordering up your partner",
    )
    loner_lead: str = house_rule(
        "First lead on a loner",
        "Who leads to the first trick when the maker goes alone.",
        "dealer",
        choices={"dealer": "left of the dealer", "loner": "left of the loner"},
        sizes=(4,),
        means={
            "loner": "When the maker goes alone, the player on their left leads first.",
        },
        stage=Stage.ALONE,
    )
    natural_trump: bool = house_rule(
        "Natural trump",
        "To make trump you must hold a card printed in that suit. The left bower does not count.",
        stage=Stage.BIDDING,
        known_as="must have a natural, must hold trump",
    )
    farmers_hand: bool = house_rule(
        "Going under",
        "A player with three cards of ten or lower may swap them for three from the kitty.",
        sizes=(4,),
        stage=Stage.BIDDING,
        known_as="farmer's hand, bottoms, poor man's hand",
    )
    defend_alone: bool = house_rule(
        "Defend alone",
        "A defender may face a loner without a partner, for 4 points on a euchre.",
        sizes=(4,),
        stage=Stage.ALONE,
        known_as="lone defender, lone defence, lone defense",
    )
    euchred_loner: int = house_rule(
        "Euchring a loner",
        "What the defenders score when a lone maker takes fewer than three tricks.",
        2,
        choices={2: "2 points", 4: "4 points"},
        sizes=(4,),
        means={
            4: "The defenders score 4 when a lone maker takes fewer than three tricks.",
        },
        stage=Stage.SCORING,
        known_as="setting a loner",
    )
    low_card: int = house_rule(
        "Lowest card",
        "Add the eights, or the sevens too, so that more cards are out of play.",
        9,
        choices={9: "nine (24 cards)", 8: "eight (28 cards)", 7: "seven (32 cards)"},
        shapes_deal=True,
        means={
            8: "The eights are in, below the nines. Hands are still five cards.",
            7: "The eights and sevens are in, below the nines. Hands are still five cards.",
        },
        stage=Stage.DEAL,
        known_as="sevens and eights, 28-card or 32-card deck, bigger pack",
    )
    benny: bool = house_rule(
        "The Benny",
        "A joker is the best trump. If it is turned up, the dealer names trump without looking.",
        shapes_deal=True,
        stage=Stage.DEAL,
        known_as="joker, best bower, British, Cornish",
    )
    no_trump: str = house_rule(
        "No-trump",
        "A hand with no trump suit, where the best card of the suit led always wins.",
        "off",
        choices={"off": "not played", "high": "high", "high_low": "high or low"},
        refused_with=("benny", "The Benny is a trump, so it has no place in a hand without any."),
        means={
            "high": "In the second round anyone may call no-trump: no bowers, and aces are best.",
            "high_low": "In the second round anyone may call no-trump, with no bowers: "
            "high, where aces are best, or low, where the lowest card wins.",
        },
        stage=Stage.BIDDING,
        known_as="notrump, high no, low no, uptown, downtown",
    )
    partners_best: bool = house_rule(
        "Partner's best",
        "A loner's partner hands over one card, face down, and the loner discards one.",
        sizes=(4,),
        stage=Stage.ALONE,
        known_as="call for best, give me your best, pass a card",
    )
    super_euchre: bool = house_rule(
        "Super euchre",
        "If the makers take no trick at all, the defenders score 4.",
        stage=Stage.SCORING,
        known_as="sweep, skunk",
    )
    misdeal: bool = house_rule(
        "Misdeal",
        "A player dealt nothing above a ten shows it, and the hand is thrown in.",
        stage=Stage.DEAL,
        known_as="no ace no face, redeal, farmer's hand",
    )

    @property
    def pack(self) -> Cards:
        return pack_from(self.low_card, benny=self.benny)

    @property
    def no_trump_calls(self) -> tuple[str, ...]:
        return {"off": (), "high": (HIGH,), "high_low": NO_TRUMP}[self.no_trump]

    @property
    def hand_size(self) -> int:
        return 5

    def ranking(self, trump: str | None) -> Ranking:
        return ranking_of(self.low_card, self.benny, trump)

    @property
    def cutthroat(self) -> bool:
        return self.seats == 3


PRESETS = {
    "standard": Preset("Standard", "The dealer may pass.", EuchreOptions()),
    "league": Preset("League", "Stick the dealer.", EuchreOptions(stick_the_dealer=True)),
    "canadian": Preset(
        "Canadian",
        "Stick the dealer. Order up your partner and you go alone.",
        EuchreOptions(stick_the_dealer=True, canadian_loner=True),
    ),
    "british": Preset(
        "British",
        "The Benny, to 11 points. Order up your partner and you go alone. Defend alone.",
        EuchreOptions(
            target=11, benny=True, canadian_loner=True, defend_alone=True, loner_lead="loner"
        ),
    ),
}
