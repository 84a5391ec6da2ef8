"""Optimizations of launch time and memory. The measurements page of the documentation gives the gain of each."""

import builtins
import gc
import os
import sys
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager


def apply_startup_optimizations() -> Callable[[], None]:
    """Disable garbage collection and import PySide6 with its import hook suspended. Call before any Qt import.

    Return a callback that restores both; call it after the window is shown.
    """
    gc.disable()
    os.environ["QT_API"] = "pyside6"  # qasync reads this, and other programs set it to other bindings.
    route_fcitx_through_ibus(os.environ)
    # A frozen build has already imported PySide.
    original_import = getattr(builtins, "__orig_import__", builtins.__import__)
    # PySide imports zipfile and shutil, which load these optional codecs.
    with block_import("bz2"), block_import("lzma"):
        import PySide6.QtCore  # noqa: F401

    # PySide's hook for `__feature__`, which the application does not use, reads the source of every imported module.
    pyside_import_hook, builtins.__import__ = builtins.__import__, original_import
    with block_import("ssl"):  # The application makes no network connections.
        import asyncio  # noqa: F401
    with block_import("typing_extensions"):
        import msgspec  # noqa: F401

    def finish_startup() -> None:
        builtins.__import__ = pyside_import_hook
        gc.freeze()  # Excludes the startup objects from the first collection.
        gc.enable()

    return finish_startup


def route_fcitx_through_ibus(environment: MutableMapping[str, str]) -> None:
    """Select Qt's IBus plugin in `environment` if it specifies Fcitx as the input method.

    The PySide6 wheels have no Fcitx plugin. Fcitx 5 also serves IBus's portal, which needs no `ibus-daemon`.
    """
    if "fcitx" in environment.get("QT_IM_MODULE", environment.get("XMODIFIERS", "")):
        environment.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


@contextmanager
def block_import(module_name: str) -> Iterator[None]:
    """Make importing `module_name` fail within the context, so that a library skips a heavy optional dependency."""
    if module_name in sys.modules:
        yield
        return
    sys.modules[module_name] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules[module_name]
