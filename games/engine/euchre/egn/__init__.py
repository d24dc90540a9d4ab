"""Euchre Game Notation: versions 1.0 to 1.6 are read, and 1.4 is written."""

from games.engine.euchre.egn import reading, writing
from games.engine.euchre.game import EUCHRE
from games.engine.notation import Notation

EGN = Notation("Euchre Game Notation", "egn", EUCHRE, reading.is_egn, reading.read, writing.write)

__all__ = ["EGN"]
