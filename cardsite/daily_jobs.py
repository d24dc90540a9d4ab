"""Backing up and pruning, once a day, by whichever process of the site first finds them due.

A night's contacts go when their time is up, whatever is switched off: people were promised that.
"""

import logging
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import Error, connection
from django.db.models import Q
from django.utils import timezone

from cardsite import pruning
from cardsite.backups import automatic
from cardsite.backups.contents import BackupError
from cardsite.models import Job
from games.clubs.nights import contacts
from games.faults import without_message

DAY = timedelta(days=1)
# After a failure, or the death of the process that was doing it.
AGAIN_AFTER = timedelta(hours=1)
# After a restart, the returning players go first.
SECONDS_BEFORE_FIRST_LOOK = 60
SECONDS_BETWEEN_LOOKS = 300

logger = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=_look_forever, name="daily-jobs", daemon=True).start()


def do_what_is_due() -> None:
    contacts.delete_overdue()
    if settings.AUTO_BACKUP:
        _do_if_due(Job.Name.BACKUP, automatic.daily)
    if settings.AUTO_PRUNE:
        _do_if_due(Job.Name.PRUNE, _prune)


def _look_forever() -> None:
    time.sleep(SECONDS_BEFORE_FIRST_LOOK)
    while True:
        try:
            do_what_is_due()
        except Error as error:
            logger.warning("The daily backup and pruning wait for the database: %s", error)
        finally:
            connection.close()
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _do_if_due(name: str, work: Callable[[], object]) -> None:
    now, row = timezone.now(), Job.objects.filter(name=name)
    Job.objects.get_or_create(name=name)
    # Further ahead than a day, it was set by a clock that has since been put back.
    due = row.filter(Q(due_at=None) | Q(due_at__lte=now) | Q(due_at__gt=now + DAY + AGAIN_AFTER))
    if not (due.exists() and due.update(due_at=now + AGAIN_AFTER)):
        return
    try:
        work()
    except BackupError as refusal:
        logger.error("The daily %s failed. %s", name, refusal)
        Job.record(name, str(refusal))
    except Exception as error:
        logger.error("The daily %s failed:%s", name, without_message(error))
        Job.record(name, "The server’s log says why.")
    else:
        Job.record(name)
        row.update(due_at=now + DAY)


def _prune() -> None:
    pruning.prune(timezone.now() - timedelta(days=pruning.USUAL_DAYS))
