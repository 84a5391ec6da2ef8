"""Shows a dialog inside its window, as a modal panel over the dimmed page."""

import shiboken6
from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from . import theme
from .focus import controls, navigation
from .overflow_area import OverflowArea

PREFERRED_SIZE_PROPERTY = "preferredSize"  # a QSize at zoom 1; a height of 0 follows the content
FILLS_WINDOW_PROPERTY = "fillsWindow"
AVAILABLE_IN_PANELS_PROPERTY = "availableInPanels"  # of a window's action
_DIM_OPACITY = 0.72
_BORDER_WIDTH = 6
_WINDOW_MARGIN = 8


class PanelLayer(QWidget):
    """Covers `window` and centers `dialog` on it. Everything beneath is disabled, which blocks its shortcuts, its
    focus and its accessible actions.
    """

    def __init__(self, window: QWidget, dialog: QDialog) -> None:
        super().__init__(window)
        self._window, self._dialog = window, dialog
        self._previous_focus_widget = window.focusWidget()
        self._initial_focus_widget = dialog.focusWidget()
        self._is_open = False
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        if layout := dialog.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetDefaultConstraint)
        dialog.setParent(self, Qt.WindowType.Widget)
        dialog.setAttribute(Qt.WidgetAttribute.WA_Moved)  # otherwise QDialog centers itself on the screen
        dialog.setAccessibleName(dialog.windowTitle())
        dialog.windowTitleChanged.connect(dialog.setAccessibleName)
        self._area = OverflowArea(dialog, self)
        self._area.viewport().installEventFilter(self)
        window.installEventFilter(self)

    def open_panel(self) -> None:
        self._is_open = True
        self._dialog.ensurePolished()
        self._update_geometry()
        self.setFocus()  # otherwise disabling the page would move the focus through its controls
        _update_modality(self._window)
        self.show()
        self._update_geometry()
        if not self._dialog.isAncestorOf(self._window.focusWidget()):
            self._restore_focus(self._initial_focus_widget)

    def close_panel(self) -> None:
        """Hide the panel, enable what it covered, and return the focus there."""
        if not self._is_open:
            return
        was_topmost = _list_open_layers(self._window)[-1] is self
        self._is_open = False
        if was_topmost:
            self._window.setFocus()  # otherwise hiding the panel would focus an arbitrary control
        self.hide()
        _update_modality(self._window)
        if was_topmost:
            if layers := _list_open_layers(self._window):
                layers[-1]._restore_focus(self._previous_focus_widget)
            elif _can_restore_focus(self._previous_focus_widget):
                assert self._previous_focus_widget
                self._previous_focus_widget.setFocus()
            else:
                getattr(self._window, "take_focus", self._window.setFocus)()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == (QEvent.Type.Resize if watched is self._window else QEvent.Type.LayoutRequest):
            self._update_geometry()
        return False

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        return super().focusNextPrevChild(is_forward) or True  # Tab never reaches the window as a key

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Consume every key, so that none reaches the window."""
        if event.key() == Qt.Key.Key_Escape:
            self._dialog.reject()
        else:
            navigation.handle_key(self._dialog, event)
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, radius = theme.get_colors(), theme.to_pixels(14)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.with_opacity(theme.DARK.ground, _DIM_OPACITY))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colors.line), theme.to_pixels(2)))
            painter.setBrush(QColor(colors.panel))
            frame = self._area.geometry() + QMargins(*[theme.to_pixels(_BORDER_WIDTH)] * 4)
            painter.drawRoundedRect(QRectF(frame), radius, radius)

    def _restore_focus(self, widget: QWidget | None) -> None:
        if widget and _can_restore_focus(widget):
            widget.setFocus()
        else:
            controls.focus_default(self._dialog)

    def _update_geometry(self) -> None:
        self.setGeometry(self._window.rect())
        rect = self.rect()
        if not self._dialog.property(FILLS_WINDOW_PROPERTY):
            margins = QMargins(*[theme.to_pixels(_BORDER_WIDTH + _WINDOW_MARGIN)] * 4)
            size = self._compute_size(self.size().shrunkBy(margins))
            rect = QRect((self.width() - size.width()) // 2, (self.height() - size.height()) // 2, *size.toTuple())
        if rect != self._area.geometry():
            self._area.setGeometry(rect)
            self.update()
        self._area.fit_content()

    def _compute_size(self, available_size: QSize) -> QSize:
        dialog = self._dialog
        minimum_size = dialog.minimumSizeHint().expandedTo(dialog.minimumSize())
        preferred_size = (dialog.property(PREFERRED_SIZE_PROPERTY) or QSize(0, 0)) * theme.get_text_zoom()
        width = min(
            max(preferred_size.width() or dialog.sizeHint().width(), minimum_size.width()), available_size.width()
        )
        content_height = dialog.heightForWidth(width) if dialog.hasHeightForWidth() else dialog.sizeHint().height()
        height = max(preferred_size.height() or content_height, minimum_size.height())
        if height > available_size.height():
            width += self._area.verticalScrollBar().sizeHint().width()
        return QSize(width, height).boundedTo(available_size)


def _can_restore_focus(widget: QWidget | None) -> bool:
    return (
        widget is not None
        and shiboken6.isValid(widget)
        and not widget.isWindow()
        and widget.isVisibleTo(widget.window())
        and widget.isEnabled()
        and not controls.is_reveal_button(widget)
    )


def _list_open_layers(window: QWidget) -> list[PanelLayer]:
    """Return the open layers of `window`, topmost last."""
    return [child for child in window.children() if isinstance(child, PanelLayer) and child._is_open]


def _update_modality(window: QWidget) -> None:
    """Enable only the topmost panel of `window` or, if there is none, its own widgets and actions."""
    layers = _list_open_layers(window)
    for child in window.children():
        if isinstance(child, QWidget) and not child.isWindow() and child.property("role") not in ("overlay", "notice"):
            child.setEnabled(child is layers[-1] if layers else True)
    for action in window.actions():
        if not action.property(AVAILABLE_IN_PANELS_PROPERTY):
            action.setEnabled(not layers)
