"""Page on which The Closest Ghost is played."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QBoxLayout, QMenu, QSizePolicy, QWidget

from ....games.closest_ghost.record import format_position, format_record
from ....games.messages import TranslatableMessage
from ...shared import sprites
from ...shared.app_context import AppContext
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.text import translate, translate_message
from ...shared.widgets import (
    STRETCH,
    Button,
    create_action,
    create_button,
    create_column,
    create_label,
    create_panel,
    create_row,
)
from .. import strings
from ..analysis.advice import Advice
from ..board.display import render_board_image
from ..board.piece_sprite import PersonPieces, get_game_pieces
from ..board.view_state import BoardViewState
from ..board_page import BoardPage
from ..commands import CommandSender, NavigationTarget, ReviewGame, create_navigation_actions
from ..import_export import GameImportExport
from ..prompt_bar import HintButton
from . import presenter
from .advisor import GameAdvisor
from .controller import BoardController
from .dialogs import GameDialogs
from .score_card import ScoreCard

if TYPE_CHECKING:
    from ..move_list import MoveList

Key = QKeySequence.StandardKey
_HISTORY_STRETCH = 1000  # the open move list takes the space of the sidebar's spacer


class GameActions:
    """Actions of the Game menu, with their shortcuts."""

    def __init__(
        self,
        page: QWidget,
        controller: BoardController,
        game_dialogs: GameDialogs,
        advisor: GameAdvisor,
        send_command: CommandSender,
    ) -> None:
        self._controller = controller
        add_action: Callable[..., QAction] = partial(create_action, page)
        self.new_game = add_action(translate("Game", "New game…"), game_dialogs.show_new_game, Key.New)
        self.change_players = add_action(translate("Game", "Change players…"), game_dialogs.show_change_players)
        self.undo = add_action(translate("Common", "Undo"), controller.undo, Key.Undo)
        self.redo = add_action(translate("Common", "Redo"), controller.redo, Key.Redo)
        self.first_turn = add_action(
            translate("Game", "First turn"), partial(controller.show_history_position, 0), "Home"
        )
        self.previous_turn = add_action(
            translate("Game", "Previous turn"), partial(controller.step_history, -1), "PgUp", "Alt+Left"
        )
        self.next_turn = add_action(
            translate("Game", "Next turn"), partial(controller.step_history, 1), "PgDown", "Alt+Right"
        )
        self.last_turn = add_action(
            translate("Game", "Last turn"), partial(controller.show_history_position, None), "End"
        )
        self.pause = add_action(translate("Common", "Pause or continue"), controller.computer.toggle_pause, "P")
        #: A button: the paused computer plays one turn.
        self.single_turn = add_action(translate("Game", "One turn"), controller.computer.play_single_turn, "N")
        self.hint = add_action(translate("Game", "Hint"), partial(self._request_hint, advisor), "H")
        self.review = add_action(
            translate("Game", "Review the game"), lambda: send_command(ReviewGame(controller.game)), "Ctrl+R"
        )
        self.draw = add_action(translate("Game", "Call it a draw…"), game_dialogs.confirm_draw)
        self.resign = add_action(translate("Game", "Give up…"), game_dialogs.confirm_resignation)
        self.rules = add_action(translate("Game", "Rules"), game_dialogs.show_rules, "F1", Key.HelpContents)

    def _request_hint(self, advisor: GameAdvisor) -> None:
        self._controller.show_history_position(None)  # clear any refusal, which would hide the hint
        advisor.request_hint()

    def get_menu_actions(self) -> list[QAction | None]:
        return [
            *(self.new_game, self.change_players, None),
            *(
                self.undo,
                self.redo,
                self.first_turn,
                self.previous_turn,
                self.next_turn,
                self.last_turn,
                self.pause,
                self.single_turn,
                None,
            ),
            *(self.hint, self.review, self.draw, self.resign),
        ]

    def update_enabled_states(self) -> None:
        controller, game = self._controller, self._controller.game
        for menu_action, enabled in (
            (self.change_players, not game.is_over),
            (self.undo, controller.can_undo),
            (self.redo, controller.can_redo),
            (self.first_turn, controller.displayed_index > 0),
            (self.previous_turn, controller.displayed_index > 0),
            (self.next_turn, controller.history_index is not None),
            (self.last_turn, controller.history_index is not None),
            (self.pause, not game.is_over),
            (self.single_turn, controller.computer.paused and not game.is_over),
            (self.hint, controller.is_human_turn),
            (self.review, game.is_over),
            (self.draw, controller.can_agree_draw),
            (self.resign, controller.resigning_side is not None),
        ):
            menu_action.setEnabled(enabled)
        self.pause.setVisible(controller.has_only_computers)
        self.single_turn.setVisible(controller.has_only_computers)
        self.draw.setVisible(not game.setup.has_computer)


class GamePage(BoardPage):
    def __init__(
        self,
        context: AppContext,
        controller: BoardController,
        advisor: GameAdvisor,
        game_dialogs: GameDialogs,
        import_export: GameImportExport,
        prompt_speaker: presenter.PromptSpeaker,
        send_command: CommandSender,
    ) -> None:
        super().__init__(context)
        self.controller, self._advisor, self._start_rematch = controller, advisor, game_dialogs.start_rematch
        self.menu_actions = GameActions(self, controller, game_dialogs, advisor, send_command)
        self._announced_move_count = len(controller.game.moves)
        self._was_game_over = controller.game.is_over
        save_text = translate("Common", "Save a copy…")
        self.save_copy_action = create_action(
            self,
            save_text,
            lambda: import_export.save_copy(controller.game, controller.show_notice),
            Key.Save,
            Key.SaveAs,
        )
        self._clipboard_actions = [
            create_action(self, translate("Game", "Copy the game"), self._copy_game, Key.Copy),
            create_action(self, translate("Game", "Copy the position"), self._copy_position),
            create_action(self, translate("Game", "Copy a picture"), self._copy_image),
            create_action(self, translate("Game", "Paste a game or a position"), import_export.paste_game, Key.Paste),
        ]
        self._navigation_actions = create_navigation_actions(send_command, self)
        self.hint_button = HintButton(self.menu_actions.hint.text(), "hint")
        self.hint_button.clicked.connect(self.menu_actions.hint.trigger)
        self._buttons: dict[QAction, Button] = {self.menu_actions.hint: self.hint_button}
        self.watch_action = create_action(
            self, strings.get_watch_label(), lambda: import_export.watch_game(controller.game)
        )
        self.share_action = create_action(
            self, strings.get_share_label(), lambda: import_export.save_gif(controller.game, controller.show_notice)
        )
        self.move_list: MoveList | None = None  # created when first opened
        self.moves_button = create_button(strings.get_moves_label(), self._toggle_move_list, "quiet")
        self._history_section = QWidget()
        self._options_label = create_label(role="speciality")
        self._options_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self._tutorial_banner = (
            None
            if context.settings.tutorial_offered or controller.game.identity.room_id
            else self._create_tutorial_banner(partial(send_command, NavigationTarget.TUTORIAL))
        )
        self.score_card = ScoreCard(context.settings.reduced_motion)
        self._prompt_speaker = prompt_speaker
        self._show_recent_games = import_export.show_recent_games
        self.more_button = create_button(translate("Common", "More"), self._show_more_menu, icon="more")
        sidebar_layout = create_column(
            *filter(None, [self._tutorial_banner]),
            self.score_card,
            self._options_label,
            self.moves_button,
            self._history_section,
            STRETCH,
            *self._create_button_rows(),
            gap=4,
        )
        sidebar_layout.setStretchFactor(self._history_section, _HISTORY_STRETCH)
        rules_button = self._create_action_button(self.menu_actions.rules, "help", "icon")
        self.view.square_selected.connect(controller.select_square)
        self.view.board_scene.move_started.connect(self._sync_computer_hold)
        self.view.board_scene.move_finished.connect(self._sync_computer_hold)
        context.narrator.held_changed.connect(self._sync_computer_hold)
        controller.changed.connect(self._refresh)
        controller.input_refused.connect(self._speak_refusal)
        advisor.advice_changed.connect(self._refresh)
        context.family_changed.connect(self._refresh)
        context.settings_changed.connect(self._sync_tutorial_banner)
        self.build_layout(sidebar_layout, rules_button)
        self.hint_button.lower()  # Escape on the board focuses the sidebar's first child with a label
        self._sync_computer_hold()
        self._sync_history_section()
        self._refresh()

    def get_file_actions(self) -> list[QAction]:
        return [self.save_copy_action, self.watch_action, self.share_action, *self._clipboard_actions]

    def get_game_actions(self) -> list[QAction | None]:
        return [*self.menu_actions.get_menu_actions(), None, *self._navigation_actions]

    def get_help_actions(self) -> list[QAction]:
        return [self.menu_actions.rules]

    def handle_escape(self) -> bool:
        return self.controller.handle_escape()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Consume Page Down at the end of the history, where the window would click the primary button."""
        if event.key() != Qt.Key.Key_PageDown:
            super().keyPressEvent(event)

    def take_focus(self) -> None:
        if self.controller.game.is_over:
            self.prompt_bar.buttons[0].setFocus()
        else:
            super().take_focus()

    def _sync_computer_hold(self) -> None:
        """Withhold the computer's move while the previous move is animated, or while the board is out of view."""
        self.controller.computer.set_held(self.view.board_scene.is_moving or self.context.narrator.is_held)

    def _populate_history_section(self) -> None:
        """Create the move list and its step buttons."""
        from ..move_list import MoveList

        actions = self.menu_actions
        self.move_list = MoveList(self.controller.game)
        self.move_list.position_selected.connect(self.controller.show_history_position)
        step_buttons = [
            self._create_action_button(actions.previous_turn, "previous-turn", "icon"),
            self._create_action_button(actions.next_turn, "next-turn", "icon"),
        ]
        for step_button in step_buttons:
            mark_repeatable(step_button)
        step_row = create_row(*step_buttons, gap=2)
        if self.isRightToLeft():  # history runs left to right in every language
            step_row.setDirection(QBoxLayout.Direction.RightToLeft)
        self._history_section.setLayout(create_column(self.move_list, step_row, gap=2))
        for previous_widget, widget in pairwise([self.moves_button, self.move_list, *step_buttons]):
            self.setTabOrder(previous_widget, widget)

    def _toggle_move_list(self) -> None:
        self.controller.is_move_list_open = not self.controller.is_move_list_open
        self._sync_history_section()
        self._sync_move_list()
        self._update_buttons()

    def _sync_move_list(self) -> None:
        if self.move_list:
            self.move_list.move_model.people = self._get_person_pieces()
            self.move_list.show_game(self.controller.game, self.controller.displayed_index)

    def _sync_history_section(self) -> None:
        is_open = self.controller.is_move_list_open
        if is_open and not self.move_list:
            self._populate_history_section()
        self._history_section.setVisible(is_open)
        self.moves_button.setIcon(sprites.create_icon("arrow-up" if is_open else "arrow-down"))

    def _create_button_rows(self) -> list[QBoxLayout | QWidget]:
        actions, add_button = self.menu_actions, self._create_action_button
        undo_row = create_row(add_button(actions.undo, "undo"), add_button(actions.redo, "redo", "icon"), gap=2)
        undo_row.setStretch(0, 1)
        for menu_action in (actions.undo, actions.redo):
            mark_repeatable(self._buttons[menu_action])
        return [
            self.repeat_speech_button,
            add_button(self.watch_action, "play"),
            add_button(self.share_action, "share"),
            add_button(actions.new_game, "new"),
            undo_row,
            self.hint_button,
            self.more_button,
        ]

    def _update_buttons(self) -> None:
        """Enable and show only the buttons that apply to the current state. The other actions are in the More menu."""
        for menu_action, button in self._buttons.items():
            button.setEnabled(menu_action.isEnabled())
        controller, actions, game = self.controller, self.menu_actions, self.controller.game
        is_in_progress = not game.is_over and bool(game.moves or game.undone or controller.turn.has_walked)
        for menu_action, is_visible in (
            (self.watch_action, game.is_over),
            (self.share_action, game.is_over),
            (actions.new_game, not is_in_progress),
            (actions.undo, is_in_progress),
            (actions.redo, is_in_progress and controller.can_redo),
            (actions.hint, not game.is_over),
        ):
            self._buttons[menu_action].setVisible(is_visible)

    def _show_more_menu(self) -> None:
        actions, menu = self.menu_actions, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for menu_action in (actions.new_game, actions.change_players, actions.undo, actions.draw, actions.resign):
            if menu_action.isEnabled() and not (
                menu_action in self._buttons and self._buttons[menu_action].isVisible()
            ):
                menu.addAction(menu_action)
        menu.addSeparator()
        menu.addAction(translate("Menus", "Recent games…")).triggered.connect(self._on_recent_games_triggered)
        menu.addActions([self.save_copy_action, *self._navigation_actions])
        menu_position = self.more_button.rect().topLeft() - QPoint(0, menu.sizeHint().height())
        menu.popup(self.more_button.mapToGlobal(menu_position))
        if self.more_button.hasFocus():
            menu.setActiveAction(next(entry for entry in menu.actions() if not entry.isSeparator()))

    def _on_recent_games_triggered(self) -> None:
        self._show_recent_games()

    def _get_person_pieces(self) -> PersonPieces:
        return get_game_pieces(self.context.saved_data, self.controller.game.setup)

    def _is_prompt_for_young_child(self) -> bool:
        """Return whether the mover is a young child or, if the game is over, either player is."""
        game = self.controller.game
        return self._has_young_child(game.setup.people if game.is_over else [game.setup.people[game.position.mover]])

    def _has_young_child(self, person_ids: Iterable[str]) -> bool:
        return any(person_id and self.context.family.is_young(person_id) for person_id in person_ids)

    def _speak_refusal(self) -> None:
        if self.controller.refusal:
            self._prompt_speaker.speak_refusal(
                translate_message(self.controller.refusal), always=self._is_prompt_for_young_child()
            )

    def _create_action_button(self, menu_action: QAction, icon: str, role: str = "") -> Button:
        self._buttons[menu_action] = create_button(menu_action.text().rstrip("…"), menu_action.trigger, role, icon)
        return self._buttons[menu_action]

    def _create_tutorial_banner(self, show_tutorial: Callable[[], None]) -> QWidget:
        start_button = create_button(translate("Common", "Learn in two minutes"), show_tutorial, "primary")
        skip_button = create_button(translate("Game", "No, thanks"), self._dismiss_tutorial_banner, "quiet")
        question_label = create_label(translate("Game", "New to this game?"), "strong", centered=True)
        return create_panel(create_column(question_label, start_button, skip_button, gap=4, margin=8), "notice")

    def _dismiss_tutorial_banner(self) -> None:
        if self._tutorial_banner:
            self._tutorial_banner.hide()
            self._tutorial_banner = None
            self.context.change_settings(tutorial_offered=True)

    def _sync_tutorial_banner(self) -> None:
        """Dismiss the banner if the New game dialog has already offered the tutorial."""
        if self.context.settings.tutorial_offered:
            self._dismiss_tutorial_banner()

    def _copy_game(self) -> None:
        QGuiApplication.clipboard().setText(format_record(self.controller.game))
        self.controller.show_notice(TranslatableMessage("Game", "Copied. Paste it anywhere."))

    def _copy_position(self) -> None:
        QGuiApplication.clipboard().setText(
            format_position(self.controller.game.positions[self.controller.displayed_index])
        )
        self.controller.show_notice(TranslatableMessage("Game", "Copied. Paste it anywhere."))

    def _copy_image(self) -> None:
        view_state = presenter.get_view_state(self.controller, Advice(), self._get_person_pieces())
        QGuiApplication.clipboard().setImage(render_board_image(view_state))
        self.controller.show_notice(TranslatableMessage("Game", "Copied. Paste it anywhere."))

    def _refresh(self) -> None:
        controller, advice = self.controller, self._advisor.get_advice()
        view_state = presenter.get_view_state(controller, advice, self._get_person_pieces())
        self.view.show_state(view_state)
        self.menu_actions.update_enabled_states()
        for menu_action in (self.watch_action, self.share_action):
            menu_action.setEnabled(bool(controller.game.moves))
        prompt = presenter.get_prompt(controller, strings.get_display_names(controller.game.setup), advice)
        if controller.game.is_over:  # Rematch and Share would reveal the result early
            self.call_after_move("controls", partial(self._show_controls, view_state, prompt, advice))
        else:
            self._show_controls(view_state, prompt, advice)
        self.call_after_move("score", partial(self.score_card.show_match, controller.scored_game, view_state))
        self.call_after_move("speech", self._speak_prompt)
        #: The game's name. Leave it in English.
        show_title = partial(self.setWindowTitle, prompt.headline + " — " + translate("Common", "The Closest Ghost"))
        if controller.game.is_over or any(controller.game.setup.levels):
            self.call_after_move("title", show_title)
        else:  # every move is a player's own input, which the title acknowledges at once
            show_title()

    def _speak_prompt(self) -> None:
        remark_lines = self._advisor.get_advice().remark_lines
        self._prompt_speaker.speak_prompt(self.controller, remark_lines, always=self._is_prompt_for_young_child())

    def _show_controls(self, view_state: BoardViewState, prompt: strings.Prompt, advice: Advice) -> None:
        """Update the prompt bar, the move list and the buttons."""
        controller, game = self.controller, self.controller.game
        names = strings.get_display_names(game.setup)
        focused = QApplication.focusWidget()
        move_description = ""
        if len(game.moves) == self._announced_move_count + 1:
            move_description = strings.describe_move(game.moves[-1], names[game.positions[-2].mover])
        self._announced_move_count = len(game.moves)
        avatar_side = view_state.active_side if view_state.winner is None else view_state.winner
        refusal = translate_message(controller.refusal) if controller.refusal else ""
        prompt_actions = presenter.get_prompt_actions(controller, advice, self._start_rematch)
        # A notice or the history view hides the hint.
        hint_progress = advice.hint_progress if prompt.detail == advice.text else None
        self.prompt_bar.show_prompt(
            avatar_side, prompt, refusal, prompt_actions, move_description, is_hint=bool(hint_progress)
        )
        self.hint_button.set_hint_progress(hint_progress)
        if game.champion is not None and view_state.winner is not None and not controller.is_variation:
            self.prompt_bar.show_avatar("family/trophy")
        elif advice.speaker_sprite and prompt.detail == advice.text and not refusal:
            self.prompt_bar.show_avatar(advice.speaker_sprite)
        self.prompt_bar.show_progress(
            advice.progress if controller.computer.progress is None else controller.computer.progress
        )
        self._sync_move_list()
        self._options_label.setText("\n".join(f"• {entry}" for entry in strings.describe_setup_options(game.setup)))
        self._options_label.setVisible(bool(self._options_label.text()))
        self._update_buttons()
        self.repeat_speech_button.needs_read_aloud = not self._has_young_child(game.setup.people)
        if len(game.moves) > 1 or any(is_enabled for _, is_enabled in strings.list_house_rules(game.setup.rules)):
            self._dismiss_tutorial_banner()
        has_just_ended, self._was_game_over = game.is_over and not self._was_game_over, game.is_over
        if (
            focused
            and self.isAncestorOf(focused)
            and (has_just_ended or not (focused.isVisible() and focused.isEnabled()))
        ):
            self.take_focus()
