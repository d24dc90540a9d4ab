"""A table in memory with its people, their sockets and a clock: the pure flow, and no database."""

import random
from datetime import UTC, datetime, timedelta
from functools import partial

import msgspec

from games.catalog import GAMES
from games.tables import frames
from games.tables.flow import absence, deadlines, kinds, lasting, play, requests, seating
from games.tables.flow.deadlines import Due
from games.tables.flow.moment import Moment
from games.tables.flow.state import Setup, Sitter, TableState
from games.tables.live import changes, messages

DUSK = datetime(2026, 1, 2, 19, tzinfo=UTC)
ANN, BO, CY, DI, ED, FAY, GUS, HAL = PEOPLE = range(1, 9)
NAMES = dict(zip(PEOPLE, ["Ann", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal"], strict=True))


class Evening:
    NAMES = NAMES

    def __init__(self, people, game="euchre", kind=kinds.PRIVATE, seed=1, options=(), **setup):
        self.names = dict(self.NAMES)
        self.rng, self.now, self.entries = random.Random(seed), DUSK, []
        self.online, self.dropped_at = set(PEOPLE[:people]), {}
        options = {"hands": 2, **dict(options)}
        seats = [
            Sitter("here", player, self.names[player], guest=True) for player in PEOPLE[:people]
        ]
        seats += [Sitter()] * (options.get("seats", GAMES[game].seats) - people)
        self.table = TableState(
            id=1,
            code="code",
            short_code=None,
            game=GAMES[game],
            kind=kind,
            status="waiting",
            setup=Setup(options, **setup),
            seats=tuple(seats),
            host=0 if kind.hosted else None,
            moment=Moment(DUSK, b""),
        ).knowing_its_sitters()

    @property
    def connected(self):
        return [seat for seat, one in enumerate(self.table.seats) if one.player in self.online]

    @property
    def statuses(self):
        return " ".join(sitter.status for sitter in self.table.seats)

    @property
    def players(self):
        return [sitter.player for sitter in self.table.seats]

    @property
    def dealt_in(self):
        return [one.player for one in self.table.played.lineups[-1]]

    def room(self, player):
        return frames.room(self.table, self.table.seat_of(player), player)

    def change(self, wanted):
        changed = deadlines.apply(self.table, wanted, Moment(self.now, self.rng.randbytes(8)))
        self.entries += [entry for entry, _ in changed.unsaved]
        self.table = changed.changing(unsaved=())
        return self

    def send(self, player, kind, **fields):
        message = messages.decoder.decode(msgspec.json.encode({"type": kind, **fields}))
        return self.change(lambda table: changes.asked_for(message, table, player, self.connected))

    def start(self):
        return self.change(play.start)

    def connect(self, player):
        self.online.add(player)
        return self.change(partial(seating.come_back, player=player))

    def drop(self, player):
        self.online.discard(player)
        self.dropped_at[player] = self.now
        return self

    def sit(self, player, seat=None):
        sitting = partial(lasting.open_and_sit, player=player, name=self.names[player], seat=seat)
        self.change(partial(sitting, short_code="SHORT"))
        return self.connect(player)

    def leave(self, player):
        self.drop(player)
        return self.change(lambda table: seating.leave(table, player, self.connected))

    def ask(self, player, seat=None):
        asking = partial(requests.ask, player=player, name=self.names[player], guest=True)
        self.change(partial(asking, seat=seat))
        return self.table.arranged.requests[-1].id

    def move(self):
        """Whoever's turn it is takes it, or the next hand is dealt."""
        match = self.table.match
        if match.to_act is None:
            return self.change(play.deal)
        by_bot = self.table.seats[match.to_act].played_by_bot
        return self.change(partial(play.move, action=self.rng.choice(match.legal()), by_bot=by_bot))

    def finish_hand(self):
        self.move()
        while not ((result := self.table.match.hand.result) and result.scored):
            self.move()
        return self

    def finish_match(self):
        while self.table.playing:
            self.move()
        return self

    def wait(self, seconds):
        """Time passes, and the server does what falls due."""
        until = self.now + timedelta(seconds=seconds)
        while self.table.due_at and self.table.due_at <= until:
            self.now = self.table.due_at
            if deadlines.waiting_for(self.table) == Due.CLOCK:
                self.change(partial(deadlines.clock_ran_out, serving_since=DUSK))
            else:
                self.move()
        self.now = until
        gone = {one: until - at for one, at in self.dropped_at.items() if one not in self.online}
        return self.change(lambda table: absence.carry_on_without(table, gone, self.connected))
