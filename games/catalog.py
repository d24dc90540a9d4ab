"""The only list of the games."""

from dataclasses import dataclass

from games.bots import euchre, sheepshead
from games.bots.players import Bots
from games.engine.euchre import EUCHRE
from games.engine.game import Game
from games.engine.sheepshead import SHEEPSHEAD


@dataclass(frozen=True, slots=True)
class Entry:
    game: Game
    bots: Bots


CATALOG = {
    entry.game.slug: entry
    for entry in (Entry(EUCHRE, euchre.BOTS), Entry(SHEEPSHEAD, sheepshead.BOTS))
}
GAMES = {slug: entry.game for slug, entry in CATALOG.items()}
