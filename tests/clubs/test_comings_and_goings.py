"""Byes and names, when people arrive late, leave early or give no name."""

from unittest import mock

import pytest

from games.accounts import names
from games.clubs.models import Night
from games.clubs.nights import rounds
from tests.clubs.nights import Visitor, open_night

pytestmark = pytest.mark.django_db


def test_whoever_gives_a_latecomer_their_seat_gets_a_bye():
    organiser = open_night(4)
    organiser.do("draw/")
    organiser.do("add/", names="Lee")
    ann, lee = organiser.ids["Ann"], organiser.ids["Lee"]
    rounds.swap(Night.objects.get(), ann, lee, None)
    assert organiser.night["rounds"][0]["byes"] == [ann]


def test_the_standings_name_someone_who_has_had_only_a_bye():
    organiser = open_night(5)
    organiser.play_round()
    (bye,) = organiser.night["rounds"][0]["byes"]
    name = {number: name for name, number in organiser.ids.items()}[bye]
    assert f"No average yet: <bdi>{name}</bdi>." in organiser.get().text
    organiser.play_round()
    assert "No average yet" not in organiser.get().text


def test_someone_who_leaves_has_no_bye_in_a_round_drawn_ahead():
    organiser = open_night(5)
    for number in (1, 2):
        rounds.draw_next(Night.objects.get(), number, ahead=True)
    (leaver,) = organiser.night["rounds"][1]["byes"]
    organiser.do("presence/", away=leaver)
    assert organiser.night["rounds"][1]["byes"] == []


def test_two_who_give_no_name_both_join_though_the_site_makes_up_the_same():
    organiser = open_night()
    with mock.patch.object(names, "pleasant_name", return_value="Bold Fox"):
        for _ in range(2):
            Visitor(organiser.url).do("join/")
    assert len(organiser.ids) == 2
