"""The data folder: the SQLite file, the secret key, and whatever else the site makes itself."""

import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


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


def secret_key(folder: Path) -> str:
    """The key kept in the folder, made on first use. Processes that start together agree on it."""
    path = folder / "secret_key"
    try:
        with FileLock(folder / "secret_key.lock"):
            if not path.exists() or not path.read_text().strip():
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(48))
            return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep the secret key in {folder} ({error.strerror}). "
            "Set CARDSITE_DATA to a folder you can write to, or set SECRET_KEY."
        ) from None
