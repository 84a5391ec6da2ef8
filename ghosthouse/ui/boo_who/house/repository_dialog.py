"""Dialog that lists the stored houses, previews the selected one, and offers the actions on it."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import QAbstractListModel, QEvent, QItemSelectionModel, QObject, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QHideEvent, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ....games.boo_who.house import House
from ....games.boo_who.view import CardKind
from ....games.messages import TranslatableMessage
from ....storage.boo_who.built_in import BUILT_IN_HOUSES, load_built_in_house
from ....storage.boo_who.house_repository import HouseRepository, StoredHouse
from ....storage.text_files import describe_os_error
from ...shared import dialogs, sprites, text_layout, theme
from ...shared.input import keys
from ...shared.painting import draw_rounded_rect, get_subrect, mirror_painter
from ...shared.tasks import TaskOwner
from ...shared.text import announce, translate, translate_message
from ...shared.widgets import STRETCH, Button, create_button, create_column, create_label, create_panel, create_row
from ..cards import faces
from ..cards.faces import NO_PARENT, Index
from ..cards.house_text import format_list, get_translated_characters, translate_house_text
from ..cards.scenes import create_room_scenes
from ..cards.views import CardView, HouseView
from . import import_export
from .action_dialog import ActionDialog, Sprite
from .editor.launcher import EditorLauncher
from .editor.session import EditorPart
from .large_dialog import LargeDialog, apply_orientation

Job = Callable[[], Coroutine[Any, Any, None]]
_HOUSE_ROLE, _SUMMARY_ROLE, _IS_NEXT_ROLE = (Qt.ItemDataRole.UserRole + offset for offset in range(3))
_BATCH_SIZE = 12  # Houses read per iteration of the event loop.


class HouseRepositoryDialog(LargeDialog):
    """House browser. The constructor reads the first batch of houses, and a task reads the rest while the dialog is
    open.
    """

    def __init__(
        self,
        parent: QWidget,
        repository: HouseRepository,
        launcher: EditorLauncher,
        next_house: House,
        active_house: House | None,
        set_next_house: Callable[[House], None],
    ) -> None:
        #: The cards are printed sheets, one for each house.
        super().__init__(parent, translate("BooStart", "Houses and cards"))
        self._repository, self._launcher, self._set_next_house = repository, launcher, set_next_house
        self._model = HouseListModel(self, next_house, active_house)
        self._tasks = TaskOwner()
        self._job_task: asyncio.Task[object] | None = None
        self.destroyed.connect(self._tasks.cancel)
        body = self._body = create_row(self._build_list(), self._build_preview(next_house), gap=theme.MARGIN)
        body.setStretch(0, 26)
        body.setStretch(1, 74)
        layout = create_column(
            self._build_draft_banner(), self._build_header(), body, self._build_footer(), margin=theme.MARGIN - 4
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._show_preview(next_house)
        self._update_optional_controls()
        self._list_view.setFocus()
        houses = repository.iter_houses()
        self._read_batch(houses)
        self._loading_task = self._tasks.start(self._read_remaining_houses(houses))

    def start_job(self, job: Job) -> None:
        """Start `job` as a task. Do nothing if the dialog is hidden or a job is running, as after a double click."""
        if self.isVisible() and (self._job_task is None or self._job_task.done()):
            self._status_label.clear()
            self._job_task = self._tasks.start(self._run_job(job))

    async def play_selected_house(self) -> None:
        self._apply_next_house(self._selected_house)
        self.accept()

    async def edit_house(self, part: EditorPart = EditorPart.ROOMS) -> None:
        stored_house = self._selected_house
        edited_house = await self._launcher.edit_house(self, stored_house, part)
        if edited_house and not stored_house.file:
            message = TranslatableMessage("BooShelf", "“{house}” is unchanged. You now play in its copy, “{copy}”.")
            self._show_status(
                message.with_arguments(
                    house=_get_display_name(stored_house.house), copy=_get_display_name(edited_house.house)
                )
            )
        self._apply_next_house(edited_house)

    async def create_house(self) -> None:
        house = self._selected_house.house
        copy_text = translate("BooShelf", "From a copy of “{house}”").format(house=_get_display_name(house))
        jobs: dict[Job, tuple[str, Sprite]] = {
            self.create_house_from_list: (translate("BooShelf", "From a list of rooms"), "icons/edit"),
            self.create_house_from_copy: (copy_text, create_room_scenes(house)[0]),
            self.import_from_file: (translate("BooShelf", "From a file…"), "icons/folder"),
        }
        await self._choose_job(translate("BooShelf", "New house…").removesuffix("…"), jobs)

    async def show_more_actions(self) -> None:
        house = self._selected_house.house
        jobs: dict[Job, tuple[str, Sprite]] = {
            self.save_card: (translate("BooHouse", "Save as PDF…"), "icons/print"),
            self.export_house: (translate("BooHouse", "Export the house…"), "icons/share"),
        }
        if house not in map(load_built_in_house, BUILT_IN_HOUSES):
            jobs[self.remove_house] = translate("BooShelf", "Remove…"), "icons/bin"
        await self._choose_job(_get_display_name(house), jobs)

    async def create_house_from_list(self) -> None:
        self._apply_next_house(await self._launcher.create_house_from_list(self, self._selected_house.house))

    async def create_house_from_copy(self) -> None:
        self._apply_next_house(await self._launcher.create_house_from_copy(self, self._selected_house))

    async def import_from_file(self) -> None:
        self._apply_next_house(await import_export.import_house(self, self._repository))

    async def resume_editing(self) -> None:
        self._apply_next_house(await self._launcher.resume_editing(self))

    async def discard_draft(self) -> None:
        await self._launcher.confirm_discard(self)

    async def export_house(self) -> None:
        await import_export.export_house(self, self._selected_house, self._show_status)

    async def print_card(self) -> None:
        await import_export.print_card(self, self._selected_house.house, self._show_status)

    async def save_card(self) -> None:
        await import_export.save_card(self, self._selected_house.house, self._show_status)

    async def remove_house(self) -> None:
        stored_house = self._selected_house
        title = translate("BooShelf", "Remove this house?")
        text = translate("BooShelf", "“{house}” will be gone for good, unless you exported it.")
        #: A button, for a person, a house or a saved game.
        confirm_text = translate("Common", "Remove")
        if not stored_house.file or not await dialogs.confirm(
            self, title, text.format(house=_get_display_name(stored_house.house)), confirm_text
        ):
            return
        try:
            self._repository.remove(stored_house)
        except OSError as error:
            await dialogs.show_message(
                self, translate("BooShelf", "The house was not removed"), translate_message(describe_os_error(error))
            )
            return
        if stored_house.house == self._model.next_house:
            self._model.next_house = load_built_in_house()
            self._set_next_house(load_built_in_house())
        self._reload_list()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._list_view.hasFocus():
            if not self._list_view.select_current_row():
                self.start_job(self.play_selected_house)
        elif keys.is_delete_key(event) and self._list_view.hasFocus():
            self._list_view.select_current_row()
            self.start_job(self.remove_house)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        apply_orientation(self._body)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # A spontaneous hide event means minimized, not closed.
            self._tasks.cancel()
        super().hideEvent(event)

    def _build_draft_banner(self) -> QWidget:
        self._draft_label = create_label("", "strong")
        #: A button: go on with what was paused or left unfinished. Keep it short.
        resume_button = self._create_job_button(translate("Common", "Continue"), self.resume_editing, "edit")
        discard_button = self._create_job_button(
            translate("BooShelf", "Throw it away"), self.discard_draft, "", "quiet"
        )
        layout = create_row(self._draft_label, discard_button, resume_button, margin=6)
        layout.setStretch(0, 1)
        self._draft_banner = create_panel(layout, "notice")
        return self._draft_banner

    def _build_header(self) -> QBoxLayout:
        edit_button = self._create_job_button(translate("BooShelf", "Edit"), self.edit_house, "edit")
        print_button = self._create_job_button(translate("BooHouse", "Print the card…"), self.print_card, "print")
        #: A button that opens a menu. Keep it short.
        more_button = self._create_job_button(translate("Common", "More"), self.show_more_actions, "more", "icon")
        new_button = self._create_job_button(translate("BooShelf", "New house…"), self.create_house, "plus")
        return create_row(new_button, STRETCH, edit_button, print_button, more_button, gap=6)

    def _build_list(self) -> QWidget:
        self._list_view = _HouseListView()
        self._list_view.setFrameShape(QListView.Shape.NoFrame)
        self._list_view.viewport().setAutoFillBackground(False)
        self._list_view.setAccessibleName(translate("BooHouse", "Houses"))
        self._list_view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list_view.setUniformItemSizes(True)
        self._list_view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._list_view.setModel(self._model)
        self._list_view.setItemDelegate(_HouseDelegate(self._list_view))
        self._list_view.selectionModel().selectionChanged.connect(self._on_selection_changed)
        self._custom_rooms_button = self._create_job_button(
            translate("BooShelf", "Your own rooms"), self.create_house_from_list
        )
        return create_panel(create_column(self._list_view, self._custom_rooms_button, margin=6))

    def _build_preview(self, house: House) -> QBoxLayout:
        self._room_view = HouseView(
            faces.get_kind_name(CardKind.ROOM), faces.create_room_faces(house), house, pickable=False
        )
        self._character_view = CardView(faces.get_kind_name(CardKind.CHARACTER), [], pickable=False)
        self._year_view = CardView(faces.get_kind_name(CardKind.YEAR), [], pickable=False)
        custom_years_button = self._create_job_button(
            translate("BooShelf", "Your own years"), partial(self.edit_house, EditorPart.YEARS)
        )
        bottom_row = create_row(
            self._character_view,
            create_column(self._year_view, create_row(STRETCH, custom_years_button, STRETCH), gap=2),
            gap=theme.MARGIN,
        )
        bottom_row.setStretch(0, 3)
        bottom_row.setStretch(1, 2)
        layout = create_column(self._room_view, bottom_row)
        layout.setStretch(0, 3)
        layout.setStretch(1, 1)
        return layout

    def _build_footer(self) -> QBoxLayout:
        self._status_label = create_label("", "strong")
        # A long path must not widen the dialog.
        self._status_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        #: A button: play in this house.
        text = translate("BooShelf", "Play here")
        if self._model.active_house:
            text = translate("BooShelf", "Play here next round")
        close_button = create_button(translate("Dialogs", "Close"), self.reject)
        bottom_row = create_row(
            self._status_label, close_button, self._create_job_button(text, self.play_selected_house, "play", "primary")
        )
        bottom_row.setStretch(0, 1)
        return bottom_row

    def _create_job_button(self, text: str, job: Job, icon: str = "", role: str = "") -> Button:
        return create_button(text, partial(self.start_job, job), role, icon)

    async def _choose_job(self, title: str, jobs: dict[Job, tuple[str, Sprite]]) -> None:
        """Offer `jobs`, each with its text and sprite, and run the chosen one."""
        if result := await dialogs.run_dialog(ActionDialog(self, title, list(jobs.values()))):
            await list(jobs)[result - 1]()

    def _read_batch(self, houses: Iterator[StoredHouse]) -> bool:
        """Append the next batch of `houses` to the model. Return whether more may remain."""
        batch = list(islice(houses, _BATCH_SIZE))
        self._model.append_houses(batch)
        if not self._list_view.selectionModel().hasSelection():
            self._select_house(self._previewed_house)
        return len(batch) == _BATCH_SIZE

    async def _read_remaining_houses(self, houses: Iterator[StoredHouse]) -> None:
        while self._read_batch(houses):  # noqa: ASYNC110
            await asyncio.sleep(0)
        if all(entry.house != self._model.next_house for entry in self._model.stored_houses):
            self._repository.ensure_stored(self._model.next_house)
            self._reload_list()
        self._update_optional_controls()

    async def _run_job(self, job: Job) -> None:
        await self._loading_task
        await job()
        self._update_optional_controls()
        self._list_view.setFocus()

    @property
    def _selected_house(self) -> StoredHouse:
        return self._model.stored_houses[self._list_view.selected_row]

    def _apply_next_house(self, stored_house: StoredHouse | None) -> None:
        """Make `stored_house` the house of the next round and select it. Do nothing if it is None."""
        if stored_house:
            self._model.next_house = stored_house.house
            self._set_next_house(stored_house.house)
            self._reload_list()

    def _reload_list(self) -> None:
        self._model.set_houses(list(self._repository.iter_houses()))
        self._select_house(self._model.next_house)

    def _select_house(self, house: House) -> None:
        for index, entry in enumerate(self._model.stored_houses):
            if entry.house == house:
                self._list_view.setCurrentIndex(self._model.index(index))
                return

    def _on_selection_changed(self) -> None:
        self._show_preview(self._selected_house.house)

    def _show_preview(self, house: House) -> None:
        self._previewed_house = house
        self._room_view.show_house(house)
        self._character_view.card_model.set_faces(
            [faces.create_character_face(character) for character in get_translated_characters(house)]
        )
        placeholder_faces = [faces.CardFace(faces.CardShape.DIME, "?")] * len(house.characters)
        self._year_view.card_model.set_faces(
            [faces.create_year_face(year, house.years) for year in house.years] or placeholder_faces
        )

    def _update_optional_controls(self) -> None:
        """Show the draft banner if a draft exists, and "Your own rooms" while there are fewer than two custom
        houses.
        """
        unfinished_house = self._launcher.unfinished_house
        self._draft_banner.setVisible(unfinished_house is not None)
        text = translate("BooShelf", "“{house}” is not finished.")
        self._draft_label.setText(text.format(house=unfinished_house.draft.name or "…") if unfinished_house else "")
        self._custom_rooms_button.setVisible(len(self._model.stored_houses) < len(BUILT_IN_HOUSES) + 2)

    def _show_status(self, message: TranslatableMessage) -> None:
        """Display and announce `message`. It is cleared when the next job starts."""
        self._status_label.setText(translate_message(message))
        announce(self, translate_message(message))


class _HouseListView(QListView):
    """List in which the arrows move the cursor without changing the selection."""

    @property
    def selected_row(self) -> int:
        return next((index.row() for index in self.selectedIndexes()), 0)

    def select_current_row(self) -> bool:
        """Select the row under the cursor. Return whether the selection changed."""
        was_selected = self.selectionModel().isSelected(self.currentIndex())
        self.setCurrentIndex(self.currentIndex())
        return not was_selected

    def get_focus_rect(self) -> QRect:
        return self.visualRect(self.currentIndex()) & self.viewport().rect()

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> QItemSelectionModel.SelectionFlag:
        flags = QItemSelectionModel.SelectionFlag
        is_cursor_key = isinstance(event, QKeyEvent) and event.key() != Qt.Key.Key_Space
        return flags.NoUpdate if is_cursor_key or not index.isValid() else flags.ClearAndSelect

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.selectedIndexes() and event.reason() != Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.selectedIndexes()[0])
        super().focusInEvent(event)


class HouseListModel(QAbstractListModel):
    def __init__(self, parent: QObject, next_house: House, active_house: House | None) -> None:
        super().__init__(parent)
        self.stored_houses: list[StoredHouse] = []
        self.next_house = next_house
        self.active_house = active_house

    def set_houses(self, stored_houses: Sequence[StoredHouse]) -> None:
        self.beginResetModel()
        self.stored_houses = list(stored_houses)
        self.endResetModel()

    def append_houses(self, stored_houses: Sequence[StoredHouse]) -> None:
        if stored_houses:
            self.beginInsertRows(NO_PARENT, len(self.stored_houses), len(self.stored_houses) + len(stored_houses) - 1)
            self.stored_houses += stored_houses
            self.endInsertRows()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.stored_houses)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        house = self.stored_houses[index.row()].house
        if role == Qt.ItemDataRole.DisplayRole:
            return _get_display_name(house)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return format_list((_get_display_name(house), self._format_summary(house)))
        if role == _HOUSE_ROLE:
            return _HouseValue(house)
        if role == _SUMMARY_ROLE:
            return self._format_summary(house)
        return house == self.next_house if role == _IS_NEXT_ROLE else None

    def _format_summary(self, house: House) -> str:
        state = ""
        if house == (self.active_house or self.next_house):
            #: Said of the house that is being played in.
            state = translate("BooShelf", "in play")
        elif house == self.next_house:
            #: Said of the house that will be played in once this round is over.
            state = translate("BooShelf", "next round")
        return format_list((translate("BooShelf", "%n room(s)", None, len(house.rooms)), state))


class _HouseValue:
    """Wrapper that passes a `House` through `data`, where Qt would convert a bare tuple to a list."""

    def __init__(self, house: House) -> None:
        self.house = house


class _HouseDelegate(QStyledItemDelegate):
    """Delegate that draws a house's icon beside its name and summary."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(theme.to_pixels(120), theme.get_font_pixels(4.8))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colors, gap = theme.get_colors(), theme.to_pixels(3)
        rect = QRectF(option.rect).adjusted(gap, gap, -gap, -gap)
        painter.save()
        mirror_painter(painter, rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            draw_rounded_rect(painter, rect, 3 * gap, colors.hover, colors.accent, 2)
        icon_size = rect.height() - 4 * gap
        icon_rect = QRectF(rect.x() + 2 * gap, rect.y() + 2 * gap, icon_size, icon_size)
        _draw_house_icon(painter, icon_rect, index.data(_HOUSE_ROLE).house, index.data(_IS_NEXT_ROLE))
        text_rect, alignment = rect.adjusted(icon_size + 5 * gap, gap, -2 * gap, -gap), Qt.AlignmentFlag.AlignLeft
        name_rect, summary_rect = get_subrect(text_rect, 0, 0, 1, 0.66), get_subrect(text_rect, 0, 0.62, 1, 0.34)
        text_layout.draw_fitted_text(
            painter, name_rect, index.data(), theme.get_font_pixels(1.1), colors.text, display=True, align=alignment
        )
        text_layout.draw_fitted_text(
            painter,
            summary_rect,
            index.data(_SUMMARY_ROLE),
            theme.get_font_pixels(0.9),
            colors.muted,
            bold=False,
            align=alignment,
        )
        painter.restore()


def _draw_house_icon(painter: QPainter, rect: QRectF, house: House, is_checked: bool) -> None:
    """Draw the first room of `house` under a roof, with a check mark if `is_checked` is True."""
    walls = get_subrect(rect, 0.04, 0.26, 0.92, 0.69)
    sprites.draw_sprite(painter, create_room_scenes(house)[0], walls)
    draw_rounded_rect(painter, walls, 0, None, theme.INK)
    roof = get_subrect(rect, -0.03, 0.02, 1.06, 0.26)
    painter.setPen(QPen(QColor(theme.INK), 1))
    painter.setBrush(QColor("#7A68BC"))
    inset = QPointF(roof.width() * 0.22, 0)
    painter.drawPolygon([roof.bottomLeft(), roof.topLeft() + inset, roof.topRight() - inset, roof.bottomRight()])
    if is_checked:
        check_rect = get_subrect(rect, 0.62, 0.62, 0.44, 0.44)
        draw_rounded_rect(painter, check_rect, check_rect.width() / 2, theme.GOLD, theme.INK, 1.5)
        sprites.draw_sprite(painter, "icons/check", get_subrect(check_rect, 0.17, 0.17, 0.66, 0.66), theme.INK)


def _get_display_name(house: House) -> str:
    return translate_house_text(house.name, house)
