"""Each database gets a process of its own, since Django takes its settings once."""

import os
from typing import Any

import django

from tests.rig.processes import SETTINGS

_visits: object = None


def open_site(settings: dict[str, str], matches: int) -> tuple[int, int]:
    global _visits
    for name in SETTINGS:
        os.environ.pop(name, None)
    os.environ.update(settings, DJANGO_SETTINGS_MODULE="cardsite.settings")
    django.setup()
    from benchmarks.history.visiting import Visits

    _visits = visits = Visits(matches)
    return visits.sizes


def ask(method: str, page: str) -> Any:
    return getattr(_visits, method)(page)
