"""Input widgets of the house editor: draft text fields with error labels, and the picker of features or traits."""

import re
from collections.abc import Iterable, Sequence
from typing import ClassVar

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from .....games.boo_who.house import MAX_DETAILS, MAX_NAME_LENGTH
from .....games.boo_who.house.draft import Draft, normalize_details
from .....games.boo_who.house.validation import DraftField
from ....shared.chips import Chip, ChipListView
from ....shared.input import keys
from ....shared.text import announce, translate
from ....shared.widgets import create_column, create_label
from .session import EditorPart, HouseEditSession


def is_undo_or_redo(event: QEvent) -> bool:
    """Return whether `event` is an undo or redo key. Fields ignore these, because the editor has one shared undo
    stack.
    """
    standard_keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    return isinstance(event, QKeyEvent) and any(
        QKeySequence(event.keyCombination()) in keys.get_key_sequences(key) for key in standard_keys
    )


class ErrorLabel(QLabel):
    def __init__(self, field: QWidget) -> None:
        super().__init__()
        self._field = field
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "error")
        self.setWordWrap(True)
        self.hide()

    def show_error(self, message: str) -> None:
        if message == self.text():
            return
        self.setText(message)
        self.setVisible(bool(message))
        self._field.setAccessibleDescription(message)
        if message and self._field.hasFocus():
            announce(self._field, message)


class EditorLineEdit(QLineEdit):
    """Line edit that emits `entered` on Enter and leaves undo keys to the dialog. A focus change ends the undo step."""

    entered = Signal()

    def __init__(self, session: HouseEditSession, name: str, placeholder: str = "") -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        # Qt counts an emoji as two characters, and a validation error is better than silent truncation.
        self.setMaxLength(2 * MAX_NAME_LENGTH)

    def take_focus(self) -> None:
        self.setFocus()
        self.selectAll()

    def event(self, event: QEvent) -> bool:
        if is_undo_or_redo(event):
            event.ignore()
            return False
        if event.type() == QEvent.Type.FocusIn:
            self._session.end_typing()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._session.end_typing()
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class DraftLineEdit(EditorLineEdit):
    """Line edit bound to one `field` of the draft, at `row`, or at the selected row if `row` is None."""

    def __init__(
        self, session: HouseEditSession, field: DraftField, name: str, placeholder: str = "", row: int | None = None
    ) -> None:
        super().__init__(session, name, placeholder)
        self._field, self._fixed_row = field, row
        self._error_label: ErrorLabel | None = None
        self.textEdited.connect(self._on_text_edited)

    @property
    def error_message(self) -> str:
        return self._session.get_error_message(self._row, self._field)

    def create_container(self, show_title: bool = True) -> QWidget:
        """Return a widget that holds this field above its error label, and below its title if `show_title` is True."""
        container, self._error_label = QWidget(), ErrorLabel(self)
        title = [create_label(self.accessibleName(), "strong")] if show_title else []
        container.setLayout(create_column(*title, self, self._error_label, gap=4))
        return container

    def refresh(self) -> None:
        if self.text() != (text := self._session.get_text(self._field, self._row)):
            self.setText(text)
        if self._error_label:
            self._error_label.show_error(self.error_message)
        self.setAccessibleDescription(self.error_message)

    @property
    def _row(self) -> int:
        return self._session.row if self._fixed_row is None else self._fixed_row

    def _on_text_edited(self, text: str) -> None:
        self._session.set_text(self._field, self._row, text)


class DetailPicker(QWidget):
    """Picker of a room's features or a character's traits, by chips or by typing. Typed words apply immediately.

    Words are compared by `get_word_key`, so synonyms share a chip.
    """

    PART: ClassVar[EditorPart]

    def __init__(
        self, session: HouseEditSession, name: str, default_words: Iterable[str], use_tiles: bool = False
    ) -> None:
        super().__init__()
        self._session = session
        self._default_words = {self.get_word_key(candidate): candidate for candidate in default_words}
        self._words_by_key: dict[str, str] = {}  # Unchecked words remain, so that the chips keep their order.
        self._typed_words: tuple[str, ...] = ()  # Words that the text field has added.
        self._last_typed_state: tuple[int, tuple[str, ...]] | None = None  # The row and its words after the last edit.
        self._chips = ChipListView(name, tiles=use_tiles)
        self._chips.picked.connect(self._toggle_chip)
        placeholder = translate("BooEditor", "Type something else")
        self._field = EditorLineEdit(session, placeholder, placeholder)
        self._field.textEdited.connect(self._on_text_edited)
        self._field.entered.connect(self._end_typing)
        self._field.editingFinished.connect(self._end_typing)
        self._error_label = ErrorLabel(self._field)
        input_widgets = (self._field, self._error_label)
        # Tiles take so much height that a field below them would be scrolled out of view.
        self.setLayout(
            create_column(*((*input_widgets, self._chips) if use_tiles else (self._chips, *input_widgets)), gap=4)
        )
        # Words that the house already uses come first, for reuse in other rooms. The order is then fixed.
        used_words = self._get_used_words()
        self._words_by_key = used_words | self._default_words | used_words

    def get_words_by_row(self) -> list[tuple[str, ...]]:
        """Return the words of every room or character, indexed by row."""
        raise NotImplementedError

    def with_words(self, words: tuple[str, ...]) -> Draft:
        """Return a copy of the draft with `words` in the selected row."""
        raise NotImplementedError

    def get_word_key(self, word: str) -> str:
        """Return the key by which `word` is compared with other words."""
        raise NotImplementedError

    def create_chip(self, word: str) -> Chip:
        raise NotImplementedError

    def get_canonical_spelling(self, typed_word: str) -> str:
        """Return the house's existing word with the same key as `typed_word`, or `typed_word` if there is none."""
        return self._get_used_words().get(self.get_word_key(typed_word), typed_word)

    def refresh(self) -> None:
        # The selected row changed, or an edit was undone.
        if self._last_typed_state != (self._session.row, self._checked_words):
            self._clear_field()
        self._words_by_key |= self._get_used_words()
        checked_keys = set(map(self.get_word_key, self._checked_words))
        self._chips.set_chips(
            [self.create_chip(word)._replace(checked=key in checked_keys) for key, word in self._words_by_key.items()]
        )

    @property
    def _checked_words(self) -> tuple[str, ...]:
        return self.get_words_by_row()[self._session.row]

    def _get_used_words(self) -> dict[str, str]:
        """Return the draft's words by key, excluding those that are still being typed."""
        used_words: dict[str, str] = {}
        for row, words in enumerate(self.get_words_by_row()):
            for word in words:
                if not (self._last_typed_state and row == self._last_typed_state[0] and word in self._typed_words):
                    used_words.setdefault(self.get_word_key(word), word)
        return used_words

    def _clear_field(self) -> None:
        self._typed_words, self._last_typed_state = (), None
        self._field.clear()
        self._error_label.show_error("")

    def _end_typing(self) -> None:
        self._clear_field()
        if self._session.selection.part is self.PART:
            self.refresh()

    def _toggle_chip(self, index: int) -> None:
        key, word = list(self._words_by_key.items())[index]
        other_words = tuple(candidate for candidate in self._checked_words if self.get_word_key(candidate) != key)
        words = (*other_words, word) if other_words == self._checked_words else other_words
        if self._validate_word_count(words):
            self._session.apply_change(self.with_words(words))

    def _on_text_edited(self, text: str) -> None:
        existing_words = tuple(candidate for candidate in self._checked_words if candidate not in self._typed_words)
        used_keys, typed_words = set(map(self.get_word_key, existing_words)), []
        for candidate in normalize_details(candidate[:MAX_NAME_LENGTH] for candidate in re.split("[,，、]", text)):
            if self.get_word_key(candidate) not in used_keys:
                used_keys.add(self.get_word_key(candidate))
                typed_words.append(self.get_canonical_spelling(candidate))
        if self._validate_word_count(words := (*existing_words, *typed_words)):
            self._typed_words, self._last_typed_state = tuple(typed_words), (self._session.row, words)
            self._session.apply_change(self.with_words(words), merge_key=type(self))

    def _validate_word_count(self, words: Sequence[str]) -> bool:
        """Return whether the number of `words` is within the limit, and show or clear the error message."""
        #: Of the things in a room, or of what a character wears.
        limit_message = translate("BooEditor", "Only {most} fit. Untick one first.").format(most=MAX_DETAILS)
        self._error_label.show_error(limit_message if len(words) > MAX_DETAILS else "")
        return len(words) <= MAX_DETAILS
