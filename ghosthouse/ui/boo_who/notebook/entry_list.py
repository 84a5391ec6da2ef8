"""Item model, delegate and list view of the notebook's entries, in chronological order."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QAbstractListModel, QEvent, QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ....games.boo_who.notebook.commands import get_card_counts, get_cards_to_cross
from ....games.boo_who.notebook.unmasking import AnswerMark
from ....games.boo_who.questions import AnswerFollowUp, Entry, find_conflicts
from ....games.boo_who.view import PublicView
from ...shared import sprites, theme
from ...shared.painting import draw_rounded_rect, get_subrect, mirror_painter, mirror_rect
from ...shared.text import escape_tooltip, translate
from ...shared.text_layout import draw_fitted_text, fit_text
from ..cards import faces
from ..cards.faces import NO_PARENT, Index
from ..cards.house_text import format_list
from ..cards.painting import apply_min_font_size
from ..strings import get_answer_signals
from .sentences import describe_answer, format_question, format_short_question

_ITEM_ROLE = Qt.ItemDataRole.UserRole
_ROW_HEIGHT_EM = 2.7
_TOOLTIP_THRESHOLD_CHARS = 60  # A longer sentence is drawn in a small font, so it gets a tooltip.
_MIN_FONT_SIZE_PX = 12
_FALSE_MARK_COLOR = "#FF7C9C"
_MARK_STYLES = {AnswerMark.TRUE: ("icons/check", theme.TEAL), AnswerMark.FALSE: ("icons/cross", _FALSE_MARK_COLOR)}


@dataclass(frozen=True)
class EntryItem:
    entry_index: int  # Index into the notebook's entries.
    entry: Entry
    sentence: str
    portrait: str
    conflicts: tuple[int, ...] = ()  # Indices of the entries that contradict this one.
    can_believe: bool = False
    mark: AnswerMark | None = None  # Set only in the unmasking.
    remark: str = ""
    short_text: str = ""  # Replaces `sentence` where that would be too small to read.

    def get_accessible_text(self) -> str:
        #: An entry of the notebook: "3. Cora, is the safe upstairs? The answer was NO."
        template = translate("BooNotebook", "{number}. {question} {answer}")
        parts = [
            template.format(number=self.entry_index + 1, question=self.sentence, answer=describe_answer(self.entry)),
            self.remark,
        ]
        if self.conflicts:
            entry_numbers = format_list(str(entry_index + 1) for entry_index in self.conflicts)
            #: {numbers} lists one or more entries of the notebook: 2, 5.
            parts.append(translate("BooNotebook", "It does not fit with: {numbers}.").format(numbers=entry_numbers))
        if self.entry.crossed and self.can_believe:
            parts.append(translate("BooNotebook", "You believe it."))
        return " ".join(filter(None, parts))


def get_character_portrait(view: PublicView, character: int) -> str:
    return faces.create_character_face(view.house.characters[character]).art


def create_entry_item(view: PublicView, entry_index: int, entry: Entry) -> EntryItem:
    """Return an item with the fields that the notebook and the unmasking have in common."""
    question = entry.question
    portrait = get_character_portrait(view, question.asked)
    return EntryItem(
        entry_index, entry, format_question(view, question), portrait, short_text=format_short_question(view, question)
    )


def create_entry_items(view: PublicView, can_believe: bool, previous_items: Sequence[EntryItem]) -> list[EntryItem]:
    """Return one item per entry of `view`. If `can_believe` is false, only believed entries show the Believe button.

    The sentences of `previous_items` are reused, because formatting all of them after each command is slow.
    """
    items_by_question = {item.entry.question: item for item in previous_items}
    entries = view.notes.entries
    conflicts_by_entry = find_conflicts(entries, get_card_counts(view.notes))
    return [
        replace(
            items_by_question.get(entry.question) or create_entry_item(view, entry_index, entry),
            entry_index=entry_index,
            entry=entry,
            conflicts=tuple(conflicts_by_entry[entry_index]),
            can_believe=bool(entry.crossed or (can_believe and get_cards_to_cross(view.notes, entry_index))),
        )
        for entry_index, entry in enumerate(entries)
    ]


class EntryModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.items: list[EntryItem] = []

    def set_items(self, items: Sequence[EntryItem]) -> None:
        if len(items) != len(self.items):
            self.beginResetModel()
            self.items = list(items)
            self.endResetModel()
        elif list(items) != self.items:
            self.items = list(items)
            self.dataChanged.emit(self.index(0), self.index(len(items) - 1))

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        item = self.items[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return item.sentence
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return item.get_accessible_text()
        if role == Qt.ItemDataRole.ToolTipRole:  # A tooltip covers the next row, so only rows that need one have it.
            may_be_truncated = item.short_text or len(item.sentence) > _TOOLTIP_THRESHOLD_CHARS
            return (
                escape_tooltip(item.get_accessible_text())
                if item.conflicts or item.remark or may_be_truncated
                else None
            )
        return item if role == _ITEM_ROLE else None


def _get_trailing_rect(row_rect: QRectF) -> QRectF:
    """Return the square at the end of `row_rect`, which holds the Believe button or the unmasking's mark."""
    return QRectF(row_rect.right() - row_rect.height(), row_rect.y(), row_rect.height(), row_rect.height())


def draw_answer(painter: QPainter, rect: QRectF, entry: Entry) -> None:
    """Draw YES filled and NO outlined. An answer followed by a coin or a scratch is struck through and gets that
    icon.
    """
    colors, (*knock_signals, coin_signal, scratch_signal) = theme.get_colors(), get_answer_signals()
    line_width, is_valid = rect.height() * 0.06, entry.after is AnswerFollowUp.NOTHING
    is_filled = entry.yes and is_valid
    painter.save()
    painter.setOpacity(painter.opacity() * (1 if is_valid else 0.8))
    draw_rounded_rect(painter, rect, rect.height() / 2, colors.text if is_filled else None, colors.text, line_width)
    text_color = colors.panel if is_filled else colors.text
    draw_fitted_text(
        painter, get_subrect(rect, 0.1, 0, 0.8, 1), knock_signals[entry.yes].meaning, rect.height() * 0.62, text_color
    )
    painter.restore()
    if not is_valid:
        painter.setPen(QPen(QColor(colors.danger), line_width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(rect.bottomLeft(), rect.topRight())
        badge_size = rect.height() * 1.4
        badge_rect = QRectF(rect.left() - badge_size * 1.05, rect.center().y() - badge_size / 2, badge_size, badge_size)
        sprites.draw_sprite(
            painter, (coin_signal if entry.after is AnswerFollowUp.COIN else scratch_signal).sprite_name, badge_rect
        )


def draw_mark(painter: QPainter, rect: QRectF, mark: AnswerMark) -> None:
    if mark in _MARK_STYLES:
        icon, color = _MARK_STYLES[mark]
        draw_rounded_rect(painter, rect, rect.height() / 2, color, theme.INK, rect.height() * 0.05)
        sprites.draw_sprite(painter, icon, get_subrect(rect, 0.15, 0.15, 0.7, 0.7), theme.INK)


def _get_text_rect(row_rect: QRectF, base_height: float, item: EntryItem) -> QRectF:
    """Return the part of `row_rect` between the entry's number and its conflicts or answer."""
    trailing_ratio = (2.4 if item.entry.after is AnswerFollowUp.NOTHING else 3.25) + 0.8 * bool(item.conflicts)
    return row_rect.adjusted(base_height * 1.51, 1, -base_height * trailing_ratio, -1)


def _get_min_font_size() -> int:
    """Return the font size that full screen or an enlarged text size requires, or else 0."""
    metrics = theme.get_metrics()
    return max(metrics.min_font_pixels, round(theme.get_font_pixels() * 0.8) if metrics.text_scale > 1 else 0)


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, view: "EntryListView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Return the base height, or up to twice that if the text would otherwise be below the minimum font size."""
        height = base_height = round(option.font.pixelSize() * _ROW_HEIGHT_EM)
        if min_font_size := _get_min_font_size():
            item: EntryItem = index.data(_ITEM_ROLE)
            max_rect = _get_text_rect(QRectF(0, 0, self._view.layout_width, 2 * base_height), base_height, item)
            fitted = fit_text(item.short_text or item.sentence, max_rect.size(), theme.create_font(min_font_size))
            height = min(max(base_height, math.ceil(fitted.height) + 2), 2 * base_height)
        return QSize(100, height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item: EntryItem = index.data(_ITEM_ROLE)
        full_rect, colors = QRectF(option.rect), theme.get_colors()
        row_height = round(option.font.pixelSize() * _ROW_HEIGHT_EM)
        row_rect = QRectF(full_rect.x(), full_rect.center().y() - row_height / 2, full_rect.width(), row_height)
        painter.save()
        mirror_painter(painter, row_rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_background(painter, full_rect, item, option.state)
        sprites.draw_sprite(
            painter, item.portrait, QRectF(row_rect.x() + 2, row_rect.y() + 2, row_height * 0.85, row_height - 4)
        )
        number_rect = QRectF(row_rect.x() + row_height * 0.88, row_rect.y(), row_height * 0.55, row_height)
        draw_fitted_text(
            painter,
            number_rect,
            str(item.entry_index + 1),
            apply_min_font_size(row_height * 0.33, row_height),
            colors.muted,
        )
        answer_rect = QRectF(
            row_rect.right() - row_height * 2.3, row_rect.y() + row_height * 0.19, row_height * 1.3, row_height * 0.62
        )
        draw_answer(painter, answer_rect, item.entry)
        text_rect = _get_text_rect(full_rect, row_height, item)
        if item.conflicts:
            self._draw_conflicts(painter, QRectF(text_rect.right(), row_rect.y(), row_height * 0.8, row_height), item)
        text_color = colors.muted if item.entry.after is AnswerFollowUp.SCRATCH else colors.text
        font_size, min_font_size = row_height * 0.41, _get_min_font_size()
        fitted = fit_text(item.sentence, text_rect.size(), theme.create_font(font_size))
        use_short_text = item.short_text and fitted.pixel_size < max(min_font_size, _MIN_FONT_SIZE_PX)
        if min_font_size and fitted.pixel_size < font_size - 1:
            font_size = min_font_size  # The size for which `sizeHint` measured the row.
        draw_fitted_text(
            painter,
            text_rect,
            item.short_text if use_short_text else item.sentence,
            font_size,
            text_color,
            bold=False,
            align=Qt.AlignmentFlag.AlignLeft,
        )
        button_rect = get_subrect(_get_trailing_rect(row_rect), 0.16, 0.14, 0.72, 0.72)
        if item.mark:
            draw_mark(painter, button_rect, item.mark)
        elif item.can_believe:
            is_believed = bool(item.entry.crossed)
            draw_rounded_rect(
                painter, button_rect, row_height * 0.16, theme.GOLD if is_believed else colors.raised, colors.line, 1.5
            )
            icon_rect = get_subrect(button_rect, 0.14, 0.14, 0.72, 0.72)
            sprites.draw_sprite(painter, "icons/believe", icon_rect, theme.INK if is_believed else colors.text)
        painter.restore()

    def _draw_background(self, painter: QPainter, row_rect: QRectF, item: EntryItem, state: QStyle.StateFlag) -> None:
        colors, inner_rect, radius = theme.get_colors(), row_rect.adjusted(1, 1, -1, -1), row_rect.height() * 0.2
        if row_rect.top() > 0:
            painter.fillRect(QRectF(row_rect.x(), row_rect.y(), row_rect.width(), 1), QColor(colors.line))
        if state & QStyle.StateFlag.State_Selected:
            draw_rounded_rect(painter, inner_rect, radius, colors.raised)
        if item.mark is AnswerMark.FALSE:
            draw_rounded_rect(painter, inner_rect, radius, theme.with_opacity(_FALSE_MARK_COLOR, 0.22))

    def _draw_conflicts(self, painter: QPainter, rect: QRectF, item: EntryItem) -> None:
        danger_color = theme.get_colors().danger
        entry_numbers = ",".join(str(entry_index + 1) for entry_index in item.conflicts[-2:])
        sprites.draw_sprite(painter, "icons/clash", get_subrect(rect, 0, 0.06, 1, 0.5), danger_color)
        draw_fitted_text(
            painter,
            get_subrect(rect, 0, 0.54, 1, 0.42),
            entry_numbers,
            apply_min_font_size(rect.height() * 0.33, rect.height()),
            danger_color,
        )


class EntryListView(QListView):
    """List of notebook entries. It shows only complete rows and leaves the remaining height empty."""

    highlight_changed = Signal()  # `highlighted_item` may have changed.
    row_button_clicked = Signal()  # Applies to the current row.

    def __init__(self, placeholder_text: str = "") -> None:
        super().__init__()
        self.placeholder_text = placeholder_text
        self.layout_width = 0  # The row width for measuring text. It always excludes the scroll bar.
        self._hovered_row = -1
        self._was_tapped = False  # Touch input has no hover, so a tapped row stays highlighted.
        self.entry_model = EntryModel(self)
        self.setModel(self.entry_model)
        self.setItemDelegate(_EntryDelegate(self))
        self.setAccessibleName(translate("BooNotebook", "Notebook"))
        self.setAccessibleDescription(placeholder_text)
        self.setProperty("role", "bare")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformItemSizes(not _get_min_font_size())
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.set_row_reserved(True)
        self.selectionModel().currentChanged.connect(self.highlight_changed)

    @property
    def current_item(self) -> EntryItem | None:
        item: EntryItem | None = self.currentIndex().data(_ITEM_ROLE)
        return item

    @property
    def highlighted_item(self) -> EntryItem | None:
        if 0 <= self._hovered_row < len(self.entry_model.items):
            return self.entry_model.items[self._hovered_row]
        return self.current_item if self.hasFocus() or self._was_tapped else None

    def set_items(self, items: Sequence[EntryItem], current_row: int | None) -> None:
        """Display `items` and make `current_row` current, preserving the scroll position. None clears the current
        row.
        """
        scroll_position, previous_item = self.verticalScrollBar().value(), self.current_item
        self.entry_model.set_items(items)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scroll_position)
        if previous_item is None or previous_item.entry_index != current_row:
            self._was_tapped, self._hovered_row = False, -1
        self.setCurrentIndex(self.entry_model.index(-1 if current_row is None else current_row))
        self.highlight_changed.emit()

    def get_focus_rect(self) -> QRect:
        row_rect = self.visualRect(self.currentIndex()) & self.viewport().rect()
        return row_rect.translated(self.viewport().pos()) if row_rect.isValid() else self.rect()

    def set_row_reserved(self, is_reserved: bool) -> None:
        """Set whether the view requires the height of one row. It does not while the question editor needs the
        space.
        """
        vertical_policy = QSizePolicy.Policy.MinimumExpanding if is_reserved else QSizePolicy.Policy.Ignored
        self.setSizePolicy(QSizePolicy.Policy.Expanding, vertical_policy)

    def sizeHint(self) -> QSize:
        return QSize(100, round(self.font().pixelSize() * _ROW_HEIGHT_EM))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def updateGeometries(self) -> None:
        row_count, unused_height = divmod(self.height(), self.sizeHint().height())
        scroll_bar_policy = Qt.ScrollBarPolicy.ScrollBarAsNeeded if row_count else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        if scroll_bar_policy != self.verticalScrollBarPolicy():
            self.setVerticalScrollBarPolicy(scroll_bar_policy)
        if unused_height != self.viewportMargins().bottom():
            self.setViewportMargins(0, 0, 0, unused_height)
        super().updateGeometries()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        layout_width = self.width() - self.verticalScrollBar().sizeHint().width()
        if not self.uniformItemSizes() and layout_width != self.layout_width:
            self.layout_width = layout_width
            self.doItemsLayout()
        self.scrollTo(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rect, font_size = get_subrect(QRectF(self.viewport().rect()), 0.06, 0, 0.88, 1), self.font().pixelSize() * 1.1
        if not self.entry_model.items and rect.height() > font_size * 2:
            with QPainter(self.viewport()) as painter:
                draw_fitted_text(painter, rect, self.placeholder_text, font_size, theme.get_colors().muted, bold=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._set_hovered_row(self.indexAt(event.position().toPoint()).row())

    def leaveEvent(self, event: QEvent) -> None:
        self._was_tapped = False
        self._set_hovered_row(-1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            row_rect = QRectF(self.visualRect(index))
            is_on_button = mirror_rect(_get_trailing_rect(row_rect), row_rect).contains(event.position())
            self._was_tapped = True
            self.setCurrentIndex(index)
            self.highlight_changed.emit()
            if is_on_button:
                self.row_button_clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.current_item:
            self.row_button_clicked.emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.highlight_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.highlight_changed.emit()

    def _set_hovered_row(self, row: int) -> None:
        self._hovered_row = row
        self.highlight_changed.emit()
