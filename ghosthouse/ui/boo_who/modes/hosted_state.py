"""The public state of a hosted evening, from which its slides and its narration are derived."""

from enum import Enum, auto
from typing import NamedTuple

from ....games.boo_who.evening import Evening
from ....games.boo_who.view import Step
from ...shared.text import translate
from .. import host_script, slides, strings
from ..events import Narration, PublicEvent
from ..host_script import HostScript
from ..screens.slide_screen import SlideControls


class SlideSequence(Enum):
    """Slides that are shown instead of the screen of the current step. Only a pending briefing survives a restart."""

    BRIEFING = auto()
    CHANGEOVER = auto()
    TABLE_SETUP = auto()
    HIDING = auto()
    AWARDS = auto()


_SLIDE_CONTROLS = {
    SlideSequence.BRIEFING: SlideControls.FULL,
    SlideSequence.CHANGEOVER: SlideControls.NEXT,
    SlideSequence.TABLE_SETUP: SlideControls.MANUAL,
    SlideSequence.HIDING: SlideControls.PAUSE,
    SlideSequence.AWARDS: SlideControls.NEXT,
}


class HostedState(NamedTuple):
    """It holds no deal, so the slides and the audio are the same for every deal."""

    evening: Evening
    script: HostScript | None  # None between rounds.
    slide_sequence: SlideSequence | None
    caption_event: Narration | None  # Last narration, shown on the hunt screen.
    duration_seconds: int

    @property
    def is_screen_shared(self) -> bool:
        """Whether both displays show the same screen. They differ during the player setup and the deal."""
        is_past_deal = self.script is not None and self.script.view.step is not Step.DEAL
        return self.slide_sequence is not None or self.evening.ended or is_past_deal

    def create_step_event(self) -> PublicEvent | None:
        if self.evening.ended:
            return host_script.create_champion_narration(self.evening.champions)
        if (script := self.script) is None:
            return None
        return {
            Step.DEAL: script.create_look_away_narration(),
            Step.READY: script.create_ready_narration(),
            Step.HUNT: self.caption_event,
            Step.DECLARE: script.create_declaration_prompt() if script.view.uses_card else None,
            Step.SUSPENSE: script.create_suspense_narration(),
        }.get(script.view.step)

    def create_slides(self, sequence: SlideSequence) -> list[slides.Slide]:
        if sequence is SlideSequence.AWARDS:
            return slides.create_award_slides(self.evening.players)
        assert self.script
        match sequence:
            case SlideSequence.BRIEFING:
                return slides.create_briefing_slides(self.script, self.duration_seconds)
            case SlideSequence.CHANGEOVER:
                return slides.create_changeover_slides(self.script)
            case SlideSequence.TABLE_SETUP:
                return slides.create_table_setup_slides(self.script)
            case SlideSequence.HIDING:
                return slides.create_hiding_slides()

    def get_slide_controls(self, sequence: SlideSequence) -> SlideControls:
        if sequence is SlideSequence.CHANGEOVER and self.script and self.script.needs_equipment:
            return SlideControls.MANUAL
        return _SLIDE_CONTROLS[sequence]

    def get_sequence_name(self, sequence: SlideSequence) -> str:
        if sequence is SlideSequence.CHANGEOVER and self.script:
            return self.script.format_round()
        return {
            SlideSequence.BRIEFING: strings.get_how_to_play_text(),
            SlideSequence.TABLE_SETUP: strings.get_real_card_text(),
            SlideSequence.HIDING: translate("BooDeal", "Hide the secrets"),
            SlideSequence.AWARDS: strings.get_finale_text(),
        }[sequence]
