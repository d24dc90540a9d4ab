"""People sit, swap, leave, idle, drop, return, claim, log in and play again, in any order."""

import copy
from collections import defaultdict
from contextlib import suppress
from functools import partial

from games.tables import frames
from games.tables.flow import hosting, kinds, names, seating, talk, waiting, watching
from games.tables.flow.entries import ACT, DEAL
from games.tables.flow.people import Person
from games.web.refused import Refused
from tests.tables.evening import PEOPLE, Evening

EVENINGS, STEPS = 36, 160
# Whoever does one of these wants to play.
ASKING = {"sit", "connect", "back", "ask", "rematch", "start", "start_anyway"}
BY_THE_HOST = {"swap", "draw_seats", "remove", "size", "make_host", "last", "end_match", "start"}
EVER_LOGGED = {
    *("sat", "swapped", "seats drawn", "left", "away", "back", "claimed", "held", "passed over"),
    *("ready", "new partners", "removed", "size", "host", "paused", "nudged", "abandoned", "time"),
    *("merged", "let in", "closed", "reopened"),
}


class WatchedEvening(Evening):
    """Checks the promises after every change, from its own notes of who did and saw what."""

    NAMES = dict(zip(PEOPLE, ["Bo", "Sam", "Sam", "Bo", "Sam", "Sam", "Di", "Sam"], strict=True))

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.asked, self.seen = set(self.online), defaultdict(set)
        self.browsers, self.sitting = list(PEOPLE), None
        # By the player that each person now is.
        self.labels, self.out_for_good, self.let_in = {}, set(), set()

    def change(self, wanted):
        old, logged = self.table, len(self.entries)
        super().change(wanted)
        self.check_people(self.entries[logged:])
        table, people = self.table, [player for player in self.players if player]
        assert len(people) == len(set(people)), "somebody has two seats"
        assert len(table.seats) == table.game.options.read(table.setup.options).seats
        if (host := host_of(table)) not in (None, host_of(old)):
            claimed = self.entries[-1].action in ("claimed", "merged")
            assert host in (*self.online, self.sitting) or claimed, "the host is not connected"
        if table.playing:
            if table.match_seq != old.match_seq:
                assert set(self.dealt_in) - {None} <= self.asked, "dealt in unasked"
            for player in self.browsers:
                self.check_cards(player)
        elif old.playing:
            self.asked = {request.player for request in old.arranged.requests}
        if table.arranged.next_size:
            self.asked |= {table.seats[seat].player for seat in table.present}
        return self

    def check_people(self, entries):
        for entry in entries:
            if entry.action == "claimed":
                self.becomes(**entry.data)
        table, shown = self.table, names.at_table(self.table)
        seated = [] if table.closed else [player for player in self.players if player]
        assert len({shown[player] for player in seated}) == len(seated), "two share a label"
        for player in seated:
            self.labels.setdefault(player, {shown[player]})
        for player, may_be in self.labels.items():
            assert shown[player] in may_be, "a label did not stay with its person"
            self.labels[player] = {shown[player]}
        assert not self.out_for_good & set(seated), "somebody removed for good has a seat"
        for player in self.browsers if table.kind.hosted and not table.closed else ():
            may_hear = player in seated or player in self.let_in
            assert talk.hears(table, player) == may_hear, "the wrong people hear the chat"

    def becomes(self, earlier, player):
        """Under one name a label stays. Of two labels, either may."""
        label = self.labels.pop(earlier, set())
        if self.names[earlier] == self.names[player] and label:
            self.labels[player] = self.labels.get(player, set()) | label
        for marked in (self.out_for_good, self.let_in):
            if earlier in marked:
                marked.remove(earlier)
                marked.add(player)

    def log_in(self, guest):
        """To an account that this table has not seen."""
        account = max(self.names) + 1
        self.names[account] = self.names[guest]
        self.browsers[self.browsers.index(guest)] = account
        for marked in (self.online, self.asked):
            if guest in marked:
                marked.add(account)
        self.online.discard(guest)
        if guest in self.dropped_at:
            self.dropped_at[account] = self.dropped_at[guest]
        for (player, *hand), seats in list(self.seen.items()):
            if player == guest:
                self.seen[account, *hand] = seats
        self.becomes(guest, account)
        self.change(
            partial(seating.hand_over, guest=guest, account=account, name=self.names[guest])
        )

    def sit(self, player, seat=None):
        """The form is sent before the page's socket opens."""
        self.sitting = player
        try:
            return super().sit(player, seat)
        finally:
            self.sitting = None

    def claim(self, player, seat):
        if self.players[seat]:
            request = self.drop(self.players[seat]).ask(player, seat)
            self.asked.add(player)
            for other in self.connected[:1]:
                self.send(self.players[other], "answer", id=request, yes=True)

    def go_home(self):
        for player in filter(None, self.players):
            self.leave(player)

    def remove(self, seat):
        player, host = self.players[seat], host_of(self.table)
        if player and host not in (None, player) and not self.table.closed:
            self.out_for_good.add(player)
            self.send(host, "remove", seat=seat)

    def let_a_watcher_in(self, player):
        host = host_of(self.table)
        if host and player not in self.players and not self.table.closed:
            self.let_in.add(player)
            self.out_for_good.discard(player)
            watcher = Person(player, self.names[player], guest=True)
            self.change(partial(watching.let_in, host=host, watcher=watcher))

    def send(self, player, kind, **fields):
        hosts = self.table.kind.hosted and host_of(self.table) in (player, None)
        if kind == "remove" and hosts and player != self.players[fields["seat"]]:
            self.let_in.discard(self.players[fields["seat"]])
        return super().send(player, kind, **fields)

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
        player, seat = rng.choice(self.browsers), rng.randrange(len(table.seats))
        messages = {
            "swap": {"seats": [seat, rng.randrange(len(table.seats))]},
            "remove": {"seat": seat, "for_good": False},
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
        may_leave = len(table.people) > 1 or table.kind.hosted
        others = {
            "sit": partial(self.sit, player, rng.choice([seat, None])),
            "connect": partial(self.connect, player),
            "drop": partial(self.drop, player),
            "ask": partial(self.ask, player, rng.choice([seat, seat, None])),
            "idle": partial(self.wait, rng.choice([1, 5, 25, 50, 70])),
            "clock": partial(self.set_clock, rng.choice([None, None, 30, 600])),
            "change seats in play": partial(self.give_up_seat_and_take_another, seat),
            "play": self.play_and_linger,
            "leave": partial(self.leave, player) if may_leave else lambda: None,
            "claim": partial(self.claim, player, seat),
            "go home": self.go_home if table.kind.hosted and rng.random() < 0.3 else lambda: None,
            "log in": partial(self.log_in, player),
            "remove for good": partial(self.remove, seat) if rng.random() < 0.3 else lambda: None,
            "let in": partial(self.let_a_watcher_in, player),
        }
        kind = rng.choice(
            [*messages, *others, "hold", "rematch", "rematch", "answer", "play", "stand_in"]
        )
        if table.closed:
            kind = rng.choice(["sit", "sit", "log in"])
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
        try:
            self.send(player, kind, **messages[kind]) if kind in messages else others[kind]()
        except Refused:
            self.asked = asked

    def give_up_seat_and_take_another(self, seat):
        player, newcomers = self.players[seat], sorted(set(self.browsers) - {*self.players})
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
