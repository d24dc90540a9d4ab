"""The admin as a member of staff uses it, and some things for them to look at."""

import io

from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.test import Client

from games.accounts.models import Player
from games.engine.euchre import EUCHRE
from games.tables import chat
from games.tables.models import ChatReport
from tests.rigging import new_table, play_on

PLAYERS = "/admin/accounts/player/"
TABLES = "/admin/tables/table/"
RESULTS = "/admin/history/matchresult/"
REPORTS = "/admin/tables/chatreport/"
ANNOUNCEMENTS = "/admin/home/announcement/"


def entry(where, pk):
    return f"{where}{pk}/change/"


def listed(client, where, **query):
    """The ids of the rows that a list shows."""
    response = client.get(where, query)
    assert response.status_code == 200
    return [row.pk for row in response.context["cl"].result_list]


def act(client, where, action, *ids, **fields):
    return client.post(where, {"action": action, "_selected_action": ids, **fields}, follow=True)


def confirm(client, where, action, *ids, **fields):
    return act(client, where, action, *ids, confirmed="yes", **fields)


def run(*arguments):
    """What the command printed, or why it refused."""
    said = io.StringIO()
    try:
        call_command(*map(str, arguments), stdout=said, stderr=said)
    except CommandError as refusal:
        return f"Refused: {refusal}"
    return said.getvalue()


def moderator(*rights):
    """The browser of a member of staff who has these permissions and no others."""
    player = Player.objects.create(username=f"Steward {Player.objects.count()}", is_staff=True)
    player.user_permissions.set(Permission.objects.filter(codename__in=rights))
    browser = Client()
    browser.force_login(player)
    return browser


def guest(name):
    return Player.objects.create(username=f"guest-{name}", name=name, is_guest=True)


def finished(players, rng, game=EUCHRE, **table):
    return play_on(new_table(game, players, options={"hands": 1}, **table), rng)


def reported(table, author, reporter, text):
    chat.say(table, author.pk, text)
    chat.report(table, reporter.pk, chat.lines_after(table, 0)[-1].number)
    return ChatReport.objects.latest("pk")
