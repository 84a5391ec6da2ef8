"""Dialog that edits a person's name, portrait and young-child flag, or removes them. Changes apply immediately."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from ...games.family import MAX_NAME_LENGTH, PORTRAITS, Person
from ...games.messages import InputError
from ...storage.family import FamilyStore
from ..shared import theme
from ..shared.picture_switch import PictureSwitch
from ..shared.text import escape_mnemonics, translate, translate_message
from ..shared.widgets import (
    STRETCH,
    create_action,
    create_button,
    create_column,
    create_label,
    create_panel,
    create_row,
)
from .avatar_list import AvatarItem, AvatarList, get_avatar_items


def _get_portrait_names() -> dict[str, str]:
    return {
        #: The names of the pictures that a person can choose.
        "fox": translate("Portraits", "Fox"),
        "pirate": translate("Portraits", "Pirate"),
        "owl": translate("Portraits", "Owl"),
        "astronaut": translate("Portraits", "Astronaut"),
        "dragon": translate("Portraits", "Dragon"),
        "queen": translate("Portraits", "Queen"),
        "robot": translate("Portraits", "Robot"),
        "knight": translate("Portraits", "Knight"),
        "panda": translate("Portraits", "Panda"),
        "hero": translate("Portraits", "Superhero"),
        "frog": translate("Portraits", "Frog"),
        "wizard": translate("Portraits", "Wizard"),
        "unicorn": translate("Portraits", "Unicorn"),
        "explorer": translate("Portraits", "Explorer"),
        "rabbit": translate("Portraits", "Rabbit"),
        "pumpkin": translate("Portraits", "Pumpkin"),
    }


class PeopleDialog(QDialog):
    def __init__(self, parent: QWidget, family: FamilyStore, person_id: str | None) -> None:
        super().__init__(parent.window())
        self._family = family
        self._person: Person | None = None
        self.setWindowTitle(translate("Family", "People"))
        self.people_list = AvatarList(translate("Family", "People"))
        self.people_list.avatar_selected.connect(self._select_person)
        self.name_field = QLineEdit(maxLength=MAX_NAME_LENGTH)
        self.name_field.setProperty("role", "name")
        self.name_field.setAccessibleName(translate("Family", "Name"))
        self.name_field.editingFinished.connect(self._commit_edits)
        self.portrait_list = AvatarList(translate("Common", "Picture"), row_count=2, shows_names=False)
        names = _get_portrait_names()
        self.portrait_list.set_avatars(
            [AvatarItem(portrait, names[portrait], f"family/{portrait}") for portrait in PORTRAITS]
        )
        self.portrait_list.setMinimumWidth(
            self.portrait_list.get_width_for_count(len(PORTRAITS) // 2) + theme.to_pixels(16)
        )
        self.portrait_list.avatar_selected.connect(self._commit_edits)
        self.young_switch = PictureSwitch("family/young-child", translate("Family", "Young child"), picture_size=36)
        self.young_switch.clicked.connect(lambda: self._commit_edits())
        self._young_help_label = create_label(
            translate("Family", "Turns are read aloud. A head start is offered. Others play the spirit."), "small"
        )
        size_policy = self._young_help_label.sizePolicy()
        size_policy.setRetainSizeWhenHidden(True)
        self._young_help_label.setSizePolicy(size_policy)
        name_column = create_column(self.name_field, self._young_help_label)
        name_row = create_row(name_column, self.young_switch, gap=12)
        name_row.setStretch(0, 1)
        self._details_panel = create_panel(create_column(name_row, self.portrait_list, margin=12))
        self._remove_button = create_button(translate("Common", "Remove"), self._remove_person, "quiet", "bin")
        self._undo_button = create_button("", self._restore_removed_person, "quiet", "undo")
        self._undo_action = create_action(self, "", self._restore_removed_person, QKeySequence.StandardKey.Undo)
        self._error_label = create_label(role="error")
        done_button = create_button(translate("Common", "Done"), self.accept, "primary")
        button_row = create_row(self._remove_button, self._undo_button, STRETCH, done_button)
        self.setLayout(create_column(self.people_list, self._details_panel, self._error_label, button_row, margin=16))
        self._error_label.hide()
        initial_person = family.get_person(person_id or "") or next(iter(family.people), None)
        self._select_person(initial_person.id if initial_person else "")
        self.people_list.setFocus()  # in the name field, a stray key would replace the name

    def done(self, result: int) -> None:
        self._commit_edits()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Discard uncommitted edits of the name on Escape."""
        if event.key() == Qt.Key.Key_Escape and self._person:
            self.name_field.setText(self._person.name)
        super().keyPressEvent(event)

    def _select_person(self, person_id: str) -> None:
        self._commit_edits()
        self._person = self._family.get_person(person_id)
        self.name_field.setText(self._person.name if self._person else "")
        self.young_switch.setChecked(bool(self._person and self._person.young))
        self._refresh()
        self.people_list.set_current_key(self._person.id if self._person else "")

    def _commit_edits(self, portrait: str = "") -> None:
        if person := self._person:
            edited_person = person._replace(name=self.name_field.text(), young=self.young_switch.isChecked())
            self._family.update_person(edited_person._replace(portrait=portrait or person.portrait))
            self._person = self._family.get_person(person.id)
            self._refresh()

    def _remove_person(self) -> None:
        """Remove the selected person and clear the selection, so that a second click removes nobody else."""
        self._commit_edits()
        if self._person:
            self._family.remove_person(self._person.id)
        self._error_label.hide()
        self._select_person("")
        self.people_list.setFocus()

    def _restore_removed_person(self) -> None:
        person = self._family.last_removed_person
        try:
            self._family.restore_last_removed_person()
        except InputError as error:
            self._error_label.setText(translate_message(error.message))
            self._error_label.show()
        else:
            self._select_person(person.id if person else "")

    def _refresh(self) -> None:
        person, removed = self._person, self._family.last_removed_person
        self.people_list.set_avatars(get_avatar_items(self._family))
        self.people_list.set_selected_keys([person.id] if person else [])
        self.portrait_list.set_selected_keys([person.portrait] if person else [])
        self._details_panel.setEnabled(person is not None)
        self._remove_button.setEnabled(person is not None)
        self._young_help_label.setVisible(self.young_switch.isChecked())
        self._undo_button.setVisible(removed is not None)
        self._undo_action.setEnabled(removed is not None)
        if removed:
            self._undo_button.setText(
                escape_mnemonics(translate("Common", "Bring back {name}").format(name=removed.name))
            )
