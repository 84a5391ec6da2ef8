"""Creates the screens of a hosted evening that both displays show."""

from typing import NamedTuple

from ....games.boo_who.view import Step
from ...shared.app_context import AppContext
from ...shared.text import translate
from ..announcer import get_event_text
from ..clock.clock_widgets import ClockPanel
from ..clock.countdown import Countdown
from ..host_script import HostScript
from ..notebook.draft import QuestionDraft
from ..requests import CommandSender
from ..screen import Screen
from ..screens import transition_screens, verdict
from ..screens.champions import create_champion_screen
from ..screens.hunt import DeclareScreen, HuntOptions, HuntScreen
from ..screens.slide_screen import SlideScreen
from ..screens.timer import CardHuntScreen
from ..screens.top_bar import TopBar
from ..slideshow import Slideshow
from ..unmasking.playback import UnmaskingPlayback
from ..unmasking.screen import UnmaskingScreen
from .hosted_state import HostedState

HuntingScreen = HuntScreen | DeclareScreen | CardHuntScreen


class SharedScreenFactory(NamedTuple):
    app_context: AppContext
    send_command: CommandSender
    countdown: Countdown
    slideshow: Slideshow
    playback: UnmaskingPlayback
    question_draft: QuestionDraft

    def create_screen(self, state: HostedState, outcome: verdict.RoundOutcome | None, top_bar: TopBar | None) -> Screen:
        """Create the screen for `state`. `outcome` is None before the verdict, and `top_bar` is None for the TV."""
        send_command, reduced_motion = self.send_command, self.app_context.settings.reduced_motion
        if sequence := state.slide_sequence:
            name, controls = state.get_sequence_name(sequence), state.get_slide_controls(sequence)
            return SlideScreen(
                name, state.create_slides(sequence), controls, self.slideshow, send_command, top_bar, reduced_motion
            )
        if (script := state.script) is None:
            return create_champion_screen(state.evening, send_command, top_bar, reduced_motion)
        view = script.view
        if unmasking := self.playback.unmasking:
            return UnmaskingScreen(view, unmasking, self.playback, top_bar)
        if outcome:
            has_played = self.playback.has_played(view)
            buttons = verdict.create_round_end_buttons(outcome, has_played, send_command) if top_bar else []
            return verdict.VerdictScreen(outcome, self.slideshow, send_command, top_bar, buttons, reduced_motion)
        if view.step is Step.READY:
            return transition_screens.create_ready_screen(script, self.countdown, send_command, top_bar)
        if view.step is Step.SUSPENSE:
            return transition_screens.create_suspense_screen(script, self.countdown, send_command, top_bar)
        if view.step is Step.DECLARE and view.uses_card:
            return transition_screens.create_spoken_declaration_screen(script, self.countdown, send_command, top_bar)
        return self._create_hunting_screen(state, script, top_bar)

    def _create_hunting_screen(self, state: HostedState, script: HostScript, top_bar: TopBar | None) -> HuntingScreen:
        view, is_notebook_open = script.view, state.evening.notebook_open
        if view.step is Step.DECLARE:
            return DeclareScreen(view, self.send_command, top_bar, ClockPanel(self.countdown, is_stopped=True))
        status = translate("BooHunt", "%n ghost(s) behind you", None, len(view.ghosts))
        caption = get_event_text(state.caption_event) if state.caption_event else ""
        if view.uses_card and top_bar and not is_notebook_open:
            return CardHuntScreen(view, self.countdown, caption or status, self.send_command, top_bar)
        can_peek = not (script.two_screens or view.uses_card)
        options = HuntOptions(
            is_notebook_open, can_peek, is_judged=not view.uses_card, question_draft=self.question_draft
        )
        return HuntScreen(view, self.send_command, top_bar, ClockPanel(self.countdown, status, caption), options)
