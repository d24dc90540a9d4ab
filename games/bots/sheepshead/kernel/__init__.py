"""Sheepshead for the search: all that `games.bots.kernel.state.Rules` asks for."""

from games.bots.sheepshead.kernel.features import (
    NETWORKS,
    ROWS,
    SPARE_ROWS,
    describe,
    judged_together,
    network,
)
from games.bots.sheepshead.kernel.habits import adjust
from games.bots.sheepshead.kernel.rules import act, is_over, legal, makers, put_back
from games.bots.sheepshead.kernel.scoring import (
    RESULTS,
    change,
    distinct,
    needs,
    promising,
    result,
    reward,
    unit,
)

__all__ = [
    "NETWORKS", "RESULTS", "ROWS", "SPARE_ROWS", "act", "adjust", "change",
    "describe", "distinct", "is_over", "judged_together", "legal", "makers", "needs", "network",
    "promising", "put_back", "result", "reward", "unit",
]  # fmt: skip
