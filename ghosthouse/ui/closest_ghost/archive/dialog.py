"""Recent games dialog and its item delegates."""

from functools import partial

from PySide6.QtCore import QAbstractItemModel, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ....games.closest_ghost.game import Game
from ....games.messages import TranslatableMessage
from ....storage.closest_ghost.search import has_removed_games
from ....storage.saved_data import SavedData
from ...shared import dialogs, sprites, theme
from ...shared.input import keys
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.painting import mirror_painter, suspend_mirroring
from ...shared.text import announce, translate, translate_message
from ...shared.text_layout import draw_fitted_text
from ...shared.widgets import create_action, create_button, create_column, create_label, create_row
from .. import strings
from ..board import drawings
from ..board.piece_sprite import get_game_pieces
from ..board.thumbnail import paint_thumbnail
from .model import AVATARS_ROLE, GAME_ROLE, GameArchiveModel, Index, RivalryModel

_WINS_DELAY_MS = 20
_ALIGN_LEFT, _ALIGN_RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


class ArchivedGameDelegate(QStyledItemDelegate):
    def __init__(self, parent: QWidget, saved_data: SavedData) -> None:
        super().__init__(parent)
        self._saved_data = saved_data

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(theme.get_font_pixels() * 6.2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colors, em, rect = theme.get_colors(), theme.get_font_pixels(), QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.save()
        mirror_painter(painter, rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            drawings.draw_rounded_rect(
                painter, rect, theme.to_pixels(10), colors.raised, drawings.create_pen(colors.accent, 2)
            )
        thumbnail_rect = QRectF(rect.left() + 0.4 * em, rect.top() + 0.3 * em, 10.6 * em, rect.height() - 0.6 * em)
        text_rect = QRectF(
            thumbnail_rect.right() + 0.7 * em,
            rect.top() + 0.7 * em,
            rect.right() - thumbnail_rect.right() - 1.2 * em,
            1.6 * em,
        )
        title, *details = index.data().split("\n")
        draw_fitted_text(painter, text_rect, title, em * 1.1, colors.text, align=_ALIGN_LEFT)
        if game := index.data(GAME_ROLE):
            with suspend_mirroring(painter, thumbnail_rect):
                paint_thumbnail(painter, thumbnail_rect, game, people=get_game_pieces(self._saved_data, game.setup))
            color = colors.text if game.winner is None else (colors.left, colors.right)[game.winner]
            draw_fitted_text(
                painter, text_rect.translated(0, 1.6 * em), details[0], em, color, bold=False, align=_ALIGN_LEFT
            )
            draw_fitted_text(
                painter,
                text_rect.translated(0, 3.1 * em),
                details[1],
                theme.get_font_pixels(0.87),
                colors.muted,
                bold=False,
                align=_ALIGN_LEFT,
            )
        else:
            sprites.draw_sprite(painter, "board/ghost", thumbnail_rect)
            error_rect = text_rect.adjusted(0, 1.6 * em, 0, 3.4 * em)
            draw_fitted_text(
                painter,
                error_rect,
                details[0],
                theme.get_font_pixels(0.87),
                colors.danger,
                bold=False,
                align=_ALIGN_LEFT,
            )
        painter.restore()


class RivalryDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(theme.get_font_pixels() * (1.8 * len(index.data().split("\n")) + 1.1)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colors, em = theme.get_colors(), theme.get_font_pixels()
        rect = QRectF(option.rect).adjusted(1, 0.15 * em, -1, -0.15 * em)
        painter.save()
        mirror_painter(painter, rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focus_pen = drawings.create_pen(colors.accent, 2) if option.state & QStyle.StateFlag.State_HasFocus else None
        drawings.draw_rounded_rect(painter, rect, theme.to_pixels(10), colors.raised, focus_pen)
        for line_index, line in enumerate(index.data().split("\n")):
            name, count = line.split("\t")
            color, line_rect = colors.text if line_index < 2 else colors.muted, QRectF(rect)
            line_rect.setRect(
                rect.left() + 0.6 * em, rect.top() + (0.4 + 1.8 * line_index) * em, rect.width() - 1.2 * em, 1.8 * em
            )
            if line_index < 2:
                sprites.draw_sprite(
                    painter, index.data(AVATARS_ROLE)[line_index], QRectF(line_rect.topLeft(), QSizeF(1.7, 1.7) * em)
                )
            draw_fitted_text(
                painter,
                line_rect.adjusted(2.1 * em, 0, -3 * em, 0),
                name,
                em,
                color,
                bold=line_index < 2,
                align=_ALIGN_LEFT,
            )
            draw_fitted_text(painter, line_rect, count, em, color, bold=line_index < 2, align=_ALIGN_RIGHT)
        painter.restore()


def _create_list_view(accessible_name: str, model: QAbstractItemModel, delegate: QStyledItemDelegate) -> QListView:
    view = QListView()
    view.setAccessibleName(accessible_name)
    view.setProperty("role", "panel")
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setItemDelegate(delegate)
    view.setModel(model)
    return view


class GameArchiveDialog(QDialog):
    watch_requested = Signal(object)  # argument: Game
    share_requested = Signal(object)  # argument: Game

    def __init__(self, parent: QWidget, saved_data: SavedData) -> None:
        super().__init__(parent)
        archive = saved_data.games.archive
        self.setWindowTitle(translate("Recent", "Recent games"))
        self.game_model, self.rivalry_model = GameArchiveModel(archive, saved_data.family, self), RivalryModel(self)
        self._archive = archive
        self._undo_stack: list[str] = []
        self._is_listing_removed = False
        # The wins follow the list, so that they never delay it.
        self._wins_timer = QTimer(self, singleShot=True, interval=_WINS_DELAY_MS)
        self._wins_timer.timeout.connect(self._update_rivalries)
        self.search_field = QLineEdit(placeholderText=translate("Recent", "Search by name or date"), maxLength=100)
        self.search_field.setAccessibleName(self.search_field.placeholderText())
        self.game_list = _create_list_view(self.windowTitle(), self.game_model, ArchivedGameDelegate(self, saved_data))
        self.game_list.setUniformItemSizes(True)
        wins_label = create_label(translate("Progress", "Wins"), "strong", centered=True)
        self.rivalry_list = _create_list_view(wins_label.text(), self.rivalry_model, RivalryDelegate(self))
        self.rivalry_list.setFixedWidth(theme.get_font_pixels() * 14)
        self.rivalry_list.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.status_label = create_label(role="small")
        self.remove_button = create_button(
            translate("Common", "Remove"), self._toggle_current_game_removed, icon="cross"
        )
        self.restore_button = create_button(
            translate("Common", "Bring it back"), self._toggle_current_game_removed, icon="undo"
        )
        self.removed_games_button = create_button(
            translate("Recent", "Removed games"), partial(self._set_showing_removed_games, is_removed=True), icon="bin"
        )
        self.recent_games_button = create_button(
            self.windowTitle(), partial(self._set_showing_removed_games, is_removed=False), icon="back"
        )
        self.watch_button = create_button(
            strings.get_watch_label(), lambda: self.watch_requested.emit(self.get_selection()), icon="play"
        )
        self.share_button = create_button(
            strings.get_share_label(), lambda: self.share_requested.emit(self.get_selection()), icon="share"
        )
        self.undo_button = create_button(translate("Common", "Undo"), self._undo_removal, icon="undo")
        mark_repeatable(self.undo_button)
        #: A button, and a verb.
        self.open_button = create_button(translate("Recent", "Open"), self.accept, "primary")
        create_action(self, "", self._undo_removal, QKeySequence.StandardKey.Undo)
        create_action(self, "", self.search_field.setFocus, QKeySequence.StandardKey.Find)
        close_button = create_button(translate("Dialogs", "Close"), self.reject)
        self._heading_label = create_label(self.windowTitle(), "heading", wrap=False)
        # The selected game's buttons are beside the list, so that one arrow press reaches them from any row.
        button_column = create_column(
            self.open_button,
            self.watch_button,
            self.share_button,
            self.remove_button,
            self.restore_button,
            wins_label,
            self.rivalry_list,
            gap=4,
        )
        button_column.setStretchFactor(self.rivalry_list, 1)
        list_row = create_row(create_column(self.search_field, self.game_list), button_column, gap=12)
        list_row.setStretch(0, 1)
        footer = create_row(
            self.removed_games_button, self.recent_games_button, self.undo_button, self.status_label, close_button
        )
        footer.setStretch(3, 1)
        self.setLayout(create_column(self._heading_label, list_row, footer, gap=10, margin=20))
        self.search_field.textChanged.connect(self._on_search_changed)
        self.game_list.activated.connect(self.accept)
        self.game_list.selectionModel().currentChanged.connect(self._refresh)
        self.game_model.modelReset.connect(self._wins_timer.start)
        self._wins_timer.start()
        self._refresh()
        dialogs.fit_to_screen(self, 860, 600)
        self.game_list.setFocus()

    def get_selection(self) -> Game | None:
        game: Game | None = self.game_list.currentIndex().data(GAME_ROLE)
        return game

    def show_notice(self, notice: TranslatableMessage) -> None:
        self._show_status(translate_message(notice))

    def accept(self) -> None:
        if self.get_selection():
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        trailing_key = Qt.Key.Key_Left if self.isRightToLeft() else Qt.Key.Key_Right
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept()
        elif event.key() == trailing_key and self.game_list.hasFocus() and self.open_button.isEnabled():
            self.open_button.setFocus()  # by geometry, the wins would be nearer
        elif keys.is_delete_key(event) and self.game_list.hasFocus() and not self._is_listing_removed:
            self._toggle_current_game_removed()
        elif event.key() == Qt.Key.Key_Down and self.search_field.hasFocus():
            self.game_list.setFocus()
        else:
            super().keyPressEvent(event)

    def _on_search_changed(self, text: str) -> None:
        self.game_model.set_filter(text, self._is_listing_removed)
        self._refresh()

    def _update_rivalries(self) -> None:
        self.rivalry_model.show_rivalries(self.game_model.calculate_rivalries())

    def _set_showing_removed_games(self, is_removed: bool) -> None:
        """List the removed games if `is_removed`, otherwise the non-removed games."""
        self._is_listing_removed = is_removed
        self._heading_label.setText(translate("Recent", "Removed games") if is_removed else self.windowTitle())
        self._undo_stack.clear()
        self.game_model.set_filter(self.search_field.text(), is_removed)
        self._refresh()

    def _toggle_current_game_removed(self) -> None:
        """Remove the current game, or restore it if it is removed."""
        if (row := self.game_list.currentIndex().row()) >= 0:
            self._set_removed(self.game_model.rows[row].id, not self._is_listing_removed)

    def _undo_removal(self) -> None:
        if self._undo_stack:
            self._set_removed(self._undo_stack.pop(), False)

    def _set_removed(self, game_id: str, is_removed: bool) -> None:
        current_row = max(0, self.game_list.currentIndex().row())
        self._archive.set_removed(game_id, is_removed)
        self.game_model.refresh(len(self.game_model.rows) + 1)
        if is_removed:
            self._undo_stack.append(game_id)
        if self._is_listing_removed and not has_removed_games(self._archive):
            self._set_showing_removed_games(is_removed=False)
        self._refresh()
        if game_ids := [row.id for row in self.game_model.rows]:
            current_row = game_ids.index(game_id) if game_id in game_ids else min(current_row, len(game_ids) - 1)
            self.game_list.setCurrentIndex(self.game_model.index(current_row))
        self._show_status(
            translate("Recent", "The game was removed.") if is_removed else translate("Recent", "The game is back.")
        )

    def _show_status(self, text: str) -> None:
        self.status_label.setText(text)
        announce(self, text)

    def _refresh(self) -> None:
        if self.game_model.rows and not self.game_list.currentIndex().isValid():
            self.game_list.setCurrentIndex(self.game_model.index(0))
        focused = self.focusWidget()
        game = self.get_selection()
        self.open_button.setEnabled(game is not None)
        for replay_button in (self.watch_button, self.share_button):
            replay_button.setEnabled(bool(game and game.moves))
        for action_button, is_visible in (
            (self.remove_button, not self._is_listing_removed),
            (self.restore_button, self._is_listing_removed),
        ):
            action_button.setVisible(is_visible)
            action_button.setEnabled(bool(self.game_model.rows))
        self.removed_games_button.setVisible(not self._is_listing_removed and has_removed_games(self._archive))
        self.recent_games_button.setVisible(self._is_listing_removed)
        self.undo_button.setVisible(bool(self._undo_stack))
        if focused and focused is not self.focusWidget():
            self.game_list.setFocus()
        if self.game_model.rows:
            self.status_label.setText(translate("Recent", "%n game(s)", None, self.game_model.game_count))
        elif not self.search_field.text():
            self.status_label.setText(translate("Recent", "Your earlier games will be kept here."))
        else:
            #: The search found nothing.
            self.status_label.setText(translate("Recent", "No game matches."))
