"""Base class and widgets shared by the review page and the puzzle page."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from ....games.closest_ghost.board import Side
from ....games.messages import TranslatableMessage
from ...shared import sprites, theme
from ...shared.app_context import AppContext
from ...shared.audio.narrator import RepeatSpeechButton
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.text import translate_message
from ...shared.widgets import Button, create_button
from ..board import drawings
from ..board.piece_sprite import PieceSprite
from ..board.view_state import BoardViewState
from ..board_page import BoardPage
from ..strings import HintProgress, PlayerNames, Prompt, PromptAction


class HoldableReplay(Protocol):
    """A replay that waits for each frame to be displayed, and that the page pauses while nobody looks."""

    frame_displayed: asyncio.Event

    def pause_at_current_step(self) -> None: ...


class CoachPageState(NamedTuple):
    """State of the board and the prompt bar of a `CoachPage`."""

    view_state: BoardViewState
    avatar_side: Side | None  # side whose piece the prompt bar displays
    prompt: Prompt
    prompt_actions: tuple[PromptAction, ...] = ()
    refusal: TranslatableMessage | None = None
    spoken_lines: tuple[str, ...] = ()  # parts of the prompt that Read aloud speaks
    move_description: str = ""  # for screen readers
    hint_progress: HintProgress | None = None  # set while the prompt's detail is a hint
    running_replay: HoldableReplay | None = None


def create_action_button(menu_action: QAction, icon: str, role: str = "") -> Button:
    """Return a button that triggers `menu_action` and follows its enabled state."""
    action_button = create_button(menu_action.text(), menu_action.trigger, role, icon)
    menu_action.enabledChanged.connect(action_button.setEnabled)
    return action_button


def create_prompt_actions(*menu_actions: QAction | None) -> tuple[PromptAction, ...]:
    """Return a `PromptAction` for each enabled action in `menu_actions`."""
    return tuple(
        PromptAction(menu_action.text(), menu_action.trigger)
        for menu_action in menu_actions
        if menu_action and menu_action.isEnabled()
    )


class CoachPage(BoardPage):
    def __init__(self, context: AppContext, title: str, person_ids: Sequence[str]) -> None:
        """Build the page.

        If any of `person_ids` is a young child, prompts are spoken regardless of the Read aloud setting.
        """
        super().__init__(context)
        self._has_young_player = any(map(context.family.is_young, person_ids))
        self.repeat_speech_button = RepeatSpeechButton(context.narrator, read_aloud=not self._has_young_player)
        self._title = title
        self._was_awaiting_move = False
        self._is_focus_transfer_pending = False  # from the board to the next prompt button that appears
        self._running_replay: HoldableReplay | None = None
        context.narrator.held_changed.connect(self._on_narrator_held_changed)
        self.focus_retaining_widgets: tuple[QWidget, ...] = ()  # lists whose keys select the board's content

    def show_state(self, page_state: CoachPageState, names: PlayerNames, progress: float | None) -> None:
        """Display `page_state`. Focus moves to the board when it awaits a move, then to the first prompt button."""
        focused, is_awaiting_move = QApplication.focusWidget(), bool(page_state.view_state.selectable_squares)
        self.view.show_state(page_state.view_state._replace(names=names))
        refusal = translate_message(page_state.refusal) if page_state.refusal else ""
        self.prompt_bar.show_prompt(
            page_state.avatar_side,
            page_state.prompt,
            refusal,
            list(page_state.prompt_actions),
            page_state.move_description,
            bool(page_state.hint_progress),
        )
        self.prompt_bar.show_progress(progress)
        self._running_replay = page_state.running_replay
        if self._running_replay:
            self.call_after_move("replay", self._running_replay.frame_displayed.set)
        self.speak_lines(*([refusal] if refusal else page_state.spoken_lines), always=self._has_young_player)
        self.setWindowTitle(f"{page_state.prompt.headline} — {self._title}")
        if not (focused and self.isAncestorOf(focused)):
            focused = None
        is_focus_lost = bool(focused and not (focused.isVisible() and focused.isEnabled()))
        if is_awaiting_move or not page_state.prompt_actions:
            has_turn_begun = is_awaiting_move and not self._was_awaiting_move
            if is_focus_lost or (focused and has_turn_begun and focused not in self.focus_retaining_widgets):
                self.view.focus_cursor_square()
            self._is_focus_transfer_pending |= is_awaiting_move or is_focus_lost
        else:
            if is_focus_lost or (focused and self._is_focus_transfer_pending and self.view.isAncestorOf(focused)):
                self.prompt_bar.buttons[0].setFocus()
            self._is_focus_transfer_pending = False
        self._was_awaiting_move = is_awaiting_move or (self._was_awaiting_move and not page_state.prompt_actions)

    def focus_board_until_action(self) -> None:
        """Focus the board. The next prompt button that appears takes the focus from it."""
        self.view.focus_cursor_square()
        self._is_focus_transfer_pending = True

    def _on_narrator_held_changed(self, is_held: bool) -> None:
        """Pause a running replay when the window is minimized or a dialog covers the page."""
        if is_held and self._running_replay:
            self._running_replay.pause_at_current_step()


class TurnStrip(QWidget):
    """Row with a dot for the start of a line of play and the mover's sprite for each turn. A click selects a step."""

    step_selected = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._sprite_names: Sequence[PieceSprite] = ()
        self._current_step = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        mark_repeatable(self)

    def show_line(self, sprite_names: Sequence[PieceSprite], step: int) -> None:
        self._sprite_names, self._current_step = sprite_names, step
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.to_pixels(60), theme.to_pixels(36))

    def get_step_rect(self, step: int) -> QRectF:
        """Return the rectangle of `step`, or an empty one if it is outside the steps that fit around the current
        one.
        """
        count, available_width = len(self._sprite_names) + 1, self.width() - 2
        visible_count = min(count, max(available_width // theme.to_pixels(26), 1))
        first_step = min(max(self._current_step - visible_count // 2, 0), count - visible_count)
        if not first_step <= step < first_step + visible_count:
            return QRectF()
        cell_size = min(self.height() - 2, available_width / visible_count)
        return QRectF(
            (self.width() - cell_size * visible_count) / 2 + cell_size * (step - first_step),
            (self.height() - cell_size) / 2,
            cell_size,
            cell_size,
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for step in range(len(self._sprite_names) + 1):
            if event.button() == Qt.MouseButton.LeftButton and self.get_step_rect(step).contains(event.position()):
                self.step_selected.emit(step)
                break

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.get_colors()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            drawings.draw_rounded_rect(
                painter,
                self.get_step_rect(self._current_step),
                theme.to_pixels(8),
                colors.hover,
                drawings.create_pen(colors.accent, 2),
            )
            dot_rect = self.get_step_rect(0)
            inset = dot_rect.width() * 0.38
            drawings.draw_rounded_rect(painter, dot_rect.adjusted(inset, inset, -inset, -inset), inset, colors.muted)
            for step, sprite_name in enumerate(self._sprite_names, 1):
                painter.setOpacity(1 if step <= self._current_step else 0.4)
                if not (rect := self.get_step_rect(step)).isEmpty():
                    sprites.draw_sprite(painter, sprite_name, rect.adjusted(3, 3, -3, -3))
