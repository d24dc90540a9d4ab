"""Who pays whom in a hand of Sheepshead that somebody picked."""

from math import prod

from games.engine.cards import Card, Cards, card_name, card_names
from games.engine.result import Factor, Result, counted, named
from games.engine.sheepshead.options import SheepsheadOptions
from games.engine.sheepshead.trump import points_in

SCHNEIDER = Factor("schneider", 2)
NO_TRICKER = Factor("no-tricker", 3)
BUMP = Factor("bump", 2)
OUT_OF_SCHNEIDER, TO_WIN = 31, 61


def outcome(options: SheepsheadOptions, points: int, tricks: int) -> tuple[bool, list[Factor]]:
    """Whether the picker's side wins with these points and tricks, and what multiplies that."""
    won = points >= TO_WIN
    factors = []
    if tricks in (0, options.hand_size):
        factors.append(NO_TRICKER)
    elif points >= options.schneider_at or points < OUT_OF_SCHNEIDER:
        factors.append(SCHNEIDER)
    if not won and options.double_on_the_bump:
        factors.append(BUMP)
    return won, factors


def score(
    options: SheepsheadOptions,
    *,
    picker: int,
    partner: int | None,
    called: Card | None,
    bury: Cards,
    points: tuple[int, ...],
    taken: tuple[int, ...],
    raised: tuple[Factor, ...],
    sitting_out: tuple[int, ...] = (),
) -> Result:
    side = [picker] if partner is None else [picker, partner]
    points = with_cards(points, picker, bury)
    total = sum(points[seat] for seat in side)
    tricks = sum(taken[seat] for seat in side)
    won, earned = outcome(options, total, tricks)
    factors = (*earned, *raised)
    stake = prod(factor.times for factor in factors) * (1 if won else -1)

    changes = [0 if seat in (*side, *sitting_out) else -stake for seat in range(len(taken))]
    if partner is not None and not (tricks == 0 and options.picker_pays_all):
        changes[partner] = stake
    changes[picker] = -sum(changes)

    margin = next((f": {factor.name}" for factor in earned if factor != BUMP), "")
    who = "The picker" if partner is None else "The picker's side"
    return Result(
        headline=f"{who} {'wins' if won else 'loses'}{margin}",
        lines=(
            _sides(picker, partner, called)
            if options.has_partner
            else f"{named([picker])} picked.",
            f"{who} took {counted(tricks, 'trick')} and {counted(total, 'point')} to the "
            f"defenders' {120 - total}{'' if won else ', and needed 61'}.",
            f"The bury was {card_names(bury)}: {counted(points_in(bury), 'point')}.",
            payment(changes),
        ),
        changes=tuple(changes),
        maker=picker,
        partner=partner,
        alone=partner is None and options.has_partner,
        made=won,
        tags=tuple(dict.fromkeys(factor.name for factor in factors)),
        factors=factors,
        card_points=points,
        marks=(OUT_OF_SCHNEIDER, TO_WIN, options.schneider_at),
    )


def with_cards(points: tuple[int, ...], taker: int, cards: Cards) -> tuple[int, ...]:
    return (*points[:taker], points[taker] + points_in(cards), *points[taker + 1 :])


def _sides(picker: int, partner: int | None, called: Card | None) -> str:
    if called is None:
        return f"{named([picker])} picked and went alone."
    if partner is None:
        return f"{named([picker])} picked, had the {card_name(called)} and played secretly alone."
    return f"{named([picker])} picked, and {named([partner])} held the {card_name(called)}."


def payment(changes: list[int]) -> str:
    def party(verb: str, change: int) -> str:
        seats = [seat for seat, own in enumerate(changes) if own == change]
        each = " each" if len(seats) > 1 else ""
        return f"{named(seats)} {verb} {counted(abs(change), 'chip')}{each}"

    amounts = sorted(set(changes) - {0}, key=lambda change: (change > 0, -abs(change)))
    return "; ".join(party("won" if change > 0 else "paid", change) for change in amounts) + "."
