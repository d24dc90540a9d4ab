"""A player as a program would be one: forms over HTTP, and a socket."""

import json
import time

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.rig.visitor import Visitor

PATIENCE = 60


class Client(Visitor):
    def socket(self, path, origin=None):
        return Socket(self, path, origin or self.url)

    def table(self, code):
        return self.socket(f"/ws/t/{code}/")

    def play(self, game="euchre", **fields):
        return self.open_table(f"/play/{game}/", **{"pace": "instant", "level": "club", **fields})

    def invite(self, game="euchre", **fields):
        return self.open_table(f"/invite/{game}/", **{"pace": "instant", "level": "club", **fields})

    def sit(self, code, **fields):
        return self.open_table(f"/t/{code}/sit/", **fields)


class Socket:
    """Keeps the latest message of each type in `last`, and every message in `heard`."""

    def __init__(self, client, path, origin):
        self.link = connect(
            client.socket_url(path),
            origin=origin,
            additional_headers={"Cookie": client.cookie_header},
            open_timeout=PATIENCE,
            max_queue=None,
            proxy=None,
            ssl=client.tls,
        ).__enter__()
        self.last, self.heard = {}, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.link.close()

    def send(self, kind, **fields):
        self.link.send(json.dumps({"type": kind, **fields}))

    def receive(self, seconds=PATIENCE):
        message = json.loads(self.link.recv(seconds))
        self.last[message["type"]] = message
        self.heard.append(message)
        return message

    def next(self, kind, condition=lambda message: True):
        """The next message of this type, among those not yet read, that meets the condition."""
        give_up_at = time.monotonic() + PATIENCE
        while True:
            message = self.receive(give_up_at - time.monotonic())
            if message["type"] == kind and condition(message):
                return message

    def until(self, kind, condition=lambda message: True):
        """Like `next`, but the latest one read will do."""
        if kind in self.last and condition(self.last[kind]):
            return self.last[kind]
        return self.next(kind, condition)

    def my_turn(self):
        return self.until("state", lambda state: state["legal"] or state["winners"])

    def act(self, action=None):
        """Take the action, or the first legal one, and wait for it to be stored."""
        state = self.my_turn()
        self.send("act", seq=state["seq"], action=action or state["legal"][0])
        return self.next("state", lambda after: after["seq"] > state["seq"])

    def play_to_the_end(self):
        while not self.my_turn()["winners"]:
            self.act()
        return self.last["state"]

    def close_code(self):
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
