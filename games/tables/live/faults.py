"""Logging what goes wrong at live tables. An outage is logged now and then, not for each table."""

import logging
import time

from games.faults import without_message
from games.tables.live.health import OUTAGES

SECONDS_BETWEEN_OUTAGE_LOGS = 10

logger = logging.getLogger("games.tables")
_outage_logged_at = -float("inf")


def report(doing: str, error: BaseException) -> None:
    global _outage_logged_at
    if not isinstance(error, OUTAGES):
        logger.error("%s failed:%s", doing, without_message(error))
    elif time.monotonic() - _outage_logged_at > SECONDS_BETWEEN_OUTAGE_LOGS:
        _outage_logged_at = time.monotonic()
        kind = type(error.__cause__ or error).__name__
        logger.error("%s failed: the database answered %s. Tables wait and retry.", doing, kind)
