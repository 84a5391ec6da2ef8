"""Stepwise hints for games, puzzles and reviews: first the idea, then the walk, then the ghost move."""

from collections.abc import Callable

from ....games.closest_ghost.coaching.hints import HintStep, create_hint_steps, with_preferred_move
from ....games.closest_ghost.evaluation import PositionAnalysis
from ....games.closest_ghost.turn import PartialTurn
from ...shared.text import join_sentences, translate, translate_message
from ..strings import HintProgress
from .advice import Advice
from .engine_client import EngineClient, EngineJob

_MAX_HINT_STEPS = 3


class HintController:
    def __init__(
        self,
        engine: EngineClient,
        on_changed: Callable[[], None],
        filter_analysis: Callable[[PositionAnalysis], PositionAnalysis] = lambda analysis: analysis,
    ) -> None:
        """Create the controller. `filter_analysis` can restrict which moves a hint may recommend."""
        self._engine, self._on_changed, self._filter_analysis = engine, on_changed, filter_analysis
        self.job = EngineJob(on_changed)
        self._turn: PartialTurn | None = None  # as of the last request or `sync_turn`
        self._analysis: PositionAnalysis | None = None  # of `_turn.position`; preliminary while `job` runs
        self._request_count = 0
        self._visible = False

    def request_next_step(self, turn: PartialTurn) -> None:
        """Reveal one more step. A call while the first step is pending does not skip that step."""

        async def fetch_hint() -> None:
            apply_analysis(await self._engine.request_hint(turn.position, apply_analysis, self.job.set_progress))

        def apply_analysis(analysis: PositionAnalysis) -> None:
            analysis = self._filter_analysis(analysis)
            self._analysis = with_preferred_move(self._analysis.best_move, analysis) if self._analysis else analysis
            self._on_changed()

        self.sync_turn(turn)
        self._request_count = (
            self._request_count + 1 if self._analysis and not self.job.failed else max(self._request_count, 1)
        )
        self._turn, self._visible = turn, True
        if self.job.failed or not (self._analysis or self.job.running):
            self.job.start(fetch_hint)
        self._on_changed()

    def sync_turn(self, turn: PartialTurn) -> None:
        """Update the hint for the player's input. After the hinted walk, the next step is the ghost move."""
        previous_turn, step = self._turn, self._get_current_step()
        if previous_turn is None or (turn.position, turn.landing) == (previous_turn.position, previous_turn.landing):
            return
        if turn.position != previous_turn.position:
            self.reset()
            return
        self._turn = turn
        if step and step.displayed_move and step.displayed_move.walk == (turn.origin, turn.landing):
            self._request_count, self._visible = _MAX_HINT_STEPS, self._visible and bool(step.displayed_move.ghost)
        elif self._analysis:  # a pending hint will apply to the updated turn
            self._request_count, self._visible = 0, False

    def reset(self) -> None:
        self.job.stop()
        self._turn = self._analysis = None
        self._request_count, self._visible = 0, False

    def get_advice(self) -> Advice:
        if not self._visible:
            return Advice()
        if self.job.failed:
            return Advice(text=translate("Prompt", "The computer has stopped. Your game is safe."))
        step = self._get_current_step()
        if step is None:
            text = translate("Prompt", "Looking for a hint…")
            return Advice(text=text, progress=self.job.progress, hint_progress=HintProgress(0, _MAX_HINT_STEPS))
        is_preliminary = step.displayed_move and self.job.running
        text = join_sentences(
            translate_message(step.message),
            translate("Hint", "A first guess. Still checking…") if is_preliminary else "",
        )
        total = len(self._get_steps())
        hint_progress = HintProgress(min(self._request_count, total), total)
        return Advice(
            step.displayed_move, text, self.job.progress, annotation=step.annotation, hint_progress=hint_progress
        )

    @property
    def current_sentence(self) -> str:
        """Text of the displayed step, for the narrator, or an empty string."""
        step = self._get_current_step() if self._visible and not self.job.failed else None
        return translate_message(step.message) if step else ""

    def _get_current_step(self) -> HintStep | None:
        available_steps = self._get_steps()
        if not available_steps:
            return None
        index = min(self._request_count, len(available_steps)) - 1
        step = available_steps[index]
        if (move := step.displayed_move) and move.walk and move.ghost:  # keep the walk's message until it is made
            return step._replace(message=available_steps[index - 1].message)
        return step

    def _get_steps(self) -> list[HintStep]:
        turn = self._turn
        if not (turn and self._analysis and self._request_count):
            return []
        return create_hint_steps(turn.position, self._analysis, turn.landing if turn.has_walked else None)
