"""Non-interactive board view that scales to its widget's size."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from ....games.closest_ghost.board import (
    FILES,
    RANKS,
    SQUARES,
    Layout,
    Side,
    get_file,
    get_rank,
    get_square,
    get_square_owner,
)
from ...shared import sprites, theme
from ...shared.app_context import Page
from ...shared.wallpaper import draw_wallpaper
from . import drawings, geometry
from .piece_sprite import DEFAULT_PIECE_SPRITES, PieceSprite
from .scene import BoardScene
from .view_state import BoardViewState

_IMAGE_SCALE = 2  # pixels per scene unit
_ARROW_SIZE = 16


class BoardDisplay(QGraphicsView):
    def __init__(self, with_name_labels: bool = False) -> None:
        super().__init__()
        # With a viewport created in C++, PySide would load every widget class to resolve its type.
        self.setViewport(QWidget())
        self.board_scene = BoardScene(self, with_name_labels)
        self.setScene(self.board_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The board is never mirrored.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_state(self, view_state: BoardViewState) -> None:
        self.board_scene.show_state(view_state, partial(self.on_pieces_moved, self.board_scene.view_state, view_state))

    def on_pieces_moved(self, previous_state: BoardViewState | None, view_state: BoardViewState) -> None:
        if previous_state and previous_state.position.rules.boards != view_state.position.rules.boards:
            self.resetCachedContent()
            self.viewport().update()

    def get_piece_sprite(self, side: Side) -> PieceSprite:
        """Return the piece of `side` in the displayed state."""
        view_state = self.board_scene.view_state
        return view_state.get_piece_sprite(side) if view_state else DEFAULT_PIECE_SPRITES[side]

    def flush_paint_events(self) -> None:
        """Paint pending changes immediately, without processing input events."""
        if self.isVisible():
            QCoreApplication.sendPostedEvents(self.board_scene, QEvent.Type.MetaCall)
            QCoreApplication.sendPostedEvents(self.window(), QEvent.Type.UpdateRequest)

    def sizeHint(self) -> QSize:
        return QSize(theme.to_pixels(480), theme.to_pixels(250))

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 125)

    def fit_scene(self) -> None:
        viewport_size, scene_rect = self.viewport().size(), self.board_scene.sceneRect()
        pixel_ratio = self.devicePixelRatioF()
        scale = min(
            (viewport_size.width() - 2) / scene_rect.width(), (viewport_size.height() - 2) / scene_rect.height()
        )
        # An integer number of pixels per square gives all squares the same size.
        density = max(int(scale * pixel_ratio * 100), 1) / 100
        self.setTransform(QTransform.fromScale(density / pixel_ratio, density / pixel_ratio))
        self.board_scene.item_factory.set_density(density)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_scene()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.fit_scene()
        elif event.type() == QEvent.Type.Move:
            self.resetCachedContent()  # keep the wallpaper aligned with the page's
        return super().event(event)

    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        if isinstance(self.parentWidget(), Page):
            draw_wallpaper(painter, self.viewport().rect(), self.pos())
        else:
            painter.fillRect(self.viewport().rect(), theme.get_colors().panel)
        painter.restore()
        if self.board_scene.view_state:
            _paint_tiles(painter, self.board_scene.view_state.position.rules.layout)


def create_offscreen_display(scale: float) -> BoardDisplay:
    """Return a hidden board with name labels at `scale` pixels per scene unit, for `grab`."""
    display = BoardDisplay(with_name_labels=True)
    display.resize((display.board_scene.sceneRect().size() * scale).toSize().grownBy(QMargins(1, 1, 1, 1)))
    return display


def render_board_image(view_state: BoardViewState) -> QImage:
    """Render the board with its name labels at `_IMAGE_SCALE`, independent of the window size."""
    display = create_offscreen_display(_IMAGE_SCALE)
    display.show_state(view_state)
    image = display.grab().toImage()
    display.deleteLater()
    return image


def _paint_tiles(painter: QPainter, layout: Layout) -> None:
    """Paint the static background: frames, floors, dots, arrows and coordinates."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for side in Side:
        _paint_frame(painter, side)
    for square in SQUARES:
        floor = f"board/floor-{get_square_owner(square).name.lower()}-{1 + (get_file(square) + get_rank(square)) % 2}"
        sprites.draw_sprite(
            painter, floor, geometry.get_centered_rect(geometry.get_square_center(square), geometry.SQUARE_SIZE - 1)
        )
    for side, dot in zip(Side, layout.dots, strict=True):
        outward = (geometry.get_square_center(dot) - geometry.get_tile_rect(side).center()) / geometry.SQUARE_SIZE
        sprites.draw_sprite(
            painter, "board/dot", geometry.get_centered_rect(geometry.get_square_center(dot) + outward * 37, 17)
        )
    _paint_arrows(painter, layout)
    _paint_coordinates(painter)


def _paint_frame(painter: QPainter, side: Side) -> None:
    rect = geometry.get_tile_rect(side)
    color = QColor(drawings.SIDE_COLORS[side])
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setColorAt(0, color.lighter(108))
    gradient.setColorAt(1, color.darker(118))
    drawings.draw_rounded_rect(painter, rect.translated(0, 4), 16, color.darker(230))
    painter.setBrush(gradient)
    painter.drawRoundedRect(rect, 16, 16)
    inset = geometry.FRAME_WIDTH - 1.5
    drawings.draw_rounded_rect(painter, rect.adjusted(inset, inset, -inset, -inset), 7, theme.INK)


def _paint_arrows(painter: QPainter, layout: Layout) -> None:
    """Paint the arrows at integer device pixels, so that all 56 are copies of two pixmaps."""
    device_transform = painter.deviceTransform()
    arrow_size = round(_ARROW_SIZE * device_transform.m11())
    inverse_transform = device_transform.inverted()[0]
    for square, arrows in enumerate(layout.arrows):
        for arrow in arrows:
            pixmap = sprites.render_pixmap(
                "board/arrow-wrap" if arrow.wraps else "board/arrow", QSize(arrow_size, arrow_size)
            )
            rotated_pixmap = pixmap.transformed(QTransform().rotate(geometry.get_direction_angle(arrow.direction)))
            corner = (
                device_transform.map(geometry.get_arrow_position(square, arrow.direction))
                - QPointF(arrow_size, arrow_size) / 2
            ).toPoint()
            painter.drawPixmap(
                inverse_transform.mapRect(QRectF(corner, rotated_pixmap.size())),
                rotated_pixmap,
                QRectF(rotated_pixmap.rect()),
            )


def _paint_coordinates(painter: QPainter) -> None:
    painter.setFont(theme.create_font(11, bold=True))
    painter.setPen(QColor(theme.INK))
    edge_offset = (geometry.SQUARE_SIZE + geometry.FRAME_WIDTH) / 2 + 0.5
    labels = [
        (name, geometry.get_square_center(get_square(file, 0)) + QPointF(-34, edge_offset - 0.5))
        for file, name in enumerate(FILES)
    ]
    for rank, name in enumerate(RANKS):
        labels.append((name, geometry.get_square_center(get_square(0, rank)) + QPointF(-edge_offset, -34)))
        labels.append((name, geometry.get_square_center(get_square(5, rank)) + QPointF(edge_offset, -34)))
    for name, point in labels:
        painter.drawText(geometry.get_centered_rect(point, 20), Qt.AlignmentFlag.AlignCenter, name)
