"""Which partner the picker may call."""

from games.engine.actions import Action
from games.engine.cards import Cards
from games.engine.sheepshead.options import SheepsheadOptions
from games.engine.tricks import Ranking

# The partner's jack, and then those that may be called up.
JACKS_UP = ("JD", "JH", "JS", "JC")


def calls(options: SheepsheadOptions, eight: Cards, kept: Cards) -> list[Action]:
    """The picker's choices, having kept six of the eight. Going alone is always one."""
    if options.partner == "jack":
        return ["alone", *_jack_calls(options, eight)]
    missing = [suit for suit in options.ranking.plain_suits if "A" + suit not in eight]
    if options.strict_call:
        return ["alone", *_strict_calls(options.ranking, missing, eight, kept)]
    return ["alone", *(f"call A{suit}" for suit in missing)]


def _jack_calls(options: SheepsheadOptions, eight: Cards) -> list[Action]:
    if not (options.call_up and "JD" in eight):
        return ["call JD"]
    higher = [f"call {jack}" for jack in JACKS_UP if jack not in eight]
    return ["call JD", *higher[:1]]


def _strict_calls(ranking: Ranking, missing: list[str], eight: Cards, kept: Cards) -> list[Action]:
    # The eight decide which kind of call is open, so that a bury cannot manufacture one.
    if not missing:
        return [
            f"call T{suit}"
            for suit in ranking.plain_suits
            if "T" + suit not in eight and "A" + suit in kept
        ]
    if any(ranking.of_suit(eight, suit) for suit in missing):
        return [f"call A{suit}" for suit in missing if ranking.of_suit(kept, suit)]
    return [f"call A{suit} under {card}" for suit in missing for card in kept]
