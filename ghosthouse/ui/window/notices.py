"""Shows notices, such as save and load errors, above the current page and its panels, outside their layouts."""

from collections.abc import Callable

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QMainWindow, QWidget

from ...games.messages import TranslatableMessage
from ...storage.text_files import describe_os_error
from ..shared import theme
from ..shared.app_context import AppContext
from ..shared.dialogs import open_dialogs
from ..shared.text import announce, translate, translate_message
from ..shared.widgets import create_button, create_label, create_row

_SAVE_FAILURE_MESSAGE = TranslatableMessage(
    "Files", "Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}"
)
_MAX_BAR_WIDTH = 760


class NoticeOverlay(QObject):
    """Shows one notice at a time until it is dismissed. While saving still fails, a small tag then remains."""

    def __init__(self, window: QMainWindow, context: AppContext) -> None:
        super().__init__(window)
        self._window = window
        self._context = context
        self._is_failure_dismissed = False
        self._announced_text = ""
        self._widget: QWidget | None = None
        window.installEventFilter(self)
        open_dialogs.changed.connect(self.refresh)

    def refresh(self) -> None:
        failure = self._context.saver.failure
        self._is_failure_dismissed &= failure is not None
        failure_messages = (
            [_SAVE_FAILURE_MESSAGE.with_arguments(cause=describe_os_error(failure))]
            if failure and not self._is_failure_dismissed
            else []
        )
        text = "".join(map(translate_message, [*failure_messages, *self._context.notices][:1]))
        self._remove_widget()
        if text or failure:
            self._widget = _NoticeBar(text, self._dismiss_notice) if text else _create_unsaved_tag()
            self._widget.setParent(self._window)
            self._widget.show()
            self._update_geometry()
        if text and text != self._announced_text:
            announce(self._window, text, urgent=True)
        self._announced_text = text

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._update_geometry()
        return False

    def _dismiss_notice(self) -> None:
        if self._context.saver.failure and not self._is_failure_dismissed:
            self._is_failure_dismissed = True
            self.refresh()
        else:
            self._context.remove_notices(*self._context.notices[:1])

    def _remove_widget(self) -> None:
        if self._widget and shiboken6.isValid(self._widget):
            self._widget.hide()
            self._widget.deleteLater()
        self._widget = None

    def _update_geometry(self) -> None:
        if not (self._widget and shiboken6.isValid(self._widget)):
            return
        widget, host, gap = self._widget, self._widget.window(), theme.to_pixels(4)
        if isinstance(widget, _NoticeBar):
            width = min(theme.to_pixels(_MAX_BAR_WIDTH), host.width() - 2 * gap)
            left, menu_bar = (host.width() - width) // 2, self._window.menuBar()
            overlaps_menus = menu_bar.isVisible() and left < menu_bar.sizeHint().width()
            widget.setGeometry(left, gap + menu_bar.height() * overlaps_menus, width, widget.heightForWidth(width))
        else:
            widget.adjustSize()
            widget.move((host.width() - widget.width()) // 2, 0)
        widget.raise_()


class _NoticeBar(QFrame):
    def __init__(self, text: str, on_dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        layout = create_row(create_label(text), create_button(translate("Dialogs", "OK"), on_dismiss), margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)


def _create_unsaved_tag() -> QWidget:
    tag = create_label(translate("Unsaved", "Your game is not saved"), "tag", wrap=False)
    tag.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return tag
