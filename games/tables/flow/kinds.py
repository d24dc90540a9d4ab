"""The kinds of table. Code and pages ask what a kind allows, never which kind it is."""

from dataclasses import dataclass, fields
from datetime import timedelta


@dataclass(frozen=True, slots=True, kw_only=True)
class Kind:
    slug: str
    label: str
    # A host runs its waiting room, and anyone with the link or short code may sit.
    hosted: bool = False
    # The queue seats it. It is rated when full, and deals on time even to one person.
    matchmade: bool = False
    rematch: bool = False
    # Its one person may start again in mid-match.
    restart: bool = False
    set_pace: bool = False
    chat: bool = False
    free_chat: bool = False
    # A guest who comes back in another browser gets their seat, if anyone seated says yes.
    claims: bool = False
    # With no clock running, an idle player can be nudged, and later passed over.
    nudge: bool = False
    # Anyone seated may keep the summary of a hand open.
    hold: bool = False
    # Anyone seated may pause the clock.
    pause: bool = False
    # Its hands go into history and totals.
    counts: bool = True
    # Bots answer the same play in the same way, whatever the load, the process or the score.
    steady_bots: bool = False
    # It waits for its one person: leaving keeps the seat, and no bot ever stands in.
    keeps_seat: bool = False
    # Others wait for its result, so stand-ins play it to the end if everyone has gone.
    played_out: bool = False
    # Its deals all follow from the match's secret, so it has a seal to show.
    sealed: bool = True
    # How long it may go with no move and nobody connected, unfinished and finished.
    closes_after: timedelta
    closes_finished_after: timedelta

    @property
    def allows(self) -> dict[str, bool]:
        """The switches above, for the page."""
        return {one.name: getattr(self, one.name) for one in fields(self) if one.type is bool}


BOTS = Kind(
    slug="bots",
    label="Against bots",
    rematch=True,
    restart=True,
    set_pace=True,
    closes_after=timedelta(days=30),
    closes_finished_after=timedelta(days=1),
)
PRIVATE = Kind(
    slug="private",
    label="With friends",
    hosted=True,
    rematch=True,
    chat=True,
    free_chat=True,
    claims=True,
    nudge=True,
    hold=True,
    pause=True,
    closes_after=timedelta(days=3),
    # The next evening begins with empty seats, and not with this one's result.
    closes_finished_after=timedelta(hours=6),
)
PUBLIC = Kind(
    slug="public",
    label="Online",
    matchmade=True,
    rematch=True,
    chat=True,
    closes_after=timedelta(minutes=10),
    closes_finished_after=timedelta(minutes=10),
)
NIGHT = Kind(
    slug="night",
    label="Club night",
    chat=True,
    free_chat=True,
    claims=True,
    nudge=True,
    hold=True,
    played_out=True,
    closes_after=timedelta(hours=12),
    closes_finished_after=timedelta(hours=1),
)
DAILY = Kind(
    slug="daily",
    label="Daily deals",
    set_pace=True,
    steady_bots=True,
    keeps_seat=True,
    closes_after=timedelta(days=2),
    closes_finished_after=timedelta(days=2),
)
PAST_DAY = Kind(
    slug="past",
    label="A past day’s deals",
    set_pace=True,
    counts=False,
    steady_bots=True,
    closes_after=timedelta(days=1),
    closes_finished_after=timedelta(days=1),
)
PRACTICE = Kind(
    slug="practice",
    label="Practice",
    set_pace=True,
    counts=False,
    sealed=False,
    closes_after=timedelta(days=1),
    closes_finished_after=timedelta(days=1),
)

KINDS = {kind.slug: kind for kind in (BOTS, PRIVATE, PUBLIC, NIGHT, DAILY, PAST_DAY, PRACTICE)}
