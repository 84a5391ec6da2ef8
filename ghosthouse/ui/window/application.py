"""The QApplication subclass, configured to behave consistently across platforms."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication


def configure_application(app: QApplication) -> None:
    # The main coroutine waits for the window to close, and needs the event loop for its cleanup.
    app.setQuitOnLastWindowClosed(False)
    # By default, macOS limits Tab to text fields and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    QPixmapCache.setCacheLimit(16 * 1024)


class Application(QApplication):
    """Application that queues macOS `QFileOpenEvent`s until `set_file_handler` is called.

    It overrides `event`, because an event filter would route the events of every object through Python.
    """

    def __init__(self, command_line: list[str]) -> None:
        self._pending_files: list[Path] = []
        self._file_handler: Callable[[Path], None] = self._pending_files.append
        # macOS also sends each command-line argument as a file event, and Qt drops those that it received here. The
        # style is passed as an option because `setStyle` makes PySide load QStyle.
        super().__init__([*command_line[:1], "-style", "Fusion", *command_line[1:]])
        configure_application(self)

    def set_file_handler(self, handler: Callable[[Path], None]) -> None:
        self._file_handler = handler
        while self._pending_files:
            handler(self._pending_files.pop(0))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._file_handler(Path(event.file()))
            return True
        return super().event(event)
