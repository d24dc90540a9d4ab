"""What a hand of Euchre is worth."""

from games.engine.cards import NO_TRUMP, SUIT_NAMES
from games.engine.euchre.options import EuchreOptions
from games.engine.result import Result, counted, named

SUPER_EUCHRE = "A super euchre", ["euchred", "super euchre"], "No trick at all is a super euchre"


def thrown_in(seats: int) -> Result:
    return Result(
        headline="Thrown in",
        lines=("Everyone passed twice, so nobody scores and the deal moves on.",),
        changes=(0,) * seats,
        scored=False,
    )


def is_super_euchre(options: EuchreOptions, tricks: int) -> bool:
    return options.super_euchre and tricks == 0


def points_for(
    options: EuchreOptions, tricks: int, *, alone: bool, defended_alone: bool
) -> tuple[int, int]:
    """The makers' points and the defenders', when the makers take that many tricks."""
    if tricks == 5 and options.cutthroat:
        return 3, 0
    if tricks == 5:
        return 4 if alone else 2, 0
    if tricks >= 3:
        return 1, 0
    if defended_alone or is_super_euchre(options, tricks):
        return 0, 4
    return 0, options.euchred_loner if alone else 2


def score(
    options: EuchreOptions,
    trump: str,
    maker: int,
    alone: bool,
    lone_defender: int | None,
    taken: tuple[int, ...],
) -> Result:
    makers = (maker, (maker + 2) % 4)
    tricks = sum(taken[seat] for seat in makers)
    made, lost = points_for(options, tricks, alone=alone, defended_alone=lone_defender is not None)
    scorers = [seat for seat in range(4) if (seat in makers) == bool(made)]
    if tricks == 5:
        headline, tags = "A lone march" if alone else "A march", ["march"]
        worth = "All five tricks alone" if alone else "All five tricks"
    elif made:
        headline, tags, worth = "Made it", [], "Three or four tricks"
    elif is_super_euchre(options, tricks):
        headline, tags, worth = SUPER_EUCHRE
    else:
        headline, tags = "Euchred", ["euchred"]
        worth = "The makers needed three. A euchre"
        if lone_defender is not None:
            worth += " by a lone defender"
        elif lost == 4:
            worth += " of a loner"
    side = "went alone and took" if alone else f"with {named(makers[1:])} took"
    return Result(
        headline=headline,
        lines=(
            f"{named([maker])} {_making(trump)}{',' if alone else ' and'} "
            f"{side} {counted(tricks, 'trick')}.",
            f"{worth}: {counted(made or lost, 'point')} to {named(scorers)}.",
        ),
        changes=tuple(made if seat in makers else lost for seat in range(4)),
        maker=maker,
        partner=None if alone else makers[1],
        alone=alone,
        made=bool(made),
        tags=tuple(tags),
    )


def cutthroat(options: EuchreOptions, trump: str, maker: int, taken: tuple[int, ...]) -> Result:
    tricks = taken[maker]
    made, lost = points_for(options, tricks, alone=False, defended_alone=False)
    scorers = [maker] if made else [seat for seat in range(3) if seat != maker]
    if tricks == 5:
        headline, tags, worth = "A march", ["march"], "All five tricks"
    elif made:
        headline, tags, worth = "Made it", [], "Three or four tricks"
    elif is_super_euchre(options, tricks):
        headline, tags, worth = SUPER_EUCHRE
    else:
        headline, tags, worth = "Euchred", ["euchred"], "The maker needed three. A euchre"
    return Result(
        headline=headline,
        lines=(
            f"{named([maker])} {_making(trump)} and took {counted(tricks, 'trick')}.",
            f"{worth}: {counted(made or lost, 'point')}{'' if made else ' each'} to "
            f"{named(scorers)}.",
        ),
        changes=tuple(made if seat == maker else lost for seat in range(3)),
        maker=maker,
        made=bool(made),
        tags=tuple(tags),
    )


def _making(trump: str) -> str:
    return f"called no-trump {trump}" if trump in NO_TRUMP else f"made {SUIT_NAMES[trump]} trump"
