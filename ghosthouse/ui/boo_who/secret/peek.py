"""Displays the answer during a hunt: in a peek dialog with one screen, or in a panel on the laptop with two."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from ....games.boo_who.round import Round
from ...shared import theme
from ...shared.audio.narrator import Narrator
from ...shared.fitted_label import FittedLabel
from ...shared.text import announce, join_sentences, translate
from ...shared.widgets import (
    STRETCH,
    SpriteWidget,
    create_button,
    create_column,
    create_label,
    create_panel,
    create_row,
)
from .. import strings
from ..answer_cards import AnswerCards, CastCards
from ..host_script import HostScript
from ..requests import CommandSender, DialogRequest, UiCommand
from ..screen import Screen
from ..screens.reveal_button import RevealButton
from .dialog import SecretDialog, UncoveredRoundGetter, create_answer_layout, create_cast_faces

REVEAL_DELAY_SECONDS = 5
REVEAL_DURATION_SECONDS = 10


class PeekDialog(SecretDialog):
    """Asks for confirmation, waits `REVEAL_DELAY_SECONDS`, shows the answer for `REVEAL_DURATION_SECONDS` and
    closes.
    """

    countdown_started = Signal()
    countdown_finished = Signal()  # The secrets may be uncovered from this point.

    def __init__(
        self, parent: QWidget, get_uncovered_round: UncoveredRoundGetter, narrator: Narrator, script: HostScript
    ) -> None:
        super().__init__(parent, get_uncovered_round, narrator)
        self._script = script
        self.was_countdown_started = False
        self._remaining_seconds = REVEAL_DELAY_SECONDS + REVEAL_DURATION_SECONDS
        self._countdown_label = FittedLabel()
        self.setWindowTitle(translate("BooPeek", "A peek for the ghosts"))
        self._show_introduction()

    def advance_countdown(self) -> None:
        self._remaining_seconds -= 1
        if self._remaining_seconds == REVEAL_DURATION_SECONDS:
            self.countdown_finished.emit()
            self._show_answer()
        elif self._remaining_seconds == 0:
            self.accept()
        self._update_countdown_label()

    def _show_introduction(self) -> None:
        (title,) = self._script.create_peek_offer().sentences
        start_button = RevealButton(translate("BooPeek", "Let the ghosts peek"), self._start_countdown)
        body = create_column(SpriteWidget("boo-who/look-away"), FittedLabel(title, 3.2, 1, heading=True), start_button)
        self._show_screen(title, body, translate("BooDeclare", "Back to the hunt"))

    def _start_countdown(self) -> None:
        self.was_countdown_started = True
        title, *lines = self._script.create_look_away_narration().sentences
        self._countdown_label = FittedLabel(scale=5, lines=1, heading=True)
        body = create_column(
            SpriteWidget("boo-who/look-away"),
            FittedLabel(title, 3.2, 1, True),
            FittedLabel(join_sentences(*lines)),
            self._countdown_label,
        )
        self._show_screen(title, body, translate("Dialogs", "Cancel"))
        self._update_countdown_label()
        self._timer.start()
        self.countdown_started.emit()

    def _show_answer(self) -> None:
        if (current_round := self._get_uncovered_round()) is None:
            self.reject()
            return
        name, answer_layout = create_answer_layout(current_round)
        self._countdown_label = FittedLabel(scale=1.3, lines=1)
        body = create_column(answer_layout, self._countdown_label, gap=4)
        self._show_screen(name, body, translate("BooDeal", "Cover"))

    def _update_countdown_label(self) -> None:
        if self._remaining_seconds > REVEAL_DURATION_SECONDS:
            self._countdown_label.set_text(str(self._remaining_seconds - REVEAL_DURATION_SECONDS))
            announce(self, self._countdown_label.text())
        else:
            self._countdown_label.set_text(strings.format_hiding_delay(self._remaining_seconds))

    def _show_screen(self, name: str, body: QBoxLayout, close_text: str) -> None:
        screen = Screen(name)
        close_button = create_button(close_text, self.reject)
        screen.initial_focus_widget = close_button
        body.setStretch(0, 1)
        layout = create_column(body, create_row(close_button, STRETCH), margin=16)
        layout.setStretch(0, 1)
        screen.setLayout(layout)
        self._screen_host.show_screen(screen)


def create_answer_panel(current_round: Round, send_command: CommandSender, is_vertical: bool) -> QFrame:
    view, answer = current_round.view, current_round.get_answer()
    answer_cards = AnswerCards(view, answer, is_vertical)
    cover_button = create_button(
        translate("BooDeal", "Cover"), partial(send_command, UiCommand.COVER_SECRETS), "icon", "eye-off"
    )
    if is_vertical:
        footer = create_row(create_label(strings.format_cast(view, answer), "small"), cover_button, gap=2)
        footer.setStretch(0, 1)
        layout = create_column(answer_cards, footer, gap=4, margin=8)
    else:
        answer_cards.setFixedSize(theme.to_pixels(220), theme.to_pixels(80))
        cast_cards = CastCards(create_cast_faces(current_round))
        layout = create_row(answer_cards, cast_cards, cover_button, gap=12, margin=2)
    layout.setStretch(0 if is_vertical else 1, 1)
    return create_panel(layout, "notice")


def create_covered_panel(send_command: CommandSender, is_vertical: bool) -> QFrame:
    notice_label = create_label(translate("BooAnswer", "For ghosts only"), centered=is_vertical)
    #: The solution of a puzzle, or the secret of a round.
    reveal_button = RevealButton(
        translate("Common", "Show the answer"), partial(send_command, DialogRequest.SHOW_ANSWER), ""
    )
    if is_vertical:
        return create_panel(
            create_column(STRETCH, SpriteWidget("boo-who/safe", 120), notice_label, reveal_button, STRETCH, margin=8)
        )
    layout = create_row(notice_label, reveal_button, margin=4)
    layout.setStretch(0, 1)
    return create_panel(layout)
