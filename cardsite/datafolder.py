"""The data folder: the SQLite file, the secret key, and whatever else the site makes itself."""

import hashlib
import os
import re
import secrets
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

KEY_FILE = "secret_key"
# Django's own least length. Anything shorter, or not plain text, is what a crash left behind.
WHOLE_KEY = re.compile(rb"[!-~]{50,}")
STATIC_SOURCES = ("cardsite/static", "games/*/static", "rules/static", "help/static")


def open_folder(chosen: str) -> Path:
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("cardsite")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} as the data folder ({error.strerror}). "
            "Set CARDSITE_DATA to a folder you can write to."
        ) from None
    return folder


def new_key() -> str:
    return secrets.token_urlsafe(48)


def secret_key(folder: Path) -> str | None:
    """The key kept in the folder, made on first use. None if its file is damaged."""
    path = folder / KEY_FILE
    try:
        if not path.exists():
            # Processes that start together must agree on it.
            with FileLock(folder / f"{KEY_FILE}.lock"):
                if not path.exists():
                    write_key(folder, new_key().encode())
        key = path.read_bytes().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep the secret key in {folder} ({error.strerror}). "
            "Set CARDSITE_DATA to a folder you can write to, or set SECRET_KEY."
        ) from None
    return key.decode() if WHOLE_KEY.fullmatch(key) else None


def write_key(folder: Path, key: bytes) -> None:
    """The file is whole, and readable by its owner alone, or as it was."""
    unfinished = folder / f"{KEY_FILE}.part"
    unfinished.touch(mode=0o600)
    with unfinished.open("wb") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(folder / KEY_FILE)


def static_root(folder: Path, source: Path) -> Path:
    """Named for the files, so that an upgrade changes none under a process still serving them."""
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted(path for top in STATIC_SOURCES for path in source.glob(f"{top}/**/*.*")):
        digest.update(path.relative_to(source).as_posix().encode() + path.read_bytes())
    return folder / "static" / digest.hexdigest()[:16]
