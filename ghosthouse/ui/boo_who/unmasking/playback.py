"""Playback state of the unmasking. The main window and the TV share one instance."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible

from ....games.boo_who.notebook.unmasking import AnswerMark, Unmasking
from ....games.boo_who.questions import AnswerFollowUp
from ....games.boo_who.view import PublicView
from ...shared.app_context import AppContext
from ..strings import get_answer_signals


class PlaybackStep(NamedTuple):
    """One timed step of the playback."""

    duration_ms: int  # 0 for the last step.
    unmasked_characters: tuple[int, ...]  # Character indices, in reveal order.
    entry_index: int | None = None  # Entry being replayed, if any.
    marked_count: int = 0  # Number of entries whose mark is visible.
    effect_name: str = ""

    @property
    def is_mark_pending(self) -> bool:
        return self.entry_index == self.marked_count


def create_playback_steps(unmasking: Unmasking) -> list[PlaybackStep]:
    """Return the steps that reveal each character, the spirit last, and then play and mark each answer."""
    reveal_order = tuple(
        sorted(
            range(len(unmasking.cast)),
            key=lambda character: (character == unmasking.evil_character, not unmasking.is_good(character)),
        )
    )
    steps = [PlaybackStep(900, ())]
    steps += [PlaybackStep(1300, reveal_order[:count], effect_name="hop") for count in range(1, len(reveal_order))]
    if not unmasking.entries:
        return [*steps, PlaybackStep(0, reveal_order, effect_name="ghost")]
    steps.append(PlaybackStep(2200, reveal_order, effect_name="ghost"))
    no_effect, yes_effect, coin_effect, scratch_effect = (
        effect_name.effect_name for effect_name in get_answer_signals()
    )
    for entry_index, entry in enumerate(unmasking.entries):
        mark = unmasking.classify_answer(entry)
        effect_name = {AnswerFollowUp.COIN: coin_effect, AnswerFollowUp.SCRATCH: scratch_effect}.get(
            entry.after, "ghost" if mark is AnswerMark.FALSE else ""
        )
        steps.append(PlaybackStep(1200, reveal_order, entry_index, entry_index, yes_effect if entry.yes else no_effect))
        steps.append(
            PlaybackStep(
                {AnswerMark.TRUE: 600, AnswerMark.FALSE: 2600}.get(mark, 1500),
                reveal_order,
                entry_index,
                entry_index + 1,
                effect_name,
            )
        )
    return [*steps, PlaybackStep(0, reveal_order, None, len(unmasking.entries))]


class UnmaskingPlayback(QObject):
    active_changed = Signal()  # `unmasking` was set or cleared.
    changed = Signal()
    sound_requested = Signal(str)  # Argument: the name of the current step's sound effect, for the owner to play.

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.unmasking: Unmasking | None = None
        self._last_played_unmasking: Unmasking | None = None
        self._context = context
        self._steps: list[PlaybackStep] = []
        self._step_index = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance_step)

    @property
    def current_step(self) -> PlaybackStep:
        return self._steps[self._step_index]

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def is_finished(self) -> bool:
        return self._step_index == len(self._steps) - 1

    @property
    def reduced_motion(self) -> bool:
        return self._context.settings.reduced_motion

    def has_played(self, view: PublicView) -> bool:
        return self._last_played_unmasking is not None and self._last_played_unmasking.entries == view.notes.entries

    def start_unmasking(self, unmasking: Unmasking) -> None:
        """Start playing `unmasking`. With reduced motion or a screen reader, start paused so that the user steps
        manually.
        """
        self.unmasking = self._last_played_unmasking = unmasking
        self._steps = create_playback_steps(unmasking)
        uses_screen_reader = QAccessible.isActive() and not self._context.settings.no_screen_reader
        self._show_step(0, is_playing=not self.reduced_motion and not uses_screen_reader)
        self.active_changed.emit()

    def clear_unmasking(self) -> None:
        self._timer.stop()
        self.unmasking = None

    def reset(self) -> None:
        """Clear the playback and its played state, for a new round."""
        self.clear_unmasking()
        self._last_played_unmasking = None

    def close(self) -> None:
        self.clear_unmasking()
        self.active_changed.emit()

    def toggle_pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.changed.emit()
        else:
            self._show_step(0 if self.is_finished else self._step_index + 1, is_playing=True)

    def step_by(self, offset: int) -> None:
        """Pause and move by `offset` steps, skipping the step between an answer and its mark."""
        step_index = min(max(self._step_index + offset, 0), len(self._steps) - 1)
        self._show_step(
            step_index + offset if self._steps[step_index].is_mark_pending else step_index, is_playing=False
        )

    def skip_to_end(self) -> None:
        self._show_step(len(self._steps) - 1, is_playing=False)

    def _advance_step(self) -> None:
        self._show_step(self._step_index + 1, is_playing=True)

    def _show_step(self, step_index: int, is_playing: bool) -> None:
        self._step_index = step_index
        self._timer.stop()
        if is_playing and not self.is_finished:
            self._timer.start(self.current_step.duration_ms)
        if self.current_step.effect_name:
            self.sound_requested.emit(self.current_step.effect_name)
        self.changed.emit()
