"""List view of clickable avatars with optional names."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...games.family import EVERYONE, GUEST
from ...storage.family import FamilyStore
from ..shared import sprites, text_layout, theme
from ..shared.painting import draw_rounded_rect
from ..shared.text import escape_tooltip, translate

_KEY_ROLE = Qt.ItemDataRole.UserRole
_SPRITE_ROLE = Qt.ItemDataRole.UserRole + 1
_SCROLL_BAR_ALLOWANCE = 24
_NAME_WIDTH_EM, _NAME_HEIGHT_EM = 4.7, 2.3  # fits a long name on two lines


def get_avatar_sprite(family: FamilyStore, person_id: str) -> str:
    person = family.get_person(person_id)
    return person.sprite if person else "family/guest" if person_id == GUEST else "family/everyone"


def get_avatar_name(family: FamilyStore, person_id: str) -> str:
    if person := family.get_person(person_id):
        return person.name
    #: Stands where a person's name would. "Everyone" is the whole family together.
    return translate("Family", "Guest") if person_id == GUEST else translate("Family", "Everyone")


class AvatarItem(NamedTuple):
    key: str
    name: str
    sprite: str
    description: str = ""  # for screen readers and the tooltip


def get_avatar_items(family: FamilyStore, extra_ids: Sequence[str] = ()) -> list[AvatarItem]:
    """Return an item for each person and each of `extra_ids`, with `EVERYONE` first and `GUEST` last.

    `EVERYONE` is listed only while it has progress.
    """
    extra_ids = [extra for extra in extra_ids if extra != EVERYONE or not family.get_progress(EVERYONE).is_empty]
    leading_items, trailing_items = (
        [AvatarItem(extra_id, get_avatar_name(family, extra_id), get_avatar_sprite(family, extra_id))]
        if extra_id in extra_ids
        else []
        for extra_id in (EVERYONE, GUEST)
    )
    return [
        *leading_items,
        *(AvatarItem(person.id, person.name, person.sprite) for person in family.people),
        *trailing_items,
    ]


class _AvatarDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, avatar_size: int, shows_names: bool) -> None:
        super().__init__(view)
        self._avatar_size, self._shows_names = avatar_size, shows_names
        self.stretched_width = 0  # replaces the width of a cell if it is larger

    def get_cell_size(self) -> QSize:
        padded_size = theme.to_pixels(self._avatar_size + 12)
        if not self._shows_names:
            return QSize(padded_size, padded_size)
        em = theme.get_font_pixels()
        width = max(padded_size + theme.to_pixels(12), round(em * _NAME_WIDTH_EM))
        return QSize(width, padded_size - theme.to_pixels(4) + round(em * _NAME_HEIGHT_EM))

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self.get_cell_size().expandedTo(QSize(self.stretched_width, 0))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colors, avatar_size = theme.get_colors(), theme.to_pixels(self._avatar_size)
        rect = QRectF(option.rect).adjusted(2, 2, -2, -2)
        is_selected = index.data(Qt.ItemDataRole.CheckStateRole) in (Qt.CheckState.Checked, Qt.CheckState.Checked.value)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        is_highlighted = is_selected or option.state & QStyle.StateFlag.State_MouseOver
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        border_color = colors.text if focused else colors.accent if is_selected else ""
        draw_rounded_rect(painter, rect, theme.to_pixels(10), colors.hover if is_highlighted else None, border_color, 2)
        avatar_rect = QRectF(
            rect.center().x() - avatar_size / 2, rect.top() + theme.to_pixels(4), avatar_size, avatar_size
        )
        sprites.draw_sprite(painter, index.data(_SPRITE_ROLE), avatar_rect)
        if is_selected:
            check_rect = QRectF(0, 0, avatar_size * 0.38, avatar_size * 0.38)
            check_rect.moveBottomRight(avatar_rect.bottomRight())
            draw_rounded_rect(painter, check_rect, check_rect.width() / 2, theme.GOLD, theme.INK, 1.5)
            sprites.draw_sprite(painter, "icons/check", check_rect.adjusted(2, 2, -2, -2), theme.INK)
        if self._shows_names:
            name_rect = QRectF(
                rect.left() + 3, avatar_rect.bottom(), rect.width() - 6, rect.bottom() - avatar_rect.bottom() - 2
            )
            text_layout.draw_fitted_text(
                painter, name_rect, index.data(), theme.get_font_pixels(0.93), colors.text, bold=False
            )
        painter.restore()


class AvatarList(QListView):
    """Avatar list that emits `avatar_selected`. Its owner sets the check marks with `set_selected_keys`.

    The height is `row_count` rows. A single row scrolls horizontally; several rows wrap.
    """

    avatar_selected = Signal(str)  # `AvatarItem.key`

    def __init__(
        self,
        accessible_name: str,
        avatar_size: int = 52,
        row_count: int = 1,
        shows_names: bool = True,
        centered: bool = False,
    ) -> None:
        self._row_count, self._max_row_count, self._centered = row_count, row_count, centered
        self._shows_names = shows_names
        super().__init__()
        self._preferred_count = 0
        self._avatars: list[AvatarItem] = []
        self._selected_keys: set[str] = set()
        self._model = QStandardItemModel(self)
        self._delegate = _AvatarDelegate(self, avatar_size, shows_names)
        self.setAccessibleName(accessible_name)
        self.setProperty("role", "bare")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(row_count > 1)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # until it has avatars
        if row_count == 1:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._emit_avatar_selected)
        self._update_height()

    @property
    def current_key(self) -> str | None:
        """Key of the current item, set by a click or the arrow keys, or None."""
        key: str | None = self.currentIndex().data(_KEY_ROLE)
        return key

    def find_index(self, key: str) -> QModelIndex:
        return self._model.index(next((row for row, avatar in enumerate(self._avatars) if avatar.key == key), -1), 0)

    def get_width_for_count(self, avatar_count: int) -> int:
        return self._delegate.get_cell_size().width() * avatar_count + 4

    def set_preferred_count(self, avatar_count: int) -> None:
        """Make the size hint as wide as `avatar_count` avatars."""
        self._preferred_count = avatar_count
        self.updateGeometry()

    def set_max_row_count(self, max_row_count: int) -> None:
        """Let the list grow from `row_count` rows to `max_row_count` rows if there is space."""
        self._max_row_count = max_row_count
        self._update_height()

    def set_avatars(self, avatars: list[AvatarItem]) -> None:
        if avatars == self._avatars:
            return
        self._avatars = avatars
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if avatars else Qt.FocusPolicy.NoFocus)
        self._model.setRowCount(len(avatars))
        for row, avatar in enumerate(avatars):
            item = QStandardItem(avatar.name)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            item.setData(avatar.key, _KEY_ROLE)
            item.setData(avatar.sprite, _SPRITE_ROLE)
            item.setData(avatar.description, Qt.ItemDataRole.AccessibleDescriptionRole)
            item.setToolTip(escape_tooltip(avatar.description or avatar.name))
            self._model.setItem(row, item)
        self.set_selected_keys(self._selected_keys)
        self._arrange_items()

    def set_selected_keys(self, keys: Iterable[str]) -> None:
        self._selected_keys = set(keys)
        for row, avatar in enumerate(self._avatars):
            is_checked = avatar.key in self._selected_keys
            self._model.item(row).setCheckState(Qt.CheckState.Checked if is_checked else Qt.CheckState.Unchecked)

    def set_current_key(self, key: str) -> None:
        self.setCurrentIndex(self.find_index(key))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.currentIndex().isValid() and not event.isAutoRepeat():
            self._emit_avatar_selected(self.currentIndex())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._update_height()
        super().changeEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange_items()
        return super().event(event)

    def sizeHint(self) -> QSize:
        width = self.get_width_for_count(self._preferred_count) if self._preferred_count else super().sizeHint().width()
        return QSize(width, self.maximumHeight())

    def minimumSizeHint(self) -> QSize:
        return QSize(self.get_width_for_count(2), self.minimumHeight())

    def _emit_avatar_selected(self, index: QModelIndex) -> None:
        self.avatar_selected.emit(index.data(_KEY_ROLE))

    def _arrange_items(self) -> None:
        if self._centered:
            margin = max(self.width() - self.get_width_for_count(len(self._avatars)), 0) // 2
            self.setViewportMargins(margin, 0, margin, 0)
        elif self._row_count > 1 and self._shows_names:
            self._distribute_columns()

    def _distribute_columns(self) -> None:
        """Widen the cells, so that the avatars fill the width and the rows evenly."""
        # Qt reserves the scroll bar's width when it wraps, even while the bar is hidden.
        width = self.width() - theme.to_pixels(_SCROLL_BAR_ALLOWANCE)
        max_column_count = width // self._delegate.get_cell_size().width()
        column_count = max(min(max_column_count, math.ceil(len(self._avatars) / self._row_count)), 1)
        self._delegate.stretched_width = width // column_count
        self.scheduleDelayedItemsLayout()

    def _update_height(self) -> None:
        scroll_bar_height = theme.to_pixels(10) if self._row_count == 1 else 2
        row_height = self._delegate.get_cell_size().height()
        self.setMinimumHeight(row_height * self._row_count + scroll_bar_height)
        self.setMaximumHeight(row_height * self._max_row_count + scroll_bar_height)
        self._arrange_items()
        self.scheduleDelayedItemsLayout()
