"""Runs bots for live tables, off the event loop."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.bots.players import Bots
from games.engine.actions import Action
from games.engine.view import View


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    why: str


def warm_up(all_bots: Iterable[Bots]) -> None:
    """Called once as a server starts. Returns at once."""


async def move(bots: Bots, level: str, view: View, seed: int) -> Action:
    return bots.choose(level, view, seed)


async def hint(bots: Bots, view: View, seed: int) -> Hint:
    return Hint(bots.choose("expert", view, seed), "")
