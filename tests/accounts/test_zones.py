import pytest

from games.accounts import player_data
from games.accounts.models import Player
from tests.accounts.visitors import guest, log_in, member, who

pytestmark = pytest.mark.django_db


def test_any_form_gives_the_zone_and_one_without_it_changes_nothing(client):
    table = client.post("/invite/euchre/", {"zone": "America/Chicago"}).url
    assert who(client).zone == "America/Chicago"
    assert client.post(f"{table}settings/", {"zone": "Asia/Calcutta"}).status_code == 302
    client.post(f"{table}settings/", {"zone": ""})
    assert player_data.gather(who(client))["account"]["zone"] == "Asia/Calcutta"


@pytest.mark.parametrize("zone", ["Mars/Olympus", "America", "../../etc/passwd", "a\0", "x" * 999])
def test_a_bad_zone_is_refused_by_name_and_nothing_is_done(client, zone):
    response = client.post("/invite/euchre/", {"zone": zone})
    assert response.status_code == 400
    assert "is not a time zone" in response.text
    assert not Player.objects.exists()


def test_a_browser_whose_own_zone_is_unknown_still_plays(client):
    client.cookies["zone"] = "Etc/Unknown"
    assert client.post("/invite/euchre/", {"zone": "Etc/Unknown"}).status_code == 302
    assert who(client).zone == ""


def test_a_guests_zone_follows_them_into_their_account_and_goes_with_it():
    member("Bea")
    client, table = guest()
    client.post(f"{table}settings/", {"zone": "Europe/Oslo"})
    log_in(client, "Bea")
    assert [str(one) for one in Player.objects.filter(zone="Europe/Oslo")] == ["Bea"]
    player_data.erase(who(client))
    assert not Player.objects.exclude(zone="").exists()
