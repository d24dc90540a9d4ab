"""Everyone who can sit in the arena, by name."""

import json
import shlex
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib import import_module

from games.bots.players import LEVELS
from games.catalog import Entry
from games.engine import record
from games.engine.actions import Action
from games.engine.game import Match

# Given the match and a seed, the action of the seat to act.
Player = Callable[[Match, int], Action]

# Players that are not ours, or that the search has never met.
RIVALS = {
    "euchre": {"ismcts": "benchmarks.arena.openspiel:play"},
    "sheepshead": {"tavern": "benchmarks.arena.sheepshead_rival:play"},
}
NAMES = (
    f"{', '.join(LEVELS)}; "
    + "; ".join(f"{', '.join(names)} ({slug})" for slug, names in RIVALS.items())
    + "; module:function, called with a view and a seed; or cmd:PROGRAM, which speaks as `bot` does"
)


class Forfeit(Exception):
    """A player that cannot be seated, or that cannot go on."""


def seat(name: str, entry: Entry, stack: ExitStack) -> tuple[Player, Callable[[], float]]:
    """The player, and the clock to time it by. `stack` ends any program that is started."""
    name = RIVALS.get(entry.game.slug, {}).get(name, name)
    if name.startswith("cmd:"):
        return _program(name.removeprefix("cmd:"), stack), time.perf_counter
    if name in LEVELS:
        if name != "beginner":
            _ = entry.bots.expert
        return _from_view(lambda view, seed: entry.bots.choose(name, view, seed)), time.process_time
    module, _, function = name.partition(":")
    if not module or not function:
        raise Forfeit(f'No player of {entry.game.name} is called "{name}". Choose from: {NAMES}.')
    try:
        return _from_view(getattr(import_module(module), function)), time.process_time
    except (ImportError, AttributeError) as error:
        raise Forfeit(f"Cannot load {name}: {error}.") from None


def teamed(player: Player, partner: Player) -> Player:
    """The player has the first seat of a team, and the partner the other."""

    def play(match: Match, seed: int) -> Action:
        is_first = any(match.to_act == team[0] for team in match.game.teams)
        return (player if is_first else partner)(match, seed)

    return play


def _from_view(choose: Callable[..., Action]) -> Player:
    return lambda match, seed: choose(match.view(match.to_act), seed)


def _program(command: str, stack: ExitStack) -> Player:
    try:
        child = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
    except (OSError, ValueError, IndexError) as error:
        raise Forfeit(f'Cannot start "{command}": {error}.') from None

    @stack.callback
    def end() -> None:
        with suppress(subprocess.TimeoutExpired, OSError):
            child.communicate(timeout=5)
        child.kill()
        child.wait()

    def play(match: Match, seed: int) -> Action:
        assert child.stdin is not None
        assert child.stdout is not None
        with suppress(OSError):
            print(json.dumps(record.write(match)), file=child.stdin, flush=True)
        answer: str = child.stdout.readline()
        if not answer:
            raise Forfeit(f'"{command}" ended without answering.')
        return answer.strip()

    return play
