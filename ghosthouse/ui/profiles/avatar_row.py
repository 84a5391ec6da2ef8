"""Row of the family's avatars, with controls to add and edit people."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ...games.family import split_names
from ...games.messages import InputError
from ..shared import dialogs, theme
from ..shared.app_context import AppContext
from ..shared.tasks import TaskOwner
from ..shared.text import translate, translate_message
from ..shared.widgets import STRETCH, create_button, create_column, create_row
from .avatar_list import AvatarList, get_avatar_items, get_avatar_name, get_avatar_sprite

__all__ = ["AvatarRow", "get_avatar_name", "get_avatar_sprite"]


class _NewNameField(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Consume Enter if the field has text, so that it adds the name without also starting the game."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.text():
            self.returnPressed.emit()
        else:
            super().keyPressEvent(event)


class AvatarRow(QWidget):
    """Avatar list that tracks the family. Its owner handles `person_selected` and calls `set_selected_ids`."""

    person_selected = Signal(str)  # person ID
    people_added = Signal(list)  # IDs of the people just added

    def __init__(self, context: AppContext, extra_ids: Sequence[str] = (), row_count: int = 1) -> None:
        """Create the row with the family's avatars and those of `extra_ids`, which may be `GUEST` and `EVERYONE`."""
        super().__init__()
        self._family, self._extra_ids = context.family, extra_ids
        self._hidden_ids = frozenset[str]()
        tasks = self._tasks = TaskOwner()
        self.destroyed.connect(lambda: tasks.cancel())
        self.avatar_list = AvatarList(translate("Family", "People"), row_count=row_count)
        self.avatar_list.avatar_selected.connect(self.person_selected)
        self.name_field = _NewNameField(placeholderText=translate("Family", "Add a name"))
        self.name_field.setAccessibleName(self.name_field.placeholderText())
        self.name_field.ensurePolished()  # applies the style sheet's font
        self.name_field.setFixedWidth(
            self.name_field.fontMetrics().horizontalAdvance(self.name_field.placeholderText()) + theme.to_pixels(70)
        )
        self.name_field.returnPressed.connect(self.add_typed_names)
        self.name_field.textChanged.connect(self._refresh)
        #: A button: add a person.
        self._add_button = create_button(translate("Family", "Add"), self._on_add_clicked, "icon", "plus")
        self.edit_button = create_button(
            translate("Family", "Change names and pictures"), self._open_editor, "icon", "edit"
        )
        layout = create_row(
            self.avatar_list,
            create_column(STRETCH, create_row(self.name_field, self._add_button, self.edit_button, gap=2), STRETCH),
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._family.changed.connect(self._refresh)
        self._refresh()

    def set_selected_ids(self, person_ids: Iterable[str]) -> None:
        self.avatar_list.set_selected_keys(person_ids)

    def set_hidden_ids(self, person_ids: Iterable[str]) -> None:
        """Omit the people whom the owner already displays elsewhere."""
        self._hidden_ids = frozenset(person_ids)
        self._refresh()

    def add_typed_names(self) -> bool:
        """Add the names in `name_field` to the family. On `InputError`, show it, keep the text and return False."""
        try:
            added_people = self._family.find_or_add_people(split_names(self.name_field.text()))
        except InputError as error:
            self._tasks.start(
                dialogs.show_message(self, translate("Family", "Too many people"), translate_message(error.message))
            )
            return False
        self.name_field.clear()
        if added_people:
            self.avatar_list.set_current_key(added_people[-1].id)
            self.people_added.emit([person.id for person in added_people])
        return True

    def _on_add_clicked(self) -> None:
        self.name_field.setFocus()
        self.add_typed_names()

    def _open_editor(self) -> None:
        from .editor import PeopleDialog

        if self.add_typed_names():
            self._tasks.start(dialogs.run_dialog(PeopleDialog(self, self._family, self.avatar_list.current_key)))

    def _refresh(self) -> None:
        family = self._family
        self.avatar_list.set_avatars(
            [item for item in get_avatar_items(family, self._extra_ids) if item.key not in self._hidden_ids]
        )
        self.edit_button.setEnabled(bool(family.people or family.last_removed_person))
