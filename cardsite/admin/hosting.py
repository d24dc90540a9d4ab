"""For administrators: how the site itself is doing, a backup to take away, and a test of mail."""

import shutil
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, BinaryIO

from asgiref.sync import sync_to_async
from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.core.mail import send_mail
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import date, filesizeformat
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.debug import sensitive_post_parameters

from cardsite import mail, version
from cardsite.admin.moderation import is_administrator
from cardsite.backups import archive, automatic
from cardsite.backups.contents import BackupError
from cardsite.models import Job
from games.accounts.forms import OwnPasswordForm
from games.accounts.models import Player
from games.bots import runner
from games.catalog import CATALOG

OLD_BACKUP = timedelta(days=2)
LITTLE_DISK = 2**30
CHUNK = 1 << 20


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    file: Path
    size: int

    def __str__(self) -> str:
        when = date(timezone.localtime(self.made_at), "D j M Y, H:i")
        why = " before an upgrade" if self.file.name.startswith(automatic.BEFORE_UPGRADE) else ""
        return f"{when}{why} ({filesizeformat(self.size)})"


def status() -> dict[str, Any]:
    jobs = Job.objects.in_bulk()
    daily = jobs.get(Job.Name.BACKUP, Job())
    # Another machine may have made the daily one, and the operator may have made their own.
    times = [daily.succeeded_at, *(one.made_at for one in _backups()[:1])]
    backed_up_at = max(filter(None, times), default=None)
    disk = shutil.disk_usage(settings.DATA_DIR)
    experts = {entry.game.name: runner.readiness(entry.bots) for entry in CATALOG.values()}
    return {
        "backed_up_at": backed_up_at,
        "backup_is_old": backed_up_at and timezone.now() - backed_up_at > OLD_BACKUP,
        "backs_up": settings.AUTO_BACKUP,
        "backup_problem": settings.AUTO_BACKUP and daily.problem,
        "prune_problem": settings.AUTO_PRUNE and jobs.get(Job.Name.PRUNE, Job()).problem,
        "disk": disk,
        "disk_is_low": disk.free < LITTLE_DISK,
        "version": version.described(),
        "preparing": [game for game, state in experts.items() if state == "preparing"],
        "failed": [game for game, state in experts.items() if state == "failed"],
        "mail_is_set_up": settings.MAIL_IS_SET_UP,
        "mail": jobs.get(Job.Name.MAIL),
    }


class DownloadForm(OwnPasswordForm):
    field_order = ("backup", "password")
    backup = forms.ChoiceField(required=False)

    def __init__(self, player: Any, data: Any) -> None:
        super().__init__(player, data)
        self.fields["password"].label, self.fields["password"].help_text = "Your password", ""
        field: Any = self.fields["backup"]
        field.choices = [("", "A new one, made now")]
        field.choices += [(one.file.name, str(one)) for one in _backups()]


@sensitive_post_parameters("password")
def download_backup(request: HttpRequest) -> HttpResponseBase:
    player = _administrator(request)
    form = DownloadForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            name = form.cleaned_data["backup"]
            file = archive.usual_folder() / name if name else automatic.to_download()
            with archive.in_plain_words():
                response = _attachment(file)
        except BackupError as refusal:
            form.add_error(None, str(refusal))
        else:
            LogEntry.objects.log_actions(player.pk, [player], CHANGE, f"Downloaded {file.name}.")
            return response
    about = (
        "A backup holds the whole site, with everyone’s email address and the keys to their "
        "accounts. Keep it where only you can read it, away from the computer that runs the site."
    )
    return _page(request, "Download a backup", about, form, "Download")


class MailForm(forms.Form):
    to = forms.EmailField(label="Send it to")


def test_mail(request: HttpRequest) -> HttpResponse:
    player = _administrator(request)
    if not settings.MAIL_IS_SET_UP:
        messages.error(request, "Mail is not set up. Set EMAIL_URL, and start the site again.")
        return redirect("admin:index")
    sent = request.POST if request.method == "POST" else None
    form = MailForm(sent, initial={"to": player.email or settings.SUPPORT_EMAIL})
    if form.is_valid():
        to = form.cleaned_data["to"]
        try:
            send_mail(f"[{settings.SITE_NAME}] A test", "The site can send mail.\n", None, [to])
        except (OSError, ValueError) as failure:
            form.add_error(None, f"It was not sent. {mail.in_words(failure)}")
        else:
            messages.success(request, f"Sent to {to}. If it does not arrive, look among the spam.")
            return redirect("admin:index")
    about = f"It comes from {settings.DEFAULT_FROM_EMAIL}, as players’ password resets do."
    return _page(request, "Send a test email", about, form, "Send")


def _administrator(request: HttpRequest) -> Player:
    if not is_administrator(request):
        raise PermissionDenied
    assert isinstance(request.user, Player)
    return request.user


def _page(
    request: HttpRequest, title: str, about: str, form: forms.Form, verb: str
) -> HttpResponse:
    context = {"title": title, "about": about, "form": form, "verb": verb}
    return TemplateResponse(request, "admin/ask.html", admin.site.each_context(request) | context)


def _backups() -> list[Backup]:
    """Newest first."""
    found = ((file, file.stat()) for file in archive.named("*", archive.usual_folder()))
    return sorted(
        (Backup(datetime.fromtimestamp(it.st_mtime, UTC), file, it.st_size) for file, it in found),
        reverse=True,
    )


def _attachment(file: Path) -> StreamingHttpResponse:
    """Under ASGI, FileResponse would first read the whole file into a list."""
    headers = {
        "Content-Disposition": content_disposition_header(True, f"cardsite-backup-{file.name}"),
        "Content-Length": file.stat().st_size,
        # Or it would be compressed again.
        "Content-Encoding": "identity",
    }
    return StreamingHttpResponse(_chunks(file.open("rb")), "application/zip", headers=headers)


async def _chunks(file: BinaryIO) -> AsyncIterator[bytes]:
    with file:
        while chunk := await sync_to_async(file.read)(CHUNK):
            yield chunk
