"""Worker side of the pipe to the application: one JSON message per line. Imports no Qt.

The streams are used by file descriptor, since a windowed build may have no `sys.stdin`, `sys.stdout` or `sys.stderr`.
"""

import contextlib
import os
import traceback
from collections.abc import Iterator

import msgspec


def encode_message(message: msgspec.Struct) -> bytes:
    # msgspec rejects subclasses of float, such as NumPy's.
    return msgspec.json.encode(message, enc_hook=float) + b"\n"


def iter_input_lines() -> Iterator[bytes]:
    """Return the lines of standard input, which closes however the application exits."""
    return os.fdopen(0, "rb", closefd=False)


def write_message(message: msgspec.Struct) -> None:
    """Write `message` to standard output. Raises `OSError` if the application has exited."""
    os.write(1, encode_message(message))


def write_traceback(error: BaseException) -> None:
    """Write the traceback of `error` to standard error, which the application logs."""
    with contextlib.suppress(OSError):
        os.write(2, "".join(traceback.format_exception(error)).encode(errors="backslashreplace"))
