"""Layout and painting of a house's cutaway view: room rectangles, roof, walls and labels.

Each house has one layout, which is only scaled, so rooms keep their positions on every screen and on the printed card.
"""

import math
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from ....games.boo_who.house import House
from ...shared import sprites, theme
from ...shared.painting import draw_rounded_rect, get_subrect
from ...shared.text_layout import draw_fitted_text
from .faces import CardFace, create_room_faces
from .house_text import translate_house_text
from .painting import PLAQUE_HEIGHT_RATIO, apply_min_font_size, measure_legibility

# Lengths are in the units of the room backgrounds, which are 240 by 180.
_WALL_THICKNESS = 8
_WING_WALL_THICKNESS = 14
_EAVES_WIDTH = 14
_ROOF_HEIGHT_RATIO = 0.14  # Height over width.
_LABEL_THICKNESS = 38
_CANDIDATE_CARD_SIZES = (
    *(QSizeF(240, height) for height in (180 / (1 - PLAQUE_HEIGHT_RATIO), 264, 300, 345)),
    QSizeF(290, 300),
    *(QSizeF(width, 180) for width in range(420, 781, 60)),
)
_MAX_COLUMNS = 8
_MAX_ROOF_WIDTH = 1080
_MAX_UNSPLIT_FLOOR_ROOMS = 6
# In pixels. Layouts are optimized for this size, about that of the hunt's house view at 1280×720.
_REFERENCE_SIZE = QSizeF(740, 465)
_MAX_USEFUL_FONT_SIZE = 18  # Larger text does not justify smaller pictures.

Rows = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class HouseLayout:
    rows: Rows
    card_size: QSizeF
    wings: tuple[str, ...]  # One name per column, or empty if the rows disagree.
    sides: tuple[str, ...]
    has_floor_names: bool

    @cached_property
    def label_thickness(self) -> float:
        """Thickness of a wall label. It grows with the house, because a large house is drawn at a smaller scale."""
        return _LABEL_THICKNESS * min(
            max(len(self.rows) * self.card_size.height() / 620, self.column_count / 5, 1), 1.7
        )

    @cached_property
    def column_count(self) -> int:
        return max(map(len, self.rows), default=1)

    @cached_property
    def floor_label_width(self) -> float:
        return (
            self.label_thickness * (1.5 if self.label_thickness > _LABEL_THICKNESS else 1)
            if self.has_floor_names
            else _WALL_THICKNESS
        )

    @cached_property
    def gap(self) -> float:
        """Horizontal gap between cards. It is larger for wide cards, so that each plaque is clearly next to its
        picture.
        """
        return _WALL_THICKNESS * (3 if self.card_size.width() > 2 * self.card_size.height() else 1)

    @cached_property
    def column_offsets(self) -> list[float]:
        offsets = [_EAVES_WIDTH + self.floor_label_width + 2]
        for column in range(1, self.column_count):
            starts_wing = self.wings and self.wings[column] != self.wings[column - 1]
            offsets.append(
                offsets[-1] + self.card_size.width() + self.gap + (_WING_WALL_THICKNESS if starts_wing else 0)
            )
        return offsets

    @cached_property
    def width(self) -> float:
        return self.column_offsets[-1] + self.card_size.width() + _WALL_THICKNESS + _EAVES_WIDTH

    @cached_property
    def roof_width(self) -> float:
        """Width of the roof, capped at `_MAX_ROOF_WIDTH` because its height is proportional to it."""
        return min(self.width, _MAX_ROOF_WIDTH)

    @cached_property
    def top(self) -> float:
        return self.roof_width * _ROOF_HEIGHT_RATIO + (self.label_thickness if self.wings else _WALL_THICKNESS)

    @cached_property
    def height(self) -> float:
        return (
            self.top
            + len(self.rows) * (self.card_size.height() + _WALL_THICKNESS)
            + (self.label_thickness - _WALL_THICKNESS if self.sides else 0)
            + 2
        )

    def get_fit_scale(self, available_size: QSizeF) -> float:
        return min(available_size.width() / self.width, available_size.height() / self.height)


class PlanLabel(NamedTuple):
    """Label of a floor, wing or side, drawn on the outer wall."""

    field: str  # Attribute of `Room`: "floor", "wing" or "side".
    name: str  # Untranslated.
    rooms: tuple[int, ...]


class FloorPlan:
    def __init__(self, house: House) -> None:
        self.house = house
        self._rooms = house.rooms
        self._cached_cells: tuple[QRectF, list[QRectF]] | None = None  # The last `rect`, and its cells.
        floors: dict[str, list[int]] = {}
        for index, room in enumerate(house.rooms):
            floors.setdefault(room.floor, []).append(index)
        self._floors = tuple(map(tuple, floors.values()))
        self._wings, self._sides = self._get_column_labels("wing"), self._get_column_labels("side")
        # If the columns cannot be labeled with wings or sides, each room's plaque shows them instead.
        self.shows_location_on_cards = any(
            (room.wing and not self._wings) or (room.side and not self._sides) for room in house.rooms
        )

    def get_cell_rects(self, rect: QRectF) -> list[QRectF]:
        if self._cached_cells is None or self._cached_cells[0] != rect:
            layout, transform = self._fit_layout(rect)
            cells = {
                room: transform.mapRect(cell)
                for level, row in enumerate(layout.rows)
                for room, cell in zip(row, _get_row_rects(layout, level), strict=True)
            }
            self._cached_cells = QRectF(rect), [cells[room] for room in range(len(cells))]
        return list(self._cached_cells[1])

    def get_labels(self, rect: QRectF) -> list[tuple[QRectF, PlanLabel]]:
        _, transform = self._fit_layout(rect)
        return [(transform.mapRect(label_rect), plan_label) for label_rect, plan_label in self._labels]

    @cached_property
    def _labels(self) -> list[tuple[QRectF, PlanLabel]]:
        """The labels with their rectangles in layout units."""
        layout = self._layout
        label_specs = []
        for floor, group in groupby(
            range(len(layout.rows)), key=lambda level: self._rooms[layout.rows[level][0]].floor
        ):
            rows = [_get_row_rects(layout, level)[0] for level in group]
            corner = QPointF(_EAVES_WIDTH + layout.floor_label_width, rows[-1].bottom())
            label_specs.append((QRectF(QPointF(_EAVES_WIDTH, rows[0].top()), corner), "floor", floor))
        for field, names, top in (("wing", layout.wings, layout.top), ("side", layout.sides, layout.height)):
            for name, columns in groupby(zip(names, layout.column_offsets, strict=False), key=lambda pair: pair[0]):
                offsets = [left for _, left in columns]
                spans = [(offsets[0], offsets[-1])] if field == "wing" else [(left, left) for left in offsets]
                for first, last in spans:
                    width = last - first + layout.card_size.width()
                    label_specs.append(
                        (QRectF(first, top - layout.label_thickness - 2, width, layout.label_thickness), field, name)
                    )
        return [(label_rect, self._create_label(field, name)) for label_rect, field, name in label_specs if name]

    def find_label_at(self, rect: QRectF, point: QPointF) -> PlanLabel | None:
        return next(
            (plan_label for label_rect, plan_label in self.get_labels(rect) if label_rect.contains(point)), None
        )

    def draw_structure(
        self, painter: QPainter, rect: QRectF, for_print: bool = False, labels_as_buttons: bool = False
    ) -> None:
        """Draw the walls, roof, windows and labels into `rect`. The caller draws the room cards."""
        layout, transform = self._fit_layout(rect)
        scale = transform.m11()
        wall_color, text_color = ("#E6DEF3", theme.INK) if for_print else ("#3B2C6B", theme.PARCHMENT)
        roof = QRectF(
            (layout.width - layout.roof_width) / 2, 0, layout.roof_width, layout.roof_width * _ROOF_HEIGHT_RATIO
        )
        body = QRectF(
            QPointF(_EAVES_WIDTH, roof.bottom() - 12), QPointF(layout.width - _EAVES_WIDTH, layout.height - 2)
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_rounded_rect(painter, transform.mapRect(body), 8 * scale, wall_color, "#8C7CC8", 2 * scale)
        if layout.roof_width < layout.width:
            _draw_low_roof(
                painter, transform.mapRect(get_subrect(QRectF(0, 0, layout.width, roof.height()), 0, 0.62, 1, 0.38))
            )
        sprites.draw_sprite(painter, "boo-who/roof", transform.mapRect(roof))
        for beam in self._get_beam_rects(layout):
            draw_rounded_rect(painter, transform.mapRect(beam), 0, "#8C7CC8" if for_print else theme.GOLD)
        for window in _get_window_rects(layout):
            sprites.draw_sprite(painter, "boo-who/window", transform.mapRect(window))
        font_size = apply_min_font_size(layout.label_thickness * 0.71 * scale, layout.label_thickness * scale)
        for label_rect, plan_label in self.get_labels(rect):
            if labels_as_buttons:
                inset = 3 * scale
                draw_rounded_rect(painter, label_rect.adjusted(inset, inset, -inset, -inset), 4 * inset, "#54429A")
            draw_label = _draw_vertical_text if plan_label.field == "floor" else draw_fitted_text
            draw_label(
                painter,
                label_rect,
                translate_house_text(plan_label.name, self.house),
                font_size,
                text_color,
            )

    def _get_beam_rects(self, layout: HouseLayout) -> list[QRectF]:
        """Return the beams that separate the floors, or an empty list if every floor is a single row."""
        floors = [self._rooms[row[0]].floor for row in layout.rows]
        if len(set(floors)) == len(floors):
            return []
        tops = [
            _get_row_rects(layout, level)[0].top()
            for level in range(1, len(floors))
            if floors[level] != floors[level - 1]
        ]
        return [
            QRectF(_EAVES_WIDTH, top - _WALL_THICKNESS, layout.width - 2 * _EAVES_WIDTH, _WALL_THICKNESS)
            for top in tops
        ]

    def _create_label(self, field: str, name: str) -> PlanLabel:
        return PlanLabel(
            field, name, tuple(index for index, room in enumerate(self._rooms) if getattr(room, field) == name)
        )

    def _fit_layout(self, rect: QRectF) -> tuple[HouseLayout, QTransform]:
        layout = self._layout
        scale = layout.get_fit_scale(rect.size())
        corner = rect.center() - QPointF(layout.width, layout.height) * scale / 2
        return layout, QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    @cached_property
    def _layout(self) -> HouseLayout:
        """The layout whose card size best balances picture size against font size."""
        rows, critical_faces = self._compute_rows(), self._find_max_text_length_faces()

        def score_layout(layout: HouseLayout) -> float:
            scale = layout.get_fit_scale(_REFERENCE_SIZE)
            card_rect = QRectF(QPointF(), layout.card_size * scale)
            font_size = min(
                (measure_legibility(card_rect, face, self.shows_location_on_cards) for face in critical_faces),
                default=1,
            )
            return math.sqrt(scale) * min(font_size, _MAX_USEFUL_FONT_SIZE)

        return max((self._create_layout(rows, card_size) for card_size in _CANDIDATE_CARD_SIZES), key=score_layout)

    def _compute_rows(self) -> Rows:
        """Return the room indices by row. They are independent of room names and language, so neither moves a room."""
        max_floor_size = max(map(len, self._floors), default=1)
        # Players ask about "the top floor", so a floor stays one row unless it is very long.
        if self._wings or self._sides or (len(self._floors) > 1 and max_floor_size <= _MAX_UNSPLIT_FLOOR_ROOMS):
            return self._floors

        def split_floors(max_columns: int) -> Rows:
            rows: list[tuple[int, ...]] = []
            for floor in self._floors:
                row_length = math.ceil(len(floor) / math.ceil(len(floor) / max_columns))
                rows += [floor[start : start + row_length] for start in range(0, len(floor), row_length)]
            return tuple(rows)

        def get_best_scale(rows: Rows) -> float:
            return max(
                self._create_layout(rows, card_size).get_fit_scale(_REFERENCE_SIZE)
                for card_size in (QSizeF(240, 264), QSizeF(660, 180))
            )

        return max(map(split_floors, range(min(max_floor_size, _MAX_COLUMNS), 0, -1)), key=get_best_scale)

    def _create_layout(self, rows: Rows, card_size: QSizeF) -> HouseLayout:
        return HouseLayout(rows, card_size, self._wings, self._sides, any(room.floor for room in self._rooms))

    def _find_max_text_length_faces(self) -> set[CardFace]:
        """Return the faces with the longest title, word and total text, which determine the space that text needs."""
        faces = create_room_faces(self.house)
        measures = (
            lambda face: len(face.title.encode()),
            lambda face: max(map(len, face.title.split()), default=0),
            lambda face: len(face.title + face.feature_text + face.wing_and_side),
        )
        return {max(faces, key=measure) for measure in measures if faces}

    def _get_column_labels(self, field: str) -> tuple[str, ...]:
        """Return the value of `field` for each column, or () if the floors disagree or there are more than 6
        columns.
        """
        first, *others = {tuple(getattr(self._rooms[index], field) for index in floor) for floor in self._floors} or {
            ()
        }
        return first if not others and any(first) and len(first) <= 6 else ()


def _get_row_rects(layout: HouseLayout, level: int) -> list[QRectF]:
    count = len(layout.rows[level])
    indent = (layout.column_count - count) * (layout.card_size.width() + layout.gap) / 2
    top = layout.top + level * (layout.card_size.height() + _WALL_THICKNESS)
    return [QRectF(QPointF(left + indent, top), layout.card_size) for left in layout.column_offsets[:count]]


def _get_window_rects(layout: HouseLayout) -> list[QRectF]:
    """Return the rectangles of the windows that fill the wall on both sides of each short row."""
    windows = []
    for level in range(len(layout.rows)):
        row = _get_row_rects(layout, level)
        gap = row[0].left() - layout.column_offsets[0]
        count = round(gap / 200)
        for left in (layout.column_offsets[0], row[-1].right()):
            wall = QRectF(left, row[0].center().y() - 60, gap, 120)
            windows += [get_subrect(wall, (index + 0.15) / count, 0, 0.7 / count, 1) for index in range(count)]
    return windows


def _draw_low_roof(painter: QPainter, rect: QRectF) -> None:
    """Draw the low roof over the ends of a wide house, in the colors of the roof sprite."""
    slope, line_width = QPointF(rect.height() * 0.8, 0), rect.height() / 24
    slates, eaves = get_subrect(rect, 0, 0, 1, 0.85), get_subrect(rect, 0, 0.83, 1, 0.15)
    painter.setPen(QPen(QColor(theme.INK), line_width))
    painter.setBrush(QColor("#5E4AA0"))
    painter.drawPolygon([slates.bottomLeft(), rect.topLeft() + slope, rect.topRight() - slope, slates.bottomRight()])
    draw_rounded_rect(painter, eaves, line_width, theme.PARCHMENT, theme.INK, line_width)


def _draw_vertical_text(painter: QPainter, rect: QRectF, text: str, font_size: float, text_color: str) -> None:
    if any(unicodedata.east_asian_width(character) == "W" for character in text):
        # Japanese and Chinese characters are stacked top to bottom instead of rotated.
        cell_height = min(font_size * 1.2, rect.height() / len(text))
        for index, character in enumerate(text):
            cell = QRectF(
                rect.x(), rect.center().y() + (index - len(text) / 2) * cell_height, rect.width(), cell_height
            )
            draw_fitted_text(painter, cell, character, cell_height * 0.84, text_color)
        return
    painter.save()
    painter.translate(rect.center())
    painter.rotate(-90)
    draw_fitted_text(
        painter, QRectF(-rect.height() / 2, -rect.width() / 2, rect.height(), rect.width()), text, font_size, text_color
    )
    painter.restore()
