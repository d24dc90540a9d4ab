"""Line charts, laid out here and drawn by history/chart.html."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

Points = Sequence[tuple[int, int]]

# The drawing is this many units each way, and is stretched to fit.
SIZE = 1000
MOST_STEPS = 5


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    # Says in words what the lines show.
    description: str
    # The name and the polyline of each.
    lines: list[tuple[str, str]]
    # The labels from the top down, each with its height.
    ticks: list[tuple[float, int]]
    ends: tuple[str, str]


def line_chart(title: str, series: Sequence[tuple[str, Points]], ends: tuple[str, str]) -> Chart:
    values = [y for _, points in series for _, y in points]
    width = max(x for _, points in series for x, _ in points) or 1
    step = _step(max(values) - min(values))
    bottom = min(values) // step * step
    top = max(-(-max(values) // step) * step, bottom + step)

    def height(value: int) -> int:
        return round(SIZE * (top - value) / (top - bottom))

    return Chart(
        title=title,
        description=" ".join(_course(name, [y for _, y in points]) for name, points in series),
        lines=[
            (name, " ".join(f"{round(SIZE * x / width)},{height(y)}" for x, y in points))
            for name, points in series
        ],
        ticks=[(value, height(value)) for value in range(top, bottom - 1, -step)],
        ends=ends,
    )


def _step(span: int) -> int:
    """The smallest round number that covers the span in a few steps."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * MOST_STEPS)


def _course(name: str, values: list[int]) -> str:
    return (
        f"{name}: from {values[0]} to {values[-1]}, "
        f"with a high of {max(values)} and a low of {min(values)}."
    )
