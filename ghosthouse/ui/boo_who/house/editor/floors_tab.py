"""The editor's Floors tab: the names and order of the floors."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from .....games.boo_who.house import MAX_FLOORS, MAX_ROOMS
from .....games.boo_who.house.draft import normalize_text
from .....games.boo_who.house.validation import DraftField
from ....shared.text import escape_mnemonics, translate
from ....shared.widgets import create_button, create_label
from ...cards import faces
from ...cards.house_text import translate_house_text
from .components import EditorHouseView, EditorTab, create_form, create_tool_button, create_toolbar, set_button_enabled
from .fields import DraftLineEdit
from .session import HouseEditSession


def get_default_floor_names(floor_count: int) -> list[str]:
    """Return the default names of `floor_count` floors, top floor first."""
    if floor_count > 3:
        return [_format_floor_name(floor_number) for floor_number in range(floor_count, 0, -1)]
    names = [translate("BooPlaces", "Top floor"), translate_house_text("Upstairs"), translate_house_text("Downstairs")]
    return names[-floor_count:] if floor_count > 1 else [""]


def _format_floor_name(floor_number: int) -> str:
    return translate("BooEditor", "Floor {number}").format(number=floor_number)


class FloorsTab(EditorTab):
    def __init__(self, session: HouseEditSession) -> None:
        super().__init__(session)
        self._house_view = EditorHouseView(session.draft.to_house())
        self._house_view.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Keyboard users select floors by their buttons.
        self._house_view.picked.connect(self._on_room_picked)
        self._name_field = DraftLineEdit(session, DraftField.FLOOR, translate("BooEditor", "Floor name"))
        self._name_field.entered.connect(self._select_next_floor)
        # Buttons beyond the floor count are hidden.
        self._floor_buttons = [create_button("", partial(self._select_floor, level)) for level in range(MAX_FLOORS)]
        for floor_button in self._floor_buttons:
            floor_button.setCheckable(True)
            floor_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._add_button = create_button(translate("BooEditor", "Add a floor"), self._add_floor, "", "plus")
        #: A button, for a room or a floor.
        self._up_button = create_tool_button(
            translate("BooEditor", "Move up"), "arrow-up", partial(self._move_floor, -1)
        )
        self._down_button = create_tool_button(
            translate("BooEditor", "Move down"), "arrow-down", partial(self._move_floor, 1)
        )
        self._remove_button = create_button(
            translate("BooEditor", "Remove floor and rooms"), self._remove_floor, "icon", "bin"
        )
        side_panel = create_form(
            self._name_field.create_container(),
            create_label(translate("BooEditor", "Floors"), "strong"),
            *self._floor_buttons,
        )
        self.build_layout(
            self._house_view,
            [create_toolbar(self._add_button, self._up_button, self._down_button, self._remove_button)],
            side_panel,
        )

    def take_focus(self, field: DraftField | None = None) -> None:
        self._name_field.take_focus()

    def refresh(self) -> None:
        draft, level = self.session.draft, self.session.row
        house, room_indices, floor_count = draft.to_house(), draft.get_room_indices(level), len(draft.floors)
        cards = [
            face._replace(title=face.title or "…", enabled=index in room_indices)
            for index, face in enumerate(faces.create_room_faces(house))
        ]
        self._house_view.show_house(house, cards)
        self._name_field.refresh()
        for floor_button, name in zip(self._floor_buttons, draft.floors, strict=False):
            floor_button.setText(escape_mnemonics(normalize_text(name) or translate("BooEditor", "No name")))
        for index, floor_button in enumerate(self._floor_buttons):
            floor_button.setVisible(index < floor_count)
            floor_button.setChecked(index == level)
        for button, is_enabled in (
            (self._add_button, floor_count < MAX_FLOORS and len(draft.rooms) < MAX_ROOMS),
            (self._up_button, level > 0),
            (self._down_button, level < floor_count - 1),
            (self._remove_button, floor_count > 1),
        ):
            set_button_enabled(button, is_enabled, self._floor_buttons[level])

    def _select_floor(self, level: int) -> None:
        self.session.select_row(level)
        self._floor_buttons[level].setChecked(True)  # Clicking the selected floor's button unchecks it.

    def _on_room_picked(self, room_index: int) -> None:
        self.session.select_row(self.session.draft.rooms[room_index].level)
        self.take_focus()

    def _select_next_floor(self) -> None:
        if self.session.select_next_row():
            self.take_focus()

    def _add_floor(self) -> None:
        """Add a top floor with the default name for its height, or with an unused number if that name is taken."""
        draft = self.session.draft
        if draft.floors == ("",):
            draft = draft.with_floor_name(0, get_default_floor_names(2)[-1])
        new_floor_number = len(draft.floors) + 1
        names = [
            get_default_floor_names(new_floor_number)[0],
            *map(_format_floor_name, range(new_floor_number, new_floor_number + MAX_FLOORS)),
        ]
        self.session.apply_change(draft.add_floor(next(name for name in names if name not in draft.floors)), 0)
        self.take_focus()

    def _remove_floor(self) -> None:
        self.session.apply_change(self.session.draft.remove_floor(self.session.row))

    def _move_floor(self, offset: int) -> None:
        level = self.session.row
        self.session.apply_change(self.session.draft.swap_floors(level, level + offset), level + offset)
