"""The only list of the games, and of what each has. docs/architecture.md tells how to add one."""

from dataclasses import dataclass
from typing import Literal

from games.bots import euchre, sheepshead
from games.bots.players import Bots
from games.engine.euchre import EUCHRE
from games.engine.euchre.egn import EGN
from games.engine.game import Game
from games.engine.notation import Notation
from games.engine.sheepshead import SHEEPSHEAD

Part = Literal["expert", "guide", "course", "daily"]


@dataclass(frozen=True, slots=True)
class Entry:
    """A game and its rule bots are enough for tables, the queue, history and club nights."""

    game: Game
    bots: Bots
    # It has rules pages, a guided hand and glossary terms: `rules/guides/<slug>.py`.
    guide: bool = False
    # It has strategy lessons: `games/practice/course/<slug>.toml`.
    course: bool = False
    # The preset of today's deals, under which no hand can be thrown in. Par needs an expert.
    daily: str | None = None
    # Other programs' files that can be read and written.
    notations: tuple[Notation, ...] = ()

    @property
    def expert(self) -> bool:
        """Without one there is no review and no My progress, and `club` plays in its place."""
        return self.bots.has_expert


CATALOG = {
    entry.game.slug: entry
    for entry in (
        Entry(EUCHRE, euchre.BOTS, guide=True, course=True, daily="league", notations=(EGN,)),
        Entry(SHEEPSHEAD, sheepshead.BOTS, guide=True, course=True, daily="standard"),
    )
}
GAMES = {slug: entry.game for slug, entry in CATALOG.items()}


def games_with(part: Part) -> dict[str, Game]:
    return {slug: entry.game for slug, entry in CATALOG.items() if getattr(entry, part)}
