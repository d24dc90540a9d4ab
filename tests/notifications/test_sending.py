"""What reaches a push service of our own, from the real workers."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test import Client

from games.notifications import sending
from games.notifications.models import Destination, Notice, Wish
from tests.notifications.asking import account, all_sent, ring, subscriber, turn_on
from tests.notifications.service import PushService

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _workers_finish(transactional_db):
    yield
    all_sent()


def test_the_phone_can_read_it_once_however_many_tell_it(service):
    client, phone = subscriber(service)

    def tell(_):
        ring(title="Süpper")
        connection.close()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(tell, range(4)))
    all_sent()
    (heard,) = phone.heard
    assert (heard["title"], heard["body"], heard["url"]) == ("Süpper", "Come in", "/")
    assert heard["stop"] == Wish.objects.get().stop_url
    assert heard["signer"] == client.get("/notifications/key.json").json()["key"]
    assert 0 < heard["ttl"] <= 3600


def test_a_service_that_hangs_holds_up_neither_the_teller_nor_another_service(service, settings):
    with PushService() as slow:
        settings.PUSH_SERVICES = [slow.url, service.url]
        slow.answering.clear()
        stuck = [subscriber(slow)[1] for _ in range(sending.THREADS_A_SERVICE + 1)]
        _, phone = subscriber(service)
        ring()
        phone.hears()
        assert Notice.objects.filter(service=slow.url).exists()
        slow.answering.set()
        all_sent()
        assert [len(one.heard) for one in stuck] == [1] * len(stuck)


def test_an_unknown_service_is_never_reached(service, settings):
    with PushService() as unknown:
        refused = turn_on(Client(), **unknown.phone().subscription)
        assert refused.status_code == 400
        assert "push service" in refused.json()["message"]
        # Nor is one that was known once, or one that a known service points to.
        settings.PUSH_SERVICES = [service.url, unknown.url]
        subscriber(unknown)
        settings.PUSH_SERVICES = [service.url]
        service.status, service.headers = 307, {"Location": f"{unknown.url}/moved"}
        _, phone = subscriber(service)
        ring()
        all_sent()
        assert (len(phone.heard), unknown.connections) == (1, 0)


def test_a_failure_is_not_tried_again_and_a_browser_that_has_gone_is_forgotten(service, caplog):
    _, phone = subscriber(service)
    service.status = 500
    ring("monday")
    all_sent()
    assert "status 500" in caplog.text
    assert phone.path not in caplog.text
    assert Destination.objects.exists()
    service.status = 410
    ring("tuesday")
    all_sent()
    assert len(phone.heard) == 2
    assert not Destination.objects.exists()


def test_what_is_undone_or_stale_is_not_sent_and_a_restart_sends_the_rest(service, monkeypatch):
    _, phone = subscriber(service)
    with transaction.atomic():
        ring("undone")
        transaction.set_rollback(True)
    with monkeypatch.context() as crashed:
        crashed.setattr(sending, "wake", lambda services: None)
        ring("stale", good_for=timedelta(0))
        ring("fresh", title="Fresh")
    sending.resume()
    phone.hears()
    all_sent()
    assert [one["title"] for one in phone.heard] == ["Fresh"]


def test_a_mail_has_the_link_and_the_way_to_stop(settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    turn_on(account(), mail="true")
    ring(title="Ann & Bo’s\r\nBcc: x", url="/t/abc/")
    all_sent()
    (mail,) = mailoutbox
    stop = f"http://testserver{Wish.objects.get().stop_url}"
    assert (mail.to, mail.subject) == (["ann@example.com"], "[Bower & Blind] Ann & Bo’s Bcc: x")
    assert "http://testserver/t/abc/" in mail.body
    assert stop in mail.body
    assert mail.extra_headers["List-Unsubscribe"] == f"<{stop}>"
