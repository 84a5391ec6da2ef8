"""State of the house editor: the draft, the selection and the undo stack. Only `HouseEditSession` changes the draft."""

from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from .....games.boo_who.house.draft import Draft
from .....games.boo_who.house.validation import DraftField, ValidationError, validate_draft
from .....games.boo_who.vocabulary import DEFAULT_CHARACTER_NAMES
from .....storage.boo_who.picture_words import infer_room_art
from ....shared.text import translate_message
from ...cards.house_text import translate_character_name


class EditorPart(IntEnum):
    ROOMS = 0
    FLOORS = 1
    CHARACTERS = 2
    YEARS = 3


class EditorSelection(NamedTuple):
    part: EditorPart = EditorPart.ROOMS
    row: int = 0  # Index of the room, floor, character or dime.


_PARTS_BY_FIELD = {
    DraftField.FLOOR: EditorPart.FLOORS,
    DraftField.CHARACTER: EditorPart.CHARACTERS,
    DraftField.YEAR: EditorPart.YEARS,
}


class HouseEditSession(QObject):
    changed = Signal()  # The draft, the selection or the visible errors changed.
    edited = Signal()  # The draft changed.

    def __init__(self, draft: Draft, parent: QObject) -> None:
        super().__init__(parent)
        self.draft = draft
        self.selection = EditorSelection()
        self.history = QUndoStack(self)
        self._errors = validate_draft(draft)
        self._show_all_errors = False
        self._typing_sequence_id = 0  # Each typing sequence is one undo step.

    @property
    def row(self) -> int:
        return self.selection.row

    def get_text(self, field: DraftField, row: int) -> str:
        draft = self.draft
        match field:
            case DraftField.NAME:
                return draft.name
            case DraftField.FLOOR:
                return draft.floors[row]
            case DraftField.CHARACTER:
                return translate_character_name(draft.characters[row].name, row)
            case DraftField.YEAR:
                return draft.years[row]
        room = draft.rooms[row]
        return {DraftField.ROOM: room.name, DraftField.WING: room.wing, DraftField.SIDE: room.side}[field]

    def set_text(self, field: DraftField, row: int, text: str) -> None:
        draft = self.draft
        match field:
            case DraftField.NAME:
                draft = draft._replace(name=text)
            case DraftField.FLOOR:
                draft = draft.with_floor_name(row, text)
            case DraftField.CHARACTER:
                default_name = DEFAULT_CHARACTER_NAMES[row]  # Stored in English, so that it is translated for display.
                name = default_name.template if text == translate_message(default_name) else text
                draft = draft.with_character(row, draft.characters[row]._replace(name=name))
            case DraftField.YEAR:
                draft = draft.with_years(row, [text])
            case DraftField.ROOM:
                draft = draft.with_room(row, draft.rooms[row].with_name(text, infer_room_art))
            case DraftField.WING:
                draft = draft.with_room(row, draft.rooms[row]._replace(wing=text))
            case DraftField.SIDE:
                draft = draft.with_room(row, draft.rooms[row]._replace(side=text))
        self.apply_change(draft, merge_key=(field, row))

    def get_error_message(self, row: int, *fields: DraftField) -> str:
        """Return the first visible error message for `fields` at `row`, or "". Empty fields count after
        `reveal_all_errors`.
        """
        matching_errors = (error for error in self._errors if error.row == row and error.field in fields)
        return next(
            (
                translate_message(error.cause)
                for error in matching_errors
                if self._show_all_errors or not error.is_incomplete
            ),
            "",
        )

    @property
    def has_visible_error(self) -> bool:
        return any(self._show_all_errors or not error.is_incomplete for error in self._errors)

    def select_row(self, row: int, part: EditorPart | None = None) -> None:
        selection = EditorSelection(self.selection.part if part is None else part, row)
        if selection != self.selection:
            self.end_typing()
            self.restore_state(self.draft, selection)

    def select_next_row(self) -> bool:
        """Select the next row, and return False at the last one. Wrapping around would overwrite the first name."""
        row = self.row + 1
        self.select_row(row)
        return row == self.row

    def apply_change(self, draft: Draft, row: int | None = None, merge_key: object = None) -> None:
        """Push `draft` on the undo stack, selecting `row` if given. Changes with equal `merge_key` merge until
        `end_typing`.
        """
        if draft != self.draft:
            selection = self.selection if row is None else self.selection._replace(row=row)
            self.history.push(
                _DraftChangeCommand(
                    self, draft, selection, None if merge_key is None else (self._typing_sequence_id, merge_key)
                )
            )

    def end_typing(self) -> None:
        self._typing_sequence_id += 1

    def reveal_all_errors(self) -> ValidationError | None:
        """Make the errors of empty fields visible too. Select and return the first error, or return None."""
        self._show_all_errors = True
        first_error, selection = next(iter(self._errors), None), self.selection
        if first_error and first_error.field is not DraftField.NAME:
            selection = EditorSelection(_PARTS_BY_FIELD.get(first_error.field, EditorPart.ROOMS), first_error.row)
        self.restore_state(self.draft, selection)
        return first_error

    def restore_state(self, draft: Draft, selection: EditorSelection) -> None:
        """Set `draft` and `selection` without adding an undo step."""
        is_edited, self.draft = draft != self.draft, draft
        row_count = len((draft.rooms, draft.floors, draft.characters, draft.years)[selection.part])
        self.selection = selection._replace(row=min(selection.row, row_count - 1))
        self._errors = validate_draft(draft)
        self._show_all_errors &= bool(self._errors)
        self.changed.emit()
        if is_edited:
            self.edited.emit()


class _DraftChangeCommand(QUndoCommand):
    def __init__(self, session: HouseEditSession, draft: Draft, selection: EditorSelection, merge_key: object) -> None:
        super().__init__()
        self._session = session
        self._old_state = session.draft, session.selection
        self._new_state = draft, selection
        self._merge_key = merge_key

    def id(self) -> int:
        return -1 if self._merge_key is None else 0  # Qt merges only commands with equal ids other than -1.

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _DraftChangeCommand) or other._merge_key != self._merge_key:
            return False
        self._new_state = other._new_state
        self.setObsolete(self._new_state[0] == self._old_state[0])
        return True

    def redo(self) -> None:
        self._session.restore_state(*self._new_state)

    def undo(self) -> None:
        self._session.end_typing()
        self._session.restore_state(*self._old_state)
