"""Euchre: four seats in two partnerships, five tricks a hand."""

from games.engine.euchre.game import EUCHRE

__all__ = ["EUCHRE"]
