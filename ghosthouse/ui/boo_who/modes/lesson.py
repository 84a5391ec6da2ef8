"""Lesson mode (Learn in two minutes): two pages of rules, a guided hunt, and two pages about playing a ghost."""

from functools import partial

from PySide6.QtCore import Signal

from ....games.boo_who.commands import RoundCommand, SimpleCommand
from ....games.boo_who.notebook.commands import AskQuestion
from ....games.boo_who.solo import lesson, lesson_steps
from ....games.boo_who.solo.hunt import SoloHunt
from ....games.boo_who.solo.lesson_steps import LessonStep
from ....games.boo_who.verdict import Verdict
from ....games.boo_who.view import Notes, Step
from ....storage.boo_who.built_in import load_built_in_house
from ...profiles.solo_person import SoloPersonButton
from ...shared.text import translate
from ...shared.widgets import Button, create_button
from ..events import Narration
from ..requests import Command, UiCommand
from ..screen import Screen
from ..screens import lesson as screens
from ..screens.top_bar import TopBar
from ..screens.verdict import create_unmask_button
from .against_computer import ComputerGhostsMode
from .mode import ModeContext


class LessonMode(ComputerGhostsMode):
    wrong_question_asked = Signal()  # The question differs from the scripted one.

    def __init__(self, context: ModeContext) -> None:
        super().__init__(context)
        self._page_index: int | None = None  # Index into the pages before or after the hunt; None during the hunt.
        self._narrated_step: LessonStep | None = None
        self.view_changed.connect(self._speak_step)
        self._follow_up_timer.timeout.connect(self._speak_step)

    def enter(self) -> None:
        self._narrated_step = None
        self.load_hunt(lesson.start_lesson(load_built_in_house()))
        self._show_page(0)

    def send_command(self, command: Command) -> None:
        if command is not UiCommand.CONTINUE:
            super().send_command(command)
        elif self._page_index is None:
            if not self.has_unfinished_hunt:
                self._show_page(0)
        elif self._page_index + 1 < len(self._get_pages()):
            self._show_page(self._page_index + 1)
        elif self.has_unfinished_hunt:
            self._page_index = None
            self._speak_step()
            self.screen_changed.emit()

    def create_screen(self, top_bar: TopBar) -> Screen:
        if self._page_index is None:
            return super().create_screen(top_bar)
        pages = self._get_pages()
        if self._app_context.family.people:
            top_bar.add_widgets(SoloPersonButton(self._app_context))
        is_last_page = not self.has_unfinished_hunt and self._page_index + 1 == len(pages)
        return screens.create_page_screen(pages[self._page_index], is_last_page, self._context.send_command, top_bar)

    def _get_pages(self) -> list[screens.LessonPage]:
        return screens.get_intro_pages() if self.has_unfinished_hunt else screens.get_ghost_pages()

    def _show_page(self, page_index: int) -> None:
        self._page_index = page_index
        self._report_event(Narration((self._get_pages()[page_index].narration,)))
        self.screen_changed.emit()

    def _speak_step(self) -> None:
        """Narrate the current step once, but not while the knocks of an answer are playing."""
        step = lesson_steps.get_lesson_step(self.view)
        if step is not self._narrated_step and self.view.step is Step.HUNT and not self._follow_up_timer.isActive():
            self._narrated_step = step
            self._report_event(Narration((screens.get_guidance(step).narration,)))

    def _get_editable_notes(self) -> Notes | None:
        return super()._get_editable_notes() if self._page_index is None else None

    def _get_next_hunt(self, hunt: SoloHunt, command: SimpleCommand | RoundCommand) -> SoloHunt:
        next_hunt = lesson.apply_command(hunt, command, self._context.random)
        if next_hunt == hunt and isinstance(command, AskQuestion) and lesson_steps.get_scripted_question(hunt.view):
            guidance = screens.get_guidance(lesson_steps.get_lesson_step(hunt.view), is_wrong_question=True)
            self._report_event(Narration((guidance.narration,)))
            self.wrong_question_asked.emit()
        return next_hunt

    def _save_hunt(self) -> None:
        if not self.has_unfinished_hunt:
            self._app_context.family.record_lesson(self._app_context.family.active_person_id)

    def _create_hunt_screen(self, top_bar: TopBar) -> screens.LessonScreen:
        screen = screens.LessonScreen(
            self.view, self._context.send_command, top_bar, self._app_context.settings.reduced_motion
        )
        self.wrong_question_asked.connect(screen.show_wrong_question)
        return screen

    def _create_verdict_footer(self, round_verdict: Verdict) -> tuple[str, list[Button]]:
        send_command = self._context.send_command
        #: A button: on to the part of the lesson about playing a ghost.
        continue_button = create_button(
            translate("BooAlone", "Being a ghost"), partial(send_command, UiCommand.CONTINUE), "big", "forward"
        )
        return self._describe_loss(), [create_unmask_button(send_command), continue_button]
