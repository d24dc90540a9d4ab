import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.template.defaultfilters import filesizeformat

from cardsite.backups import archive


class Command(BaseCommand):
    help = "Copy the database and the secret key into one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "to", nargs="?", help="a new file, or a folder; by default backups/ in the data folder"
        )
        parser.add_argument(
            "--keep", type=int, metavar="N", help="then delete all but the folder's newest N"
        )

    def handle(self, *args: Any, to: str | None, keep: int | None, **options: Any) -> None:
        with archive.explaining_failure():
            target = Path(to).expanduser() if to else archive.usual_folder()
            into_folder = not to or to.endswith(("/", os.sep)) or target.is_dir()
            if keep is not None and (keep < 1 or not into_folder):
                raise CommandError("--keep needs a number from 1 up, and a folder to back up to.")
            if into_folder:
                target /= f"{archive.stamped('cardsite')}.zip"
            contents = archive.write(target)
            size = filesizeformat(target.stat().st_size).replace("\xa0", " ")
            self.stdout.write(f"Backed up {contents} to {target} ({size}).")
            if keep:
                others = [one for one in archive.named("cardsite", target.parent) if one != target]
                for old in others[keep - 1 :]:
                    old.unlink()
                    self.stdout.write(f"Deleted {old}.")
