"""Base class of the solo and lesson modes: one hunt against computer ghosts, with its sounds and delays."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from ....games.boo_who.commands import RoundCommand, SimpleCommand
from ....games.boo_who.house import House
from ....games.boo_who.notebook.commands import EditEntry, apply_notebook_command
from ....games.boo_who.notebook.unmasking import Unmasking
from ....games.boo_who.questions import AnswerFollowUp
from ....games.boo_who.solo.hunt import SoloHunt
from ....games.boo_who.verdict import Verdict
from ....games.boo_who.view import Notes, PublicView, Step
from ...shared.widgets import Button
from ..events import GameEvent, SoundEffect
from ..requests import Command, UiCommand
from ..screen import Screen
from ..screens import verdict
from ..screens.hunt import DeclareScreen, HuntScreen
from ..screens.top_bar import TopBar
from ..screens.transition_screens import create_solo_suspense_screen
from ..unmasking.remarks import describe_loss
from ..unmasking.screen import UnmaskingScreen
from .mode import Mode, ModeContext

FOLLOW_UP_DELAY_MS = 800  # Delay between the knocks and a coin or a scratch.


class ComputerGhostsMode(Mode):
    """Mode whose ghosts are played by the computer.

    An answer is applied and saved immediately. Its coin or scratch is hidden until `FOLLOW_UP_DELAY_MS` has elapsed.
    """

    def __init__(self, context: ModeContext) -> None:
        super().__init__(context)
        self.hunt: SoloHunt | None = None
        self._follow_up_timer = QTimer(self, singleShot=True)
        self._follow_up_timer.timeout.connect(self._reveal_follow_up)

    @property
    def view(self) -> PublicView:
        assert self.hunt
        view = self.hunt.view
        if not self._follow_up_timer.isActive():
            return view
        last_index = len(view.notes.entries) - 1
        entry_without_follow_up = replace(view.notes.entries[last_index], after=AnswerFollowUp.NOTHING)
        return view._replace(notes=apply_notebook_command(view.notes, EditEntry(last_index, entry_without_follow_up)))

    @property
    def has_unfinished_hunt(self) -> bool:
        return self.hunt is not None and self.hunt.view.step is not Step.VERDICT

    @property
    def house_in_play(self) -> House | None:
        return self.view.house if self.has_unfinished_hunt else None

    def load_hunt(self, hunt: SoloHunt | None) -> None:
        """Make `hunt`, which is new or resumed, the current hunt, and reset the playback and the undo history."""
        self.leave()
        self.playback.reset()
        self._history.clear()
        self.hunt = hunt
        self._announce_step()

    def leave(self) -> None:
        super().leave()
        self._follow_up_timer.stop()

    def send_command(self, command: Command) -> None:
        if isinstance(command, SimpleCommand):
            self._apply_command(command)
        elif command is UiCommand.START_UNMASKING and (unmasking := self._create_unmasking()):
            self._report_event(GameEvent.SILENCE)
            self.playback.start_unmasking(unmasking)
        else:
            super().send_command(command)

    def create_screen(self, top_bar: TopBar) -> Screen:
        view, send_command = self.view, self._context.send_command
        if unmasking := self.playback.unmasking:
            return UnmaskingScreen(view, unmasking, self.playback, top_bar)
        if round_verdict := self.hunt and self.hunt.round.get_verdict():
            note, buttons = self._create_verdict_footer(round_verdict)
            ending = verdict.RoundOutcome(round_verdict.won, view, round_verdict.answer, note=note, is_solo=True)
            return verdict.VerdictScreen(
                ending, self.slideshow, send_command, top_bar, buttons, self._app_context.settings.reduced_motion
            )
        if view.step is Step.SUSPENSE:
            return create_solo_suspense_screen(view, top_bar)
        screen = (
            self._create_hunt_screen(top_bar)
            if view.step is Step.HUNT
            else DeclareScreen(view, send_command, top_bar, None)
        )
        self.view_changed.connect(screen.show_view)
        return screen

    def _get_next_hunt(self, hunt: SoloHunt, command: SimpleCommand | RoundCommand) -> SoloHunt:
        raise NotImplementedError

    def _save_hunt(self) -> None:
        """Persist the hunt after it has changed. The default does nothing."""

    def _create_hunt_screen(self, top_bar: TopBar) -> HuntScreen:
        raise NotImplementedError

    def _create_verdict_footer(self, round_verdict: Verdict) -> tuple[str, list[Button]]:
        """Return the note and the buttons to show below the verdict."""
        raise NotImplementedError

    def _describe_loss(self) -> str:
        """Return a sentence that explains why the hunt was lost, or an empty string if it was not."""
        unmasking = self._create_unmasking()
        return describe_loss(self.view, unmasking, self.hunt.remaining_questions) if unmasking and self.hunt else ""

    def _create_unmasking(self) -> Unmasking | None:
        if self.hunt and (round_verdict := self.hunt.round.get_verdict()):
            answer = round_verdict.answer
            return Unmasking(self.hunt.view.notes.entries, answer.choice, answer.cast, self.hunt.ghosts.story)
        return None

    def _get_editable_notes(self) -> Notes | None:
        return self.hunt.view.notes if self.hunt and self.hunt.view.step is Step.HUNT else None

    def _apply_command(self, command: SimpleCommand | RoundCommand) -> None:
        if (previous_hunt := self.hunt) is None:
            return
        if self._follow_up_timer.isActive():  # Play the pending follow-up before the next command supersedes it.
            self._follow_up_timer.stop()
            self._reveal_follow_up()
        self.hunt = hunt = self._get_next_hunt(previous_hunt, command)
        if hunt == previous_hunt:
            return
        if len(hunt.view.notes.entries) > len(previous_hunt.view.notes.entries):
            self._report_event(SoundEffect.YES if hunt.view.notes.entries[-1].yes else SoundEffect.NO)
            self._follow_up_timer.start(FOLLOW_UP_DELAY_MS)
        self._save_hunt()
        if hunt.view.step is previous_hunt.view.step:
            self.view_changed.emit(self.view)
            return
        self._announce_step()
        if round_verdict := hunt.round.get_verdict():
            outcome = verdict.RoundOutcome(round_verdict.won, hunt.view, round_verdict.answer, is_solo=True)
            self.slideshow.play_events(verdict.create_verdict_events(outcome))
        self.screen_changed.emit()

    def _announce_step(self) -> None:
        self.slideshow.stop()
        if self.hunt and self.hunt.view.step is Step.SUSPENSE:
            self.slideshow.play_events([GameEvent.SUSPENSE_SOLO], partial(self._apply_command, SimpleCommand.REVEAL))
        else:
            self._report_event(GameEvent.SILENCE)

    def _reveal_follow_up(self) -> None:
        view = self.view
        if sound_effect := {AnswerFollowUp.COIN: SoundEffect.COIN, AnswerFollowUp.SCRATCH: SoundEffect.SCRATCH}.get(
            view.notes.entries[-1].after
        ):
            self._report_event(sound_effect)
            self.view_changed.emit(view)
