"""The real page from the real server, on a socket whose every frame the test chooses."""

import json

from games.tables import frames
from tests.browser import tapping

NAMES = ["Ann", "Walter", "Marge", "Otto", "Bernice", "Gus", "Mae"]
LONG_NAMES = [
    "Wolfgang Wiśniewski",
    "Margarethe Oberholz",
    "Bartholomew Kowalski",
    "W" * 20,
    "Anastasia Vandenberg",
    "Maximilian Schneider",
    "Wilhelmina Drexler",
]


class Stage:
    # What a new socket is told, in place of the room.
    greeting = None

    def __init__(self, page, server, game, names=NAMES, **room):
        self.page, self.sent, self.seq, self.sockets = page, [], 0, []
        self.match_number = 1
        client = server.client()
        code = client.play(game.slug)
        with client.table(code) as socket:
            self.room = socket.until("room")
        self.everyone = [
            {"name": name, "status": "bot" if seat else "here", "bot": seat > 0, "ready": False}
            for seat, name in enumerate(names)
        ]
        self.room["seats"] = self.everyone[: game.seats]
        self.room |= {"you": 0, "host": 0, **room}
        page.route_web_socket("**/ws/**", self._accept)
        tapping.log_in_as(page, client)
        page.goto(f"/t/{code}/")
        tapping.expect(page.locator(".bar-title p")).not_to_be_empty()

    def _accept(self, socket):
        self.sockets.append(socket)
        socket.on_message(self._hear)
        self.tell(self.greeting or self.room)

    def _hear(self, text):
        message = json.loads(text)
        if message["type"] == "ping":
            self.tell({"type": "pong"})
        else:
            self.sent.append(message)

    def tell(self, frame):
        self.sockets[-1].send(frames.encode(frame))

    def change_room(self, **changes):
        self.room |= changes
        self.tell(self.room)

    def send(self, match, /, seat=0, *, open_cards=False, **changes):
        """Send a state, without waiting for it to be drawn."""
        self.seq += 1
        if match.game.seats != len(self.room["seats"]):
            self.change_room(seats=self.everyone[: match.game.seats])
        frame = frames.position(match, seat, seq=self.seq, open_cards=open_cards)
        if match.needs_deal and seat is not None:
            frame["legal"] = ["continue"]
        self.tell(frame | {"match": self.match_number} | changes)

    def jump_to(self, match, **changes):
        """Show it as the position of another match, so that it need not follow from the last."""
        self.match_number += 1
        self.show(match, **changes)

    def show(self, match, seat=0, **changes):
        self.send(match, seat, **changes)
        self.settle()

    def settle(self):
        """Wait until the latest state is drawn and its pauses are over."""
        self.page.evaluate(
            """async (seq) => {
              const { live } = await import("/static/tables/live.js");
              while (live.state?.seq !== seq) await new Promise((go) => setTimeout(go, 5));
              await live.table.settled();
            }""",
            self.seq,
        )

    def drop(self):
        """Close the socket, and wait for the page to open another."""
        closed = self.sockets[-1]
        closed.close(code=1011)
        self._wait_until(lambda: self.sockets[-1] is not closed)

    def heard(self, count):
        """What the page has sent, once it has sent this many messages."""
        self._wait_until(lambda: len(self.sent) >= count)
        return self.sent

    def _wait_until(self, condition):
        for _ in range(tapping.PATIENCE // 10):
            if condition():
                return
            self.page.wait_for_timeout(10)
        raise TimeoutError(f"The page sent only {self.sent}.")


def announcements(page):
    return page.get_by_role("log", name="What has happened").locator("p").all_text_contents()
