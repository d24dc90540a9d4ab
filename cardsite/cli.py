"""The entry point of both `manage.py` and the installed `cardsite` command."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    try:
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"cardsite: {error}")
