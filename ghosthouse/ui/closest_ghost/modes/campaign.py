"""Mode of the campaign's house."""

import asyncio
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ....games.closest_ghost.board import Side
from ....games.closest_ghost.campaign.progress import Step, StepKind
from ....games.family import DEFAULT_COSTUME
from ....games.messages import TranslatableMessage
from ....storage.family import Preference
from ...shared.app_context import Page
from ...shared.tasks import TaskOwner
from ..board.piece_sprite import get_solo_piece
from ..campaign.caption import get_caption
from ..campaign.house_page import HousePage
from ..campaign.room_games import find_unfinished_games, start_room_game
from ..campaign.state import HouseState
from ..commands import Command, HouseRequest, NavigationTarget, OpenPuzzle, ShowRoom, TakeStep, WearCostume
from .mode import ModeContext, PersonalMode

if TYPE_CHECKING:
    from ..campaign.panels import CommandPanel

_MISSING_PUZZLES_NOTICE = TranslatableMessage("Campaign", "The puzzles cannot be read. Install Ghosthouse again.")


class CampaignMode(PersonalMode):
    state_changed = Signal(object)  # argument: the new HouseState
    room_lit = Signal()

    analysis_delay_seconds = 0.5  # the engine's start must not compete with the first paint

    def __init__(self, context: ModeContext, parent: QObject) -> None:
        super().__init__(context, parent)
        self._store = self._app_context.saved_data.campaign
        self._tasks = TaskOwner()
        self._new_costume = ""

    def enter(self) -> None:
        super().enter()
        self._new_costume = self._mark_costumes_announced()
        if not self._store.puzzles:
            self._app_context.notify(_MISSING_PUZZLES_NOTICE)
        self._tasks.start(self._announce_caption())
        self._tasks.start(self._find_own_puzzles())

    def leave(self) -> None:
        super().leave()
        self._tasks.cancel()

    def send_command(self, command: Command) -> None:
        from ..campaign.panels import CostumePanel, MorePuzzlesPanel, RoomPanel  # not needed for the first paint

        window, send_command = self._context.window, self._context.send_command
        match command:
            case ShowRoom(room):
                state = self._get_state()
                self._show_panel(RoomPanel(window, state, state.campaign.get_room(room.id)))
            case HouseRequest.SHOW_MORE_PUZZLES:
                self._show_panel(
                    MorePuzzlesPanel(window, self._get_state(), self._store.get_due_puzzles(self._person_id))
                )
            case HouseRequest.SHOW_COSTUMES:
                self._show_panel(CostumePanel(window, self._get_state()))
                self._new_costume = ""
                self._on_progress_changed()
            case HouseRequest.OPEN_DOOR if puzzle := self._store.get_or_select_door_puzzle(self._person_id):
                send_command(OpenPuzzle(puzzle, is_door=True))
            case WearCostume(costume):
                self._new_costume = ""
                self._store.set_costume(self._person_id, costume)
                self._on_progress_changed()
                self._app_context.sounds.play("hop")
            case TakeStep(Step(kind=StepKind.TUTORIAL)):
                send_command(NavigationTarget.PORCH_TUTORIAL)
            case TakeStep(step) if step.puzzle:
                send_command(OpenPuzzle(step.puzzle))
            case TakeStep(step) if step.room:
                self._tasks.start(start_room_game(self._app_context, window, send_command, step.room, self._person_id))

    def create_page(self) -> Page:
        page = HousePage(self._app_context, self._get_state(), self._context.send_command)
        self.state_changed.connect(page.show_state)
        self.room_lit.connect(page.house_view.start_animation)
        return page

    def _on_progress_changed(self) -> None:
        self.state_changed.emit(self._get_state())

    def _get_state(self) -> HouseState:
        person_id = self._person_id
        return HouseState(
            self._store.get_campaign(person_id),
            get_solo_piece(self._app_context.saved_data, person_id, Side.LEFT),
            self._app_context.family.get_person(person_id) is not None,
            self._store.is_door_solved(person_id),
            tuple(find_unfinished_games(self._app_context, person_id)),
            self._new_costume,
        )

    def _mark_costumes_announced(self) -> str:
        """Mark all earned costumes as announced. Return the last one that was not, or an empty string."""
        family = self._app_context.family
        earned = [
            costume
            for costume in self._store.get_campaign(self._person_id).earned_costumes
            if costume != DEFAULT_COSTUME
        ]
        announced = family.get_preference(self._person_id, Preference.ANNOUNCED_COSTUMES).split()
        family.set_preference(self._person_id, Preference.ANNOUNCED_COSTUMES, " ".join(earned))
        return next((costume for costume in reversed(earned) if costume not in announced), "")

    def _show_panel(self, panel: "CommandPanel") -> None:
        async def run_panel() -> None:
            if command := await panel.ask_command():
                self._context.send_command(command)

        self._tasks.start(run_panel())

    async def _announce_caption(self) -> None:
        """Speak the caption, and signal a new costume or a newly lit room.

        It runs as a task, after the window has shown the page and stopped the previous page's audio.
        """
        context, state = self._app_context, self._get_state()
        if state.new_costume:
            context.sounds.play("chime")
        if state.newly_lit_room:
            self.room_lit.emit()
        context.narrator.read_aloud(
            get_caption(state).sentence, always=bool(state.new_costume) or context.family.is_young(self._person_id)
        )

    async def _find_own_puzzles(self) -> None:
        await asyncio.sleep(self.analysis_delay_seconds)
        from ..analysis.own_puzzle_search import analyze_pending_games

        await analyze_pending_games(self._context.get_engine(), self._store, self._person_id)
