"""Checkable buttons with a picture and a caption, which replace check boxes and combo boxes."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QObject, QRectF, QSize, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from . import sprites, text_layout, theme
from .painting import draw_rounded_rect, get_subrect, mirror_rect
from .widgets import Button, create_row

_PADDING = 5
_CAPTION_HEIGHT_EM = 2.4  # two lines
_DISABLED_OPACITY = 0.45


class PictureSwitch(Button):
    """Checkable button that paints `sprite` above its caption, and a check mark while it is checked.

    `picture_size` is the preferred height of the picture at zoom 1. The caption is the accessible name, and is painted
    only if `shows_caption`.
    """

    def __init__(
        self,
        sprite: str | sprites.CompositeSprite,
        caption: str = "",
        picture_size: int = 52,
        shows_caption: bool = True,
    ) -> None:
        super().__init__()
        self._sprite, self._picture_size, self._shows_caption = sprite, picture_size, shows_caption
        self._is_silhouette = False
        self.is_exclusive = False  # if False, an unchecked switch shows an empty mark
        self.setCheckable(True)
        self.setProperty("role", "switch")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.set_caption(caption)

    def set_caption(self, caption: str) -> None:
        self.setAccessibleName(caption)
        self.updateGeometry()
        self.update()

    def set_sprite(self, sprite: str | sprites.CompositeSprite, is_silhouette: bool = False) -> None:
        self._sprite, self._is_silhouette = sprite, is_silhouette
        self.update()

    def sizeHint(self) -> QSize:
        picture_size = theme.to_pixels(self._picture_size)
        return self._add_padding(max(picture_size * (1 + self._shows_caption), self._get_caption_width()), picture_size)

    def minimumSizeHint(self) -> QSize:
        picture_size = theme.to_pixels(self._picture_size * 0.6)
        return self._add_padding(max(picture_size, self._get_caption_width() * 2 // 3), picture_size)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colors, padding = theme.get_colors(), theme.to_pixels(_PADDING)
        rect = QRectF(self.rect()).adjusted(padding, padding, -padding, -padding)
        picture_rect = rect.adjusted(0, 0, 0, -self._get_caption_height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._shows_caption:
                caption_rect = rect.adjusted(0, picture_rect.height(), 0, 0)
                color = colors.text if self.isEnabled() else colors.faint
                text_layout.draw_fitted_text(
                    painter, caption_rect, self.accessibleName(), theme.get_font_pixels(), color, bold=False
                )
            painter.setOpacity(1 if self.isEnabled() else _DISABLED_OPACITY)
            sprites.draw_sprite(painter, self._sprite, picture_rect, colors.line if self._is_silhouette else None)
            side = theme.to_pixels(17)
            mark_rect = mirror_rect(QRectF(rect.right() - side, rect.top(), side, side), rect)
            if self.isChecked():
                draw_rounded_rect(painter, mark_rect, side / 2, theme.GOLD, theme.INK, 1.5)
                sprites.draw_sprite(painter, "icons/check", get_subrect(mark_rect, 0.12, 0.12, 0.76, 0.76), theme.INK)
            elif self.isCheckable() and not self.is_exclusive:
                draw_rounded_rect(painter, mark_rect, side / 2, colors.ground, colors.muted, 1.5)

    def _add_padding(self, width: int, picture_height: int) -> QSize:
        padding = 2 * theme.to_pixels(_PADDING)
        return QSize(width + padding, picture_height + self._get_caption_height() + padding)

    def _get_caption_height(self) -> int:
        return round(theme.get_font_pixels() * _CAPTION_HEIGHT_EM) * self._shows_caption

    def _get_caption_width(self) -> int:
        """Return the smallest width at which the caption fits on two lines that break at a space."""
        if not self._shows_caption:
            return 0
        metrics, words = QFontMetrics(theme.create_font(theme.get_font_pixels())), self.accessibleName().split(" ")
        return 2 + min(
            max(metrics.horizontalAdvance(" ".join(line)) for line in (words[:index], words[index:]))
            for index in range(len(words))
        )


class PictureChoice(QObject):
    """Makes `switches`, which are keyed by value, mutually exclusive. A click emits `selected`, and the owner calls
    `set_value`.

    An exclusive `QButtonGroup` would remove its unfocused buttons from the focus chain, which the arrows also use.
    """

    selected = Signal(object)  # argument: the value

    def __init__(self, parent: QObject, switches: Mapping[Any, PictureSwitch]) -> None:
        super().__init__(parent)
        self.switches = dict(switches)
        self._value: object = None
        for switch in switches.values():
            switch.is_exclusive = True
            switch.clicked.connect(self._on_clicked)

    def create_layout(self) -> QBoxLayout:
        return create_row(*self.switches.values(), gap=6)

    def set_value(self, selected_value: object) -> None:
        self._value = selected_value
        for value, switch in self.switches.items():
            switch.setChecked(value == selected_value)

    def _on_clicked(self) -> None:
        clicked_value = next(value for value, switch in self.switches.items() if switch is self.sender())
        self.set_value(self._value)
        self.selected.emit(clicked_value)
