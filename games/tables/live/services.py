"""What all the tables in one process share."""

from dataclasses import dataclass

from games.tables.live.database import Database
from games.tables.live.health import Health
from games.tables.live.relay import Relay
from games.tables.live.tasks import Tasks


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    health: Health
    relay: Relay
    tasks: Tasks
