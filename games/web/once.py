"""A form is accepted once. Sent again, it is answered as it was the first time, cookies and all.

Every form that a page draws carries a random `once`. Programs send none, and are left alone.
"""

import json
import time
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from games.web.models import SentForm
from games.web.refusals import wants_json

FIELD = "once"
REMEMBERED_FOR = timedelta(minutes=1)
# Longer than any form takes, even one that sends mail. After this, its process has died.
ANSWERED_WITHIN = timedelta(seconds=20)
SECONDS_BETWEEN_LOOKS = 0.05


class AcceptFormsOnce(MiddlewareMixin):
    """Goes above the session's middleware, so as to see the cookie that makes a new guest."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.method != "POST" or FIELD not in request.POST:
            return None
        key = _key(request)
        # Views refuse fields that they do not know.
        fields = request.POST.copy()
        del fields[FIELD]
        request.POST = fields  # type: ignore[assignment]
        # A script that posts without leaving the page may mean to send the same form again.
        if wants_json(request):
            return None
        while not _claim(key):
            if first := _wait_for_answer(key):
                return _repeat(first)
        request.sent_form = key  # type: ignore[attr-defined]
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if key := getattr(request, "sent_form", None):
            # The form's own work is done, and its answer must not be lost for want of this.
            with suppress(DatabaseError):
                _settle(key, response)
        return response


def _key(request: HttpRequest) -> str:
    """Bound to this browser, or another site could have it handed somebody else's cookies."""
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    files = [(file.name, file.size) for _, sent in request.FILES.lists() for file in sent]
    form = json.dumps([browser, request.get_full_path(), list(request.POST.lists()), files])
    return salted_hmac("a sent form", form, algorithm="sha256").hexdigest()


def _claim(key: str) -> bool:
    try:
        with transaction.atomic():
            SentForm.objects.filter(sent_at__lt=timezone.now() - REMEMBERED_FOR).delete()
            SentForm.objects.create(key=key)
    except IntegrityError:
        return False
    return True


def _wait_for_answer(key: str) -> SentForm | None:
    """Nothing if the first was refused, or will never be answered."""
    rows = SentForm.objects.filter(key=key)
    while (first := rows.first()) and not first.location:
        if abs(timezone.now() - first.sent_at) > ANSWERED_WITHIN:
            rows.filter(sent_at=first.sent_at, location="").delete()
        time.sleep(SECONDS_BETWEEN_LOOKS)
    return first


def _settle(key: str, response: HttpResponse) -> None:
    """Only a redirect says that a form was accepted. Any other may be sent again."""
    rows = SentForm.objects.filter(key=key)
    if isinstance(response, HttpResponseRedirect):
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        rows.update(location=response.url, cookies=cookies)
    else:
        rows.delete()


def _repeat(first: SentForm) -> HttpResponse:
    response = HttpResponseRedirect(first.location)
    for cookie in first.cookies:
        response.cookies.load(cookie)
    return response
