"""Sheepshead's house rules and presets."""

from dataclasses import dataclass

from games.engine.cards import Cards, without
from games.engine.options import Options, Preset, Stage, house_rule
from games.engine.sheepshead.trump import PACK, ranking_of
from games.engine.tricks import Ranking

# With fewer seats the picker is always alone, unless four agree to play with partners.
WITH_PARTNER = (5, 6, 7)
FOUR_WITH_PARTNERS = ("four_handed", "partners")
# By the trump suit: what is left when two fail sevens leave the pack.
PACKS_OF_THIRTY = {"D": without(PACK, "7S", "7C"), "C": without(PACK, "7S", "7D")}


@dataclass(frozen=True, slots=True)
class SheepsheadOptions(Options):
    target: int = house_rule(
        "Play to",
        "A sole leader with at least this many chips wins the session.",
        10,
        span=(5, 100),
        offered=(10, 15, 25),
        ignored_with="hands",
        known_as="target, winning score",
    )
    hands: int | None = house_rule(
        "Number of hands",
        "Play this many hands instead, and the most chips wins. Thrown-in hands do not count.",
        None,
        span=(1, 100),
    )
    seats: int = house_rule(
        "Players",
        "With three or four the picker is usually alone. With six or seven, five play each hand.",
        5,
        choices={3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"},
        offered=(3, 4, 5, 6, 7),
        shapes_deal=True,
        known_as="three-handed, six-handed, seven-handed",
    )
    four_handed: str = house_rule(
        "Four-handed",
        "With partners, two sevens leave the pack, the blind is two, and the picker calls.",
        "alone",
        choices={"alone": "picker alone", "partners": "partners"},
        sizes=(4,),
        shapes_deal=True,
        means={
            "partners": "Two sevens are out, the blind is two, and the picker calls a partner.",
        },
        known_as="four players, black sevens out, 30 cards",
    )
    trump_suit: str = house_rule(
        "Trump suit",
        "The suit that is trump below the queens and jacks.",
        "D",
        choices={"D": "diamonds", "C": "clubs"},
        shapes_deal=True,
        means={
            "C": "Clubs are trump below the queens and jacks, and diamonds are a fail suit.",
        },
        stage=Stage.DEAL,
        known_as="clubs are trump, clubs as trump",
    )
    misdeal: bool = house_rule(
        "Misdeal",
        "If someone is dealt no ace, no face card and no trump, the hand is thrown in.",
        stage=Stage.DEAL,
        known_as="no ace no face no trump",
    )
    partner: str = house_rule(
        "Partner",
        "The card whose holder is the picker's secret partner.",
        "ace",
        choices={"ace": "called ace", "jack": "jack of diamonds"},
        sizes=WITH_PARTNER,
        also_with=FOUR_WITH_PARTNERS,
        means={
            "jack": "Whoever holds the jack of diamonds is the picker's secret partner.",
        },
        stage=Stage.PARTNER,
        known_as="call an ace, JD",
    )
    call_up: bool = house_rule(
        "Call up",
        "A picker who has the jack of diamonds may call the next jack up instead.",
        needs=("partner", "jack"),
        sizes=WITH_PARTNER,
        also_with=FOUR_WITH_PARTNERS,
        stage=Stage.PARTNER,
        known_as="calling up, next jack",
    )
    strict_call: bool = house_rule(
        "Strict call",
        "The picker keeps a card of the called suit, or sets an under card, or calls a ten.",
        needs=("partner", "ace"),
        sizes=WITH_PARTNER,
        also_with=FOUR_WITH_PARTNERS,
        stage=Stage.PARTNER,
        known_as="hold card, under, unknown, call a ten",
    )
    all_pass: str = house_rule(
        "If nobody picks",
        "The dealer must pick, or it is everyone for themselves, or the hand is thrown in.",
        "stuck",
        choices={
            "stuck": "stick the dealer",
            "leaster": "leaster",
            "doubler": "doubler",
            "redeal": "redeal",
            "schwanzer": "schwanzer",
            "moster": "moster",
        },
        means={
            "stuck": "If everyone else passes, the last player must pick.",
            "leaster": "All play for themselves. Of those with a trick, the fewest points wins.",
            "doubler": "The hand is thrown in, and the next one counts double.",
            "redeal": "The hand is thrown in, and nothing is doubled.",
            "schwanzer": "A showdown, with no play. The highest count pays everyone: "
            "3 a queen, 2 a jack, 1 any other trump.",
            "moster": "All play for themselves. The most points pays everyone, "
            "unless it took every trick.",
        },
        stage=Stage.BIDDING,
        known_as="all pass, forced pick, least, showdown, re-deal",
    )
    schneider_at: int = house_rule(
        "Schneider at",
        "The points the picker's side needs to win double. At 91, 30 gets the defenders out.",
        90,
        choices={90: "90 points", 91: "91 points"},
        means={
            91: "The picker's side needs 91 to win double, so 30 gets the defenders out.",
        },
        stage=Stage.SCORING,
        known_as="getting out, schneidered",
    )
    double_on_the_bump: bool = house_rule(
        "Double on the bump",
        "The picker's side pays double whenever it loses.",
        stage=Stage.SCORING,
        known_as="punish, double on a loss",
    )
    picker_pays_all: bool = house_rule(
        "Picker pays all",
        "If the picker's side takes no trick, the partner pays nothing.",
        sizes=WITH_PARTNER,
        also_with=FOUR_WITH_PARTNERS,
        stage=Stage.SCORING,
        known_as="no-tricker, no trick",
    )
    cracking: bool = house_rule(
        "Cracking",
        "A defender who had no chance to pick may double the stake; the picker may double again.",
        stage=Stage.DOUBLING,
        known_as="crack, recrack, knock, rap, contra",
    )
    partner_recrack: bool = house_rule(
        "Partner's recrack",
        "If the picker lets a crack stand, the partner may recrack, and so is known to all.",
        needs=("cracking", True),
        sizes=WITH_PARTNER,
        also_with=FOUR_WITH_PARTNERS,
        stage=Stage.DOUBLING,
        known_as="around the corner",
    )
    blitz: bool = house_rule(
        "Blitz",
        "Dealt both black queens or both red, you may show them as you pick or crack, for double.",
        stage=Stage.DOUBLING,
        known_as="blitzers, black queens, red queens",
    )
    max_double: int | None = house_rule(
        "Cap on doubles",
        "The most that a doubler, blitzes, the crack and the recrack may multiply the stake by.",
        None,
        choices={None: "no cap", 2: "two times", 4: "four times", 8: "eight times"},
        means={
            2: "Doublers, blitzes and cracks together stop at two times the stake.",
            4: "Doublers, blitzes and cracks together stop at four times the stake.",
            8: "Doublers, blitzes and cracks together stop at eight times the stake.",
        },
        stage=Stage.DOUBLING,
        known_as="limit, maximum, max double",
    )

    @property
    def has_partner(self) -> bool:
        return self.seats in WITH_PARTNER or self.four_handed == "partners"

    @property
    def pack(self) -> Cards:
        return PACKS_OF_THIRTY[self.trump_suit] if self.four_handed == "partners" else PACK

    @property
    def ranking(self) -> Ranking:
        """Before any call."""
        return ranking_of(self.pack, self.trump_suit)

    @property
    def hand_size(self) -> int:
        return {3: 10, 4: 7}.get(self.seats, 6)


PRESETS = {
    "standard": Preset("Standard", "Called ace. The dealer is stuck.", SheepsheadOptions()),
    "tavern": Preset(
        "Tavern",
        "Strict call, leasters, schneider at 91, double on the bump.",
        SheepsheadOptions(
            strict_call=True, all_pass="leaster", schneider_at=91, double_on_the_bump=True
        ),
    ),
    "jack": Preset(
        "Jack of diamonds",
        "The jack is partner, with call-up, leasters, schneider at 91, double on the bump.",
        SheepsheadOptions(
            partner="jack",
            call_up=True,
            all_pass="leaster",
            schneider_at=91,
            double_on_the_bump=True,
        ),
    ),
}
