"""Sheepshead: a picker against the rest, with a secret partner when five play."""

from games.engine.sheepshead.game import SHEEPSHEAD

__all__ = ["SHEEPSHEAD"]
