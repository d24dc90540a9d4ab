"""A long run's deals, kept in a file so that it can be stopped and carried on."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.arena.duel import PairedDeal


class WrongJournal(Exception):
    """The file holds something other than this run."""


def resume(path: Path, run: dict[str, Any]) -> Sequence[PairedDeal]:
    """The deals already played. The first line says what the run is; each other is a deal."""
    heading = f"{json.dumps(run)}\n".encode()
    with path.open("a+b") as file:
        file.seek(0)
        text = file.read()
        if not text:
            file.write(heading)
            return []
        if not text.startswith(heading):
            raise WrongJournal(f"{path} is not the journal of this run: {heading.decode().strip()}")
        # A run that was killed may have left half a line.
        whole = text.rindex(b"\n") + 1
        deals = _deals(path, text[len(heading) : whole])
        file.truncate(whole)
        return deals


def read(path: Path, run: dict[str, Any]) -> Sequence[PairedDeal]:
    """The deals of a run that is this one in all but its first player."""
    heading, _, text = path.read_bytes().partition(b"\n")
    try:
        theirs = json.loads(heading)
        theirs["players"][0] = run["players"][0]
    except (ValueError, TypeError, LookupError):
        raise WrongJournal(f"{path} is not a journal.") from None
    if theirs != run:
        raise WrongJournal(f"{path} is of other deals or rivals: {heading.decode()}")
    return _deals(path, text[: text.rfind(b"\n") + 1])


def _deals(path: Path, lines: bytes) -> Sequence[PairedDeal]:
    try:
        return [PairedDeal(**json.loads(line)) for line in lines.splitlines()]
    except (ValueError, TypeError):
        raise WrongJournal(f"{path} is damaged: a line of it is not a deal.") from None


def add(path: Path, outcome: PairedDeal) -> None:
    with path.open("a", encoding="utf-8", newline="\n") as file:
        print(json.dumps(outcome._asdict()), file=file)
