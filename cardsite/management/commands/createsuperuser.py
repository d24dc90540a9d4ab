from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.db import connection
from django.db.models import CharField

from cardsite import startup
from games.accounts.models import Player
from games.accounts.names import clean_name


def _validate(name: str) -> None:
    clean_name(name)


class Command(createsuperuser.Command):
    help = "Make an administrator, who can log in at /admin/."

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # An administrator is a player too, and goes by the same rules for names.
        self.username_field = CharField("username", name="username", validators=[_validate])

    def execute(self, *args: Any, **options: Any) -> Any:
        # This may well be the first command that a new site is given.
        with startup.explaining_failure():
            if Player._meta.db_table not in connection.introspection.table_names():
                startup.migrate()
        return super().execute(*args, **options)
