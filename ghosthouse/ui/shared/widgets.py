"""Widget and layout factories. `role` selects a style from `resources/style.qss`."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from . import sprites, theme
from .input import debounce_exemptions, keys
from .text import escape_mnemonics, escape_tooltip, make_words_unbreakable

STRETCH = None
_SPACING_PROPERTY = "spacingAtZoom"  # gap and margin at zoom 1, then as last applied


class _WordWrapLabel(QLabel):
    def setText(self, text: str) -> None:
        super().setText(make_words_unbreakable(text) if self.wordWrap() else text)

    def heightForWidth(self, width: int) -> int:
        # Qt can paint right-to-left text a few pixels wider than measured, which would clip the last word.
        return super().heightForWidth(width - self.fontMetrics().averageCharWidth() if self.isRightToLeft() else width)


def create_label(text: str = "", role: str = "", wrap: bool = True, centered: bool = False) -> QLabel:
    """Return a plain-text label. `role` is "title", "heading", "lead", "strong", "muted", "small", "error" or ""."""
    result = _WordWrapLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wrap)
    result.setText(text)
    result.setProperty("role", role)
    if centered:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    elif result.isRightToLeft():  # Qt aligns by the text's direction, which would left-align a Latin name
        result.setAlignment(
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
        )
    return result


class Button(QPushButton):
    """Push button that Enter also activates, and that does not take focus on a mouse click."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def setText(self, text: str) -> None:
        if text != self.text():
            debounce_exemptions.mark_action_changed(self)  # such as Pause becoming Continue
        super().setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def create_button(text: str, on_clicked: Callable[[], object] | None = None, role: str = "", icon: str = "") -> Button:
    """Return a button. `role` is "primary", "big", "quiet", "" or "icon", which shows `text` only as a tooltip."""
    result = Button("" if role == "icon" else escape_mnemonics(text))
    result.setProperty("role", role)
    if role == "icon":
        result.setAccessibleName(text)
        result.setToolTip(escape_tooltip(text))
    if icon:
        result.setIcon(sprites.create_icon(icon, theme.INK if role in ("primary", "big") else None, role != "icon"))
    if on_clicked:
        result.clicked.connect(lambda: on_clicked())
    return result


def create_action(
    parent: QWidget,
    text: str,
    on_triggered: Callable[[], object],
    *shortcuts: str | QKeySequence.StandardKey,
    role: QAction.MenuRole = QAction.MenuRole.NoRole,
) -> QAction:
    """Return an action added to `parent`, so that `shortcuts` work while the menu bar is hidden and appear in the
    shortcut list.
    """
    result = QAction(text, parent)
    result.setMenuRole(role)  # otherwise macOS infers a role from the text
    sequences: list[QKeySequence] = []
    for key in shortcuts:
        for sequence in keys.get_key_sequences(key):
            # Qt treats a duplicate shortcut as ambiguous and ignores it.
            if sequence not in sequences:
                sequences.append(sequence)
    result.setShortcuts(sequences)
    result.triggered.connect(lambda: on_triggered())
    parent.addAction(result)
    return result


def _populate_layout(
    layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], gap: int, margin: int
) -> QBoxLayout:
    layout.setSpacing(theme.to_pixels(gap))
    layout.setContentsMargins(*[theme.to_pixels(margin)] * 4)
    layout.setProperty(_SPACING_PROPERTY, [gap, margin, theme.to_pixels(gap), theme.to_pixels(margin)])
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def flush_layouts() -> None:
    """Deliver the posted layout requests, including those that they cause."""
    for _ in range(4):  # each pass lays out one level of widgets
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def update_layout_spacing(root: QWidget) -> None:
    """Apply the current zoom to the rows and columns in `root`, except to values that were overridden."""
    for layout in root.findChildren(QBoxLayout):
        if values := layout.property(_SPACING_PROPERTY):
            gap, margin, applied_gap, applied_margin = values
            if layout.spacing() == applied_gap:
                layout.setSpacing(theme.to_pixels(gap))
            if layout.contentsMargins() == QMargins(*[applied_margin] * 4):
                layout.setContentsMargins(*[theme.to_pixels(margin)] * 4)
            layout.setProperty(_SPACING_PROPERTY, [gap, margin, theme.to_pixels(gap), theme.to_pixels(margin)])


def create_row(*items: QWidget | QLayout | None, gap: int = theme.GAP, margin: int = 0) -> QBoxLayout:
    return _populate_layout(QHBoxLayout(), items, gap, margin)


def create_column(*items: QWidget | QLayout | None, gap: int = theme.GAP, margin: int = 0) -> QBoxLayout:
    return _populate_layout(QVBoxLayout(), items, gap, margin)


def create_panel(layout: QLayout, role: str = "panel") -> QFrame:
    """Return a frame containing `layout`. `role` is "panel" or "notice"."""
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def create_scroll_area(layout: QLayout) -> QScrollArea:
    """Return a scroll area containing `layout`, for content that can exceed the window's height."""
    content = QWidget()
    content.setProperty("role", "scrolled")
    content.setLayout(layout)
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    # Tab scrolls to the focused control. Only an area without controls needs focus, for arrow-key scrolling.
    if any(child.focusPolicy() != Qt.FocusPolicy.NoFocus for child in content.findChildren(QWidget)):
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    else:
        area.setProperty("role", "text")
        content.setContentsMargins(theme.to_pixels(6), 0, 0, 0)  # space for the focus indicator
    return area


class SpriteWidget(QWidget):
    """Displays a sprite scaled to fit. Its preferred height is `size` pixels at zoom 1."""

    def __init__(self, name: str | sprites.CompositeSprite, size: int = 96, is_fixed_square: bool = False) -> None:
        """Create a widget for the sprite `name`.

        If `is_fixed_square`, its size is fixed but, unlike with `setFixedSize`, tracks the zoom without a rebuild.
        """
        super().__init__()
        self._is_fixed_square = is_fixed_square
        if is_fixed_square:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._name = name
        self._size = size

    def set_sprite(self, name: str | sprites.CompositeSprite) -> None:
        self._name = name
        self.update()

    def sizeHint(self) -> QSize:
        native_size = QSize(1, 1) if self._is_fixed_square else sprites.get_native_size(self._name)
        return QSize(
            theme.to_pixels(self._size * native_size.width() / native_size.height()), theme.to_pixels(self._size)
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() / 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            sprites.draw_sprite(painter, self._name, QRectF(self.rect()))
