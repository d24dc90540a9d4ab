"""How a hand of Sheepshead comes out when nobody picks."""

from games.engine.cards import Cards, card_name, card_names, listed, rank_of
from games.engine.result import Result, counted, named
from games.engine.sheepshead.scoring import payment, with_cards
from games.engine.sheepshead.trump import points_in
from games.engine.tricks import Ranking

Counts = tuple[int, ...]
Seats = tuple[int, ...]


def doubler(seats: int) -> Result:
    return Result(
        headline="A doubler",
        lines=("Everyone passed. The hand is thrown in, and a hand to come counts double.",),
        changes=(0,) * seats,
        scored=False,
        tags=("doubler",),
    )


def redeal(seats: int) -> Result:
    return Result.thrown_in("A redeal", "Everyone passed.", seats, "redeal")


def leaster(points: Counts, taken: Counts, blind: Cards, last: int, playing: Seats) -> Result:
    points = with_cards(points, last, blind)
    least = min(points[seat] for seat in playing if taken[seat])
    lowest = [seat for seat in playing if taken[seat] and points[seat] == least]
    line = f"Of those who took a trick, {named(lowest)} had the fewest points: {least}."
    changes = _one_against_all(lowest, 1, playing, len(taken))
    return _played_out("leaster", line, changes, points, blind, last)


def moster(points: Counts, taken: Counts, blind: Cards, last: int, playing: Seats) -> Result:
    points = with_cards(points, last, blind)
    highest = [seat for seat in playing if points[seat] == max(points)]
    if taken[last] == sum(taken):
        line, chips = f"{named(highest)} took every trick, which wins.", 1
    else:
        line, chips = f"{named(highest)} had the most points: {max(points)}.", -1
    changes = _one_against_all(highest, chips, playing, len(taken))
    return _played_out("moster", line, changes, points, blind, last)


def schwanzer_count(cards: Cards, ranking: Ranking) -> int:
    """Three a queen, two a jack and one for any other trump."""
    return sum({"Q": 3, "J": 2}.get(rank_of(card), 1) for card in cards if ranking.is_trump(card))


def schwanzer(held: tuple[Cards, ...], ranking: Ranking, playing: Seats) -> Result:
    counts = {seat: schwanzer_count(held[seat], ranking) for seat in playing}
    highest = [seat for seat in playing if counts[seat] == max(counts.values())]
    loser, best = next(
        (seat, card) for card in ranking.trumps for seat in highest if card in held[seat]
    )
    each = listed([f"{counts[seat]} for {named([seat])}" for seat in playing])
    tie = f"Of those level, {named([loser])} had the best trump, the {card_name(best)}."
    changes = _one_against_all([loser], -1, playing, len(held))
    return Result(
        headline="A schwanzer",
        lines=(
            "Everyone passed, so the highest count pays: 3 a queen, 2 a jack, 1 any other trump.",
            f"The counts were {each}.",
            *([tie] if highest[1:] else []),
            payment(changes),
        ),
        changes=tuple(changes),
        tags=("schwanzer",),
        trump_counts=tuple(counts.get(seat, 0) for seat in range(len(held))),
    )


def _one_against_all(level: list[int], chips: int, playing: Seats, seats: int) -> list[int]:
    """One seat gets that many chips from each other. If several are level, nobody pays."""
    changes = [0] * seats
    if len(level) == 1:
        for seat in playing:
            changes[seat] = chips * (len(playing) - 1) if seat in level else -chips
    return changes


def _played_out(
    name: str, line: str, changes: list[int], points: Counts, blind: Cards, last: int
) -> Result:
    return Result(
        headline=f"A {name}" if any(changes) else f"A tied {name}",
        lines=(
            line,
            f"The last trick gave {named([last])} the blind, {card_names(blind)}: "
            f"{counted(points_in(blind), 'point')}.",
            payment(changes) if any(changes) else "Nobody pays on a tie.",
        ),
        changes=tuple(changes),
        tags=(name,),
        card_points=points,
    )
