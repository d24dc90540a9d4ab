"""The table's scripts and styles are collected without their comments, which hold their types."""

import re
from typing import IO, Any

from django.core.files.base import ContentFile
from servestatic.storage import CompressedStaticFilesStorage

_AT_THE_TABLE = re.compile(r"(tables|web)[/\\].*\.(js|css)")
# Only comments that have their lines to themselves, which can be told without parsing.
_COMMENT = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/\r?$)", re.MULTILINE)


def without_comments(source: bytes) -> bytes:
    """Every line keeps its number, so that a browser's errors point into the source."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


class LightStorage(CompressedStaticFilesStorage):
    def save(self, name: str | None, content: IO[Any], max_length: int | None = None) -> str:
        if name and _AT_THE_TABLE.fullmatch(name):
            return super().save(name, ContentFile(without_comments(content.read())), max_length)
        return super().save(name, content, max_length)
