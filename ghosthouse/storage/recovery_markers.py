"""Marker files that store the path of a recovery backup, written on quit, so that the next launch can offer it."""

import contextlib
import time
from pathlib import Path

import msgspec

from .. import paths
from ..games.messages import InputError
from . import versioned
from .atomic import write_text
from .text_files import read_utf8_text

VERSION = 2  # version 1 names the directory of a recovery copy of release 1.2.0


class _MarkerFields(msgspec.Struct, omit_defaults=True):
    backup_file: str = ""
    legacy_directory: str = msgspec.field(name="folder", default="")


def write_marker(data_directory: Path, backup_path: Path) -> bool:
    """Write a marker for `backup_path` in the first writable location. Return whether it was written."""
    for prefix in paths.get_recovery_marker_prefixes(data_directory):
        with contextlib.suppress(OSError):
            prefix.parent.mkdir(parents=True, exist_ok=True)
            marker_path = prefix.with_name(f"{prefix.name}-{time.time_ns()}.json")
            write_text(marker_path, versioned.encode(VERSION, _MarkerFields(backup_file=str(backup_path))))
            return True
    return False


def read_marker(marker_path: Path) -> Path | None:
    """Return the path of the backup or legacy recovery copy that the marker names, or None if it is invalid."""
    try:
        marker = versioned.decode(read_utf8_text(marker_path), _MarkerFields, VERSION)
    except InputError:
        return None
    return Path(target) if (target := marker.backup_file or marker.legacy_directory) else None
