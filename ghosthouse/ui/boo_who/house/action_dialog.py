"""A panel that offers a few actions as a row of pictures."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from ...shared import sprites, theme
from ...shared.painting import get_subrect
from ...shared.text import translate
from ...shared.text_layout import draw_fitted_text
from ...shared.widgets import STRETCH, Button, create_button, create_column, create_label, create_row

Sprite = str | sprites.CompositeSprite


class ActionDialog(QDialog):
    """Shows a button for each (text, sprite) in `actions`. The result is its index plus 1, or 0 if cancelled."""

    def __init__(self, parent: QWidget, title: str, actions: Sequence[tuple[str, Sprite]]) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        buttons = [_ActionButton(text, sprite) for text, sprite in actions]
        for result, button in enumerate(buttons, 1):
            button.clicked.connect(partial(self.done, result))
        cancel_button = create_button(translate("Dialogs", "Cancel"), self.reject)
        heading = create_label(title, "heading", centered=True)
        self.setLayout(
            create_column(heading, create_row(*buttons, gap=12), create_row(STRETCH, cancel_button), gap=16, margin=16)
        )


class _ActionButton(Button):
    def __init__(self, text: str, sprite: Sprite) -> None:
        super().__init__()
        self._sprite = sprite
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.get_font_pixels() * 13, theme.to_pixels(130) + theme.get_font_pixels() * 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        margin, font_size, colors = theme.to_pixels(10), theme.get_font_pixels(), theme.get_colors()
        rect = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        picture_rect = rect.adjusted(0, 0, 0, -font_size * 4)
        is_icon = isinstance(self._sprite, str) and self._sprite.startswith("icons/")
        with QPainter(self) as painter:
            if is_icon:
                sprites.draw_sprite(painter, self._sprite, get_subrect(picture_rect, 0, 0.1, 1, 0.8), colors.accent)
            else:
                sprites.draw_sprite(painter, self._sprite, picture_rect)
            text_rect = rect.adjusted(0, picture_rect.height(), 0, 0)
            draw_fitted_text(painter, text_rect, self.accessibleName(), font_size, colors.text)
