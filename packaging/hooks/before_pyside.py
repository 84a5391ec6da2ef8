"""Runtime hook that runs before PyInstaller's own hooks, so that PySide is imported with the startup optimizations."""

import builtins
import gc

gc.disable()  # re-enabled in launcher.py
import PySide6.QtCore  # noqa: E402, F401

# Remove PySide's `__feature__` import hook: it is unused, and slows every import.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
