"""Asking to be told, as the page's switches do."""

import threading
from datetime import timedelta

from allauth.account.models import EmailAddress
from django.test import Client

from games.accounts.models import Player
from games.notifications import topics, wishes

SUPPER = topics.Topic("supper", "Supper is ready", "The farm")
JSON = {"Accept": "application/json"}


def turn_on(client, topic=SUPPER, **fields):
    return client.post(
        "/notifications/on/", {"topic": wishes.signed(topic), **fields}, headers=JSON
    )


def subscriber(service, topic=SUPPER, client=None):
    """A browser that has asked, and its phone."""
    client, phone = client or Client(), service.phone()
    assert turn_on(client, topic, **phone.subscription).json()["here"]
    return client, phone


def player_of(client):
    return Player.objects.get(pk=client.session["_auth_user_id"])


def account(name="Ann", confirmed=True):
    email = f"{name.lower()}@example.com"
    player = Player.objects.create_user(name, email, "a long password", name=name)
    EmailAddress.objects.create(user=player, email=email, verified=confirmed, primary=True)
    client = Client()
    client.force_login(player)
    return client


def ring(event="monday", **details):
    usual = {"title": "Supper", "body": "Come in", "url": "/", "good_for": timedelta(hours=1)}
    topics.tell(SUPPER.key, event=event, **usual | details)


def all_sent():
    for thread in threading.enumerate():
        if thread.name == "Sending notifications":
            thread.join(60)
