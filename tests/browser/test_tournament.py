"""A hall tournament of 64: the organiser, one player and the television are real pages."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import log_in_as, press
from tests.browser.test_club_nights import fill_in_score, follow, heading, inspect, unfold

pytestmark = pytest.mark.slow
FIRST = ("Ann", "Bernadette", "Cal", "Dot", "Eli", "Florence", "Gus", "Hal")
LAST = ("Kowalski", "Berg", "Vandenberg", "Olsen", "Schmidt", "Nowak", "Lee", "Zimmermann")
ANN, *CROWD = (" ".join(name) for name in product(FIRST, LAST))


def sent(client, path, **fields):
    assert client.post(path, **fields).status == 302


def cards(host, url, ann_wins_by):
    """The scores of the latest round, a pair a table. Ann's side wins, and well."""
    night = host.get(f"{url}night.json").json()
    ann = next(one["id"] for one in night["players"] if one["name"] == ANN)
    return [
        [ann_wins_by * (ann in table["seats"][side::2]) for side in (0, 1)]
        if ann in table["seats"]
        else [2 + number // 2, 1 + number % 3]
        for number, table in enumerate(night["rounds"][-1]["tables"])
    ]


def send_scores(host, url, round):
    for table, scores in enumerate(cards(host, url, 20), 1):
        loners = [*(score // 10 for score in scores), 0, 0]
        card = {"scores": ",".join(map(str, scores * 2)), "loners": ",".join(map(str, loners))}
        sent(host, f"{url}score/", round=round, table=table, **card)


def test_a_hall_tournament_from_sign_up_to_prizes(new_page, server):
    host, ann = server.client(), new_page()
    organiser, television = (new_page(viewport={"width": 1280, "height": 720}) for _ in range(2))
    plan = {"sign_up": "true", "most": 64, "planned_rounds": 2, "prizes": 4, "loners": "true"}
    contest = {"title": "Charity Euchre", "where": "hall", "draw": "standings"}
    url = host.post("/night/euchre/", tie_break="countback", **plan, **contest).headers["Location"]
    log_in_as(organiser, host)

    ann.goto(url)
    ann.get_by_label("Your name").fill(ANN)
    unfold(ann, "Not signed up yet?")
    press(ann, "Sign up: I’m coming later")
    expect(heading(ann, "Have you arrived")).to_be_visible()
    # Most have told the organiser. The last of those with a phone has to wait for a place.
    listed = "\n".join(CROWD[7:])
    sent(host, f"{url}add/", names=listed, later=1)
    phones = {name: server.client() for name in ("Cannot Come", *CROWD[:7])}
    for name, phone in phones.items():
        sent(phone, f"{url}join/", name=name, later=1)
    absent = phones.pop("Cannot Come")
    sent(absent, f"{url}cannot-come/", person=absent.get(f"{url}night.json").json()["you"])
    sent(host, f"{url}add/", names=listed)
    for phone in phones.values():
        sent(phone, f"{url}join/")
    press(ann, "I’m here: check in")
    expect(heading(ann, "You’re in")).to_be_visible()

    organiser.goto(url)
    expect(organiser.get_by_text("64 here: 16 tables")).to_be_visible()
    press(organiser, "Draw round 1")
    follow(organiser, "Type in every table’s score")
    television.goto(f"{url}tv/")
    expect(television.locator(".table-card").nth(15)).to_be_in_viewport(ratio=1)
    expect(organiser.locator("[data-score-box]").first).to_be_focused()
    organiser.keyboard.type("".join(f"{a}\n{b}\n" for a, b in cards(host, url, 16)))
    expect(organiser.get_by_text("16 of 16 tables in.")).to_be_visible()

    # A night's page keeps itself current, at times by loading anew, which would abort a reload.
    sent(host, f"{url}draw/")
    expect(heading(ann, "Round 2: table 1,")).to_be_visible()
    send_scores(host, url, 2)
    organiser.goto(url)
    follow(organiser, "Play a final")
    organiser.get_by_label("Who plays in it?").select_option(label="Top 12: knock-out, 2 byes")
    press(organiser, "See who is in")
    organiser.wait_for_url("**/final/?sides=6")
    # The draw is by chance, so some may be level at the cut even after the countback.
    if (level := organiser.locator("fieldset [name=through]")).count():
        places = re.search(r"last (\d+)", organiser.locator("legend").inner_text())
        for box in level.all()[: int(places[1]) if places else 1]:
            box.check()
        press(organiser, "See who is in")
    expect(organiser.locator(".match.bye", has_text=ANN)).to_be_visible()
    inspect(organiser)
    press(organiser, "Start the final")
    expect(heading(organiser, "0 of 2 tables finished")).to_be_visible()
    expect(heading(ann, "You have a bye to the semi-finals")).to_be_visible()
    send_scores(host, url, 3)
    sent(host, f"{url}draw/")

    sent(host, f"{url}score/", round=3, table=1, scores="1,2,1,2")
    expect(heading(organiser, "A correction changes the final")).to_be_visible()
    press(organiser, "Change the final")
    expect(heading(organiser, "A correction changes the final")).to_be_hidden()
    television.reload()
    through = television.locator(".won bdi").first.inner_text()
    expect(television.locator(".in-play", has_text=ANN)).to_contain_text(through)
    expect(television.locator(".match").nth(3)).to_be_in_viewport(ratio=1)
    inspect(television)
    send_scores(host, url, 4)
    sent(host, f"{url}draw/")

    expect(heading(ann, "Final: table 1,")).to_be_visible()
    fill_in_score(ann, *cards(host, url, 11)[0])
    press(ann, "Send the score")
    expect(heading(ann, "You won the final")).to_be_visible()
    press(organiser, "End the night, and show the result")
    expect(heading(organiser, ANN)).to_be_visible()
    expect(heading(television, ANN)).to_be_visible()
    for prize in ("Most loners", "Last place"):
        expect(television.get_by_text(prize)).to_be_in_viewport()
    follow(ann, "The result, to share or print")
    expect(ann.locator(".prizes > div").first).to_have_text(re.compile(f"1st{ANN} & .* final 11–0"))
    expect(ann.locator(".standings tbody tr")).to_have_count(64)
    press(ann, "Share")
    expect(ann.get_by_label("The result, as text")).to_have_value(re.compile(f"1st: {ANN} & "))
    inspect(ann)
