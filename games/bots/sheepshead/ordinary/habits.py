"""The ways in which people who play by maxims differ."""

from dataclasses import dataclass
from random import Random
from typing import Self


@dataclass(frozen=True, slots=True)
class Habits:
    # In counting a hand: what a queen, a jack and a fail ace add beyond the trump; how far above
    # the usual mark it must be; and how much less after each pass.
    a_queen: float
    a_jack: float
    an_ace: float
    caution: float
    each_pass: float
    buries: str
    keeps_aces: bool
    keeps_a_hold_card: bool
    goes_alone_with: int
    picker_leads: str
    partner_leads: str
    counts_trump: bool
    leads_called_suit: str
    leads_aces: bool
    leads_fail: str
    # Who a defender takes the hidden partner to be.
    trusts_the_unknown: bool
    reads_trump_leads: bool
    schmears: str
    schmears_trump: bool
    covers_a_friend: bool
    takes_with: str
    takes_points_home: bool
    # The fewest points for which a queen is spent.
    queen_needs: int

    @classmethod
    def drawn(cls, rng: Random) -> Self:
        def one(**shares: int) -> str:
            return rng.choices(list(shares), list(shares.values()))[0]

        return cls(
            a_queen=rng.uniform(0.4, 1.6),
            a_jack=rng.uniform(0.0, 0.6),
            an_ace=rng.choice([0.0, 0.0, 0.25, 0.5]),
            caution=rng.triangular(-1.0, 1.3),
            each_pass=rng.choice([0.0, 0.0, 0.1, 0.25]),
            buries=one(points=4, voids=4, as_club=2),
            keeps_aces=rng.random() < 0.3,
            keeps_a_hold_card=rng.random() < 0.55,
            goes_alone_with=rng.choice([3, 3, 4, 5]),
            picker_leads=one(highest=5, boss_or_low=3, boss_or_fail=1),
            partner_leads=one(highest=4, boss_or_low=3, lowest=2, boss_or_fail=1),
            counts_trump=rng.random() < 0.5,
            leads_called_suit=one(cheapest=5, fattest=3, never=2),
            leads_aces=rng.random() < 0.8,
            leads_fail=one(cheapest=4, long=3, short=2),
            trusts_the_unknown=rng.random() < 0.65,
            reads_trump_leads=rng.random() < 0.4,
            schmears=one(always=2, past_the_picker=2, under_a_queen=3, when_sure=3),
            schmears_trump=rng.random() < 0.75,
            covers_a_friend=rng.random() < 0.4,
            takes_with=one(lowest=4, highest=2, boss_or_low=4),
            takes_points_home=rng.random() < 0.55,
            queen_needs=rng.choice([0, 0, 0, 4, 10]),
        )
