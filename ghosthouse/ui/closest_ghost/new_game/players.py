"""Widgets that select each side's player from one list of faces."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFrame, QLineEdit, QWidget

from ....games.closest_ghost.board import Side
from ....games.closest_ghost.game import LEVELS, Setup
from ....games.family import GUEST, split_names
from ....games.messages import InputError
from ....storage.saved_data import SavedData
from ...profiles.avatar_list import AvatarItem, AvatarList, get_avatar_items
from ...shared import dialogs
from ...shared.fitted_label import FittedLabel
from ...shared.focus import controls
from ...shared.tasks import TaskOwner
from ...shared.text import translate, translate_message
from ...shared.widgets import STRETCH, SpriteWidget, create_button, create_column, create_label, create_row
from .. import strings
from ..board.piece_sprite import PieceSprite, get_person_pieces, get_player_sprite

# Keys of the faces that are not people. A person's key is their id.
UNNAMED_KEY, NEW_NAME_KEY = "player:unnamed", "player:new-name"
COMPUTER_KEYS = {level: f"player:computer-{level}" for level in LEVELS}
_MAX_FACES_IN_TWO_ROWS = 10
_LEVELS_BY_KEY = {key: level for level, key in COMPUTER_KEYS.items()}


def _describe_computer(level: int) -> str:
    template = (
        #: The word in brackets is how hard it is to beat, as in the puzzles' rooms.
        translate("NewGame", "Computer: {name} (easy)"),
        translate("NewGame", "Computer: {name} (tricky)"),
        translate("NewGame", "Computer: {name} (hard)"),
        translate("NewGame", "Computer: {name} (hardest)"),
    )[level - 1]
    return template.format(name=strings.get_level_names()[level - 1])


class PlayerPicker(QFrame):
    """Selects the player of one side: the unnamed piece, a person, a guest, a new name or a computer.

    The name field is visible only for a new name and for a guest, whose name is not added to the family.
    """

    changed = Signal()

    def __init__(self, saved_data: SavedData, side: Side, setup: Setup, last_name: str) -> None:
        super().__init__()
        self.setProperty("role", f"seat-{side.name.lower()}")
        self._saved_data, self._family, self._side = saved_data, saved_data.family, side
        self._last_name = last_name
        self._key = self._find_initial_key(setup)
        self._piece = SpriteWidget(get_player_sprite(side, 0), 130)
        self._name_label = FittedLabel(scale=1.3, lines=2)
        # A computer keeps the name from `setup` until another face is selected.
        self.name_field = QLineEdit(setup.names[side], alignment=Qt.AlignmentFlag.AlignCenter)
        self.name_field.setProperty("role", "name")
        self.name_field.setPlaceholderText(translate("Family", "Name"))
        self.name_field.setAccessibleName(translate("NewGame", "Name: {side}").format(side=strings.get_side_name(side)))
        #: {side} is Witch or Cat.
        accessible_name = translate("NewGame", "Who plays: {side}").format(side=strings.get_side_name(side))
        self.avatar_list = AvatarList(accessible_name, avatar_size=44, row_count=2)
        self.avatar_list.avatar_selected.connect(self._on_avatar_selected)
        header = create_row(self._piece, create_column(STRETCH, self._name_label, self.name_field, STRETCH, gap=0))
        for index, stretch in enumerate((2, 3)):
            header.setStretch(index, stretch)
        layout = create_column(header, self.avatar_list, gap=4, margin=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.name_field.textChanged.connect(self._refresh)
        self._family.changed.connect(self._refresh)
        self._refresh()
        self.avatar_list.set_current_key(self._key)

    @property
    def level(self) -> int:
        return _LEVELS_BY_KEY.get(self._key, 0)

    @property
    def player_name(self) -> str:
        person = self._family.get_person(self._key)
        return person.name if person else next(iter(split_names(self.name_field.text())), "")

    @property
    def person_id(self) -> str:
        """ID of the selected person. Empty for a computer, the unnamed piece or a name not yet in the family."""
        if self._key == NEW_NAME_KEY:
            return next((person.id for person in self._family.find_by_name(self.player_name)), "")
        return "" if self.level or self._key == UNNAMED_KEY else self._key

    @property
    def piece_sprite(self) -> PieceSprite:
        person_piece = get_person_pieces(self._saved_data, (self.person_id, self.person_id))[self._side]
        return person_piece or get_player_sprite(self._side, self.level)

    def select_player(self, key: str) -> None:
        """Select the face with `key`: a person's id, `GUEST`, `UNNAMED_KEY`, `NEW_NAME_KEY` or a computer's key."""
        if key != self._key:
            self._key = key
            offers_last_name = key == NEW_NAME_KEY and not self._family.find_by_name(self._last_name)
            self.name_field.setText(self._last_name if offers_last_name else "")
            self._refresh()
        self.avatar_list.set_current_key(self._key)

    def add_typed_names(self, excluded_id: str) -> None:
        """Add the typed names to the family and select the first. `excluded_id` is the other side's person.

        Raise `InputError` if the family is full.
        """
        if self._key != NEW_NAME_KEY:
            return
        names = split_names(self.name_field.text())
        matches = self._family.find_by_name(self.player_name)
        selected_id = next((person.id for person in matches if person.id != excluded_id), "")
        new_names = [name for name in names[1:] if not self._family.find_by_name(name)]
        added = self._family.add_people("\n".join(new_names if selected_id else names[:1] + new_names))
        self.select_player(selected_id or (added[0].id if added else UNNAMED_KEY))

    def _find_initial_key(self, setup: Setup) -> str:
        level, person_id, name = setup.levels[self._side], setup.people[self._side], setup.names[self._side]
        if level:
            return COMPUTER_KEYS[level]
        if person_id == GUEST or self._family.get_person(person_id):
            return person_id
        if not name:
            return UNNAMED_KEY
        matches = self._family.find_by_name(name)
        is_unambiguous = matches and matches[0] not in self._family.find_by_name(setup.names[self._side.opponent])
        return matches[0].id if is_unambiguous else NEW_NAME_KEY

    def _on_avatar_selected(self, key: str) -> None:
        self.select_player(key)
        if key == NEW_NAME_KEY:
            self.name_field.setFocus()
            self.name_field.selectAll()

    def _list_faces(self) -> list[AvatarItem]:
        side, level_names = self._side, strings.get_level_names()
        return [
            AvatarItem(UNNAMED_KEY, strings.get_side_name(side), get_player_sprite(side, 0)),
            *get_avatar_items(self._family, (GUEST,) if self._family.people or self._key == GUEST else ()),
            AvatarItem(NEW_NAME_KEY, translate("Family", "Add a name"), "family/add"),
            *(
                AvatarItem(key, level_names[level - 1], get_player_sprite(side, level), _describe_computer(level))
                for level, key in COMPUTER_KEYS.items()
            ),
        ]

    def _refresh(self) -> None:
        faces = self._list_faces()
        self.avatar_list.set_avatars(faces)
        self.avatar_list.set_max_row_count(2 if len(faces) <= _MAX_FACES_IN_TWO_ROWS else 3)
        if self._key not in [face.key for face in faces]:  # the person was removed
            self.select_player(UNNAMED_KEY)
            return
        self.avatar_list.set_selected_keys([self._key])
        self._piece.set_sprite(self.piece_sprite)
        is_name_editable = self._key in (NEW_NAME_KEY, GUEST)
        self.name_field.setVisible(is_name_editable)
        self._name_label.setVisible(not is_name_editable)
        default_name = _describe_computer(self.level) if self.level else strings.get_side_name(self._side)
        self._name_label.set_text(self.player_name or default_name)
        self.changed.emit()


class PlayerPickersDialog(QDialog):
    """Base class of the New game and Change players dialogs."""

    def __init__(
        self, parent: QWidget, title: str, saved_data: SavedData, setup: Setup, last_names: tuple[str, str]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.family = saved_data.family
        tasks = self._tasks = TaskOwner()
        self.finished.connect(lambda: tasks.cancel())
        self.pickers = [PlayerPicker(saved_data, side, setup, last_names[side]) for side in Side]
        self.picker_container = QWidget()
        self.picker_container.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # same order as on the board
        picker_row = create_row(*self.pickers, gap=12)
        for side in Side:
            picker_row.setStretch(side, 1)
        self.picker_container.setLayout(picker_row)
        self.edit_button = create_button(
            translate("Family", "Change names and pictures"), self._edit_people, "icon", "edit"
        )
        self.pickers[Side.LEFT].avatar_list.avatar_selected.connect(self._clear_right_duplicate)
        self.pickers[Side.RIGHT].avatar_list.avatar_selected.connect(self._clear_left_duplicate)
        self.family.changed.connect(self._update_edit_button)
        self._update_edit_button()

    @property
    def players(self) -> Setup:
        left, right = self.pickers
        return Setup(
            names=(left.player_name, right.player_name),
            levels=(left.level, right.level),
            people=(left.person_id, right.person_id),
        )

    def accept(self) -> None:
        if self._add_typed_names():
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On Enter in a name field, add the name and focus the primary button."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._add_typed_names():
            controls.focus_default(self)

    def _add_typed_names(self) -> bool:
        left, right = self.pickers
        try:
            left.add_typed_names(excluded_id="" if right.name_field.isVisibleTo(right) else right.person_id)
            right.add_typed_names(excluded_id=left.person_id)
        except InputError as error:
            self._tasks.start(
                dialogs.show_message(self, translate("Family", "Too many people"), translate_message(error.message))
            )
            return False
        return True

    def _edit_people(self) -> None:
        from ...profiles.editor import PeopleDialog

        if self._add_typed_names():
            selected_id = next(filter(self.family.get_person, self.players.people), None)
            self._tasks.start(dialogs.run_dialog(PeopleDialog(self, self.family, selected_id)))

    def _update_edit_button(self) -> None:
        self.edit_button.setEnabled(bool(self.family.people or self.family.last_removed_person))

    def _clear_left_duplicate(self) -> None:
        self._clear_duplicate(Side.LEFT)

    def _clear_right_duplicate(self) -> None:
        self._clear_duplicate(Side.RIGHT)

    def _clear_duplicate(self, side: Side) -> None:
        """Select the unnamed piece for `side` if the other picker has the same person."""
        selected_id = self.pickers[side].person_id
        if self.family.get_person(selected_id) and selected_id == self.pickers[side.opponent].person_id:
            self.pickers[side].select_player(UNNAMED_KEY)


class ChangePlayersDialog(PlayerPickersDialog):
    def __init__(self, parent: QWidget, saved_data: SavedData, setup: Setup, last_names: tuple[str, str]) -> None:
        super().__init__(parent, translate("Common", "Change players"), saved_data, setup, last_names)
        continue_button = controls.mark_next_button(
            create_button(translate("Common", "Continue"), self.accept, "primary")
        )
        footer = create_row(
            STRETCH, create_button(translate("Dialogs", "Cancel"), self.reject), continue_button, STRETCH
        )
        notice_label = create_label(translate("NewGame", "The game and the score stay."), "small", centered=True)
        top_row = create_row(create_label(self.windowTitle(), "heading"), self.edit_button)
        top_row.setStretch(0, 1)
        layout = create_column(top_row, self.picker_container, notice_label, footer, margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        dialogs.fit_to_screen(self, 1000, 520)
        continue_button.setFocus()
