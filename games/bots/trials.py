"""From the outcomes of sampled deals to values and their noise."""

from collections.abc import Sequence

import numpy as np

from games.bots.appraisal import Noise
from games.bots.kernel.jit import Floats
from games.engine.actions import Action


def weigh(
    actions: Sequence[Action], outcomes: Floats, weights: Floats
) -> tuple[dict[Action, float], Noise]:
    """`outcomes` has a row an action and a column a deal; `weights` need not sum to one."""
    shares = weights / weights.sum()
    # Not `@`: BLAS may start threads of its own, and its sums then depend on how many.
    means = (outcomes * shares).sum(axis=1)
    row = {action: index for index, action in enumerate(actions)}

    def noise(action: Action, other: Action) -> float:
        first, second = row[action], row[other]
        spread = outcomes[first] - outcomes[second] - (means[first] - means[second])
        return float(np.sqrt(np.square(spread * shares).sum()))

    return dict(zip(actions, means.tolist(), strict=True)), noise
