"""The `Mode` interface and the dependencies that each mode receives."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...shared.app_context import AppContext, Page
from ..commands import Command, CommandSender

if TYPE_CHECKING:
    from ..analysis.engine_client import EngineClient


class ModeContext(NamedTuple):
    app_context: AppContext
    window: QWidget
    send_command: CommandSender  # sends to the navigator
    get_engine: Callable[[], "EngineClient"]


class Mode(QObject):
    """Base class of the modes. A mode runs background work only between `enter` and `leave`."""

    page_changed = Signal()  # the page must be recreated

    def __init__(self, context: ModeContext, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._app_context = context.app_context

    def enter(self) -> None:
        """Start the mode's background work. The default does nothing."""

    def leave(self) -> None:
        """Cancel the mode's background work. The default does nothing."""

    def send_command(self, command: Command) -> None:
        """Apply `command`, or ignore it if this mode does not handle it."""

    def create_page(self) -> Page:
        """Return a new page for the current state, without side effects."""
        raise NotImplementedError


class PersonalMode(Mode):
    """Mode that shows the active person's progress. It is re-entered when another person becomes active."""

    _person_id = ""

    def enter(self) -> None:
        self._person_id = self._app_context.family.active_person_id
        self._app_context.family_changed.connect(self._on_family_changed)

    def leave(self) -> None:
        self._app_context.family_changed.disconnect(self._on_family_changed)

    def _on_family_changed(self) -> None:
        if self._person_id != self._app_context.family.active_person_id:
            self._on_person_changed()
        else:
            self._on_progress_changed()

    def _on_person_changed(self) -> None:
        self.leave()
        self.enter()
        self.page_changed.emit()

    def _on_progress_changed(self) -> None:
        """Handle a change of the active person's progress. The default does nothing."""
