"""People at a private table, through Django's client."""

import html
import re

from django.test import Client
from django.utils.html import strip_tags

from games.tables.models import Table
from tests.notifications.asking import JSON, player_of


class Friend(Client):
    def __init__(self, name, zone="America/Chicago"):
        super().__init__()
        self.name, self.cookies["zone"] = name, zone

    @property
    def player(self):
        return player_of(self)

    def hosts(self, game="euchre"):
        code = self.post(f"/invite/{game}/", {"name": self.name, "level": "club"}).url.split("/")[2]
        return Table.objects.get(code=code)

    def does(self, table, what, **fields):
        """The refusal, if there is one."""
        answer = self.post(f"/t/{table.code}/{what}/", fields, headers=JSON)
        return answer.json()["message"] if answer.status_code >= 400 else None

    def sits(self, table):
        assert self.does(table, "sit", name=self.name) is None
        return self

    def can_play(self, table, **fields):
        assert self.does(table, "when/in", name=self.name, **fields) is None
        return self

    def reads(self, table):
        """Each coming evening, in the words of the page."""
        page = self.get(f"/t/{table.code}/when/board/").text
        found = re.findall(r'<p class="cluster spread">(.*?)<form', page, re.DOTALL)
        return [" ".join(html.unescape(strip_tags(one)).split()) for one in found]
