"""The contact form, and passing its messages on."""

import logging
from smtplib import SMTPException

from django import forms
from django.conf import settings
from django.core.mail import EmailMessage

from games.accounts.limits import Limit
from help.models import Message

log = logging.getLogger(__name__)

LONGEST = 5000
BY_ADDRESS = Limit("contact", "20/hour; 60/day", "Too many messages from your network.")


class LinesField(forms.CharField):
    def to_python(self, value: str | None) -> str:
        """A browser counts a line break as one character, and sends it as two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ContactForm(forms.Form):
    text = LinesField(
        label="What happened?",
        help_text="If it was at a table, paste the table’s link too.",
        max_length=LONGEST,
        widget=forms.Textarea({"rows": 7}),
        error_messages={"required": "Write a message first."},
    )
    email = forms.EmailField(
        label="Your email (optional)",
        help_text="Only used to answer you. Without it, nobody can.",
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


def mail_to_support(message: Message) -> None:
    """The message is already stored, so a mail server that is down loses nothing."""
    if not (settings.SUPPORT_EMAIL and settings.MAIL_IS_SET_UP):
        return
    mail = EmailMessage(
        subject=f"[{settings.SITE_NAME}] Message {message.pk} from the contact form",
        body=f"From: {message.player or 'a visitor'} ({message.email or 'no address'})\n\n"
        f"{message.text}",
        to=[settings.SUPPORT_EMAIL],
        reply_to=[message.email] if message.email else [],
    )
    try:
        mail.send()
    except (SMTPException, OSError, ValueError) as error:
        log.warning("Message %s was kept but not mailed: %s", message.pk, type(error).__name__)
    else:
        message.mailed = True
        message.save(update_fields=["mailed"])
