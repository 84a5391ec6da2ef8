"""Editor for one question: the addressed character, the cards that it is about, and the answer."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from ....games.boo_who.notebook.keywords import Keyword, find_keyword
from ....games.boo_who.questions import MAX_TEXT_LENGTH, Question
from ....games.boo_who.view import CardKind, PublicView
from ....games.names import sanitize_name
from ...shared import sprites, theme
from ...shared.chips import Chip, ChipListView
from ...shared.fitted_label import FittedLabel
from ...shared.focus.controls import ARROW_KEYS
from ...shared.input import debounce_exemptions, keys
from ...shared.painting import draw_rounded_rect, mirror_painter
from ...shared.text import announce, escape_tooltip, translate
from ...shared.text_layout import draw_fitted_text
from ...shared.widgets import Button, create_button, create_column, create_row
from ..cards import faces
from ..cards.house_text import get_translated_characters, translate_house_text
from ..strings import get_answer_signals
from .sentences import format_question, get_house_keywords, get_keyword_sprite

_CHARACTER_KEYS = ("1", "2", "3", "4", "5")
_YEAR_KEYS = ("6", "7", "8", "9", "0")
_KNOCK_KEYS = ("1", "2")


class QuestionEditor(QWidget):
    """Question editor. With computer ghosts it has an Ask button; with human ghosts, NO and YES buttons and a text
    field.

    While the text field is visible it receives all letters and digits. Typing a card's name or a keyword selects its
    cards; other input is stored as free text. Enter or a click on a card hides the field and shows the question.
    """

    question_changed = Signal()
    answer_entered = Signal(object, bool)  # Arguments: the Question, and whether the answer was yes.
    question_submitted = Signal(object)  # Argument: the Question.

    def __init__(self, view: PublicView, has_computer_ghosts: bool) -> None:
        super().__init__()
        self.question: Question | None = None
        self._view = view
        self._has_computer_ghosts = has_computer_ghosts
        self._keywords = get_house_keywords(view.house)
        self._matcher = _TypeAheadMatcher(view)
        self._suggested_question: Question | None = None
        self._last_submitted_question: Question | None = None
        self._previous_focus_widget: QWidget | None = None
        self._has_cursor_moved = False  # In the keywords or the cards, since the question last changed.
        self.character_buttons = [
            _CharacterButton(face, shortcut_number)
            for shortcut_number, face in enumerate(faces.create_unmarked_faces(view, CardKind.CHARACTER), 1)
        ]
        for character, character_button in enumerate(self.character_buttons):
            character_button.clicked.connect(partial(self.select_addressee, character))
        self._sentence_label = FittedLabel(scale=1.25, lines=1.8, align=Qt.AlignmentFlag.AlignLeft, bold=False)
        self._sentence_label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = self._sentence_label.sizePolicy()
        policy.setVerticalPolicy(QSizePolicy.Policy.Maximum)
        two_line_height = theme.get_metrics().min_font_pixels * 2.35
        self._sentence_label.setMinimumHeight(round(max(theme.get_font_pixels() * 1.6, two_line_height)))
        policy.setRetainSizeWhenHidden(True)  # Keeps the chips from moving while the text field replaces the label.
        self._sentence_label.setSizePolicy(policy)
        self._text_field = QLineEdit(maxLength=MAX_TEXT_LENGTH)
        #: In an empty text field. Keep it short.
        self._text_field.setPlaceholderText(translate("BooNotebook", "Pick a card, or type"))
        self._text_field.setAccessibleName(translate("BooNotebook", "Your question"))
        self._text_field.textEdited.connect(self._parse_text_field)
        self.keyword_chips = ChipListView(translate("BooNotebook", "Words"), max_lines=4)
        self.keyword_chips.picked.connect(lambda index: self.toggle_keyword(self._keywords[index]))
        self.keyword_chips.installEventFilter(self)
        if has_computer_ghosts:
            #: A button that puts the question to a ghost.
            self._submit_buttons = [create_button(translate("BooNotebook", "Ask"), self._submit_question, "primary")]
        else:
            self._submit_buttons = [
                create_sprite_button(
                    ghost_signal.meaning, ghost_signal.sprite_name, partial(self._submit_answer, is_yes)
                )
                for is_yes, ghost_signal in zip((False, True), get_answer_signals(), strict=False)
            ]
        for submit_button in self._submit_buttons:
            submit_button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        cancel_button = create_button(translate("Dialogs", "Cancel"), self.close_question, "quiet")
        # The tab order visits the card views between these two lists.
        self.tab_stops_before_cards: list[QWidget] = [
            *self.character_buttons,
            self._sentence_label,
            self._text_field,
            self.keyword_chips,
        ]
        self.tab_stops_after_cards: list[QWidget] = [cancel_button, *self._submit_buttons]
        overlay_grid = QGridLayout()
        overlay_grid.addWidget(self._sentence_label, 0, 0)
        overlay_grid.addWidget(self._text_field, 0, 0, Qt.AlignmentFlag.AlignVCenter)
        self._draft_widget = QWidget()
        self._draft_widget.setLayout(
            create_column(overlay_grid, self.keyword_chips, create_row(cancel_button, *self._submit_buttons), gap=4)
        )
        self.setLayout(create_column(create_row(*self.character_buttons, gap=3), self._draft_widget, gap=5))
        self._text_field.hide()
        self._set_question(None)

    def select_addressee(self, character: int) -> None:
        """Open a question to `character`, or readdress the open question to it."""
        if self.question is None:
            self.open_question(Question(character))
        else:
            self._set_question(replace(self.question, asked=character), self._is_typing)
            self.input_widget.setFocus()
            announce(self, self._sentence_label.accessibleName())

    def open_question(self, question: Question) -> None:
        self._previous_focus_widget = self._previous_focus_widget if self.question else self.window().focusWidget()
        self._text_field.setText("" if question.cards else question.text)
        self._set_question(question, is_typing=not question.cards and not self._has_computer_ghosts)
        self.input_widget.setFocus()

    def close_question(self) -> None:
        if self.question:
            (self._previous_focus_widget or self.character_buttons[self.question.asked]).setFocus()
            self._set_question(None)

    def set_suggested_question(self, question: Question | None) -> None:
        """Outline the character button and the keyword that form `question`. None clears the outlines."""
        self._suggested_question = question
        self._set_question(self.question, self._is_typing)

    def toggle_card(self, kind: CardKind, card: int) -> None:
        if self.question:
            self._apply_selection(self.question.with_card_toggled(kind, card))

    def toggle_keyword(self, keyword: Keyword) -> None:
        if self.question:
            keyword_question = keyword.to_question(self.question.asked)
            self._apply_selection(
                Question(keyword_question.asked)
                if keyword_question == self.question and not self._is_typing
                else keyword_question
            )

    def handle_key(self, event: QKeyEvent) -> bool:
        """Handle `event` regardless of which widget has the focus. Return whether it was consumed."""
        if self.question is None:
            if keys.get_command_character(event) not in _CHARACTER_KEYS or not self.isEnabled():
                return False
            self.select_addressee(_CHARACTER_KEYS.index(keys.get_command_character(event)))
            return True
        if event.key() in ARROW_KEYS:
            return False
        if event.key() == Qt.Key.Key_Escape:
            self.close_question()
            return True
        handler = (
            self._handle_key_with_computer_ghosts if self._has_computer_ghosts else self._handle_key_with_human_ghosts
        )
        return handler(event, self.question)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On Down at the edge of the keywords, focus the first submit button, even if Cancel is nearer."""
        if event.key() == Qt.Key.Key_Down and self.keyword_chips.hasFocus() and self._submit_buttons[0].isEnabled():
            self._submit_buttons[0].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Intercept key presses of the chip and card views, which would otherwise consume Enter and some letters."""
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() == Qt.FocusReason.TabFocusReason:
            self._has_cursor_moved = True
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or self.question is None:
            return False
        if event.key() in ARROW_KEYS:
            self._has_cursor_moved = True
            return False
        # After a cursor movement, the view handles Enter by toggling its current card or keyword.
        return not (_is_enter_key(event) and self._has_cursor_moved) and self.handle_key(event)

    @property
    def input_widget(self) -> QWidget:
        """The widget that has the focus when a question opens."""
        if self._has_computer_ghosts:
            return self.keyword_chips
        return self._text_field if self._is_typing else self._sentence_label

    @property
    def _is_typing(self) -> bool:
        return not self._text_field.isHidden()

    def _handle_key_with_computer_ghosts(self, event: QKeyEvent, question: Question) -> bool:
        letter = keys.get_command_character(event)
        if _is_enter_key(event) and question.cards:
            self._submit_question()
        elif _is_enter_key(event):
            # By default Enter selects the current keyword. Consume it if that would repeat the last question.
            index = self.keyword_chips.currentIndex().row()
            is_repeat = (
                index >= 0 and self._keywords[index].to_question(question.asked) == self._last_submitted_question
            )
            return is_repeat and self.keyword_chips.hasFocus()
        elif letter in _CHARACTER_KEYS:
            self.select_addressee(_CHARACTER_KEYS.index(letter))
        elif letter in _YEAR_KEYS:
            self.toggle_card(CardKind.YEAR, _YEAR_KEYS.index(letter))
        elif letter.isalpha() or keys.is_letter_input(event):
            self._apply_selection(
                self._matcher.match_next_letter(question, event.text() if event.text().isalpha() else letter)
            )
        else:
            return False
        return True

    def _handle_key_with_human_ghosts(self, event: QKeyEvent, question: Question) -> bool:
        letter = keys.get_command_character(event)
        if _is_enter_key(event):
            if not question.cards and self.window().focusWidget() not in (self._text_field, self._sentence_label):
                return False  # The focused view then selects its current card or keyword.
            self._set_question(question)  # Enter does not specify an answer, so it only ends the text input.
            self._sentence_label.setFocus()
        elif letter in _KNOCK_KEYS and not self._is_typing:
            self._submit_answer(letter == "2")
        elif debounce_exemptions.is_editing_key(self._text_field, event) and letter != " ":
            if question.cards and not self._is_typing:
                self._text_field.clear()
            self._parse_text_field()
            self._text_field.setFocus()
            self._text_field.keyPressEvent(event)
        else:
            return False
        return True

    def _parse_text_field(self) -> None:
        if previous_question := self.question:
            text = sanitize_name(self._text_field.text())[:MAX_TEXT_LENGTH]
            question = self._matcher.match_text(text, previous_question.asked) or Question(
                previous_question.asked, text=text
            )
            self._set_question(question, is_typing=True)
            if question.cards and question != previous_question:
                announce(self, self._sentence_label.accessibleName())

    def _apply_selection(self, question: Question) -> None:
        """Show `question`. If it has no cards and the ghosts are human, restore the text field with its free text."""
        had_focus = self.window().focusWidget() in (self._text_field, self._sentence_label)
        self._set_question(question)
        if not question.cards and not self._has_computer_ghosts:
            if self._matcher.match_text(self._text_field.text(), question.asked):
                self._text_field.clear()
            self._parse_text_field()
        if had_focus:
            self.input_widget.setFocus()
        announce(self, self._sentence_label.accessibleName())

    def _submit_question(self) -> None:
        if (question := self.question) and question.cards:
            self._last_submitted_question = question
            self.close_question()
            self.question_submitted.emit(question)

    def _submit_answer(self, is_yes: bool) -> None:
        if self.question:
            self.answer_entered.emit(self.question, is_yes)
            self.close_question()

    def _set_question(self, question: Question | None, is_typing: bool = False) -> None:
        self.question, suggested_question = question, self._suggested_question
        self._has_cursor_moved = False
        debounce_exemptions.set_letter_repeat_enabled(self, question is not None)
        for character, character_button in enumerate(self.character_buttons):
            character_button.setChecked(question is not None and question.asked == character)
            character_button.is_suggested = (
                suggested_question is not None
                and suggested_question.asked == character
                and not character_button.isChecked()
            )
            character_button.update()
        if question:
            can_submit = bool(question.cards) or not self._has_computer_ghosts
            text = (
                format_question(self._view, question)
                if can_submit
                else translate("BooNotebook", "Pick a card or a word.")
            )
            self._sentence_label.set_text(text)
            self._sentence_label.setVisible(not is_typing)
            self._text_field.setVisible(is_typing)
            self._update_chips(
                find_keyword(question, self._keywords),
                find_keyword(suggested_question, self._keywords) if suggested_question else None,
            )
            self.keyword_chips.setAccessibleDescription(text)
            self._submit_buttons[0].setEnabled(can_submit)
        self._draft_widget.setVisible(question is not None)
        self.question_changed.emit()

    def _update_chips(self, selected_keyword: Keyword | None, suggested_keyword: Keyword | None) -> None:
        house = self._view.house
        self.keyword_chips.set_chips(
            [
                Chip(
                    translate_house_text(keyword.text, house),
                    get_keyword_sprite(keyword),
                    keyword == selected_keyword,
                    keyword == suggested_keyword,
                )
                for keyword in self._keywords
            ]
        )
        if current_keyword := selected_keyword or suggested_keyword:
            self.keyword_chips.set_current_row(self._keywords.index(current_keyword))


def _is_enter_key(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _TypeAheadMatcher:
    """Prefix search over the names of keywords, characters and rooms."""

    def __init__(self, view: PublicView) -> None:
        self._years = [str(year) for year in view.years]
        self._candidates = [
            (_normalize_for_search(translate_house_text(keyword.text, view.house)), keyword.to_question(0))
            for keyword in get_house_keywords(view.house)
        ]
        for kind in (CardKind.CHARACTER, CardKind.ROOM):
            indexed_faces = enumerate(faces.create_unmarked_faces(view, kind))
            self._candidates += [
                (_normalize_for_search(face.title), Question(0, kind, (card,))) for card, face in indexed_faces
            ]
        # Also match the English name of a character localized in another script, since it needs no input method.
        for card, (character, localized_character) in enumerate(
            zip(view.house.characters, get_translated_characters(view.house), strict=True)
        ):
            if _normalize_for_search(character.name)[:1] != _normalize_for_search(localized_character.name)[:1]:
                self._candidates.append(
                    (_normalize_for_search(character.name), Question(0, CardKind.CHARACTER, (card,)))
                )
        self._prefix = ""
        self._last_match: Question | None = None

    def match_text(self, text: str, character_index: int) -> Question | None:
        """Return the question to `character_index` that `text` matches, or None.

        `text` may be one or more complete years, a complete name or the prefix of a name.
        """
        tokens = re.findall(r"\w+", unicodedata.normalize("NFKC", text))
        if tokens and {*tokens} <= {*self._years}:
            return Question(
                character_index, CardKind.YEAR, tuple(card for card, year in enumerate(self._years) if year in tokens)
            )
        exact_matches = [
            replace(question, asked=character_index)
            for name, question in self._candidates
            if name and name == _normalize_for_search(text)
        ]
        return next(iter(exact_matches + self._find_by_prefix(_normalize_for_search(text), character_index)), None)

    def match_next_letter(self, question: Question, key: str) -> Question:
        """Return the question selected by typing `key` without a text field.

        Extend the current prefix if that matches; otherwise select the next name that starts with `key`. Return
        `question` if none does.
        """
        letter = _normalize_for_search(key)
        extended_prefix = self._prefix + letter
        if question is self._last_match and (matches := self._find_by_prefix(extended_prefix, question.asked)):
            self._prefix, self._last_match = extended_prefix, matches[0]
        elif matches := self._find_by_prefix(letter, question.asked):
            next_index = matches.index(question) + 1 if question in matches else 0
            self._prefix, self._last_match = letter, matches[next_index % len(matches)]
        else:
            return question
        return self._last_match

    def _find_by_prefix(self, prefix: str, character_index: int) -> list[Question]:
        return [
            replace(candidate, asked=character_index)
            for name, candidate in self._candidates
            if prefix and _has_prefix(name, prefix)
        ]


def _has_prefix(name: str, prefix: str) -> bool:
    """Return whether `name` starts with `prefix`, also with repeated letters in `name` collapsed."""
    return name.startswith(prefix) or "".join(letter for letter, _ in groupby(name)).startswith(prefix)


def _normalize_for_search(text: str) -> str:
    """Return the letters and digits of `text`, casefolded and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def create_sprite_button(text: str, sprite_name: str, on_click: Callable[[], object]) -> Button:
    sprite_button = create_button(text, on_click)
    sprite_button.setIcon(QIcon(sprites.render_pixmap(sprite_name, QSize(96, 96))))
    sprite_button.setStyleSheet(
        f"QPushButton {{ icon-size: {theme.to_pixels(28)}px; padding: {theme.to_pixels(3)}px {theme.to_pixels(6)}px; }}"
    )
    return sprite_button


class _CharacterButton(Button):
    """Button that addresses a character. It is checked while a question to that character is open."""

    def __init__(self, face: faces.CardFace, shortcut_number: int) -> None:
        super().__init__()
        self.is_suggested = False
        self._face = face
        name = translate("BooNotebook", "Ask {name}").format(name=face.title)
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setToolTip(escape_tooltip(f"{name} ({shortcut_number})"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(60, round(self.font().pixelSize() * 3))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colors, rect, font_size = theme.get_colors(), QRectF(self.rect()), self.font().pixelSize()
        text_color = theme.INK if self.isChecked() else colors.text
        # The portrait shrinks before the name does.
        name_width = QFontMetricsF(theme.create_font(font_size, bold=True)).horizontalAdvance(self._face.title)
        free_width = max(rect.width() - name_width - 9, rect.width() * 0.2)
        portrait_rect = QRectF(4, 4, min(rect.height() * 0.7, rect.width() * 0.36, free_width), rect.height() - 8)
        with QPainter(self) as painter:
            mirror_painter(painter, rect)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if self.is_suggested:
                draw_rounded_rect(painter, rect.adjusted(2, 2, -2, -2), theme.to_pixels(9), None, colors.accent, 4)
            sprites.draw_sprite(painter, self._face.art, portrait_rect)
            draw_fitted_text(
                painter, rect.adjusted(portrait_rect.right(), 4, -4, -4), self._face.title, font_size, text_color
            )
