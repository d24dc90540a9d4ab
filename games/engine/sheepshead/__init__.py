"""Five-handed Sheepshead: a picker and a secret partner against three."""

from games.engine.sheepshead.game import SHEEPSHEAD

__all__ = ["SHEEPSHEAD"]
