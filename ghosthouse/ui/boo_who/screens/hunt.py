"""Hunt and declaration screens for all modes. The house has the same geometry in both."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QSizePolicy, QWidget

from ....games.boo_who import commands
from ....games.boo_who.commands import SimpleCommand
from ....games.boo_who.view import CardKind, PublicView
from ...shared import sprites, theme
from ...shared.fitted_label import FittedLabel
from ...shared.input import keys
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.text import announce, escape_tooltip, join_sentences, translate
from ...shared.widgets import (
    STRETCH,
    Button,
    create_button,
    create_column,
    create_label,
    create_panel,
    create_row,
)
from .. import strings
from ..answer_cards import ChoiceCards
from ..clock.clock_widgets import ClockPanel, DigitDisplay
from ..notebook.clue_cards import ClueCards
from ..notebook.draft import QuestionDraft
from ..notebook.panel import NotebookPanel
from ..notebook.question_editor import create_sprite_button
from ..requests import CommandSender, DialogRequest, UiCommand
from ..screen import InlineIcon, Screen, set_role
from .top_bar import TopBar

_NARROW_WIDTH_PX = 1100
_NARROW_WIDTH_EM = 52  # In full screen, relative to the minimum font size.
_NOTEBOOK_PANE_TEXT_ROW_COUNT = 7
_MAX_SINGLE_ROW_FONT_PX = 22  # With a larger font, three buttons do not fit in the side pane's width.


class HuntOptions(NamedTuple):
    """Mode-specific configuration of `HuntScreen`."""

    notebook_open: bool = True
    can_peek: bool = False
    is_judged: bool = True  # False with the printed card, where the app does not know the answer.
    question_limit: int | None = None  # Maximum questions to computer ghosts; None with human ghosts.
    question_draft: QuestionDraft | None = None


def create_declare_button(send_command: CommandSender) -> Button:
    return create_button(
        strings.get_declare_text(), partial(send_command, SimpleCommand.BEGIN_DECLARING), "primary", "flag"
    )


class AskerRow(QWidget):
    """Shows whose turn it is to ask, and a button that passes the turn. It is empty with one hunter."""

    def __init__(self, view: PublicView, send_command: CommandSender) -> None:
        super().__init__()
        self._asker_label = FittedLabel(scale=1.3, lines=1)
        if len(view.hunters) > 1:
            pass_turn = partial(send_command, SimpleCommand.NEXT_ASKER)
            next_button = create_button(translate("BooHunt", "Next hunter"), pass_turn, "", "people")
            self.setLayout(create_row(self._asker_label, next_button, gap=4))
        self.show_view(view)

    def show_view(self, view: PublicView) -> None:
        asker_name = strings.format_player_name(view.hunters[view.notes.asker])
        text = translate("BooHunt", "{player} asks").format(player=asker_name)
        if self._asker_label.text() not in ("", text):
            announce(self, text)
        self._asker_label.set_text(text)


class SignalLegend(QFrame):
    """Legend of the four answer signals. With `send_command`, it also has counters for coins and scratches.

    `show_names` adds each signal's name, for players who have not seen the briefing.
    """

    def __init__(
        self,
        row_count: int,
        icon_line_count: float,
        send_command: CommandSender | None = None,
        show_names: bool = False,
    ) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._coin_count_label, self._scratch_count_label = (
            create_label("", "strong", wrap=False, centered=True) for _ in range(2)
        )
        counters: list[QLayout | None] = [None] * 4
        if send_command:
            #: A button that changes the count of thrown coins.
            coin_names = translate("BooHunt", "One coin fewer"), translate("BooHunt", "One coin more")
            scratch_names = translate("BooHunt", "One scratch fewer"), translate("BooHunt", "One scratch more")
            counters[2] = _create_counter(
                self._coin_count_label, coin_names, lambda delta: send_command(commands.AdjustCoinCount(delta))
            )
            counters[3] = _create_counter(
                self._scratch_count_label, scratch_names, lambda delta: send_command(commands.AdjustScratchCount(delta))
            )
        grid, column_count = QGridLayout(self), 4 // row_count
        grid.setContentsMargins(theme.to_pixels(6), theme.to_pixels(3), theme.to_pixels(6), theme.to_pixels(3))
        grid.setSpacing(theme.to_pixels(4))
        for index, (ghost_signal, counter) in enumerate(zip(strings.get_answer_signals(), counters, strict=True)):
            signal_icon = InlineIcon(ghost_signal.sprite_name, icon_line_count)
            signal_icon.setAccessibleName(ghost_signal.name)
            signal_icon.setToolTip(escape_tooltip(ghost_signal.name))
            meaning_label = FittedLabel(
                ghost_signal.meaning,
                max(icon_line_count * 0.55, 1),
                1 if counter or show_names else 2,
                align=Qt.AlignmentFlag.AlignLeft,
            )
            name_label = (
                FittedLabel(ghost_signal.name, 1.1, 1, align=Qt.AlignmentFlag.AlignLeft) if show_names else None
            )
            text_column = create_column(
                STRETCH, *filter(None, [name_label]), meaning_label, *filter(None, [counter]), STRETCH, gap=0
            )
            grid.addLayout(create_row(signal_icon, text_column, gap=6), index // column_count, index % column_count)
            grid.setColumnStretch(index % column_count, 1 if row_count > 1 or show_names else (5, 5, 8, 9)[index])

    def show_view(self, view: PublicView) -> None:
        notes, max_coins = view.notes, len(view.ghosts) - 1
        self._coin_count_label.setText(f"{notes.coins}/{max_coins}")
        self._coin_count_label.setAccessibleName(
            translate("BooHunt", "Coins thrown: {count} of {most}").format(count=notes.coins, most=max_coins)
        )
        self._scratch_count_label.setText(str(notes.scratches))
        self._scratch_count_label.setAccessibleName(
            translate("BooHunt", "Scratches heard: {count}").format(count=notes.scratches)
        )
        for count_label in (self._coin_count_label, self._scratch_count_label):
            count_label.setToolTip(escape_tooltip(count_label.accessibleName()))


def _create_counter(count_label: QWidget, button_names: tuple[str, str], on_change: Callable[[int], None]) -> QLayout:
    decrement_button = create_button(button_names[0], partial(on_change, -1), "icon", "minus")
    increment_button = create_button(button_names[1], partial(on_change, 1), "icon", "plus")
    for step_button in (decrement_button, increment_button):
        step_button.setStyleSheet(
            f"QPushButton {{ icon-size: {theme.to_pixels(16)}px; padding: {theme.to_pixels(4)}px; }}"
        )
    return create_row(mark_repeatable(decrement_button), count_label, mark_repeatable(increment_button), STRETCH, gap=0)


class _HouseSplitScreen(Screen):
    """Two-pane screen: the house, and a side pane with `limit_widget` (countdown or candle) above the subclass's
    items.
    """

    def __init__(
        self,
        name: str,
        view: PublicView,
        send_command: CommandSender,
        top_bar: TopBar | None,
        limit_widget: QWidget | None,
    ) -> None:
        super().__init__(name)
        self._send_command = send_command
        self._limit_widget = limit_widget
        self.clue_cards = ClueCards(self, view, send_command)
        self._clock_panel = limit_widget if isinstance(limit_widget, ClockPanel) else None
        self.digits: DigitDisplay | None = self._clock_panel.digits if self._clock_panel else None
        self._top_bar = top_bar or QWidget()
        if self._clock_panel and top_bar:
            top_bar.add_expanding_widget(self._clock_panel.status_label)
        elif self._clock_panel:  # On the TV the top bar contains only the status.
            self._top_bar.setLayout(create_row(self._clock_panel.status_label, margin=6))
        self._top_bar.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._house_layout = self.clue_cards.build_layout(include_years=True)
        self._side_layout = create_column(self._top_bar, *filter(None, [limit_widget]), gap=5)
        # The panes are positioned manually, so that their widths do not depend on their text.
        self._panes = [QWidget(self), QWidget(self)]
        for pane, layout in zip(self._panes, (self._house_layout, self._side_layout), strict=True):
            pane.setLayout(layout)

    def _add_side_items(self, *items: QWidget | QLayout, stretch_index: int = 0) -> None:
        layout = create_column(*items, gap=5)
        layout.setStretch(stretch_index, 1)
        self._side_layout.addLayout(layout, 1)

    def _get_extra_text_height(self) -> float:
        """Return the height that the side pane's text rows take from the digits."""
        return 0

    def minimumSizeHint(self) -> QSize:
        """With enlarged text, require the height of the side pane, so that the page scrolls instead of clipping it."""
        if theme.get_metrics().text_scale == 1:
            return super().minimumSizeHint()
        side_height = self._side_layout.minimumSize().height() + 2 * theme.to_pixels(8)
        return QSize(0, round(side_height / 0.47) if theme.is_portrait() else side_height)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # In a narrow window there is free space above the house and none in the side pane, so the top bar moves there.
        is_portrait, margin = (
            theme.is_portrait() if theme.get_metrics().text_scale > 1 else self.height() > self.width(),
            theme.to_pixels(8),
        )
        is_narrow = is_portrait or self.width() < max(
            _NARROW_WIDTH_PX, _NARROW_WIDTH_EM * theme.get_metrics().min_font_pixels
        )
        target_layout, other_layout = (
            (self._house_layout, self._side_layout) if is_narrow else (self._side_layout, self._house_layout)
        )
        if target_layout.indexOf(self._top_bar) < 0:
            other_layout.removeWidget(self._top_bar)
            target_layout.insertWidget(0, self._top_bar)
        if self.digits:
            height = self.window().height() * (0.13 if is_portrait else 0.215)
            self.digits.setFixedHeight(round(max(height - self._get_extra_text_height(), self.window().height() * 0.1)))
        elif self._limit_widget:
            self._limit_widget.setFixedHeight(round(min(self.height(), self.window().height()) * 0.22))
        self.clue_cards.set_tall_layout(not is_portrait and self.height() > self.width() * 0.65)
        self.clue_cards.card_views[CardKind.YEAR].setMinimumHeight(round(self.height() * 0.09))
        bounds = self.rect().adjusted(margin, margin, -margin, -margin)
        extra_side_ratio = 0.12 * (theme.get_metrics().text_scale - 1)
        split_position = round(
            bounds.width() * ((0.53 if self.width() < _NARROW_WIDTH_PX else 0.59) - extra_side_ratio)
        )
        pane_rects = (
            bounds.adjusted(0, 0, split_position - bounds.width(), 0),
            bounds.adjusted(split_position + margin, 0, 0, 0),
        )
        if is_portrait:
            house_height = round(bounds.height() * 0.52)
            pane_rects = (
                bounds.adjusted(0, 0, 0, house_height - bounds.height()),
                bounds.adjusted(0, house_height + margin, 0, 0),
            )
        for pane, rect in zip(self._panes, pane_rects, strict=True):
            pane.setGeometry(self.style().visualRect(self.layoutDirection(), bounds, rect))
        for layout in (self._house_layout, self._side_layout):
            layout.activate()  # Otherwise the next frame would use the previous geometry.


class HuntScreen(_HouseSplitScreen):
    def __init__(
        self,
        view: PublicView,
        send_command: CommandSender,
        top_bar: TopBar | None,
        limit_widget: QWidget,
        options: HuntOptions,
    ) -> None:
        super().__init__(translate("BooHunt", "The hunt"), view, send_command, top_bar, limit_widget)
        self._options = options
        self._view = view
        self._asker_row = AskerRow(view, send_command)
        self._marking_hint_label = FittedLabel(scale=1.3, lines=1)
        has_computer_ghosts = options.question_limit is not None
        self.finish_button = create_declare_button(send_command)
        turn_rows = [self._asker_row] if len(view.hunters) > 1 else []
        if options.notebook_open:
            counter_sender = None if has_computer_ghosts else send_command
            self._legend = SignalLegend(row_count=1, icon_line_count=1.5, send_command=counter_sender)
            self._add_side_items(self.notebook, self._legend, *turn_rows, self._create_footer(has_computer_ghosts))
            self.notebook.set_tab_order(*[self.finish_button] * has_computer_ghosts)
            self.notebook.question_editor.question_changed.connect(self._update_primary_button)
        else:
            self._legend = SignalLegend(row_count=2, icon_line_count=3)
            footer = self._create_footer(has_computer_ghosts)
            self._add_side_items(self._legend, self._marking_hint_label, *turn_rows, footer)
        if self._clock_panel and self._clock_panel.controls:
            self.initial_focus_widget = self._clock_panel.controls.toggle_button
        else:
            self.initial_focus_widget = (
                self.finish_button
                if self._is_out_of_questions(view)
                else self.notebook.question_editor.character_buttons[0]
            )
        if options.notebook_open and options.question_draft and top_bar:  # The TV has no top bar and no draft.
            self.notebook.attach_draft(options.question_draft)
            if self.notebook.question_editor.question:
                self.initial_focus_widget = self.notebook.question_editor.input_widget
        self.show_view(view)

    @cached_property
    def notebook(self) -> NotebookPanel:
        """The notebook panel. It is created on first access, which happens only while the notebook is open."""
        has_computer_ghosts = self._options.question_limit is not None
        return NotebookPanel(
            self._view, self._send_command, self.clue_cards, has_computer_ghosts, self._options.is_judged
        )

    def update_initial_focus(self, previous_screen: Screen) -> None:
        """Focus the notebook if it was closed on `previous_screen` and is open on this one."""
        was_closed = isinstance(previous_screen, HuntScreen) and not previous_screen._options.notebook_open
        if was_closed and self._options.notebook_open:
            editor = self.notebook.question_editor
            self.initial_focus_widget = editor.input_widget if editor.question else editor.character_buttons[0]

    def _get_extra_text_height(self) -> float:
        """Return the extra height of the rows around an open notebook in a tall font, such as the Arabic one."""
        extra_line_height = max(self.fontMetrics().height() - 1.6 * self.font().pixelSize(), 0)
        return _NOTEBOOK_PANE_TEXT_ROW_COUNT * extra_line_height if self._options.notebook_open else 0

    def _create_footer(self, has_computer_ghosts: bool) -> QLayout:
        footer, is_notebook_open = create_row(gap=4), self._options.notebook_open
        if not has_computer_ghosts:
            toggle_notebook = partial(
                self._send_command, UiCommand.CLOSE_NOTEBOOK if is_notebook_open else UiCommand.OPEN_NOTEBOOK
            )
            notebook_button = create_button(
                translate("BooNotebook", "Notebook"), toggle_notebook, "", "arrow-down" if is_notebook_open else "book"
            )
            if is_notebook_open:
                notebook_button.setAccessibleName(translate("BooTimer", "Close the notebook"))
            footer.addWidget(notebook_button)
        if self._options.can_peek:
            clap_signal = strings.get_clap_signal()
            peek_button = create_sprite_button(
                translate("BooHunt", "Peek…"), clap_signal.sprite_name, partial(self._send_command, DialogRequest.PEEK)
            )
            peek_button.setToolTip(escape_tooltip(translate("BooHunt", "Three claps? A ghost needs another look.")))
            footer.addWidget(peek_button)
        if self._options.can_peek and theme.get_font_pixels() > theme.to_pixels(_MAX_SINGLE_ROW_FONT_PX):
            return create_column(footer, self.finish_button, gap=4)
        footer.addStretch(1)
        footer.addWidget(self.finish_button)
        return footer

    def _update_primary_button(self) -> None:
        """Make the finish button primary, except while the Ask button of a question to the computer is shown."""
        is_composing_question = (
            self._options.question_limit is not None and self.notebook.question_editor.question is not None
        )
        is_primary = self.finish_button.isEnabled() and not is_composing_question
        set_role(self.finish_button, "primary" if is_primary else "")
        self.finish_button.setIcon(sprites.create_icon("flag", theme.INK if is_primary else None))

    def _is_out_of_questions(self, view: PublicView) -> bool:
        return self._options.question_limit is not None and len(view.notes.entries) >= self._options.question_limit

    def show_view(self, view: PublicView) -> None:
        if self._clock_panel and view != self._view:
            self._clock_panel.clear_initial_status()
        self._view = view
        self.clue_cards.show_view(view)
        if self._options.notebook_open:
            self.notebook.show_view(view)
        self._legend.show_view(view)
        has_no_marks = not any(map(any, view.notes.marks))
        self._marking_hint_label.set_text(translate("BooHunt", "Pick a card to cross it off.") if has_no_marks else "")
        self._asker_row.show_view(view)
        if self._is_out_of_questions(view):
            self.notebook.disable_questions(translate("BooAlone", "No questions left."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._options.notebook_open and self.notebook.handle_key(event):
            return
        letter, controls = keys.get_command_character(event), self._clock_panel and self._clock_panel.controls
        if letter == "k" and self._options.can_peek:
            self._send_command(DialogRequest.PEEK)
        elif letter == "d":
            self.finish_button.click()
        elif letter == "n":
            self._send_command(SimpleCommand.NEXT_ASKER)
        elif not (controls and controls.handle_key(event)):
            event.ignore()


class DeclareScreen(_HouseSplitScreen):
    """Screen for selecting and confirming the final answer.

    `clock_panel` is None against the computer; the prompt to say the answer aloud is then omitted.
    """

    def __init__(
        self, view: PublicView, send_command: CommandSender, top_bar: TopBar | None, clock_panel: ClockPanel | None
    ) -> None:
        super().__init__(translate("BooDeclare", "Your answer"), view, send_command, top_bar, clock_panel)
        self._view = view
        self.escape_callback = partial(send_command, SimpleCommand.CANCEL_DECLARING)
        self._choice_cards = ChoiceCards(view, view.notes.choice)
        self.sentence_label = FittedLabel(scale=1.45, lines=3)
        self._instruction_label = FittedLabel(scale=1.2, lines=1, heading=True)
        #: A button: this is my final answer. Keep it short.
        self._confirm_button = create_button(
            translate("BooDeclare", "That is it!"), partial(send_command, SimpleCommand.DECLARE), "big", "check"
        )
        back_button = create_button(
            translate("BooDeclare", "Back to the hunt"),
            partial(send_command, SimpleCommand.CANCEL_DECLARING),
            "",
            "back",
        )
        answer_layout = create_column(self._choice_cards, self._instruction_label, self.sentence_label, gap=0, margin=6)
        answer_layout.setStretch(0, 1)
        content_layout = create_column(create_panel(answer_layout), gap=5)
        self.notebook: NotebookPanel | None = None
        # Only the notebook or the three cards fit. The sentence describes the selection in both cases.
        if view.notes.entries:
            self.notebook = NotebookPanel(view, send_command, self.clue_cards, read_only=True)
            content_layout.addWidget(self.notebook, 1)
            self._choice_cards.hide()
        content_layout.setStretch(0, 0 if view.notes.entries else 1)
        # The back button is at the position of the hunt's finish button, so a double click cannot declare.
        self._add_side_items(content_layout, self._confirm_button, back_button)
        for previous_widget, next_widget in pairwise(
            (*self.clue_cards.card_views.values(), self._confirm_button, back_button)
        ):
            QWidget.setTabOrder(previous_widget, next_widget)
        for card_view in self.clue_cards.card_views.values():
            card_view.confirmed.connect(self._focus_next_control)
            card_view.picked_by_enter.connect(self._focus_next_control)
        self.initial_focus_widget = self._find_next_control()
        self.show_view(view)

    def show_view(self, view: PublicView) -> None:
        self._view = view
        self.clue_cards.show_view(view)
        if self.notebook:
            self.notebook.show_view(view)
        self._choice_cards.show_choice(view.notes.choice)
        missing_kind = self._find_missing_kind()
        if missing_kind is None:
            #: "It" is the hunter's answer.
            say_aloud_text = translate("BooDeclare", "Say it aloud.") if self._clock_panel else ""
            self._instruction_label.set_text(
                join_sentences(say_aloud_text, translate("BooDeclare", "You have only one try."))
            )
            self.sentence_label.set_text(strings.format_accusation(view))
        else:
            self._instruction_label.set_text("")
            self.sentence_label.set_text(_get_selection_prompts()[missing_kind])
        self._confirm_button.setEnabled(missing_kind is None)
        self._confirm_button.setAccessibleDescription(self.sentence_label.text())

    def _find_missing_kind(self) -> CardKind | None:
        return next((kind for kind in CardKind if self._view.notes.choice[kind] is None), None)

    def _find_next_control(self) -> QWidget:
        """Return the first card view without a selection, or the confirm button if there is none."""
        missing_kind = self._find_missing_kind()
        return self._confirm_button if missing_kind is None else self.clue_cards.card_views[missing_kind]

    def _focus_next_control(self) -> None:
        self._find_next_control().setFocus(Qt.FocusReason.TabFocusReason)


def _get_selection_prompts() -> tuple[str, str, str]:
    return (
        translate("BooDeclare", "Who is evil? Pick a character."),
        translate("BooDeclare", "Where is the safe? Pick a room."),
        translate("BooDeclare", "Which year opens it? Pick a coin."),
    )
