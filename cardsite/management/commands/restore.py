import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import connection

from cardsite import datafolder, startup
from cardsite.backups import archive, postgresql, sqlite
from cardsite.backups.contents import About, BackupError


class Command(BaseCommand):
    help = "Put the site back as it was when a backup was made. Stop the site first."
    # One of them fails for the damaged key that this puts back.
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a backup: its zip file, or that unpacked")
        parser.add_argument(
            "--replace", action="store_true", help="restore over existing data, keeping a copy"
        )
        parser.add_argument(
            "--key-only", action="store_true", help="put back the secret key, and nothing else"
        )

    def handle(self, *args: Any, file: Path, replace: bool, key_only: bool, **options: Any) -> None:
        if key_only:
            self.restore_only_the_key(file)
        else:
            self.restore_all(file, replace)

    def restore_only_the_key(self, file: Path) -> None:
        with archive.explaining_failure(), archive.opened(file) as (backup, _):
            if archive.KEY not in backup.namelist():
                raise BackupError(f"{file} holds no key: that site took it from SECRET_KEY.")
            if os.environ.get("SECRET_KEY"):
                raise BackupError("This site takes its key from SECRET_KEY. Unset that first.")
            key = backup.read(archive.KEY)
            if not settings.SECRET_KEY_IS_DAMAGED and key != settings.SECRET_KEY.encode():
                raise BackupError(
                    f"{settings.DATA_DIR / datafolder.KEY_FILE} holds another key, which is whole. "
                    "Move that file's text to SECRET_KEY_FALLBACKS, and leave the file empty."
                )
            datafolder.write_key(settings.DATA_DIR, key)
        self.stdout.write("Restored the secret key.")

    def restore_all(self, file: Path, replace: bool) -> None:
        database = sqlite if connection.vendor == "sqlite" else postgresql
        with archive.explaining_failure(), archive.opened(file) as (backup, about):
            if about.database == "postgresql" and database is sqlite:
                raise BackupError(
                    f"{file} is a backup of PostgreSQL. Set DATABASE_URL to restore it."
                )
            if database.in_use():
                raise BackupError("Something is connected to the database. Stop the site first.")
            try:
                if (present := database.present()).players:
                    _insist(replace, f"The database already holds {present}.")
                    kept = archive.usual_folder() / f"{archive.stamped('before-restore')}.zip"
                    archive.write(kept)
                    self.stdout.write(f"What was here is kept in {kept}.")
            except sqlite.DamagedFile as damage:
                _insist(replace, str(damage))
                sqlite.set_aside(kept := archive.usual_folder() / archive.stamped("damaged"))
                self.stdout.write(f"The damaged database is kept in {kept}.")
            database.load(backup, about)
            self.restore_key(backup, about)
            startup.migrate()
        self.stdout.write(f"Restored {about.contents}, as of {about.made_at:%Y-%m-%d %H:%M} UTC.")

    def restore_key(self, backup: ZipFile, about: About) -> None:
        """Sessions are signed with it, and a guest's session is their only way to their history."""
        if about.key_mark == archive.key_mark(settings.SECRET_KEY):
            return
        if archive.KEY not in backup.namelist():
            remedy = "Set SECRET_KEY to what it was"
        elif os.environ.get("SECRET_KEY"):
            remedy = f"Set SECRET_KEY to the text of {archive.KEY} inside the backup"
        else:
            datafolder.write_key(settings.DATA_DIR, backup.read(archive.KEY))
            return
        if about.key_mark in map(archive.key_mark, settings.SECRET_KEY_FALLBACKS):
            return
        self.stderr.write(
            f"This site's secret key is not the backup's. {remedy} before you start the site, "
            "or everyone is logged out and guests lose their history."
        )


def _insist(replace: bool, what_is_here: str) -> None:
    if not replace:
        raise BackupError(f"{what_is_here} Add --replace to restore over it; a copy will be kept.")
