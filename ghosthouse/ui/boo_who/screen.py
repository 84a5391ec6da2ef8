"""The `Screen` base class, the host that shows one screen at a time with scaled fonts, and shared widgets."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QFrame, QLabel, QLayout, QScrollArea, QSizePolicy, QWidget

from ..shared import sprites, theme
from ..shared.text import announce
from ..shared.widgets import SpriteWidget, create_column, create_label, create_row, create_scroll_area
from .rules import Rule

_REFERENCE_SIZE = QSize(1280, 690)


class Screen(QWidget):
    name_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.initial_focus_widget: QWidget | None = None  # Receives the focus when the screen is shown.
        self.escape_callback: Callable[[], None] | None = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.escape_callback:
            self.escape_callback()
        else:
            event.ignore()

    def update_initial_focus(self, previous_screen: "Screen") -> None:
        """Hook to set `initial_focus_widget` before this screen replaces `previous_screen`."""

    def set_name(self, name: str) -> None:
        if name != self.accessibleName():
            self.setAccessibleName(name)
            self.name_changed.emit()


class ScreenHost(QWidget):
    """Shows one `Screen` at a time, with fonts large enough to be read from a distance.

    Defines the label roles banner, subtitle, loud, rule and legend, whose font sizes scale with the host's size.
    """

    rebuild_requested = Signal()  # Emitted when the zoom has changed.

    def __init__(self) -> None:
        super().__init__()
        self.current_screen: Screen | None = None
        self._zoom = theme.to_pixels(100)
        self._zoom_check_timer = QTimer(self, singleShot=True, interval=0)
        self._zoom_check_timer.timeout.connect(self._check_zoom)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_screen(self, screen: Screen) -> None:
        previous_screen, focused_widget = self.current_screen, self.focusWidget()
        is_same_screen = (
            previous_screen is not None
            and type(previous_screen) is type(screen)
            and previous_screen.accessibleName() == screen.accessibleName()
        )
        if (
            is_same_screen
            and previous_screen
            and focused_widget
            and focused_widget in (previous_children := previous_screen.findChildren(QWidget))
        ):
            new_children, focus_index = screen.findChildren(QWidget), previous_children.index(focused_widget)
            if len(new_children) == len(previous_children):
                screen.initial_focus_widget = new_children[focus_index]
        if previous_screen:
            screen.update_initial_focus(previous_screen)
        self.current_screen = screen
        self._zoom = theme.to_pixels(100)
        self._update_style_sheet()
        screen.setParent(self)
        screen.setGeometry(self.rect())
        screen.show()
        self.updateGeometry()
        self.restore_focus()
        if previous_screen:
            destroy_widget(previous_screen)
        if not is_same_screen:
            announce(self, screen.accessibleName())

    def minimumSizeHint(self) -> QSize:
        return self.current_screen.minimumSizeHint() if self.current_screen else QSize()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    def restore_focus(self) -> None:
        if self.current_screen:
            (self.current_screen.initial_focus_widget or self.current_screen).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_style_sheet()
        if self.current_screen:
            self.current_screen.setGeometry(self.rect())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and theme.to_pixels(100) != self._zoom:
            self._zoom_check_timer.start()

    def _check_zoom(self) -> None:
        if theme.to_pixels(100) != self._zoom:
            self._update_style_sheet()
            self.rebuild_requested.emit()

    def _update_style_sheet(self) -> None:
        scale_factor = min(self.width() / _REFERENCE_SIZE.width(), self.height() / _REFERENCE_SIZE.height())
        rounded_scale = round(scale_factor * 10) / 10

        def format_font_size(pixels: int, min_text_scale: float) -> str:
            return f"font-size: {max(round(pixels * rounded_scale), theme.get_font_pixels(min_text_scale))}px;"

        style_sheet = f"""
            QWidget {{ {format_font_size(15, 1)} }}
            QLabel[role="banner"], QLabel[role="subtitle"] {{
                {format_font_size(54, 1.8)} {theme.get_heading_style()}
                font-weight: bold; color: {theme.get_colors().accent};
            }}
            QLabel[role="subtitle"] {{ {format_font_size(38, 1.5)} }}
            QLabel[role="rule"] {{ {format_font_size(24, 1.05)} }}
            QLabel[role="heading"] {{ {format_font_size(28, 1.4)} }}
            QLabel[role="loud"] {{ {format_font_size(28, 1.2)} }}
            QLabel[role="legend"] {{ {format_font_size(22, 1.05)} font-weight: bold; }}
            QLabel[role="lead"] {{ {format_font_size(20, 1.05)} }}
            QPushButton[role="big"] {{ {format_font_size(22, 1.1)} }}
        """
        if style_sheet != self.styleSheet():
            self.setStyleSheet(style_sheet)


def destroy_widget(widget: QWidget) -> None:
    """Hide `widget`, block the signals of its buttons immediately, and schedule its deletion."""
    widget.hide()
    for child_button in widget.findChildren(QAbstractButton):
        child_button.blockSignals(True)
    widget.deleteLater()


class InlineIcon(QWidget):
    """Square sprite whose height is `line_count` lines of text."""

    def __init__(self, sprite_name: str, line_count: float) -> None:
        super().__init__()
        self._sprite_name = sprite_name
        self._line_count = line_count
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_sprite(self, sprite_name: str) -> None:
        self._sprite_name = sprite_name
        self.update()

    def sizeHint(self) -> QSize:
        side_length = round(self.font().pixelSize() * 1.35 * self._line_count)
        return QSize(side_length, side_length)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            sprites.draw_sprite(painter, self._sprite_name, QRectF(self.rect()))


class ChoicePanel(QFrame):
    """Panel with a sprite, text widgets and a button. A click anywhere on the panel clicks `select_button`."""

    def __init__(self, sprite_name: str, *text_widgets: QWidget, select_button: QAbstractButton) -> None:
        super().__init__()
        self._select_button = select_button
        self.setProperty("role", "panel")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        layout = create_column(SpriteWidget(sprite_name, 60), *text_widgets, select_button, margin=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Accept the press, so that this widget also receives the release event."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._select_button.click()


def create_rule_row(rule: Rule, role: str = "lead", line_count: float = 2.4) -> QBoxLayout:
    layout = create_row(InlineIcon(rule.sprite_name, line_count), create_label(rule.text, role), gap=10)
    layout.setStretch(1, 1)
    return layout


def create_equal_width_row(*items: QWidget | QLayout, gap: int = 12) -> QBoxLayout:
    layout = create_row(*items, gap=gap)
    for index in range(len(items)):
        layout.setStretch(index, 1)
    return layout


def set_role(widget: QWidget, role: str) -> None:
    if role != widget.property("role"):
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def create_banner(text: str, centered: bool = True) -> QLabel:
    """Create a banner label. It is focusable, for screens where an accidental Enter must have no effect."""
    banner_label = create_label(text, "banner", centered=centered)
    banner_label.setObjectName("banner")
    banner_label.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    return banner_label


def create_overflow_scroll_area(layout: QLayout) -> QScrollArea:
    """Wrap `layout` in an unfocusable scroll area, which scrolls only if long text or large fonts overflow it."""
    scroll_area = create_scroll_area(layout)
    scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return scroll_area
