"""Nobody sees a card of a duplicate round, beyond their own seat's, until every table is done."""

import json
import random
import re
from functools import partial

import pytest

from games.accounts import player_data
from games.accounts.models import Player
from games.catalog import GAMES
from games.clubs.models import Night, NightTable
from games.clubs.nights.board import Board
from games.coaching import grading
from games.engine import record, seal
from games.engine.cards import card_name
from games.engine.game import Match
from games.history.replays import comparing, loading
from games.history.replays.replay import ShownHands
from games.records.files import check
from games.tables import endings, frames, store
from games.tables.flow import play, requests, visibility
from games.web.refused import Refused
from tests.clubs.duplicate import at, duplicate_night, played
from tests.clubs.nights import Visitor, open_night, said
from tests.playing import random_action
from tests.secrecy import seen_by

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("seeded_deals")]
NAMED = "|".join(map(card_name, GAMES["sheepshead"].pack))
CARD = re.compile(rf"(?<![\w/=-])[789TJQKA][CDHS](?![\w/-])|{NAMED}")
# The jack of spades that decorates a refusal, and the form tokens and codes that are random.
NOT_OF_A_DEAL = re.compile(r'<div class="emblem".*?</div>|value="\w+"|"short-code.*?</')


def cards_in(text):
    return CARD.findall(NOT_OF_A_DEAL.sub("", text))


def with_cards(table):
    """Every address at which a table's first hand is shown, once it may be."""
    here, steps = table["url"], "steps.json?hand=0&seat=0&open=1"
    source = {"table_id": at(table).id, "number": 1}
    shared = loading.share_link(ShownHands(game=at(table).game, source=source, hands=range(1)), 0)
    own = [f"{here}record.json", f"{here}match/1/download.json", f"{here}match/1/replay/{steps}"]
    return own, shared + steps


def without_cards(night, table):
    here, number = table["url"], at(table).id
    match = ("", "seal/", "rivalry.json", "download.csv", "download.egn", "replay/")
    return [
        *(f"{here}match/1/{part}" for part in (*match, "replay/review.json?seat=0")),
        *(here + part for part in ("", "sheet/", "evening/", "tonight.json", "tally.json")),
        *(night + part for part in ("", "night.json", "rounds/", "tv/", "deals/?round=1&deal=1")),
        *("/history/", "/history/history.csv", "/accounts/data/", "/history/mistakes/sheepshead/"),
        f"/admin/tables/table/{number}/change/",
    ]


def read(visitor, address):
    path, _, query = address.partition("?")
    fields = dict(one.split("=") for one in query.split("&") if one)
    answer = visitor.get(path, **fields)
    assert answer.status_code < 500, address
    return answer.getvalue().decode()


def test_no_address_gives_a_card_or_the_secret_until_the_last_table_has_finished():
    organiser, people = duplicate_night(10, "sheepshead")
    done, slow = organiser.tables
    secret = played(done).played.secret.hex()
    endings.announce()
    finished, playing, staff = people[done["seats"][0]], people[slow["seats"][0]], Visitor()
    Player.objects.filter(pk=staff.log_in("operator").pk).update(is_staff=True, is_superuser=True)
    own, shared = with_cards(done)
    everywhere = [*own, shared, *without_cards(organiser.url, done)]

    for visitor in (finished, playing, organiser, staff, Visitor()):
        for address in everywhere:
            text = read(visitor, address)
            assert (cards_in(text), secret in text) == ([], False), address
        for replay in (f"{done['url']}match/1/replay/", shared.partition("steps")[0]):
            assert visitor.post(f"{replay}try/").status_code == 403
            assert visitor.post(f"{replay}review.json?seat=0").status_code == 403
    assert "every table has finished" in read(finished, f"{done['url']}match/1/replay/")
    assert "The picker" in read(finished, f"{done['url']}sheet/")
    assert grading.latest_hands(finished.player.pk, "sheepshead") == []

    played(slow)
    endings.announce()
    assert all(cards_in(read(finished, address)) for address in own)
    assert cards_in(read(Visitor(), shared))
    assert cards_in(read(staff, everywhere[-1]))
    deals = read(Visitor(), f"{organiser.url}deals/")
    assert (len({*re.findall(r'data-card="(..)"', deals)}), secret in deals) == (32, True)
    assert len(grading.latest_hands(finished.player.pk, "sheepshead")) == 5


def test_a_finished_tables_score_is_for_its_players_and_organisers_who_are_not_playing():
    organiser, people = duplicate_night(8)
    done, slow = organiser.tables
    scores = list(played(done).match.scores)
    finished, playing = people[done["seats"][0]], people[slow["seats"][0]]

    def shown_to(visitor):
        return visitor.tables[0]["scores"], len(visitor.get("rounds/").context["entries"])

    assert shown_to(finished) == shown_to(organiser) == (scores, 1)
    Night.objects.get().helpers.add((helper := people[slow["seats"][1]]).player)
    for visitor in (playing, helper, Visitor(organiser.url)):
        assert shown_to(visitor) == (None, 0)
    assert "still playing" in helper.get("score/", round=1, table=1).text
    played(slow)
    assert shown_to(playing) == (scores, 2)


def test_loners_and_a_public_profile_tell_a_slow_table_nothing():
    organiser, people = duplicate_night(8, loners="true")
    done, slow = organiser.tables
    profile = f"/players/{(player := people[done['seats'][0]].player).pk}/"
    Player.objects.filter(pk=player.pk).update(is_guest=False, username="finished")
    played(done)
    endings.announce()
    NightTable.objects.filter(number=1).update(loners=[1, 0, 0, 0])

    def shown():
        loners = sum(row.loners for row in Board.read(Night.objects.get()).standings)
        return loners, "Went alone" in Visitor().get(profile).text

    assert shown() == (0, False)
    played(slow)
    assert organiser.tables[0]["compared"]
    assert shown() == (sum(sum(one.loners) for one in NightTable.objects.all()), True)


def test_sockets_give_a_watcher_nothing_and_a_player_no_secret_until_then():
    organiser, _ = duplicate_night(8)
    done, slow = organiser.tables
    before = played(done)
    endings.announce()
    for table in (at(done), at(slow)):
        assert frames.States(table).text(None) is None
        assert frames.room(table, 0)["secret"] is None
    assert json.loads(frames.States(at(done)).text(0))["view"]["exposed"] is None

    played(slow)
    endings.announce()
    assert frames.room_changed(before, at(done))
    assert frames.room(at(done), None)["secret"] == before.played.secret.hex()
    assert frames.state(at(done), None)["view"].exposed


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("euchre", {}),
        ("euchre", {"misdeal": True, "low_card": 7, "partners_best": True}),
        ("sheepshead", {"all_pass": "doubler", "misdeal": True}),
        ("sheepshead", {"all_pass": "leaster", "seats": 6}),
        ("sheepshead", {"all_pass": "moster"}),
        ("sheepshead", {"all_pass": "schwanzer"}),
    ],
)
def test_the_summary_of_a_hand_names_no_card_that_the_seat_has_not_seen(game, options):
    rng, match = random.Random(0), Match.new(GAMES[game], options | {"hands": 16}).as_duplicate()
    while not match.winners:
        match, passing = match.deal(seal.next_deal(match, bytes(32))), rng.random() < 0.4
        while match.to_act is not None:
            passes = passing and "pass" in match.legal()
            match = match.act("pass" if passes else random_action(match, rng))
        for seat in range(match.game.seats):
            view = json.loads(frames.encode(visibility.held_view(match, seat)))
            # A ranking is no secret, and a call names a card without showing it.
            del view["trumps"]
            known = seen_by(match, seat) | {view.get("called"), view.get("gift")}
            assert {*cards_in(json.dumps(view))} <= known


def test_an_uploaded_guess_at_the_secret_is_not_compared_with_a_held_match():
    organiser, people = duplicate_night(8)
    done = organiser.tables[0]
    table = played(done)
    key = table.played.secret
    file = record.write(table.match) | {"secret": key.hex(), "seal": seal.seal_of(key)}
    checked = comparing.compare(check(file), key, people[done["seats"][0]].player.pk)
    assert checked is None


def test_a_hint_is_for_a_seat_at_that_table_alone():
    organiser, people = duplicate_night(8, hints="true")
    first, second = organiser.tables
    table = at(first)
    same_cards = people[second["seats"][table.match.to_act]].player.pk
    with pytest.raises(Refused, match="watching"):
        play.seat_to_answer(table, same_cards, table.seq)


def test_a_seat_cannot_be_claimed_at_the_table():
    organiser, people = duplicate_night(8)
    first, second = organiser.tables
    asking = partial(requests.ask, player=people[second["seats"][0]].player.pk, name="", guest=True)
    with pytest.raises(Refused, match="organiser will let you in"):
        store.change(at(first).id, partial(asking, seat=0))


def with_names_listed():
    """Two tables, where bots play for eight who have not come."""
    organiser = open_night(8, where="online", duplicate="true", level="club", hands=1)
    organiser.do("draw/")
    names = {number: name for name, number in organiser.ids.items()}
    return organiser, [(one, one["seats"][0], names[one["seats"][0]]) for one in organiser.tables]


def test_a_stranger_who_taps_a_listed_name_gets_its_cards_only_if_the_organiser_agrees():
    organiser, ((table, person, name), _) = with_names_listed()
    stranger = organiser.joined_by(name)
    assert at(table).cards_of(stranger.player.pk) is None
    assert "Waiting for the organiser" in stranger.get().text
    organiser.do("claim/", yes=person)
    assert at(table).cards_of(stranger.player.pk) == 0


def test_whoever_has_sat_at_one_table_is_let_in_at_no_other():
    organiser, ((first, person, name), (second, other, other_name)) = with_names_listed()
    phone = organiser.joined_by(name)
    organiser.do("claim/", yes=person)
    phone.do("not-me/")
    phone.do("join/", name=other_name)
    assert "seen these deals" in said(organiser.post("claim/", yes=other))

    phone.do("join/", name="Somebody New")
    again = phone.night["you"]
    refused = organiser.post(f"people/{other}/", do="substitute", other=again)
    assert "seen these deals" in said(refused)
    organiser.do(f"people/{other}/", do="merge", other=again)
    assert phone.night["you"] == other
    assert [at(one).cards_of(phone.player.pk) for one in (first, second)] == [None, None]


def test_a_latecomer_may_have_a_bots_seat():
    organiser, _ = duplicate_night(7)
    late = organiser.joined_by("Late")
    organiser.do(f"people/{late.night['you']}/", do="seat")
    assert any(at(one).cards_of(late.player.pk) is not None for one in organiser.tables)


def test_a_guest_who_logs_in_to_an_account_at_another_table_is_left_one_seat():
    organiser = open_night(0, where="online", duplicate="true", level="club")
    account = (owner := Visitor(organiser.url)).log_in("Annabel")
    owner.do("join/")
    guests = [organiser.joined_by(f"Guest {letter}") for letter in "ABCDEFG"]
    organiser.do("draw/")
    (other,) = (one for one in organiser.tables if owner.night["you"] not in one["seats"])
    player_data.merge(next(g for g in guests if g.night["you"] in other["seats"]).player, account)
    assert sum(at(one).cards_of(account.pk) is not None for one in organiser.tables) == 1
    assert at(other).cards_of(account.pk) is None
