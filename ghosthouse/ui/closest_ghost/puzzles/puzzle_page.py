"""Page on which puzzles are solved."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from ....games.closest_ghost.board import SQUARES, Side, Square, get_square_owner
from ....games.closest_ghost.coaching.explanation import BoardAnnotation
from ....games.closest_ghost.coaching.puzzles import FailureKind, PuzzleAttempt
from ....games.closest_ghost.game import HUMAN_LEVEL, LEVELS, Setup
from ...shared import theme
from ...shared.app_context import AppContext
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.text import translate
from ...shared.widgets import STRETCH, SpriteWidget, create_action, create_column, create_label, create_row
from .. import strings
from ..analysis.coach_page import CoachPage, CoachPageState, TurnStrip, create_action_button, create_prompt_actions
from ..board.piece_sprite import get_solo_piece
from ..board.view_state import BoardViewState
from ..campaign import strings as campaign_strings
from ..campaign.state import get_medal_sprite
from ..commands import CommandSender, OpenGame, create_navigation_actions
from ..prompt_bar import HintButton
from ..strings import PlayerNames, Prompt, PromptAction
from ..tile_grid import Tile, TileGrid
from .puzzle_controller import PuzzleController


def _get_title(controller: PuzzleController) -> str:
    if controller.is_door:
        return campaign_strings.get_door_name()
    if controller.room:
        return campaign_strings.get_room_name(controller.room)
    if controller.puzzle.is_own:
        return campaign_strings.get_own_puzzles_name()
    return campaign_strings.get_grade_name(controller.puzzle.grade)


class PuzzlePage(CoachPage):
    def __init__(self, context: AppContext, controller: PuzzleController, send_command: CommandSender) -> None:
        title = _get_title(controller)
        super().__init__(context, title, [controller.person_id])
        self.controller = controller
        self.grid = TileGrid(translate("PuzzleMenu", "Puzzles"), column_count=8 if theme.is_portrait() else 4)
        self.turn_strip = TurnStrip()
        self.focus_retaining_widgets = (self.grid,)
        self._hint_action = create_action(self, translate("Game", "Hint"), controller.request_hint, "H")
        self._undo_action = create_action(
            self, translate("Common", "Undo"), controller.undo, QKeySequence.StandardKey.Undo
        )
        self._explain_action = create_action(self, translate("Review", "Show me why"), controller.play_explanation, "W")
        #: A button: from the beginning of a puzzle, or with no stars and wins.
        self._restart_action = create_action(self, translate("Common", "Start again"), controller.restart_puzzle, "R")
        self._next_puzzle_action = create_action(
            self, translate("PuzzleMenu", "Next puzzle"), controller.open_next_puzzle, "N"
        )
        self._answer_action = create_action(self, translate("Common", "Show the answer"), controller.show_answer)
        self._previous_turn_action = create_action(
            self, translate("Game", "Previous turn"), partial(controller.step_history, -1), "PgUp", "Alt+Left"
        )
        self._next_turn_action = create_action(
            self, translate("Game", "Next turn"), partial(controller.step_history, 1), "PgDown", "Alt+Right"
        )
        #: The solved puzzle becomes a game on the playing board, to try other moves in.
        self._open_on_board_action = create_action(
            self, translate("PuzzleMenu", "Open on the board"), lambda: send_command(OpenGame(controller.game))
        )
        (self._house_action,) = create_navigation_actions(send_command, self)
        self.hint_button = HintButton(self._hint_action.text(), "hint")
        self.hint_button.clicked.connect(self._hint_action.trigger)
        self._hint_action.enabledChanged.connect(self.hint_button.setEnabled)
        self._toolbar_stack = QStackedWidget()
        previous_button = create_action_button(self._previous_turn_action, "previous-turn", "icon")
        next_button = create_action_button(self._next_turn_action, "next-turn", "icon")
        history_row = create_row(mark_repeatable(previous_button), self.turn_strip, mark_repeatable(next_button), gap=0)
        history_row.setStretch(1, 1)
        for toolbar_layout in (
            create_row(self.hint_button, mark_repeatable(create_action_button(self._undo_action, "undo")), gap=2),
            history_row,
        ):
            container = QWidget()
            container.setLayout(toolbar_layout)
            self._toolbar_stack.addWidget(container)
        container.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # history runs left to right in every language
        self.view.square_selected.connect(controller.select_square)
        self.grid.tile_selected.connect(controller.open_puzzle)
        self.turn_strip.step_selected.connect(controller.show_history_position)
        controller.changed.connect(self._refresh)
        controller.sound_requested.connect(self.play_sound)
        self._refresh()
        picture = "campaign/today-closed" if controller.is_door else "campaign/cellar-lit"
        sidebar_layout = create_column(
            create_label(title, "heading", centered=True),
            SpriteWidget(f"campaign/{controller.room.id}-lit" if controller.room else picture, 110),
            STRETCH if controller.is_door else self.grid,
            self._toolbar_stack,
            self.repeat_speech_button,
            create_action_button(self._house_action, "back"),
            gap=4,
        )
        sidebar_layout.setStretch(2, 1)
        self.build_layout(sidebar_layout)

    def get_game_actions(self) -> list[QAction | None]:
        attempt_actions = [
            self._hint_action,
            self._undo_action,
            self._explain_action,
            self._restart_action,
            self._next_puzzle_action,
        ]
        solution_actions = [
            self._answer_action,
            self._previous_turn_action,
            self._next_turn_action,
            self._open_on_board_action,
        ]
        return [*attempt_actions, None, *solution_actions, None, self._house_action]

    def handle_escape(self) -> bool:
        return self.controller.undo()

    def _get_setup(self) -> Setup:
        """Return the players as displayed: the person against the room's resident, or a computer of the grade."""
        controller, room = self.controller, self.controller.room
        person = self.context.family.get_person(controller.person_id)
        names = (person.name if person else "", "")
        levels = (HUMAN_LEVEL, room.level if room else min(max(controller.puzzle.grade, LEVELS[0]), LEVELS[-1]))
        if controller.attempt.solver is Side.RIGHT:
            return Setup(names=names[::-1], levels=levels[::-1])
        return Setup(names=names, levels=levels)

    @property
    def _names(self) -> PlayerNames:
        return strings.get_display_names(self._get_setup())

    def _with_players(self, view_state: BoardViewState) -> BoardViewState:
        solver = self.controller.attempt.solver
        piece = get_solo_piece(self.context.saved_data, self.controller.person_id, solver)
        people = (None, piece) if solver is Side.RIGHT else (piece, None)
        return view_state._replace(levels=self._get_setup().levels, people=people)

    def _show_medals(self) -> None:
        medals = enumerate(map(self.controller.get_medal, self.controller.puzzles))
        tiles = [
            Tile(
                index + 1,
                campaign_strings.describe_puzzle(index + 1, medal),
                get_medal_sprite(medal, index) if medal else "",
            )
            for index, medal in medals
        ]
        self.grid.show_tiles(tiles, self.controller.puzzle_index)

    def _refresh(self) -> None:
        controller, attempt, replay = self.controller, self.controller.attempt, self.controller.replay
        self._show_medals()
        self._next_puzzle_action.setEnabled(controller.find_next_unsolved() is not None)
        has_started, can_step = bool(attempt.moves) or controller.turn.has_walked, bool(replay) or attempt.is_solved
        self._hint_action.setEnabled(attempt.is_solver_turn)
        self._undo_action.setEnabled(has_started and not attempt.is_solved)
        self._explain_action.setEnabled(bool(attempt.failure))
        self._restart_action.setEnabled(has_started)
        self._answer_action.setEnabled(controller.can_show_answer)
        self._open_on_board_action.setEnabled(attempt.is_solved)
        for history_action in (self._previous_turn_action, self._next_turn_action):
            history_action.setEnabled(can_step)
        self._toolbar_stack.setCurrentIndex(can_step)
        if replay:
            self.turn_strip.show_line(replay.get_mover_sprites(self._get_setup().levels), replay.step)
        elif attempt.is_solved:
            view_state = self._with_players(BoardViewState(attempt.position))
            sprite_names = [view_state.get_piece_sprite(position.mover) for position in attempt.positions[:-1]]
            self.turn_strip.show_line(
                sprite_names, len(sprite_names) if controller.history_index is None else controller.history_index
            )
        progress = controller.job.progress if attempt.is_defender_turn else controller.hint_controller.job.progress
        page_state = self._get_page_state()
        self.hint_button.set_hint_progress(page_state.hint_progress)
        self.show_state(
            page_state._replace(view_state=self._with_players(page_state.view_state)), self._names, progress
        )

    # Page state

    def _get_page_state(self) -> CoachPageState:
        controller, attempt = self.controller, self.controller.attempt
        if attempt.is_solved:
            return (
                self._get_solved_state()
                if controller.history_index is None
                else self._get_history_state(controller.history_index)
            )
        if attempt.is_solver_turn:
            return self._get_input_state()
        defender = attempt.solver.opponent
        name, view_state = (
            self._names[defender],
            BoardViewState(attempt.position, active_side=defender, last_move=attempt.moves[-1]),
        )
        if attempt.failure:
            result_text = _describe_miss(attempt.failure).format(rival=name)
            retry_action = PromptAction(translate("PuzzleMenu", "Try another move"), controller.undo)
            if controller.replay:
                return controller.replay.get_page_state(self._names, (retry_action,))
            prompt = Prompt(translate("Puzzles", "Not quite"), result_text)
            return CoachPageState(
                view_state,
                defender,
                prompt,
                (retry_action, *create_prompt_actions(self._explain_action)),
                spoken_lines=prompt,
            )
        if controller.job.failed:
            prompt = Prompt(
                translate("Prompt", "{name} has stopped").format(name=name),
                translate("Prompt", "The computer has stopped. Your game is safe."),
            )
            return CoachPageState(
                view_state, defender, prompt, (PromptAction(translate("Common", "Try again"), controller.resume_tasks),)
            )
        return CoachPageState(
            view_state, defender, Prompt(translate("Prompt", "{name} is thinking…").format(name=name))
        )

    def _get_input_state(self) -> CoachPageState:
        controller, attempt, turn = self.controller, self.controller.attempt, self.controller.turn
        advice, turns_left, move_description = controller.hint_controller.get_advice(), attempt.remaining_turns, ""
        headline, detail = strings.get_turn_prompt(turn, self._names)
        prompt_actions: tuple[PromptAction, ...] = ()
        spoken_lines: tuple[str, ...] = (headline,)
        if turn.landing is None and not attempt.moves:
            headline, detail = _describe_goal(attempt)
            spoken_lines = (headline, detail)
            if controller.get_medal(controller.puzzle) and not controller.is_door:
                prompt_actions = create_prompt_actions(self._get_next_action(), self._answer_action)
        elif turn.landing is None:
            headline, detail = translate("Puzzles", "Yes! %n turn(s) to go", None, turns_left), ""
            move_description, spoken_lines = (
                strings.describe_move(attempt.moves[-1], self._names[attempt.solver.opponent]),
                (headline,),
            )
        if turn.must_pass:
            prompt_actions = (PromptAction(translate("Game", "Pass"), lambda: controller.select_square(turn.origin)),)
        if advice.text:
            detail, spoken_lines = advice.text, (controller.hint_controller.current_sentence,)
        last_move = attempt.moves[-1] if attempt.moves and not turn.has_walked and not advice.text else None
        annotation = advice.annotation
        if not (advice.text or attempt.moves or turn.has_walked or controller.puzzle.is_own):
            annotation = BoardAnnotation(candy=_list_solver_candies(attempt))
        view_state = BoardViewState.from_turn(turn)._replace(
            hint=advice.move, annotation=annotation, last_move=last_move
        )
        return CoachPageState(
            view_state,
            attempt.solver,
            Prompt(headline, detail),
            prompt_actions,
            controller.refusal,
            spoken_lines,
            move_description,
            advice.hint_progress,
        )

    def _get_next_action(self) -> QAction:
        return self._next_puzzle_action if self._next_puzzle_action.isEnabled() else self._house_action

    def _get_solved_state(self) -> CoachPageState:
        controller, attempt = self.controller, self.controller.attempt
        headline, detail = translate("Puzzles", "Solved!"), ""
        view_state = BoardViewState(attempt.position, winner=attempt.position.winner)
        if controller.puzzle.is_own:
            view_state = view_state._replace(starred_move=attempt.moves[-1])
            detail = translate("Puzzles", "That is better than the move in your game.")
        elif controller.earned_medal == "star":
            detail = translate("Puzzles", "No hints, no mistakes: you get a star!")
        elif controller.earned_medal:
            detail = translate("Puzzles", "You get a candy. For a star: no hints, no mistakes.")
        can_earn_star = not controller.puzzle.is_own and controller.get_medal(controller.puzzle) != "star"
        prompt_actions = create_prompt_actions(self._get_next_action(), self._restart_action if can_earn_star else None)
        prompt = Prompt(headline, detail)
        return CoachPageState(
            view_state,
            attempt.solver,
            prompt,
            prompt_actions,
            spoken_lines=prompt,
        )

    def _get_history_state(self, step: int) -> CoachPageState:
        attempt = self.controller.attempt
        prompt_actions = create_prompt_actions(self._next_turn_action, self._open_on_board_action)
        if not step:
            prompt = Prompt(translate("Prompt", "Looking back at the start"))
            return CoachPageState(BoardViewState(attempt.positions[0]), attempt.solver, prompt, prompt_actions)
        move, mover = attempt.moves[step - 1], attempt.positions[step - 1].mover
        prompt = Prompt(translate("Prompt", "Looking back at turn {number}").format(number=step))
        move_description = strings.describe_move(move, self._names[mover])
        return CoachPageState(
            BoardViewState(attempt.positions[step], last_move=move),
            mover,
            prompt,
            prompt_actions,
            move_description=move_description,
        )


def _list_solver_candies(attempt: PuzzleAttempt) -> tuple[Square, ...]:
    squares = (square for square in SQUARES if get_square_owner(square) is attempt.solver)
    return tuple(filter(attempt.position.has_candy, squares))


def _describe_goal(attempt: PuzzleAttempt) -> Prompt:
    if not attempt.puzzle.is_own:
        #: The player's own candies have rings drawn around them.
        detail = translate("Puzzles", "Eat all the candy in the rings.")
        return Prompt(translate("Puzzles", "Win in %n turn(s)", None, attempt.remaining_turns), detail)
    detail = translate("Puzzles", "This is from one of your games.")
    if attempt.puzzle.is_won:
        return Prompt(translate("Puzzles", "Find a move that wins"), detail)
    return Prompt(translate("Puzzles", "Find a move that does not lose"), detail)


def _describe_miss(miss: FailureKind) -> str:
    if miss is FailureKind.SLOW:
        return translate("Puzzles", "There is a quicker way to win.")
    if miss is FailureKind.DRAWN:
        return translate("Puzzles", "That lets {rival} get a draw.")
    return translate("Puzzles", "That lets {rival} win.")
