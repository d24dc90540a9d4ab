"""Every transaction, and every write outside one, waits its turn here. No caller asks for it."""

import re
import sqlite3
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from games.web.sqlite.line import Line

WRITES = re.compile(r"\s*(BEGIN|INSERT|UPDATE|DELETE)\b", re.IGNORECASE)

_line = Line()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._has_turn = False
        self.execute_wrappers.append(self._in_turn)

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self._end_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._end_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._end_turn()

    def _in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self._has_turn or not WRITES.match(sql):
            return execute(sql, *rest)
        _line.wait_for_turn(self.settings_dict["OPTIONS"]["timeout"])
        self._has_turn = True
        try:
            return execute(sql, *rest)
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                _line.turn_away()
            raise
        finally:
            if not self.connection.in_transaction:
                self._end_turn()

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _line.end_turn()
