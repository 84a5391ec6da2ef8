"""The stack of open dialogs."""

import shiboken6
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog

PART_OF_STEP_PROPERTY = "partOfStep"


class _DialogStack(QObject):
    """The open dialogs, topmost last."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.stack: list[QDialog] = []

    def get_topmost_dialog(self) -> QDialog | None:
        """Return the topmost dialog that is still visible."""
        return next((dialog for dialog in self.stack[::-1] if shiboken6.isValid(dialog) and dialog.isVisible()), None)

    def is_interrupting(self) -> bool:
        """Return whether a dialog is open that was not passed to `mark_non_interrupting`."""
        return any(shiboken6.isValid(dialog) and not dialog.property(PART_OF_STEP_PROPERTY) for dialog in self.stack)


open_dialogs = _DialogStack()
