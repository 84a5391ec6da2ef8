"""Hosted mode: the flow of an evening, on the screen or with the real card. Only this module changes the evening."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ....games.boo_who.commands import (
    EveningCommand,
    RemoveUnnamedPlayers,
    ReportResult,
    RoundCommand,
    SetTwoScreens,
    SetUsesCard,
    SimpleCommand,
)
from ....games.boo_who.evening import Evening, refresh_players
from ....games.boo_who.house import House
from ....games.boo_who.notebook.unmasking import Unmasking
from ....games.boo_who.round import Round
from ....games.boo_who.verdict import Verdict
from ....games.boo_who.view import Notes, PublicView, Step
from ....storage.boo_who.built_in import load_built_in_house
from ....storage.boo_who.evening import EVENING_FILE, SavedEvening
from ....storage.boo_who.house_repository import HouseRepository
from ....storage.ids import create_id
from ...shared import dialogs
from ...shared.text import translate
from .. import strings
from ..clock.countdown import CountdownProtocol
from ..events import GameEvent, Narration
from ..host_script import HostScript
from ..requests import Command, DialogRequest, UiCommand
from ..screen import Screen
from ..screens import transition_screens, verdict
from ..screens.player_setup import PlayerSetupScreen
from ..screens.result_dialog import ResultDialog
from ..screens.slide_screen import SlideControls
from ..screens.top_bar import TopBar
from ..secret.gate import SecretGate
from ..secret.peek import create_answer_panel, create_covered_panel
from ..tv.displays import DisplayWatcher, get_other_displays
from ..tv.window import TvController
from . import hosted_dialogs
from .countdown_mode import CountdownMode
from .hosted_screens import HuntingScreen, SharedScreenFactory
from .hosted_state import HostedState, SlideSequence
from .mode import ModeContext

_SLIDE_COMMANDS = (UiCommand.NEXT_SLIDE, UiCommand.PREVIOUS_SLIDE, UiCommand.SKIP_SLIDESHOW)


class HostedMode(CountdownMode):
    evening_changed = Signal(object)

    evening: Evening
    _round: Round | None

    def __init__(self, context: ModeContext) -> None:
        app_context = context.app_context
        parse_save = partial(
            SavedEvening.parse,
            store_house=HouseRepository(
                app_context.store.directory, app_context.saver, app_context.notify
            ).add_from_save,
        )
        saved_evening = app_context.store.load(EVENING_FILE, parse_save) or SavedEvening(
            Evening(load_built_in_house(), id=create_id())
        )
        # Perhaps killed between that commit and the save.
        if app_context.family.has_champions(saved_evening.evening.id):
            saved_evening = SavedEvening(saved_evening.evening._replace(ended=True))
        super().__init__(context, EVENING_FILE, marks_progress=True)
        self._restore_evening(saved_evening)
        self._is_active = False
        self._shows_setup_options = False  # Kept here, so that it survives a rebuild of the setup screen.
        self._pending_slides: SlideSequence | None = None
        self._was_running = False  # Whether the clock ran before the current declaration or peek.
        self._confirmed_unnamed_players: set[int] = set()  # Numbers of unnamed players confirmed as present.
        self._caption_event: Narration | None = None  # Last narration, shown on the hunt screen.
        self.countdown.expired.connect(self._on_countdown_expired)
        self.countdown.extended.connect(partial(self._apply_command, SimpleCommand.GRANT_MINUTE))
        display_watcher = DisplayWatcher(context.window)
        self.secret_gate = SecretGate(
            app_context,
            context.window,
            display_watcher,
            context.random,
            lambda: self._round,
            lambda: self.uses_two_screens,
        )
        self.secret_gate.cover_changed.connect(self.panel_changed)
        self.secret_gate.confirmation_invalidated.connect(context.dialog_runner.cancel_dialog)
        self._screen_factory = SharedScreenFactory(
            app_context, context.send_command, self.countdown, self.slideshow, self.playback, self._question_draft
        )
        self.tv = TvController(context.window, self._create_tv_screen)
        # Without the TV window, hunters may look at the ghosts' display.
        self.tv.closed.connect(self.secret_gate.cover_secrets)
        self.screen_changed.connect(self.tv.refresh_later)
        display_watcher.rearranged.connect(self._on_displays_rearranged)
        app_context.family.changed.connect(self._on_family_changed)
        self._on_family_changed()

    @property
    def view(self) -> PublicView | None:
        return self._round.view if self._round else None

    @property
    def step(self) -> Step | None:
        return self._round.view.step if self._round else None

    @property
    def is_round_in_progress(self) -> bool:
        return self.step not in (None, Step.VERDICT)

    @property
    def uses_two_screens(self) -> bool:
        return self._is_active and self.evening.two_screens

    @property
    def visible_countdown(self) -> CountdownProtocol | None:
        return self.countdown if self.step in (Step.HUNT, Step.DECLARE) else None

    @property
    def house_in_play(self) -> House | None:
        return self._round.view.house if self._round and self.is_round_in_progress else None

    @property
    def slide_sequence(self) -> SlideSequence | None:
        return SlideSequence.BRIEFING if self.step is Step.DEAL and not self.evening.briefed else self._pending_slides

    def get_verdict(self) -> Verdict | None:
        return self._round.get_verdict() if self._round else None

    def enter(self) -> None:
        self._is_active = True
        if self.evening.ended:
            self._reset_evening()
        if not (self.is_round_in_progress or self._is_tv_connected()):
            self._commit_evening(self.evening.apply_command(SetTwoScreens(False)))
        if self.uses_two_screens:
            self.tv.open()
        self._announce_step()

    def leave(self) -> None:
        self._is_active = False
        super().leave()
        self._was_running, self._caption_event, self._pending_slides = False, None, None
        self.secret_gate.lock_secrets()
        self.tv.close()

    def select_screen_play(self) -> None:
        """Switch to on-screen dealing from the next round. A round in progress is unaffected."""
        if not self.is_round_in_progress:
            self._set_uses_card(False)

    async def select_card_play(self, earlier_evening: SavedEvening | None, on_adopted: Callable[[], None]) -> None:
        """Switch to the real card, after confirmation if that discards any state.

        `earlier_evening` comes from an earlier release's timer. `on_adopted` is called once it is saved here.
        """
        if earlier_evening and await self._confirm_evening_replacement(earlier_evening):
            if earlier_evening.evening.id != self.evening.id:  # Equal if killed between the two saves.
                self._replace_round(None)
                self._restore_evening(
                    earlier_evening._replace(evening=earlier_evening.evening._replace(house=self.evening.house))
                )
                self._on_family_changed()
                self.tv.close()
                self._save_handle.save_now()
                self._refresh_step()
            on_adopted()
        elif self.evening.uses_card or await self._confirm_abandon_round(strings.get_real_card_text()):
            self._set_uses_card(True)

    def get_enabled_commands(self) -> set[Command]:
        conditions: dict[Command, bool] = {
            DialogRequest.DEAL_AGAIN: self.is_round_in_progress,
            DialogRequest.CHANGE_PLAYERS: self._round is not None,
            UiCommand.START_BRIEFING: self.step is Step.DEAL and self.evening.briefed,
            DialogRequest.END_EVENING: bool(self.evening.champions) and not self.evening.ended,
            DialogRequest.NEW_EVENING: True,
            UiCommand.TOGGLE_TV: self.uses_two_screens or (self._is_tv_connected() and not self.evening.uses_card),
            UiCommand.SHOW_TV: self.uses_two_screens,
            UiCommand.SWAP_SCREENS: self.uses_two_screens and self._is_tv_connected(),
        }
        return super().get_enabled_commands() | {command for command, is_enabled in conditions.items() if is_enabled}

    def send_command(self, command: Command) -> None:
        match command:
            case DialogRequest():
                self._handle_dialog_request(command)
            case EveningCommand():
                self._commit_evening(self.evening.apply_command(command))
            case SimpleCommand.GATHER:
                self.set_round(None)
            case SimpleCommand.DEAL | UiCommand.NEXT_ROUND if self.evening.get_start_error() is None:
                self.set_round(self._create_round())
            case _ if command in _SLIDE_COMMANDS and self.slide_sequence is SlideSequence.HIDING:
                pass
            case SimpleCommand():
                self._apply_command(command)
            case UiCommand.START_BRIEFING if self.step is Step.DEAL:
                self._set_briefing_completed(False)
            case UiCommand.COVER_SECRETS:
                self.secret_gate.cover_secrets()
            case UiCommand.OPEN_NOTEBOOK | UiCommand.CLOSE_NOTEBOOK:
                self._commit_evening(self.evening._replace(notebook_open=command is UiCommand.OPEN_NOTEBOOK))
                self.screen_changed.emit()
            case UiCommand.START_UNMASKING if self.view and (round_verdict := self.get_verdict()):
                self._report_event(GameEvent.UNMASKING_STARTED)
                self.playback.start_unmasking(
                    Unmasking(self.view.notes.entries, round_verdict.answer.choice, round_verdict.answer.cast)
                )
            case UiCommand.TOGGLE_TV:
                self._commit_evening(self.evening.apply_command(SetTwoScreens(not self.evening.two_screens)))
            case UiCommand.SHOW_TV if self.uses_two_screens:
                self.tv.open()
            case UiCommand.SWAP_SCREENS if self.uses_two_screens:
                self.secret_gate.cover_secrets()
                self.tv.swap_displays()
            case _:
                super().send_command(command)

    def set_round(self, new_round: Round | None) -> None:
        """Replace the current round with `new_round`. An unfinished round is discarded without scoring."""
        self._replace_round(new_round)
        self._refresh_step()

    def _replace_round(self, new_round: Round | None) -> None:
        self.secret_gate.lock_secrets()
        self.playback.reset()
        self._history.clear()
        self._round, self._caption_event, self._was_deal_seen = new_round, None, False
        self._pending_slides = SlideSequence.CHANGEOVER if new_round else None
        self._was_running = self._shows_setup_options = False
        self.countdown.reset(self.evening.seconds)
        self._save_handle.save_now()

    # Round state

    def _create_round(self) -> Round:
        evening = self.evening
        if evening.uses_card:
            return Round.start_with_card(evening.house, evening.players, create_id())
        return Round.start(evening.house, evening.players, evening.at_table, self._context.random, create_id())

    def _create_script(self, view: PublicView) -> HostScript:
        round_number = max(self.evening.rounds + (view.step is not Step.VERDICT), 1)
        return HostScript(view, round_number, max(self.evening.round_count, round_number), self.uses_two_screens)

    def _get_public_state(self) -> HostedState:
        script = self._create_script(self.view) if self.view else None
        duration_seconds = self.countdown.clock.duration_seconds
        return HostedState(self.evening, script, self.slide_sequence, self._caption_event, duration_seconds)

    def _get_editable_notes(self) -> Notes | None:
        return self._round.view.notes if self._round and self.step is Step.HUNT else None

    def _apply_command(self, command: SimpleCommand | RoundCommand) -> None:
        """Apply `command` to the round, and update the countdown, the secret gate and the score accordingly."""
        if command is SimpleCommand.BEGIN_DECLARING and self.step is Step.HUNT:
            self._was_running = self.countdown.clock.running
            self.countdown.pause()  # Pausing may detect expiry and change the round.
        if self._round is None or (next_round := self._round.apply_command(command)) == self._round:
            return
        if command in (SimpleCommand.SHOW_ROLES_AGAIN, SimpleCommand.REVEAL) or (
            command is SimpleCommand.HAND_OVER and not self.uses_two_screens
        ):
            self.secret_gate.cover_secrets()
        if result := next_round.get_result():
            self.countdown.stop_alarm()
            # The points and the step are saved together.
            hunt_seconds = max(self.countdown.clock.elapsed_seconds, 1)
            self.evening = self.evening.with_round_scored(result, hunt_seconds, next_round.id)
        is_starting = command is SimpleCommand.START_HUNT
        self._caption_event = self._create_script(next_round.view).create_hunt_start() if is_starting else None
        self._commit_round(next_round)
        if is_starting or (command is SimpleCommand.CANCEL_DECLARING and self._was_running):
            self.countdown.start()

    def _commit_round(self, next_round: Round) -> None:
        previous_view, view, self._round = self.view, next_round.view, next_round
        self._save_handle.save_now()
        if previous_view is None or view.step is not previous_view.step:
            must_hide = view.step is Step.READY and not self.uses_two_screens
            self._pending_slides = SlideSequence.HIDING if must_hide else None
            self._announce_step()
            if outcome := self._create_outcome():
                self.slideshow.play_events(verdict.create_verdict_events(outcome))
            self.screen_changed.emit()
        elif view != previous_view:
            self.view_changed.emit(view)

    def _create_outcome(self) -> verdict.RoundOutcome | None:
        if not (self._round and (result := self._round.get_result())):
            return None
        round_verdict = self.get_verdict()
        answer = round_verdict.answer if round_verdict else None
        return verdict.RoundOutcome(result.hunters_won, self._round.view, answer, self.evening, result)

    def _on_countdown_expired(self) -> None:
        if self._round:
            self._commit_round(self._round.end_by_timeout())

    # Narration

    def _refresh_step(self) -> None:
        self._announce_step()
        self.screen_changed.emit()

    def _announce_step(self) -> None:
        self.slideshow.stop()
        if not self._is_active:
            return
        state = self._get_public_state()
        if sequence := state.slide_sequence:
            narrations = [slide.narration for slide in state.create_slides(sequence)]
            is_manual = state.get_slide_controls(sequence) is SlideControls.MANUAL
            self.slideshow.play_events(narrations, partial(self._finish_slides, sequence), is_manual)
        else:
            self._report_event(state.create_step_event() or GameEvent.SILENCE)

    def _finish_slides(self, sequence: SlideSequence) -> None:
        if sequence is SlideSequence.BRIEFING:
            self._set_briefing_completed(True)
        elif sequence is SlideSequence.TABLE_SETUP:
            self._apply_command(SimpleCommand.HAND_OVER)
        else:
            self._pending_slides = None
            self._refresh_step()
            if self.step is Step.HUNT and self._was_running:  # The hiding after a peek has ended.
                self.countdown.start()

    # Evening state

    def _restore_evening(self, saved_evening: SavedEvening) -> None:
        self.evening = saved_evening.evening
        self._round = saved_evening.round
        self._was_deal_seen = True  # A restored deal may already have been displayed.
        self.countdown.reset(self.evening.seconds, saved_evening.remaining_seconds if self._round else None)
        if self._round and self.countdown.clock.expired:
            self._round = self._round.end_by_timeout()

    def _set_uses_card(self, uses_card: bool) -> None:
        if uses_card != self.evening.uses_card:
            self._commit_evening(self.evening.apply_command(SetUsesCard(uses_card)))
            self.set_round(None)

    def _commit_evening(self, evening: Evening) -> None:
        previous_evening, self.evening = self.evening, evening
        if evening == previous_evening:
            return
        self._save_handle.save_later()
        self.evening_changed.emit(evening)
        if evening.two_screens != previous_evening.two_screens:
            self.secret_gate.lock_secrets()
            self.tv.open() if self.uses_two_screens else self.tv.close()
            self._refresh_step()

    def _set_briefing_completed(self, briefed: bool) -> None:
        self._commit_evening(self.evening._replace(briefed=briefed))
        self._refresh_step()

    def _declare_champions(self) -> None:
        self._app_context.family.record_champions(
            self.evening.id, [champion.person for champion in self.evening.champions]
        )
        self.evening = self.evening._replace(ended=True)
        self._replace_round(None)
        self._pending_slides = SlideSequence.AWARDS
        self._refresh_step()

    def _reset_evening(self) -> None:
        self.evening = self.evening.with_scores_reset(create_id())
        self.set_round(None)

    def _on_family_changed(self) -> None:
        find_person = self._app_context.family.get_person
        if current_round := self._round:
            hunters, ghosts = (
                refresh_players(current_round.view.hunters, find_person),
                refresh_players(current_round.view.ghosts, find_person),
            )
            self._round = replace(current_round, view=current_round.view._replace(hunters=hunters, ghosts=ghosts))
        self._commit_evening(self.evening.with_refreshed_people(find_person))

    def _serialize_state(self) -> str:
        return SavedEvening(self.evening, self._round, self.countdown.clock.remaining_seconds).serialize()

    # Screen factories

    def create_screen(self, top_bar: TopBar) -> Screen:
        send_command, state = self._context.send_command, self._get_public_state()
        if UiCommand.SWAP_SCREENS in self.get_enabled_commands() and self.step in (None, Step.DEAL):
            top_bar.add_widgets(center_widget=transition_screens.create_swap_button(send_command))
        if state.is_screen_shared:
            return self._create_shared_screen(state, top_bar)
        if state.script:
            return transition_screens.create_look_away_screen(state.script, send_command, top_bar)
        gather_screen = PlayerSetupScreen(
            self.evening, self._app_context, send_command, top_bar, self._is_tv_connected(), self._shows_setup_options
        )
        gather_screen.options_toggled.connect(self._set_shows_setup_options)
        self.evening_changed.connect(gather_screen.show_evening)
        return gather_screen

    def _set_shows_setup_options(self, shows_options: bool) -> None:
        self._shows_setup_options = shows_options

    def create_secret_panel(self, is_vertical: bool) -> QWidget | None:
        if not (self.uses_two_screens and self.is_round_in_progress and self.step is not Step.DEAL):
            return None
        current_round, send_command = self.secret_gate.get_uncovered_round(), self._context.send_command
        return (
            create_answer_panel(current_round, send_command, is_vertical)
            if current_round
            else create_covered_panel(send_command, is_vertical)
        )

    def _create_tv_screen(self) -> Screen:
        state = self._get_public_state()
        if state.is_screen_shared:
            return self._create_shared_screen(state, None)
        return transition_screens.create_tv_lobby_screen(
            state.script, self._context.send_command, self._is_tv_connected()
        )

    def _create_shared_screen(self, state: HostedState, top_bar: TopBar | None) -> Screen:
        screen = self._screen_factory.create_screen(state, self._create_outcome(), top_bar)
        if isinstance(screen, HuntingScreen):
            self.view_changed.connect(screen.show_view)
        return screen

    def _is_tv_connected(self) -> bool:
        return bool(get_other_displays(self._context.window))

    def _on_displays_rearranged(self) -> None:
        if self.uses_two_screens:
            self.tv.sync_with_displays()
        # The TV option or the swap button may have to appear or disappear.
        if self.uses_two_screens or self._round is None:
            self.screen_changed.emit()

    # Dialog handlers

    def _handle_dialog_request(self, request: DialogRequest) -> None:
        handlers = {
            DialogRequest.START_ROUND: self._confirm_players_and_deal,
            DialogRequest.DEAL_AGAIN: self._confirm_redeal,
            DialogRequest.CHANGE_PLAYERS: self._confirm_change_players,
            DialogRequest.END_EVENING: self._confirm_end_evening,
            DialogRequest.NEW_EVENING: self._confirm_new_evening,
            DialogRequest.SHOW_DEAL: self._show_deal,
            DialogRequest.SHOW_ANSWER: self._uncover_answer,
            DialogRequest.PEEK: self._run_peek,
            DialogRequest.SELECT_WINNER: self._ask_for_result,
        }
        if request in handlers:
            self._context.dialog_runner.run_dialog(handlers[request])

    async def _confirm_players_and_deal(self) -> None:
        unnamed_players = {player.number for player in self.evening.unused_seats}
        if not unnamed_players <= self._confirmed_unnamed_players:
            match await hosted_dialogs.ask_attendance(self._context.window, self.evening):
                case hosted_dialogs.AttendanceResult.CANCELLED:
                    return
                case hosted_dialogs.AttendanceResult.UNNAMED_ABSENT:
                    self.send_command(RemoveUnnamedPlayers())
                case hosted_dialogs.AttendanceResult.ALL_PRESENT:
                    self._confirmed_unnamed_players = unnamed_players
        self.send_command(SimpleCommand.DEAL)

    async def _confirm_abandon_round(self, accept_text: str) -> bool:
        """Return whether the round may be abandoned. Ask for confirmation if its deal has been displayed."""
        can_skip_confirmation = not self.is_round_in_progress or (self.step is Step.DEAL and not self._was_deal_seen)
        return can_skip_confirmation or await hosted_dialogs.confirm_abandon_round(self._context.window, accept_text)

    async def _confirm_redeal(self) -> None:
        #: Give out the roles and the secret anew.
        if await self._confirm_abandon_round(translate("BooRound", "Deal again")):
            self.send_command(SimpleCommand.DEAL)

    async def _confirm_change_players(self) -> None:
        if await self._confirm_abandon_round(strings.get_change_players_text()):
            self.send_command(SimpleCommand.GATHER)

    async def _confirm_end_evening(self) -> None:
        can_skip_confirmation = self.evening.is_complete and not self.is_round_in_progress
        if DialogRequest.END_EVENING in self.get_enabled_commands() and (
            can_skip_confirmation or await hosted_dialogs.confirm_end_evening(self._context.window)
        ):
            self._declare_champions()

    async def _confirm_new_evening(self) -> None:
        can_skip_confirmation = self.evening.ended or not (self.is_round_in_progress or self.evening.has_score)
        if can_skip_confirmation or await hosted_dialogs.confirm_new_evening(self._context.window):
            self._reset_evening()

    async def _uncover_answer(self) -> bool:
        self._was_deal_seen = True
        self.send_command(UiCommand.SHOW_TV)
        return await self.secret_gate.uncover_if_safe()

    async def _confirm_evening_replacement(self, earlier_evening: SavedEvening) -> bool:
        if earlier_evening.evening.id == self.evening.id or not SavedEvening(self.evening, self._round).is_in_progress:
            return True
        return await hosted_dialogs.confirm_evening_replacement(self._context.window)

    async def _show_deal(self) -> None:
        if self.view is None or self.step is not Step.DEAL:
            return
        if self.view.uses_card:
            self._was_deal_seen, self._pending_slides = True, SlideSequence.TABLE_SETUP
            self._refresh_step()
        elif await self._uncover_answer() and await self.secret_gate.show_deal(self.send_command, self.evening):
            self.send_command(SimpleCommand.HAND_OVER)

    async def _ask_for_result(self) -> None:
        if self.view and self.view.uses_card and self.step is Step.SUSPENSE:
            self.countdown.stop_alarm()
            dialog = ResultDialog(self._context.window, self.view)
            if await dialogs.run_dialog(dialog) and (result := dialog.get_round_result()):
                self._apply_command(ReportResult(result))

    async def _run_peek(self) -> None:
        if self.view is None or self.view.uses_card or self.slide_sequence:
            return
        self._was_running = self.countdown.clock.running
        self.countdown.pause()  # Pausing may detect expiry and change the step.
        if self.step is not Step.HUNT:
            return
        script = self._create_script(self.view)
        if await self.secret_gate.run_peek(script, self._report_event):
            self._caption_event, self._pending_slides = script.create_look_again_narration(), SlideSequence.HIDING
            self._refresh_step()
            return
        self._report_event(GameEvent.SILENCE)
        if self._was_running:
            self.countdown.start()
