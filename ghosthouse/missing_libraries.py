"""Builds the messages that explain why no window can open, in cases where Qt would only abort."""

import ctypes
import os
import re
import sys
from pathlib import Path

# Debian names most library packages after the library. These are the exceptions.
_PACKAGE_OVERRIDES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
}
# The loader stops at the first missing library, so the message lists the others too. CI installs these packages.
QT_PACKAGES = """libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4
    libxcb-keysyms1 libxcb-shape0 libxcb-xinerama0 libxcb-image0 libxcb-render-util0"""


def explain_loader_error(error_message: str) -> str:
    """Return a message for the loader's `error_message`, with the packages to install if it names a missing library."""
    match = re.search(r"(lib[\w.+-]+?)\.so\.(\d+): cannot open", error_message)
    if not match:
        return f"Ghosthouse cannot start: {error_message}"
    name, version = match.groups()
    library = f"{name}.so.{version}"
    package = _PACKAGE_OVERRIDES.get(library) or f"{name.lower()}{'-' if name[-1].isdigit() else ''}{version}"
    packages = " ".join(dict.fromkeys([package, *QT_PACKAGES.split()]))
    return f"Ghosthouse needs the system library {library}. On Debian or Ubuntu:\nsudo apt install {packages}"


def explain_platform_failure(plugin_directory: Path, error_message: str) -> str:
    if sys.platform == "linux":
        if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            return "Ghosthouse needs a display, and none is set. Only `ghosthouse check FILE` works without one."
        try:
            ctypes.CDLL(str(plugin_directory / "platforms" / "libqxcb.so"))
        except OSError as error:
            return explain_loader_error(str(error))
    return explain_loader_error(error_message)
