"""A game that has only its rules and its rule bots runs on the site as it stands."""

import re
from html import unescape

from games.engine import record
from tests.toy import ENTRY

PAGES = "/ /rules/ /rules/glossary/ /help/?q=deal /daily/ /practice/ /history/ /history/progress/"


def test_it_plays_through_a_real_table_and_breaks_no_page(new_server):
    with new_server(DJANGO_SETTINGS_MODULE="tests.toy.settings", RATE_LIMITS="off") as site:
        client = site.client()
        code = client.play("knock", level="expert", hands=3)
        with client.table(code) as link:
            link.send("hint", seq=link.my_turn()["seq"])
            assert link.next("hint")["action"] in link.last["state"]["legal"]
            scores = link.play_to_the_end()["scores"]
        match = record.replay(ENTRY.game, client.get(f"/t/{code}/record.json").json())
        assert (list(match.scores), len(match.hands)) == (scores, 3)

        pages, links = [*PAGES.split(), "/history/?game=knock", f"/t/{code}/match/1/"], set()
        for page in pages:
            links.update(map(unescape, re.findall(r'href="(/[^"#]*)', client.get(page).text)))
        own = {one for one in links if "knock" in one or code in one}
        assert len(own) > 3
        broken = {one: got for one in [*pages, *own] if (got := client.get(one).status) >= 400}
        assert broken == {}
        for lacking in ("/rules/knock/", "/practice/knock/", "/daily/knock/calendar/"):
            assert client.get(lacking).status == 404
        assert "Traceback" not in site.log, site.log
