"""The table's scripts and styles are collected lighter: no comments, and one file of styles."""

import re
from pathlib import Path
from typing import Any

from django.core.files.base import ContentFile, File
from servestatic.storage import CompressedStaticFilesStorage

_AT_THE_TABLE = re.compile(r"(tables|web)[/\\].*\.(js|css)")
# Only comments that have their lines to themselves, which can be told without parsing.
_COMMENT = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/\r?$)", re.MULTILINE)
_IMPORT = re.compile(rb'^@import "([\w-]+\.css)";', re.MULTILINE)


def without_comments(source: bytes) -> bytes:
    """Every line keeps its number, so that a browser's errors point into the source."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


def with_imports(source: bytes, folder: Path) -> bytes:
    return _IMPORT.sub(lambda found: (folder / found[1].decode()).read_bytes(), source)


class LightStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def save(self, name: str | None, content: "File[Any]", max_length: int | None = None) -> str:
        if name and _AT_THE_TABLE.fullmatch(name):
            whole = with_imports(content.read(), Path(str(content.name)).parent)
            content = ContentFile(without_comments(whole))
        return str(super().save(name, content, max_length))
