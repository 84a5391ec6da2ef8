"""The connection to `ghosthouse.db`, with an in-memory fallback while disk writes fail."""

import errno
import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from ..games.messages import InputError, NewerVersionError, TranslatableMessage
from .migrations import migrate_schema
from .saver import Saver
from .store import Store, rename_to_unused_name
from .tables import TABLE_NAMES, Statement
from .text_files import describe_os_error

FILE_NAME = "ghosthouse.db"
_BUSY_TIMEOUT_SECONDS = 1
_MAX_CACHE_KIB = 32_000  # holds the indexes of 100,000 games, whose random ids touch every page


def connect(path: Path | str = ":memory:") -> sqlite3.Connection:
    # The garbage collector may close a `MemoryDatabase` in any thread.
    connection = sqlite3.connect(path, timeout=_BUSY_TIMEOUT_SECONDS, check_same_thread=False)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def execute_statements(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    """Execute `statements` in one transaction."""
    with connection:
        for statement in statements:
            connection.executemany(statement.sql, statement.parameters)


def _get_error_code(error: sqlite3.Error) -> int:
    """Return the primary result code, without the extended bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_corruption(error: sqlite3.Error) -> bool:
    """Return whether `error` indicates a corrupt database.

    This includes the generic `SQLITE_ERROR`, which a damaged schema or header causes, as in "no such table".
    """
    return _get_error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _is_empty(connection: sqlite3.Connection) -> bool:
    return not any(connection.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchall() for name in TABLE_NAMES.values())


def to_os_error(error: sqlite3.Error) -> OSError:
    error_numbers = {sqlite3.SQLITE_FULL: errno.ENOSPC, sqlite3.SQLITE_READONLY: errno.EACCES}
    return OSError(error_numbers.get(_get_error_code(error), errno.EIO), str(error))


class MemoryDatabase:
    """A database that is never saved."""

    def __init__(self) -> None:
        self.connection = connect()
        migrate_schema(self.connection)

    def query(self, sql: str, *parameters: object) -> list[Any]:
        return self.connection.execute(sql, parameters).fetchall()

    def write(self, *statements: Statement) -> None:
        execute_statements(self.connection, statements)

    def __del__(self) -> None:
        self.connection.close()


class Database(QObject):
    """The on-disk database.

    Queries reflect every write immediately, even if its commit failed. After a failed commit, the statements stay
    pending and queries use an in-memory copy. The `Saver` retries the commit, and writes no file before it succeeds.
    The file is created at the first write.
    """

    reloaded = Signal()  # the content has changed other than by the caller's own `write`

    def __init__(self, store: Store, saver: Saver, recover: Callable[["Database", Path | None], None]) -> None:
        """Create the database of `store`.

        `recover` is called to repopulate an empty database. It receives the path of the renamed damaged file, or None.
        """
        super().__init__()
        self._store, self._saver, self._recover = store, saver, recover
        self._connection: sqlite3.Connection | None = None
        self._fallback: MemoryDatabase | None = None
        self._pending_statements: list[Statement] = []
        self._is_recovering = False
        self._lock = threading.RLock()  # held by `try_write_from_thread`, for which every other access waits
        self.is_modified = False
        self.open_error: InputError | None = None  # why the existing file is not in use
        self.path = store.directory / FILE_NAME

    def open(self) -> None:
        try:
            is_present = self.path.stat().st_size > 0
        except OSError:
            is_present = False
        if not is_present:
            self._recover(self, None)
            return
        try:
            is_empty = _is_empty(self._open_file())
        except NewerVersionError as error:
            self._report_open_error(error)
            self.path = self.path.with_stem(f"{self.path.stem}-older")
            self.open()
        except sqlite3.Error as error:
            if _is_corruption(error):
                self._replace_damaged_file()
            else:
                self._report_open_error(InputError(describe_os_error(to_os_error(error))))
        else:
            if is_empty:  # a kill or a full disk may have interrupted a recovery after the schema was created
                self._recover(self, None)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    def query(self, sql: str, *parameters: object) -> list[Any]:
        try:
            with self._lock:
                return self._get_connection().execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            # A mistake in `sql` also gives SQLITE_ERROR, so the file must fail a check of its own.
            if not _is_corruption(error) or self.verify_integrity():
                raise
        return self._get_connection().execute(sql, parameters).fetchall()

    def write(self, *statements: Statement) -> None:
        """Execute `statements` in one transaction."""
        with self._lock:
            if self._fallback:
                self._fallback.write(*statements)
            self._pending_statements += statements
            self.is_modified = True
            self._saver.commit_before_file_writes(self._commit)

    def try_write_from_thread(self, build_statements: Callable[[sqlite3.Connection], Iterable[Statement]]) -> bool:
        """Commit what `build_statements` returns in one transaction, from any thread.

        Return False, with nothing changed, if the file is not open or the commit fails. Only `write` handles failures.
        """
        with self._lock:
            if self._connection is None or self._fallback or self._pending_statements:
                return False
            try:
                execute_statements(self._connection, build_statements(self._connection))
            except sqlite3.Error:
                return False
            self.is_modified = True
            return True

    def verify_integrity(self) -> bool:
        """Run an integrity check and return whether it passed. A damaged file is replaced by a recovered one."""
        try:
            with self._lock:
                connection = self._get_connection()
                schema_query = "SELECT name, sql FROM sqlite_schema ORDER BY name"
                is_intact = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
                if is_intact and connection.execute(schema_query).fetchall() == MemoryDatabase().query(schema_query):
                    return True
        except sqlite3.Error as error:
            if not _is_corruption(error):
                raise
        self._replace_damaged_file()
        return False

    def copy_to_memory(self) -> MemoryDatabase:
        copy = MemoryDatabase()
        with self._lock:
            self._get_connection().backup(copy.connection)
        return copy

    def _get_connection(self) -> sqlite3.Connection:
        if self._connection and not self._fallback:
            return self._connection
        self._fallback = self._fallback or MemoryDatabase()
        return self._fallback.connection

    def _open_file(self) -> sqlite3.Connection:
        connection = connect(self.path)
        try:
            migrate_schema(connection)
            connection.execute(f"PRAGMA cache_size = -{_MAX_CACHE_KIB}")
        except Exception:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _commit(self) -> None:
        """Commit the pending statements. Raise `OSError` if the write fails."""
        was_closed = self._connection is None
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            execute_statements(self._connection or self._open_file(), self._pending_statements)
        except sqlite3.Error as error:
            if _is_corruption(error) and not self._is_recovering:
                self._replace_damaged_file()
                return self._commit()
            self._use_fallback()
            raise to_os_error(error) from error
        except (OSError, NewerVersionError) as error:
            self._use_fallback()
            raise error if isinstance(error, OSError) else OSError(errno.EIO, str(error)) from None
        self._pending_statements.clear()
        self._fallback = None
        if was_closed and self.open_error:
            self.reloaded.emit()

    def _use_fallback(self) -> None:
        if not self._fallback:
            self._fallback = self.copy_to_memory()
            self._fallback.write(*self._pending_statements)

    def _replace_damaged_file(self) -> None:
        self.close()
        damaged_path = rename_to_unused_name(self.path, f"{self.path.name}.damaged-{{}}")
        pending_statements: Sequence[Statement] = self._pending_statements
        self._pending_statements, self._fallback = [], None
        self._is_recovering = True
        try:
            self._recover(self, damaged_path or self.path)
            self.write(*pending_statements)
        finally:
            self._is_recovering = False
        self.reloaded.emit()

    def _report_open_error(self, error: InputError) -> None:
        self.open_error = error
        message = TranslatableMessage("Files", "“{name}” cannot be opened, and is left unchanged. {cause}")
        self._store.report_error(message.with_arguments(name=self.path.name, cause=error.message))
