"""Logging a fault without its message, which may quote cards or a secret from a live hand."""

import logging
import time
import traceback

from django.db import Error

SECONDS_BETWEEN_OUTAGE_LOGS = 10

logger = logging.getLogger("games.tables")
_outage_logged_at = -float("inf")


def report(doing: str, error: BaseException) -> None:
    global _outage_logged_at
    kind = type(error.__cause__ or error).__name__
    if not isinstance(error, Error):
        logger.error(
            "%s failed:\n%s%s", doing, "".join(traceback.format_tb(error.__traceback__)), kind
        )
    elif time.monotonic() - _outage_logged_at > SECONDS_BETWEEN_OUTAGE_LOGS:
        _outage_logged_at = time.monotonic()
        logger.error("%s failed: the database answered %s. Tables wait and retry.", doing, kind)
