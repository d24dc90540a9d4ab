"""Settings for a site whose clock a test sets, through the file named by `CLOCK_FILE`."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone


def _now():
    return datetime.now(UTC) + timedelta(seconds=float(Path(os.environ["CLOCK_FILE"]).read_text()))


timezone.now = _now

from cardsite.settings import *  # noqa: E402, F403
