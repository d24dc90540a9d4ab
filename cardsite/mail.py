"""Django's SMTP, with a note of how it last went for the admin's front page."""

from collections.abc import Sequence
from contextlib import suppress
from smtplib import SMTPRecipientsRefused

from django.core.mail import EmailMessage
from django.core.mail.backends import smtp
from django.db import Error, transaction

from cardsite.models import Job


class EmailBackend(smtp.EmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        try:
            sent = super().send_messages(email_messages)
        except SMTPRecipientsRefused:
            # Most likely a player's typing, and no fault of the site's.
            raise
        except OSError as failure:
            # The type alone where the server's answer would quote a player's address.
            quoted = any(to in str(failure) for one in email_messages for to in one.recipients())
            _record(type(failure).__name__ if quoted else in_words(failure))
            raise
        if sent:
            _record()
        return sent


def in_words(failure: Exception) -> str:
    if isinstance(failure, SMTPRecipientsRefused):
        answer = next(iter(failure.recipients.values()))[1]
    else:
        answer = getattr(failure, "smtp_error", b"")
    if answer:
        words = answer.decode(errors="replace") if isinstance(answer, bytes) else answer
        return f"The mail server said: {words}"
    return f"The mail server could not be used: {getattr(failure, 'strerror', None) or failure}"


def _record(problem: str = "") -> None:
    with suppress(Error), transaction.atomic():
        Job.record(Job.Name.MAIL, problem)
