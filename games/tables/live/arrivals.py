"""Which table a new socket wants, and whose socket it is."""

from collections.abc import Sequence
from typing import NamedTuple

from games.accounts.guests import Banned
from games.tables.live.identity import Identity, identify_all
from games.tables.models import Table


class Arrival(NamedTuple):
    table_id: int
    seq: int
    said: int
    identity: Identity | None


def find_all(sockets: Sequence[tuple[str, str]]) -> list[Arrival | Exception]:
    """For each table's code and cookie header."""
    rows = Table.objects.filter(code__in={code for code, _ in sockets})
    tables = {row[0]: row[1:] for row in rows.values_list("code", "pk", "seq", "said")}
    found: list[Arrival | Exception] = []
    for (code, _), who in zip(sockets, identify_all([one for _, one in sockets]), strict=True):
        if code not in tables:
            found.append(Table.DoesNotExist())
        else:
            found.append(who if isinstance(who, Banned) else Arrival(*tables[code], who))
    return found
