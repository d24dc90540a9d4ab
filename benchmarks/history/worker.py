"""Each database gets a process of its own, since Django takes its settings once."""

import os
from typing import Any

import django

from tests.rig.processes import SETTINGS

_visits: object = None


def open_site(settings: dict[str, str], matches: int) -> tuple[int, int]:
    global _visits
    _set_up(settings)
    from benchmarks.history.visiting import Visits

    _visits = visits = Visits(matches)
    return visits.sizes


def compare_hands(settings: dict[str, str], rounds: int) -> bool:
    _set_up(settings)
    from benchmarks.history.hands import compare

    return compare(rounds)


def ask(method: str, page: str) -> Any:
    return getattr(_visits, method)(page)


def _set_up(settings: dict[str, str]) -> None:
    for name in SETTINGS:
        os.environ.pop(name, None)
    os.environ.update(settings, DJANGO_SETTINGS_MODULE="cardsite.settings")
    django.setup()
