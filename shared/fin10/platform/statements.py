"""One connection and its prepared statements. pg8000 spends three round trips on any other.

It also has the server flush after each message, which wakes us each time, so the messages that run
a statement are framed here: https://www.postgresql.org/docs/current/protocol-message-formats.html
"""

import time
from collections.abc import Iterable
from contextlib import suppress
from struct import pack
from typing import Any, NamedTuple

from pg8000.converters import make_params
from pg8000.core import BIND, BIND_COMPLETE, EXECUTE_MSG, SYNC_MSG, Context
from pg8000.exceptions import DatabaseError, InterfaceError
from pg8000.exceptions import Error as PostgresError
from pg8000.native import PreparedStatement

from fin10.platform import logs
from fin10.platform.problems import Invalid

_NULL = pack("!i", -1)


class Bound(NamedTuple):
    statement: PreparedStatement
    messages: bytes


def sqlstate(error: DatabaseError) -> str:
    fields = error.args[0]
    return str(fields.get("C", "")) if isinstance(fields, dict) else ""


class Connection:
    def __init__(self, driver: Any) -> None:
        self.driver = driver
        self._prepared: dict[str, PreparedStatement] = {}
        self._posted: PreparedStatement | None = None  # sent, and its answer not yet read
        self.opened_at = time.monotonic()
        self.used_at: float | None = None
        self.is_open = True
        driver.message_types[BIND_COMPLETE] = _forget_earlier_counts

    def bind(self, sql: str, params: dict[str, Any]) -> Bound:
        """Whatever can be wrong with a value is found here, and not halfway through sending."""
        self._read_posted()
        if sql not in self._prepared:
            self._prepared[sql] = PreparedStatement(self.driver, sql)
        statement = self._prepared[sql]
        values = make_params(self.driver.py_types, statement.make_vals(params))
        try:
            return Bound(statement, _bind_message(statement.name_bin, values) + EXECUTE_MSG)
        except UnicodeEncodeError as error:
            raise Invalid("The text is not valid Unicode") from error

    def execute(self, ahead: Iterable[Bound], last: Bound) -> tuple[list[dict[str, Any]], int]:
        """All in one round trip, stopping at an error. Returns the last one's rows and count."""
        self._send(*ahead, last)
        result = self._read(last.statement)
        names = [column["name"] for column in last.statement.cols or ()]
        return [dict(zip(names, row, strict=True)) for row in result.rows or ()], result.row_count

    def post(self, bound: Bound) -> None:
        self._send(bound)
        self._posted = bound.statement

    def close(self) -> None:
        self.is_open = False
        with suppress(PostgresError, OSError):  # it may be closed because it is broken
            self.driver.close()

    def _send(self, *statements: Bound) -> None:
        try:
            self.driver._usock.sendall(b"".join([*(s.messages for s in statements), SYNC_MSG]))
        except OSError as error:
            raise InterfaceError("network error") from error

    def _read(self, statement: PreparedStatement) -> Context:
        result = Context(statement.statement, None, statement.cols, statement.input_funcs)
        self.driver.handle_messages(result)
        return result

    def _read_posted(self) -> None:
        posted, self._posted = self._posted, None
        if posted:
            try:
                self._read(posted)
            except DatabaseError as error:
                logs.warning("posted_write_failed", sqlstate=sqlstate(error))


def _bind_message(name: bytes, values: tuple[str | None, ...]) -> bytes:
    parts = [b"\0", name, pack("!HH", 0, len(values))]
    for value in values:
        if value is None:
            parts.append(_NULL)
        else:
            encoded = value.encode()
            parts += pack("!i", len(encoded)), encoded
    body = b"".join(parts)
    return b"".join((BIND, pack("!i", len(body) + 6), body, b"\0\0"))


def _forget_earlier_counts(_: bytes, result: Any) -> None:
    result.row_count = -1  # pg8000 would add up the counts of all the statements in a round trip
