"""People at the site's forms, by way of Django's test client."""

from django.contrib import auth
from django.test import Client

from games.accounts.models import Player

PASSWORD = "seven of trump"


def who(client):
    player = auth.get_user(client)
    return player if player.is_authenticated else None


def guest(name="Ann"):
    """A guest who hosts a private Euchre table, and the table's address."""
    client = Client()
    return client, client.post("/invite/euchre/", {"name": name}).url


def member(name="Bo", email=""):
    client = Client()
    sign_up(client, name, email)
    return client, Player.objects.get(name=name, is_guest=False)


def sign_up(client, name, email="", password=PASSWORD):
    return client.post(
        "/accounts/signup/", {"username": name, "email": email, "password1": password}
    )


def log_in(client, login, password=PASSWORD):
    return client.post("/accounts/login/", {"login": login, "password": password})


def ban(player):
    player.is_active = False
    player.save()
