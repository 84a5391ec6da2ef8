"""The drawing of the house, with an unpainted button on each part for focus and accessibility."""

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QEvent, QLocale, QPointF, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPixmap, QResizeEvent

from ....games.closest_ghost.campaign.progress import RoomProgress
from ....games.closest_ghost.campaign.rooms import ROOMS, Room
from ...shared import sprites, theme
from ...shared.animated import AnimatedWidget
from ...shared.painting import draw_rounded_rect
from ...shared.text import escape_tooltip, translate
from ...shared.text_layout import draw_fitted_text
from ...shared.widgets import Button
from ..commands import CommandSender, HouseRequest, ShowRoom
from . import strings
from .state import HouseState, get_opponent_sprite, list_progress_sprites

_HOUSE_SPRITE = "campaign/house"
_FIGURE_SIZE = 100
_STAR_SIZE = 30
_LIGHTING_DURATION_MS = 1600  # the first half lights the room; the second moves the piece
_DOOR_ID, _CELLAR_ID = "today", "cellar"
# All geometry is in the units of the house sprite's viewBox.
_PART_RECTS = {
    "porch": QRectF(64, 530, 280, 170),
    "kitchen": QRectF(360, 530, 300, 170),
    "mirrors": QRectF(676, 530, 300, 170),
    "library": QRectF(992, 530, 300, 170),
    "dining": QRectF(992, 344, 300, 170),
    "playroom": QRectF(676, 344, 300, 170),
    "attic": QRectF(676, 128, 300, 200),
    "tower": QRectF(1022, 126, 240, 170),
    _DOOR_ID: QRectF(1308, 530, 130, 170),
    _CELLAR_ID: QRectF(1444, 606, 140, 110),
}


class _FigureRects(NamedTuple):
    player: QRectF
    opponent: QRectF


def _get_figure_rects(room: Room) -> _FigureRects:
    rect = _PART_RECTS[room.id]
    player_rect = QRectF(rect.left() + 4, rect.bottom() - _FIGURE_SIZE - 2, _FIGURE_SIZE, _FIGURE_SIZE)
    return _FigureRects(player_rect, player_rect.translated(rect.width() - _FIGURE_SIZE - 8, 0))


class _PartButton(Button):
    highlight_changed = Signal(bool)  # True when the focus or the pointer enters, False when it leaves

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.Enter, QEvent.Type.FocusOut, QEvent.Type.Leave):
            self.highlight_changed.emit(event.type() in (QEvent.Type.FocusIn, QEvent.Type.Enter))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.underMouse():
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), theme.with_opacity(theme.PARCHMENT, 0.18))

    def set_name(self, name: str, description: str = "") -> None:
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.setToolTip(escape_tooltip(name))


class HouseView(AnimatedWidget):
    """Widget that draws the campaign's house.

    `start_animation` lights the state's `newly_lit_room`, then moves the piece from there to the current room.
    """

    def __init__(self, state: HouseState, send_command: CommandSender, reduced_motion: bool) -> None:
        super().__init__(reduced_motion, _LIGHTING_DURATION_MS)
        self._house_pixmap = QPixmap()  # in full screen it is too large for QPixmapCache
        self._highlighted_id = ""  # of the part whose name is drawn
        commands: dict[str, ShowRoom | HouseRequest] = {room.id: ShowRoom(room) for room in ROOMS}
        commands |= {_DOOR_ID: HouseRequest.OPEN_DOOR, _CELLAR_ID: HouseRequest.SHOW_MORE_PUZZLES}
        self.buttons = {part_id: _PartButton() for part_id in commands}
        for part_id, button in self.buttons.items():
            button.setParent(self)
            button.setObjectName(part_id)
            button.highlight_changed.connect(self._on_highlight_changed)
            button.clicked.connect(partial(lambda command, _=False: send_command(command), commands[part_id]))
        self.show_state(state)

    def show_state(self, state: HouseState) -> None:
        self.state = state
        for entry in state.campaign.rooms:
            stars_text = translate("Campaign", "Stars: {stars} of {count}").format(
                stars=QLocale().toString(float(entry.stars)), count=entry.max_stars
            )
            self.buttons[entry.room.id].set_name(strings.get_room_name(entry.room), stars_text)
        door_description = translate("Puzzles", "Solved!") if state.is_door_solved else ""
        self.buttons[_DOOR_ID].set_name(strings.get_door_name(), door_description)
        self.buttons[_CELLAR_ID].set_name(strings.get_cellar_name())
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(480, 230)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for part_id, button in self.buttons.items():
            button.setGeometry(self._map_rect(_PART_RECTS[part_id]).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        state, house_rect, ratio = self.state, self._get_house_rect(), self.devicePixelRatioF()
        if self._house_pixmap.size() != (pixel_size := (house_rect.size() * ratio).toSize()):
            self._house_pixmap = sprites.render_backdrop(_HOUSE_SPRITE, pixel_size)
            self._house_pixmap.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(house_rect.topLeft().toPoint(), self._house_pixmap)
            self._draw_part(painter, _DOOR_ID, "open" if state.is_door_solved else "closed")
            self._draw_part(painter, _CELLAR_ID, "lit" if state.campaign.is_cellar_lit else "dark")
            for entry in state.campaign.rooms:
                self._draw_room(painter, entry)
            self._draw_piece(painter)
            if self._highlighted_id:
                self._draw_name(painter, self.buttons[self._highlighted_id])

    def _on_highlight_changed(self, is_highlighted: bool) -> None:
        part_id = self.sender().objectName()
        if is_highlighted:
            self._highlighted_id = part_id
        elif part_id == self._highlighted_id:
            self._highlighted_id = next((key for key, button in self.buttons.items() if button.hasFocus()), "")
        self.update()

    def _draw_name(self, painter: QPainter, button: _PartButton) -> None:
        """Draw the name of `button` above it, within the widget's bounds."""
        name, font_size = button.accessibleName(), theme.get_font_pixels(1.25)
        text_width = QFontMetrics(theme.create_font(font_size, bold=True)).horizontalAdvance(name)
        rect = QRectF(0, 0, min(text_width + 1.5 * font_size, self.width()), 1.8 * font_size)
        rect.moveLeft(max(min(button.geometry().center().x() - rect.width() / 2, self.width() - rect.width()), 0))
        rect.moveTop(max(button.y() - rect.height() - theme.to_pixels(10), 0))
        draw_rounded_rect(painter, rect, rect.height() / 2, theme.PARCHMENT, theme.INK)
        draw_fitted_text(painter, rect, name, font_size, theme.INK)

    def _get_house_rect(self) -> QRectF:
        rect = sprites.get_fitted_rect(_HOUSE_SPRITE, QRectF(self.rect()))
        rect.moveBottom(self.height())
        return rect

    def _map_rect(self, rect: QRectF) -> QRectF:
        """Map `rect` from the house sprite's units to widget coordinates."""
        house_rect = self._get_house_rect()
        scale = house_rect.width() / sprites.get_native_size(_HOUSE_SPRITE).width()
        return QRectF(house_rect.topLeft() + rect.topLeft() * scale, rect.size() * scale)

    def _draw_part(self, painter: QPainter, part_id: str, variant: str) -> None:
        sprites.draw_sprite(painter, f"campaign/{part_id}-{variant}", self._map_rect(_PART_RECTS[part_id]))

    def _draw_room(self, painter: QPainter, entry: RoomProgress) -> None:
        room, figure_rects = entry.room, _get_figure_rects(entry.room)
        brightness = min(2 * self.progress, 1) if room == self.state.newly_lit_room else float(entry.is_lit)
        if brightness < 1:
            self._draw_part(painter, room.id, "dark")
        if brightness:
            painter.setOpacity(brightness)
            self._draw_part(painter, room.id, "lit")
            if room != self.state.campaign.current_room:
                trophy_rect = figure_rects.player.adjusted(12, 24, -12, 0)
                sprites.draw_sprite(painter, f"trophies/{room.id}", self._map_rect(trophy_rect))
            painter.setOpacity(1)
        opponent_sprite = get_opponent_sprite(room, "cheer" if entry.is_lit else "")
        sprites.draw_sprite(painter, opponent_sprite, self._map_rect(figure_rects.opponent))
        if any(entry.medals) or entry.game_stars or room == self.state.campaign.current_room:
            self._draw_stars(painter, entry, figure_rects.player.top())

    def _draw_stars(self, painter: QPainter, entry: RoomProgress, figure_top: float) -> None:
        sprite_names = list_progress_sprites(entry)
        row_rect = QRectF(0, 0, _STAR_SIZE * len(sprite_names), _STAR_SIZE)
        row_rect.moveCenter(QPointF(_PART_RECTS[entry.room.id].center().x(), figure_top - 46))
        background_rect = self._map_rect(row_rect.adjusted(-6, -3, 6, 3))
        draw_rounded_rect(painter, background_rect, background_rect.height() / 2, theme.INK, theme.LAVENDER)
        for index, sprite_name in enumerate(sprite_names):
            star_rect = QRectF(row_rect.topLeft() + QPointF(_STAR_SIZE * index, 0), QSizeF(_STAR_SIZE, _STAR_SIZE))
            sprites.draw_sprite(painter, sprite_name, self._map_rect(star_rect.adjusted(1, 1, -1, -1)))

    def _draw_piece(self, painter: QPainter) -> None:
        rect = _get_figure_rects(self.state.campaign.current_room).player
        if origin_room := self.state.newly_lit_room:
            fraction = QEasingCurve(QEasingCurve.Type.InOutQuad).valueForProgress(max(2 * self.progress - 1, 0))
            offset = (_get_figure_rects(origin_room).player.topLeft() - rect.topLeft()) * (1 - fraction)
            rect = rect.translated(offset - QPointF(0, 30 * abs(math.sin(3 * math.pi * fraction))))
        # The piece is larger than the residents and stands in a spotlight, so that it is found at a glance.
        spotlight_rect = self._map_rect(rect.adjusted(-6, -14, 6, -2))
        draw_rounded_rect(painter, spotlight_rect, spotlight_rect.width() / 2, theme.with_opacity(theme.GOLD, 0.85))
        sprites.draw_sprite(painter, self.state.piece_sprite, self._map_rect(rect.adjusted(-10, -20, 10, 0)))
