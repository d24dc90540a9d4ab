import pytest
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import IntegrityError

from games.accounts.forms import JUST_TAKEN, NameForm
from games.accounts.models import Player
from games.accounts.names import clean_name, pleasant_name
from games.bots.names import BOT_NAMES

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "name",
    [
        "Mary-Jo O'Neil",
        "José",
        "Nguyễn Thị",
        "李明",
        "Наташа",
        "محمد",
        "علی\u200cرضا",
        "श्रीलक्ष्मी",
        "สมศักดิ์",
        "Gran ❤\ufe0f",
        "Sam 👩\u200d🌾",
        "Abbot",
        "<b>=1+1",
    ],
)
def test_a_name_may_be_in_any_script(name):
    assert clean_name(name) == name


def test_spaces_and_accents_are_tidied():
    assert clean_name("  Jose\u0301 \n Luis ") == "José Luis"


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "at least one letter"),
        ("...", "at least one letter"),
        ("x" * 25, "at most 24"),
        ("A\u200bnn", "invisible"),
        ("A\u200dnn", "invisible"),
        ("\u202ennA", "invisible"),
        ("Ann\x00", "invisible"),
        ("\u3164", "invisible"),
        ("Ann\ud800", "invisible"),
        ("Z" + "\u0354" * 4, "piled up"),
        ("Ann (bot)", "mistaken for a bot"),
        ("B0T Ann", "mistaken for a bot"),
        ("Ann 🤖", "mistaken for a bot"),
        *[(name.upper(), "mistaken for a bot") for name in BOT_NAMES],
        ("You", "confuse"),
        ("former player", "confuse"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(name, why):
    with pytest.raises(ValidationError, match=why):
        clean_name(name)


@pytest.mark.parametrize(
    "twin",
    ["Paolo", "PAOLO", "Раоlо", "Pao1o", "PaoIo", "Pa0lo", "Páolo", "P a o l o.", "Ｐａｏｌｏ"],
)
def test_a_name_cannot_pass_for_an_account(twin):
    paolo = Player.objects.create_user("Paolo")
    with pytest.raises(ValidationError, match="belongs to an account"):
        clean_name(twin)
    assert clean_name(twin, paolo) == twin


def test_guests_may_share_a_name_but_the_database_keeps_accounts_apart():
    for username in ("one", "two"):
        Player.objects.create(username=username, name=clean_name("Ann"), is_guest=True)
    Player.objects.create_user("Ann")
    with pytest.raises(IntegrityError):
        Player.objects.create_user("ANN")


def test_a_default_name_is_one_that_a_guest_could_have_typed():
    for name in {pleasant_name() for _ in range(50)}:
        assert clean_name(name) == name


def test_a_superuser_can_be_made_without_questions():
    call_command("createsuperuser", "--username=boss", "--email=a@example.org", "--noinput")
    assert str(Player.accounts_like("Boss").get()) == "boss"


def test_a_name_taken_while_it_is_saved_is_refused_and_the_old_one_kept(monkeypatch):
    form = NameForm(Player.objects.create_user("Ann"), {"name": "Paolo"})
    assert form.is_valid()
    Player.objects.create_user("Paolo")
    # The last look for a twin came just before the other account was stored.
    monkeypatch.setattr(Player, "accounts_like", lambda name: Player.objects.none())
    assert not form.save()
    assert form.errors == {"name": [JUST_TAKEN]}
    assert str(form.player) == "Ann"
