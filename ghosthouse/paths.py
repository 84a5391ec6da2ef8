"""Paths of the bundled resources and of the user's data."""

import os
import zlib
from pathlib import Path

_PACKAGE_DIRECTORY = Path(__file__).parent
# A checkout has its data beside the package. Wheels and builds have it inside.
_BUNDLED_DATA_DIRECTORY = (
    _PACKAGE_DIRECTORY.parent
    if (_PACKAGE_DIRECTORY.parent / "translations" / "update.py").is_file()
    else _PACKAGE_DIRECTORY / "_data"
)


def get_resource_path(*parts: str) -> Path:
    return _BUNDLED_DATA_DIRECTORY.joinpath("resources", *parts)


def get_translations_directory() -> Path:
    return _BUNDLED_DATA_DIRECTORY / "translations" / "compiled"


def get_data_directory() -> Path:
    """Return the directory of saves and settings: `GHOSTHOUSE_HOME` if set, otherwise the platform's default."""
    if override := os.environ.get("GHOSTHOUSE_HOME"):
        return Path(override).expanduser().absolute()
    from PySide6.QtCore import QStandardPaths

    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)) / "Ghosthouse"


def get_recovery_marker_prefixes(data_directory: Path) -> tuple[Path, Path]:
    """Return the path prefixes of recovery markers: one in `data_directory`, and a fallback in the user's cache."""
    from PySide6.QtCore import QStandardPaths

    cache_directory = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericCacheLocation))
    return (
        data_directory / "rescue",
        cache_directory / "Ghosthouse" / f"rescue-{zlib.crc32(os.fsencode(data_directory)):08x}",
    )


def list_recovery_markers(data_directory: Path) -> list[Path]:
    """Return the paths of the recovery markers for `data_directory`, oldest first."""
    prefixes = get_recovery_marker_prefixes(data_directory)
    paths = (path for prefix in prefixes for path in prefix.parent.glob(f"{prefix.name}*.json"))
    return sorted(paths, key=lambda path: (len(path.name), path.name))
