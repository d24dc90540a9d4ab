from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.exceptions import ValidationError
from django.db import connection

from cardsite import startup
from games.accounts.models import Player
from games.accounts.names import clean_name


class Command(createsuperuser.Command):
    help = "Make an administrator, who can log in at /admin/."

    def execute(self, *args: Any, **options: Any) -> Any:
        # This may well be the first command that a new site is given.
        if Player._meta.db_table not in connection.introspection.table_names():
            startup.migrate()
        return super().execute(*args, **options)

    def _validate_username(self, username: str, *_: Any) -> str | None:
        """An administrator is a player too, and goes by the same rules for names."""
        try:
            clean_name(username)
        except ValidationError as refusal:
            return refusal.messages[0]
        return None
