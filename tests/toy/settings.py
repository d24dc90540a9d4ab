"""The site's own settings, and the toy game's line in the catalog."""

from cardsite.settings import *  # noqa: F403
from games.catalog import CATALOG, GAMES
from tests.toy import ENTRY

CATALOG["knock"], GAMES["knock"] = ENTRY, ENTRY.game
