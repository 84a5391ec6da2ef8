"""Notebook panel of the hunt screen: the question editor, the entry list and the entry toolbar."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QWidget

from ....games.boo_who.notebook.commands import (
    AddEntry,
    AskQuestion,
    BelieveEntry,
    EditEntry,
    RemoveEntry,
    is_contradictory,
)
from ....games.boo_who.questions import MAX_ENTRIES, AnswerFollowUp, Entry, Question
from ....games.boo_who.view import CardKind, PublicView
from ...shared import sprites, theme
from ...shared.fitted_label import FittedLabel
from ...shared.focus import controls
from ...shared.input import keys
from ...shared.text import announce, escape_mnemonics, escape_tooltip, translate
from ...shared.widgets import STRETCH, create_button, create_column, create_row
from ..cards.floor_plan import PlanLabel
from ..requests import CommandSender
from ..screen import set_role
from ..strings import get_answer_signals
from .clue_cards import ClueCards
from .draft import QuestionDraft
from .entry_list import EntryItem, EntryListView, create_entry_items
from .question_editor import QuestionEditor, create_sprite_button
from .sentences import describe_conflict, describe_rejected_belief, get_house_keywords

_MIN_LABELED_WIDTH_EM = 31


def get_notebook_shortcuts() -> list[tuple[str, str]]:
    """Return the notebook's (keys, description) pairs for the shortcuts dialog."""
    return [
        ("1 … 5", translate("BooKeys", "Ask a character")),
        ("A … Z", translate("BooKeys", "In a question: type a word’s first letters")),
        ("1  2", translate("BooKeys", "After Enter: note one knock, or two")),
        ("6 … 0", translate("BooKeys", "In a question to the computer: pick a year")),
        ("C  R", translate("BooKeys", "Note a coin or a scratch")),
        ("A", get_answer_signals()[-1].meaning),
        ("B", translate("BooKeys", "Believe or doubt the answer")),
        ("E", translate("BooNotebook", "Change this answer")),
    ]


class NotebookPanel(QFrame):
    """Notebook panel. While a question is open, a click in `clue_cards` selects a card instead of marking it.

    The screen forwards each new view to `show_view` and each key event to `handle_key`. `is_judged` is false with the
    printed card, where the app does not know the answer. With `read_only`, only the entry list is shown.
    """

    def __init__(
        self,
        view: PublicView,
        send_command: CommandSender,
        clue_cards: ClueCards,
        has_computer_ghosts: bool = False,
        is_judged: bool = True,
        read_only: bool = False,
    ) -> None:
        super().__init__()
        self._view = view
        self._send_command = send_command
        self._clue_cards = clue_cards
        self._edited_item: EntryItem | None = None
        self._draft = QuestionDraft()
        self._read_only = read_only
        self._rejected_belief_index: int | None = None  # Index of the entry whose Believe request was just rejected.
        self._placeholder_text = ""
        if has_computer_ghosts:
            self._prompt = translate("BooNotebook", "Who do you ask?")
        else:
            self._prompt = translate("BooNotebook", "Who did you ask?")
            if is_judged and not read_only:
                self._placeholder_text = translate("BooNotebook", "Afterwards, see every lie.")
        self.heading_label = FittedLabel(scale=1, lines=1.42, align=Qt.AlignmentFlag.AlignLeft)
        self.question_editor = QuestionEditor(view, has_computer_ghosts)
        self.entry_list = EntryListView(self._placeholder_text)
        self.entry_toolbar = EntryToolbar(send_command, has_computer_ghosts)
        self.setProperty("role", "panel")
        layout = create_column(
            self.heading_label, self.question_editor, self.entry_list, self.entry_toolbar, gap=3, margin=7
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.heading_label.setHidden(read_only)
        self.question_editor.setHidden(read_only)
        self.question_editor.question_changed.connect(self._sync_widgets)
        self.question_editor.answer_entered.connect(self._record_answer)
        self.question_editor.question_submitted.connect(self._ask_question)
        self.entry_list.highlight_changed.connect(self._sync_widgets)
        self.entry_list.row_button_clicked.connect(self._toggle_belief)
        self.entry_toolbar.believe_button.clicked.connect(self._toggle_belief)
        self.entry_toolbar.doubt_button.clicked.connect(self._toggle_belief)
        self.entry_toolbar.edit_requested.connect(self._edit_entry)
        self.entry_toolbar.repeat_requested.connect(self._repeat_question)
        clue_cards.card_selected.connect(self.question_editor.toggle_card)
        clue_cards.house_view.label_picked.connect(self._on_plan_label_clicked)
        for card_view in clue_cards.card_views.values():
            card_view.installEventFilter(self.question_editor)
        self._update_entry_list(len(view.notes.entries) - 1)

    def attach_draft(self, draft: QuestionDraft) -> None:
        """Restore the state in `draft`, if it belongs to the current view, and keep `draft` updated."""
        self._draft = draft
        if draft.view != self._view:
            return
        if draft.removed_item and not draft.question:
            self.entry_toolbar.removed_item = draft.removed_item
            self._update_entry_list(None)
        elif draft.question:
            if draft.edited_index is not None:
                self._edited_item = self.entry_list.entry_model.items[draft.edited_index]
            self.question_editor.open_question(draft.question)

    def set_tab_order(self, *leading_widgets: QWidget) -> None:
        """Set the tab order, with the card views directly after the keywords. Call after the screen's layout is
        built.
        """
        card_views = (self._clue_cards.card_views[kind] for kind in (CardKind.ROOM, CardKind.CHARACTER, CardKind.YEAR))
        tab_stops = (
            *leading_widgets,
            *self.question_editor.tab_stops_before_cards,
            *card_views,
            *self.question_editor.tab_stops_after_cards,
            self.entry_list,
        )
        attached_widgets = (
            widget for widget in (*tab_stops, *self.entry_toolbar.findChildren(QAbstractButton)) if widget.parent()
        )
        for previous_widget, next_widget in pairwise(attached_widgets):
            QWidget.setTabOrder(previous_widget, next_widget)

    def show_view(self, view: PublicView) -> None:
        previous_entries, new_entries, self._view = self._view.notes.entries, view.notes.entries, view
        current_item = self.entry_list.current_item
        if len(new_entries) > len(previous_entries):
            self._update_entry_list(
                next(
                    (
                        index
                        for index, previous_entry in enumerate(previous_entries)
                        if previous_entry != new_entries[index]
                    ),
                    len(previous_entries),
                )
            )
        else:
            self._update_entry_list(
                current_item.entry_index if current_item and len(new_entries) == len(previous_entries) else None
            )
        if self._edited_item and len(new_entries) != len(previous_entries):  # The other display changed the entries.
            self.question_editor.close_question()

    def handle_key(self, event: QKeyEvent) -> bool:
        if self._read_only:
            return False
        # Enter moves to the toolbar, because Down would first change the current entry.
        if (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and self.entry_list.hasFocus()
            and self.entry_toolbar.isVisible()
            and (buttons := controls.list_buttons(self.entry_toolbar))
        ):
            buttons[-1].setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return self.question_editor.handle_key(event) or (
            not self.question_editor.question and self.entry_toolbar.handle_key(event)
        )

    def set_suggestion(self, question: Question | None, entry_index: int | None) -> None:
        """Highlight the lesson's next action: the controls that form `question`, or the Believe button of
        `entry_index`.
        """
        self.entry_toolbar.suggested_index = entry_index
        if entry_index is not None:
            self._update_entry_list(entry_index)
        self.question_editor.set_suggested_question(question)

    def disable_questions(self, reason: str) -> None:
        """Disable the question editor and show `reason` as the heading."""
        if self.question_editor.isEnabled():
            self._prompt, self.entry_toolbar.can_ask = reason, False
            self.question_editor.close_question()
            self.entry_list.setFocus()
            self.question_editor.setEnabled(False)
            self._sync_widgets()

    def _update_entry_list(self, current_row: int | None) -> None:
        items = create_entry_items(self._view, not self._read_only, self.entry_list.entry_model.items)
        self.entry_list.set_items(items, current_row)

    def _sync_widgets(self) -> None:
        question, current_item, highlighted_item = (
            self.question_editor.question,
            self.entry_list.current_item,
            self.entry_list.highlighted_item,
        )
        if question is None:
            self._edited_item = None
        self._draft.view, self._draft.question = self._view, question
        self._draft.edited_index = self._edited_item.entry_index if self._edited_item else None
        if question or not current_item or current_item.entry_index != self._rejected_belief_index:
            self._rejected_belief_index = None
        warning = "" if question or not current_item else self._get_warning_text(current_item)
        self.heading_label.set_text(warning or self._get_heading_text(), theme.get_colors().danger if warning else "")
        self._clue_cards.set_selection_mode(question is not None)
        self._clue_cards.highlight_question(question or (highlighted_item.entry.question if highlighted_item else None))
        self.entry_list.placeholder_text = "" if question else self._placeholder_text
        self.entry_list.set_row_reserved(question is None)
        self.entry_toolbar.show_item(current_item)
        self._draft.removed_item = self.entry_toolbar.removed_item
        self.entry_toolbar.setVisible(question is None and not self._read_only)

    def _get_heading_text(self) -> str:
        if self._edited_item:
            return translate("BooNotebook", "Change answer {number}").format(number=self._edited_item.entry_index + 1)
        if len(self._view.notes.entries) >= MAX_ENTRIES:
            return translate("BooNotebook", "The notebook is full. Remove an answer first.")
        return self._prompt

    def _get_warning_text(self, item: EntryItem) -> str:
        notes = self._view.notes
        if item.entry_index >= len(notes.entries):  # The entry was removed and the list is not updated yet.
            return ""
        if item.entry_index == self._rejected_belief_index and is_contradictory(notes, item.entry_index):
            return describe_rejected_belief(notes.entries, item.conflicts)
        return describe_conflict(notes.entries, item.entry_index, item.conflicts) if item.conflicts else ""

    def _toggle_belief(self) -> None:
        item = self.entry_list.current_item
        if not item or not item.can_believe or self._read_only:
            return
        if not item.entry.crossed and is_contradictory(self._view.notes, item.entry_index):
            self.question_editor.close_question()
            self._rejected_belief_index = item.entry_index
            self._sync_widgets()
            announce(self, self.heading_label.accessibleName(), urgent=True)
        else:
            self._send_command(BelieveEntry(item.entry_index, not item.entry.crossed))

    def _on_plan_label_clicked(self, plan_label: PlanLabel) -> None:
        for keyword in get_house_keywords(self._view.house):
            if (keyword.kind, keyword.text, keyword.cards) == (CardKind.ROOM, plan_label.name, plan_label.rooms):
                self.question_editor.toggle_keyword(keyword)
                return

    def _edit_entry(self, item: EntryItem) -> None:
        self._edited_item = item
        self.question_editor.open_question(item.entry.question)

    def _record_answer(self, question: Question, is_yes: bool) -> None:
        if edited_item := self._edited_item:
            self._send_command(EditEntry(edited_item.entry_index, Entry(question, is_yes, edited_item.entry.after)))
        else:
            self._send_command(AddEntry(Entry(question, is_yes)))
        if item := self.entry_list.current_item:
            announce(self, item.get_accessible_text())

    def _repeat_question(self, question: Question) -> None:
        if self.entry_toolbar.repeat_button.hasFocus():  # The button is about to be hidden.
            self.entry_list.setFocus()
        self._ask_question(question)

    def _ask_question(self, question: Question) -> None:
        self._send_command(AskQuestion(question))


class EntryToolbar(QWidget):
    """Actions for the current entry. Answers of computer ghosts can be believed but not edited."""

    edit_requested = Signal(object)  # Argument: the EntryItem.
    repeat_requested = Signal(object)  # Argument: the Question.

    def __init__(self, send_command: CommandSender, has_computer_ghosts: bool) -> None:
        super().__init__()
        self.can_ask = has_computer_ghosts
        self.suggested_index: int | None = None  # Index of the entry that the lesson asks the user to believe.
        self._send_command = send_command
        self._item: EntryItem | None = None
        self.removed_item: EntryItem | None = None
        _, _, coin_signal, scratch_signal = get_answer_signals()
        self.believe_button = create_button("", icon="believe")
        # A separate button, because the input filter drops a slow second click only if the first click's button is
        # hidden.
        #: A button: stop believing this answer. Keep it short.
        self.doubt_button = create_button(translate("BooNotebook", "Doubt it"), icon="doubt")
        hint = translate("BooNotebook", "Cross off what this rules out")
        self.believe_button.setToolTip(escape_tooltip(hint))
        self.believe_button.setAccessibleDescription(hint)
        follow_up_labels = {
            AnswerFollowUp.COIN: (translate("BooNotebook", "A coin followed"), coin_signal.sprite_name),
            AnswerFollowUp.SCRATCH: (translate("BooNotebook", "A scratch followed"), scratch_signal.sprite_name),
        }
        self._follow_up_buttons = {
            follow_up: self._create_follow_up_button(follow_up, *follow_up_labels[follow_up])
            for follow_up in follow_up_labels
        }
        edit_button = create_button(translate("BooNotebook", "Change this answer"), self._request_edit, "icon", "edit")
        remove_button = create_button(translate("BooNotebook", "Remove this answer"), self._remove_entry, "icon", "bin")
        #: A button: restore a game, a note or a saved copy. Nothing may agree with "it".
        self._restore_button = create_button(translate("Common", "Bring it back"), self._restore_entry, "", "undo")
        self.repeat_button = create_button(scratch_signal.meaning, self._request_repeat, "", "undo")
        editing_buttons = {
            "c": self._follow_up_buttons[AnswerFollowUp.COIN],
            "r": self._follow_up_buttons[AnswerFollowUp.SCRATCH],
            "e": edit_button,
            "del": remove_button,
        }
        self._buttons_by_key = {"b": self.believe_button} | ({} if has_computer_ghosts else editing_buttons)
        self.setLayout(
            create_row(
                self._restore_button,
                *editing_buttons.values(),
                STRETCH,
                self.repeat_button,
                self.believe_button,
                self.doubt_button,
                gap=2,
            )
        )
        for tool_button in editing_buttons.values():
            tool_button.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_item(None)

    def show_item(self, item: EntryItem | None) -> None:
        """Update the buttons for `item`. After a removal, the restore button is visible while `item` is None."""
        self._item, self.removed_item = item, None if item else self.removed_item
        self._restore_button.setVisible(self.removed_item is not None)
        for tool_button in self._buttons_by_key.values():
            if tool_button is not self.believe_button:
                tool_button.setVisible(item is not None)
        can_repeat = self.can_ask and item is not None and item.entry.after is AnswerFollowUp.SCRATCH
        self.repeat_button.setVisible(can_repeat)
        is_believed = item is not None and bool(item.entry.crossed)
        active_button, inactive_button = (
            (self.doubt_button, self.believe_button) if is_believed else (self.believe_button, self.doubt_button)
        )
        active_button.setVisible(item is not None and not can_repeat)
        if inactive_button.hasFocus():
            active_button.setFocus()
        inactive_button.hide()
        if item:
            for follow_up, tool_button in self._follow_up_buttons.items():
                tool_button.setChecked(item.entry.after is follow_up)
            if item.entry.after is AnswerFollowUp.COIN:
                #: A button: take this answer as a lie, since a coin followed it. Keep it short.
                text = translate("BooNotebook", "Believe the coin")
            else:
                #: A button: take this answer as true, and cross cards off. Keep it short.
                text = translate("BooNotebook", "Believe it")
            self.believe_button.setText(escape_mnemonics(text))
            is_primary = item.entry_index == self.suggested_index and not item.entry.crossed
            set_role(self.believe_button, "primary" if is_primary else "")
            self.believe_button.setIcon(sprites.create_icon("believe", theme.INK if is_primary else None))
            self.believe_button.setEnabled(item.can_believe)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Show the text of the coin and scratch buttons only if the toolbar is wide enough."""
        has_label_space = self.width() > self.font().pixelSize() * _MIN_LABELED_WIDTH_EM
        #: Short labels for two buttons, which note that a coin or scratching followed an answer.
        coin_text, scratch_text = translate("BooNotebook", "Coin"), translate("BooNotebook", "Scratch")
        self._follow_up_buttons[AnswerFollowUp.COIN].setText(escape_mnemonics(coin_text) if has_label_space else "")
        self._follow_up_buttons[AnswerFollowUp.SCRATCH].setText(
            escape_mnemonics(scratch_text) if has_label_space else ""
        )

    def handle_key(self, event: QKeyEvent) -> bool:
        if keys.get_command_character(event) == "a" and self.repeat_button.isVisible():
            self.repeat_button.click()
            return True
        target_button = self._buttons_by_key.get(
            "del" if keys.is_delete_key(event) else keys.get_command_character(event)
        )
        if target_button and self._item:
            target_button.click()
        return target_button is not None

    def _create_follow_up_button(self, follow_up: AnswerFollowUp, name: str, sprite_name: str) -> QAbstractButton:
        follow_up_button = create_sprite_button("", sprite_name, partial(self._toggle_follow_up, follow_up))
        follow_up_button.setAccessibleName(name)
        follow_up_button.setToolTip(escape_tooltip(name))
        follow_up_button.setCheckable(True)
        return follow_up_button

    def _request_repeat(self) -> None:
        if self._item:
            self.repeat_requested.emit(self._item.entry.question)

    def _toggle_follow_up(self, follow_up: AnswerFollowUp) -> None:
        if item := self._item:
            new_follow_up = AnswerFollowUp.NOTHING if item.entry.after is follow_up else follow_up
            self._send_command(EditEntry(item.entry_index, replace(item.entry, after=new_follow_up)))

    def _request_edit(self) -> None:
        self.edit_requested.emit(self._item)

    def _remove_entry(self) -> None:
        if item := self._item:
            self.removed_item = item
            self._send_command(RemoveEntry(item.entry_index))
            self._restore_button.setFocus()

    def _restore_entry(self) -> None:
        if item := self.removed_item:
            self._send_command(AddEntry(item.entry, item.entry_index))
            if item.entry.crossed:
                self._send_command(BelieveEntry(item.entry_index))
