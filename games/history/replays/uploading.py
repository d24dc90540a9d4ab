"""Files that people send: read within limits, explained when refused, and kept for a while."""

import re
import secrets
from itertools import islice

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone

from games.accounts import limits
from games.accounts.models import Player
from games.engine.record import RecordError
from games.history.models import Upload
from games.history.replays import excerpts
from games.records import files as record_files
from games.records.files import CheckedRecord

MOST_BYTES = 1024 * 1024
MOST_RECORDS = 20
KEPT_EACH = 40
UPLOADS = limits.Limit("uploads", "30/minute; 200/hour", "Too many files from your network.")


def read(request: HttpRequest) -> list[CheckedRecord]:
    """The records in the form's `file`. Raises ValidationError and TooMany."""
    file = request.FILES.get("file")
    if file is None:
        raise ValidationError("Choose a file first.")
    if (size := file.size or 0) > MOST_BYTES:
        raise ValidationError(f"That file is {size:,} bytes, and the limit is 1 MB.")
    limits.check(UPLOADS, limits.address(request))
    found = list(islice(record_files.read_all(file.read()), MOST_RECORDS + 1))
    for number, reading in enumerate(found, 1):
        if isinstance(reading, RecordError):
            raise ValidationError(_explained(reading, number if len(found) > 1 else None))
    if len(found) > MOST_RECORDS:
        raise ValidationError(f"That file holds more than {MOST_RECORDS} records. Split it up.")
    readings = [reading for reading in found if isinstance(reading, CheckedRecord)]
    if not all(reading.match.hands for reading in readings):
        raise ValidationError("That record has no hands in it.")
    return readings


def keep(player: Player, readings: list[CheckedRecord]) -> list[Upload]:
    kept = Upload.objects.bulk_create(
        Upload(
            key=secrets.token_hex(12),
            player=player,
            title=f"{reading.game.name}: {', '.join(reading.players)}",
            record=reading.record,
        )
        for reading in readings
    )
    for upload, reading in zip(kept, readings, strict=True):
        excerpts.keep_upload(upload, reading)
    surplus = list(player.uploads.order_by("-pk").values_list("pk", flat=True)[KEPT_EACH:])
    Upload.objects.filter(pk__in=surplus).only("pk").delete()
    Upload.objects.filter(at__lt=timezone.now() - Upload.KEPT_FOR).only("pk").delete()
    return kept


def _explained(error: RecordError, record: int | None) -> str:
    """With its place counted from 1, as the pages count."""
    place = [f"record {record}"] if record else []
    place += [f"{name} {index + 1}" for name, index in error.place.items() if index is not None]
    seats = " (Seats count from 0.)" if re.search(r"[Ss]eat \d", error.message) else ""
    where = f"{', '.join(place).capitalize()}: " if place else ""
    return f"{where}{error.message}{seats}"
