"""Euchre: two partnerships, or three players for themselves. Five tricks a hand."""

from games.engine.euchre.game import EUCHRE

__all__ = ["EUCHRE"]
