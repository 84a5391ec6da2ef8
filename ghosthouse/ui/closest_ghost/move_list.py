"""Item model, delegate and view of a game's move history."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate

from ...games.closest_ghost.board import SQUARE_NAMES
from ...games.closest_ghost.game import Game
from ...games.closest_ghost.move import Step
from ..shared import sprites, theme
from ..shared.text import escape_tooltip, translate
from . import strings
from .board import drawings
from .board.piece_sprite import NO_PERSON_PIECES

if TYPE_CHECKING:
    from PySide6.QtWidgets import QStyleOptionViewItem

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT_INDEX = QModelIndex()
# A sprite name, the walk and the ghost step in short notation, and whether the board displays the row's position. The
# last replaces `option.state`, because building QStyle's enums would add 10 ms to startup.
PIECE_ROLE, WALK_ROLE, GHOST_ROLE, DISPLAYED_ROLE = range(Role.UserRole, Role.UserRole + 4)


class MoveModel(QAbstractListModel):
    """List model in which row 0 is the start position and row n is the nth move."""

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.people = NO_PERSON_PIECES
        self._displayed_index = 0

    def show_game(self, new_game: Game, displayed_index: int) -> None:
        old_game, self._displayed_index = self.game, displayed_index
        if (
            new_game.positions[0] != old_game.positions[0]
            or new_game.setup != old_game.setup
            or new_game.moves[: len(old_game.moves)] != old_game.moves
        ):
            self.beginResetModel()
            self.game = new_game
            self.endResetModel()
        elif len(new_game.moves) > len(old_game.moves):
            self.beginInsertRows(_ROOT_INDEX, len(old_game.positions), len(new_game.moves))
            self.game = new_game
            self.endInsertRows()
        self.dataChanged.emit(self.index(0), self.index(len(new_game.moves)), [DISPLAYED_ROLE])

    def rowCount(self, parent: Index = _ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.game.positions)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == DISPLAYED_ROLE:
            return index.row() == self._displayed_index
        if role == PIECE_ROLE and index.row():
            mover = self.game.positions[index.row() - 1].mover
            return self.people[mover] or drawings.get_piece_sprite(mover, self.game.setup.levels)
        text = self._get_role_texts(index.row()).get(Role.DisplayRole if role == Role.ToolTipRole else role)
        return escape_tooltip(text) if text and role == Role.ToolTipRole else text

    def _get_role_texts(self, turn_number: int) -> dict[int, str]:
        if not turn_number:
            return {Role.DisplayRole: translate("Moves", "Start", "of the game")}
        move, mover = self.game.moves[turn_number - 1], self.game.positions[turn_number - 1].mover
        ghost = move.ghost if move.placed is None else (move.placed, move.placed)
        return {
            Role.DisplayRole: (
                f"{turn_number}. {strings.describe_move(move, strings.get_display_names(self.game.setup)[mover])}"
            ),
            WALK_ROLE: _format_step(move.walk) if move.walk else "",
            GHOST_ROLE: _format_step(ghost) if ghost else "",
        }


def _format_step(step: Step) -> str:
    start, end = (SQUARE_NAMES[square] for square in step)
    return start if start == end else f"{start} › {end}"


class MoveDelegate(QStyledItemDelegate):
    def sizeHint(self, option: "QStyleOptionViewItem", index: Index) -> QSize:
        return QSize(1, round(theme.get_font_pixels() * 1.9))

    def paint(self, painter: QPainter, option: "QStyleOptionViewItem", index: Index) -> None:
        colors, em, turn_number = theme.get_colors(), theme.get_font_pixels(), index.row()
        rect = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        if index.data(DISPLAYED_ROLE):
            focus_pen = drawings.create_pen(colors.accent, 2) if option.widget.hasFocus() else None
            drawings.draw_rounded_rect(
                painter, rect.adjusted(1, 1, -1, -1), theme.to_pixels(8), colors.raised, focus_pen
            )

        def get_cell_rect(start: float, width: float) -> QRectF:
            return QRectF(rect.left() + start * em, rect.top(), width * em, 1.9 * em)

        painter.setFont(theme.create_font(em * 0.93))
        painter.setPen(QColor(colors.text))
        alignment = Qt.AlignmentFlag.AlignVCenter
        if piece := index.data(PIECE_ROLE):
            sprites.draw_sprite(painter, piece, get_cell_rect(2, 1.55))
            painter.drawText(get_cell_rect(3.8, 4.2), alignment, index.data(WALK_ROLE))
            if ghost := index.data(GHOST_ROLE):
                sprites.draw_sprite(painter, "board/ghost", get_cell_rect(8, 1.25))
                painter.drawText(get_cell_rect(9.5, 4.2), alignment, ghost)
            painter.setFont(theme.create_font(em * (0.8 if turn_number < 1000 else 0.55)))
            painter.setPen(QColor(colors.muted))
            painter.drawText(get_cell_rect(0, 1.8), alignment | Qt.AlignmentFlag.AlignRight, str(turn_number))
        else:
            painter.drawText(get_cell_rect(2, 11), alignment, index.data())
        painter.restore()


class MoveList(QListView):
    position_selected = Signal(int)  # number of moves played

    def __init__(self, game: Game, model: MoveModel | None = None) -> None:
        super().__init__()
        self._is_syncing = False
        self.move_model = model or MoveModel(game, self)
        self.setModel(self.move_model)
        self.setItemDelegate(MoveDelegate(self))
        self.setUniformItemSizes(True)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # notation is left-to-right in every language
        self.setProperty("role", "panel")
        self.setAccessibleName(strings.get_moves_label())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(self._on_current_changed)

    def show_game(self, game: Game, displayed_index: int) -> None:
        self._is_syncing = True
        self.move_model.show_game(game, displayed_index)
        self.setCurrentIndex(self.move_model.index(displayed_index))
        self._is_syncing = False

    def _on_current_changed(self, current: QModelIndex) -> None:
        if current.isValid() and not self._is_syncing:
            self.position_selected.emit(current.row())

    def sizeHint(self) -> QSize:
        return QSize(theme.get_font_pixels() * 15, 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            event.ignore()  # propagate square names to the board
        else:
            super().keyPressEvent(event)
