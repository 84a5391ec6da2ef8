"""Solo mode (Hunt alone): level selection, and one saved hunt per person."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from ....games.boo_who.commands import RoundCommand, SetHouse, SimpleCommand
from ....games.boo_who.solo.hunt import SoloHunt
from ....games.boo_who.solo.levels import LEVELS
from ....games.boo_who.verdict import Verdict
from ....games.boo_who.view import Notes
from ....storage.boo_who.solo import SOLO_FILE, format_hunts, parse_hunts
from ....storage.ids import create_id
from ...profiles.solo_person import SoloPersonButton
from ...shared import dialogs
from ...shared.text import escape_tooltip, translate
from ...shared.widgets import Button, create_button
from ..events import GameEvent
from ..requests import Command, StartSoloHunt, UiCommand
from ..screen import Screen
from ..screens import solo as screens
from ..screens.hunt import HuntOptions, HuntScreen
from ..screens.top_bar import TopBar
from ..screens.verdict import create_unmask_button
from .against_computer import ComputerGhostsMode
from .mode import ModeContext


class SoloMode(ComputerGhostsMode):
    level_selection_changed = Signal(object)  # Argument: a LevelSelectionState.

    def __init__(self, context: ModeContext) -> None:
        super().__init__(context)
        self._is_selecting_level = True
        self._family = self._app_context.family
        self._person_id = self._family.active_person_id
        self._hunts = self._app_context.store.load(SOLO_FILE, parse_hunts) or {}
        self.hunt = self._hunts.get(self._person_id)
        self._save_handle = self._app_context.saver.register(SOLO_FILE, lambda: format_hunts(self._hunts))
        self._family.changed.connect(self._on_family_changed)

    @property
    def level(self) -> int:
        """Level index of the current or most recent hunt, or 0 if there is none."""
        return self.hunt.level if self.hunt else 0

    def enter(self) -> None:
        """Resume the unfinished hunt. Show the level selection if there is none, or if another house has been
        selected.
        """
        self._is_selecting_level = not self.has_unfinished_hunt or self._is_hunt_in_other_house()
        if not self._is_selecting_level:
            self.load_hunt(self.hunt)

    def start_hunt(self, hunt: SoloHunt) -> None:
        self.load_hunt(replace(hunt, id=create_id()))
        self._save_hunt()
        self._set_selecting_level(is_selecting_level=False)

    def ensure_hunt_started(self) -> None:
        if not self.has_unfinished_hunt:
            self._start_level(self.level)

    def get_enabled_commands(self) -> set[Command]:
        return set() if self._is_selecting_level else super().get_enabled_commands() | {UiCommand.CHOOSE_LEVEL}

    def send_command(self, command: Command) -> None:
        match command:
            case StartSoloHunt(level) if self.has_unfinished_hunt and self.view.notes.entries:
                self._context.dialog_runner.run_dialog(partial(self._confirm_and_start_level, level))
            case StartSoloHunt(level):
                self._start_level(level)
            case UiCommand.CHOOSE_LEVEL:
                self.leave()
                self._report_event(GameEvent.SILENCE)
                self._set_selecting_level(is_selecting_level=True)
            case UiCommand.CONTINUE:
                self.load_hunt(self.hunt)
                self._set_selecting_level(is_selecting_level=False)
            case SetHouse() if self._is_selecting_level or self.has_unfinished_hunt:
                self._set_selecting_level(self._is_selecting_level or self._is_hunt_in_other_house())
            case _:
                super().send_command(command)

    def create_screen(self, top_bar: TopBar) -> Screen:
        if not self._is_selecting_level:
            return super().create_screen(top_bar)
        screen = screens.LevelScreen(
            self._get_level_selection_state(), SoloPersonButton(self._app_context), self._context.send_command, top_bar
        )
        self.level_selection_changed.connect(screen.show_state)
        return screen

    def _get_level_selection_state(self) -> screens.LevelSelectionState:
        progress = self._family.get_progress(self._person_id)
        return screens.LevelSelectionState(self._context.get_selected_house(), progress, self.level, self.house_in_play)

    def _on_family_changed(self) -> None:
        """Switch to the hunt of the selected person. The previous person's hunt stays saved."""
        if self._family.active_person_id != self._person_id:
            self.leave()
            self._person_id = self._family.active_person_id
            self.hunt = self._hunts.get(self._person_id)
            if not self._is_selecting_level:
                self._set_selecting_level(is_selecting_level=True)
        self.level_selection_changed.emit(self._get_level_selection_state())

    def _get_next_hunt(self, hunt: SoloHunt, command: SimpleCommand | RoundCommand) -> SoloHunt:
        return hunt.apply_command(command, self._context.random)

    def _get_editable_notes(self) -> Notes | None:
        return None if self._is_selecting_level else super()._get_editable_notes()

    def _create_hunt_screen(self, top_bar: TopBar) -> HuntScreen:
        view = self.view
        question_limit = LEVELS[self.level].get_question_limit(len(view.house.rooms))
        candle = screens.CandlePanel(
            view, question_limit, screens.get_level_advice(self.level), self._app_context.settings.reduced_motion
        )
        candle.setToolTip(
            escape_tooltip(f"{screens.get_level_advice(self.level)}\n{screens.describe_level(self.level, view.house)}")
        )
        if self._family.people:
            top_bar.add_widgets(SoloPersonButton(self._app_context))
        self.view_changed.connect(candle.show_view)
        options = HuntOptions(question_limit=question_limit, question_draft=self._question_draft)
        return screens.SoloHuntScreen(view, self._context.send_command, top_bar, candle, options)

    def _create_verdict_footer(self, round_verdict: Verdict) -> tuple[str, list[Button]]:
        level, send_command, records = (
            self.level,
            self._context.send_command,
            self._family.get_progress(self._person_id).hunts,
        )
        offers_next_level = round_verdict.won and level + 1 < len(LEVELS) and not records[level + 1].hunts
        levels_button = create_button(
            translate("BooAlone", "Levels"), partial(send_command, UiCommand.CHOOSE_LEVEL), "quiet"
        )
        #: A button: another hunt at the same level.
        replay_button = create_button(
            translate("BooAlone", "Again"),
            partial(send_command, StartSoloHunt(level)),
            "" if offers_next_level else "big",
            "redo",
        )
        buttons = [levels_button, create_unmask_button(send_command), replay_button]
        if offers_next_level:
            start_next_level = partial(send_command, StartSoloHunt(level + 1))
            buttons.append(create_button(translate("BooAlone", "Next level"), start_next_level, "big", "forward"))
        return " · ".join(
            screens.format_record_lines(records[level])
        ) if round_verdict.won else self._describe_loss(), buttons

    def _is_hunt_in_other_house(self) -> bool:
        return self.has_unfinished_hunt and self.view.house != self._context.get_selected_house()

    def _start_level(self, level: int) -> None:
        self.start_hunt(SoloHunt.start(self._context.get_selected_house(), level, self._context.random))

    async def _confirm_and_start_level(self, level: int) -> None:
        title = translate("BooAlone", "Give up your hunt?")
        #: "It" is the unfinished hunt.
        text = translate("BooAlone", "It will not count.")
        if await dialogs.confirm(self._context.window, title, text, translate("BooAlone", "New hunt")):
            self._start_level(level)

    def _set_selecting_level(self, is_selecting_level: bool) -> None:
        self._is_selecting_level = is_selecting_level
        self.screen_changed.emit()

    def _save_hunt(self) -> None:
        """Commit the hunt's result, if any, and then save the hunt.

        In this order, a process killed between the two steps neither loses nor duplicates the result.
        """
        if hunt := self.hunt:
            if verdict := hunt.round.get_verdict():
                self._family.record_hunt(
                    hunt.id, self._person_id, hunt.level + 1, verdict.won, len(hunt.view.notes.entries)
                )
            self._hunts[self._person_id] = hunt
            self._save_handle.save_now()
