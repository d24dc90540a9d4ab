"""The entry point of both `manage.py` and the installed `cardsite` command."""

import asyncio
import gc
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    # Collections are felt among thousands of sockets, and are a seventh of starting up.
    gc.set_threshold(50_000, 20, 100)
    if sys.platform == "linux":
        import uvloop

        # Before Django loads Daphne, which makes its loop on import.
        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    try:
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"cardsite: {error}")
