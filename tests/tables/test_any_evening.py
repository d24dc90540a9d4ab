"""People sit, swap, leave, idle, drop, return, claim, hold and play again, in any order."""

import copy
from collections import defaultdict
from contextlib import suppress
from functools import partial

from games.tables import frames
from games.tables.flow import hosting, kinds, waiting
from games.tables.flow.entries import ACT, DEAL
from games.web.refused import Refused
from tests.tables.evening import PEOPLE, Evening

EVENINGS, STEPS = 18, 160
# Whoever does one of these wants to play.
ASKING = {"sit", "connect", "back", "ask", "rematch", "start", "start_anyway"}
BY_THE_HOST = {"swap", "draw_seats", "remove", "size", "make_host", "last", "end_match", "start"}
EVER_LOGGED = {
    *("sat", "swapped", "seats drawn", "left", "away", "back", "claimed", "held", "passed over"),
    *("ready", "new partners", "removed", "size", "host", "paused", "nudged", "abandoned", "time"),
}


class WatchedEvening(Evening):
    """Checks the promises after every change, from its own notes of who did and saw what."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.asked, self.seen = set(self.online), defaultdict(set)

    def change(self, wanted):
        old = self.table
        super().change(wanted)
        table, people = self.table, [player for player in self.players if player]
        assert len(people) == len(set(people)), "somebody has two seats"
        assert len(table.seats) == table.game.options.read(table.setup.options).seats
        if (host := host_of(table)) not in (None, host_of(old)):
            claimed = self.entries[-1].action == "claimed"
            assert host in self.online or claimed, "the host is not connected"
        if table.playing:
            if table.match_seq != old.match_seq:
                assert set(self.dealt_in) - {None} <= self.asked, "dealt in unasked"
            for player in PEOPLE:
                self.check_cards(player)
        elif old.playing:
            self.asked = {request.player for request in old.arranged.requests}
        return self

    def check_cards(self, player):
        table, seat = self.table, self.table.cards_of(player)
        if seat is None or table.match.to_act is None:
            return
        seen = self.seen[player, table.played.number, len(table.match.hands)]
        if seat not in seen:
            seen.add(seat)
            assert table.seats[seat].player == player
            assert len(seen) == 1, "somebody has seen two seats' cards"
            assert frames.state(table, None)["view"].cards == ()

    def step(self):
        rng, table = self.rng, self.table
        player, seat = rng.choice(PEOPLE), rng.randrange(len(table.seats))
        messages = {
            "swap": {"seats": [seat, rng.randrange(len(table.seats))]},
            "remove": {"seat": seat, "for_good": rng.random() < 0.1},
            "size": {"seats": rng.choice(table.game.sizes)},
            "make_host": {"seat": seat},
            "last": {"what": rng.choice(["hand", "round"])},
            "stand_in": {"seat": rng.choice([seat, *waiting.awaited(table)])},
            "hold": {"hold": rng.random() < 0.8},
            "pause": {"paused": rng.random() < 0.5},
            "rematch": {"change_partners": rng.random() < 0.2},
            "answer": {"id": rng.choice([0, *(one.id for one in table.arranged.requests)])},
            **{kind: {} for kind in ("draw_seats", "end_match", "start", "start_anyway")},
            **{kind: {} for kind in ("back", "nudge")},
        }
        messages["answer"]["yes"] = rng.random() < 0.9
        others = {
            "sit": partial(self.sit, player, rng.choice([seat, None])),
            "connect": partial(self.connect, player),
            "drop": partial(self.drop, player),
            "ask": partial(self.ask, player, rng.choice([seat, seat, None])),
            "idle": partial(self.wait, rng.choice([1, 5, 25, 50, 70])),
            "clock": partial(self.set_clock, rng.choice([None, None, 30, 600])),
            "change seats in play": partial(self.give_up_seat_and_take_another, seat),
            "play": self.play_and_linger,
            "leave": partial(self.leave, player) if len(table.people) > 1 else lambda: None,
        }
        kind = rng.choice(
            [*messages, *others, "hold", "rematch", "rematch", "answer", "play", "stand_in"]
        )
        if kind in messages:
            if not self.connected:
                return
            player = table.seats[rng.choice(self.connected)].player
            if kind in BY_THE_HOST and host_of(table) in self.online:
                player = host_of(table)
        asked = set(self.asked)
        if kind in ASKING and (kind != "connect" or table.status != "finished"):
            self.asked.add(player)
        # The host's Start, and a start from the waiting room, are for those who are in the room.
        if kind == "start" or (kind == "start_anyway" and table.status == "waiting"):
            self.asked |= self.online
        if table.playing and table.arranged.next_size:
            self.asked |= {table.seats[seat].player for seat in table.present}
        try:
            self.send(player, kind, **messages[kind]) if kind in messages else others[kind]()
        except Refused:
            self.asked = asked

    def give_up_seat_and_take_another(self, seat):
        player, newcomers = self.players[seat], sorted(set(PEOPLE) - {*self.players})
        if player and self.table.playing and len(self.table.people) > 1:
            newcomer = self.rng.choice(newcomers)
            self.asked.add(newcomer)
            self.leave(player).sit(newcomer, seat)
            self.sit(player, self.players.index(None) if None in self.players else None)

    def play_and_linger(self):
        if self.table.playing and self.finish_hand().connected and self.rng.random() < 0.5:
            with suppress(Refused):
                self.send(self.players[self.rng.choice(self.connected)], "hold")
            self.wait(self.rng.choice([5, 50]))

    def set_clock(self, clock):
        self.change(lambda table: hosting.adjust(table, host_of(table), clock=clock))


def host_of(table):
    return None if table.host is None else table.seats[table.host].player


def gets_play_moving(evening, player):
    """With a copy of the evening, in which nobody else lifts a finger."""
    alone = Evening.__new__(Evening)
    vars(alone).update(vars(evening), entries=[], rng=copy.copy(evening.rng))

    def tap(kind, **fields):
        with suppress(Refused):
            alone.send(player, kind, **fields)

    for _ in range(4):
        tap("back")
        tap("hold", hold=False)
        tap("pause")
        tap("nudge")
        tap("rematch")
        tap("start_anyway")
        for seat in waiting.awaited(alone.table):
            tap("stand_in", seat=seat)
        table, own = alone.table, alone.table.cards_of(player)
        state = table.playing and frames.state(table, own)
        alone.wait(15)
        if (state and state["legal"]) or any(one.kind in (ACT, DEAL) for one in alone.entries):
            return True
    return False


def test_the_promises_hold_whatever_people_do():
    logged = set()
    for seed in range(EVENINGS):
        game, seats = [("euchre", 4), ("sheepshead", 5)][seed % 2]
        if seed % 6 < 5:
            evening = WatchedEvening(3, game, seed=seed)
        else:
            evening = WatchedEvening(seats, game, kinds.PUBLIC, seed, clock=30).start()
        for step in range(STEPS):
            evening.step()
            seated = [seat for seat in evening.connected if seat in evening.table.people]
            if seated and not evening.table.closed and step % 3 == 0:
                player = evening.players[evening.rng.choice(seated)]
                assert gets_play_moving(evening, player), (seed, step)
        logged |= {entry.action for entry in evening.entries}
    assert logged >= EVER_LOGGED
