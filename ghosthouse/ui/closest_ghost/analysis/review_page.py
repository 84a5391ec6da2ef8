"""Page that displays the review of a finished game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from ....games.closest_ghost.board import Side
from ....games.closest_ghost.coaching.hints import get_retry_prompt
from ....games.closest_ghost.coaching.review import GoodTurn, Mistake
from ....games.closest_ghost.game import Game
from ...shared import sprites, text_layout, theme
from ...shared.app_context import AppContext
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.painting import get_subrect, mirror_rect
from ...shared.text import translate, translate_message
from ...shared.widgets import STRETCH, Button, create_action, create_column, create_panel, create_row
from .. import strings
from ..board import drawings
from ..board.piece_sprite import PersonPieces, get_game_pieces
from ..board.thumbnail import paint_thumbnail
from ..board.view_state import BoardViewState
from ..strings import Prompt, PromptAction
from .coach_page import CoachPage, CoachPageState, TurnStrip, create_action_button, create_prompt_actions
from .explanation_replay import ExplanationReplay
from .review_controller import AttemptInputState, AttemptResultState, ReviewController, ViewingState
from .turn_list import TurnChart, TurnList, TurnModel


class PraiseCard(Button):
    """Button with the thumbnail and number of a praised turn. A click displays that turn."""

    def __init__(self, side: Side, game: Game, name: str, people: PersonPieces) -> None:
        super().__init__()
        self.side, self.praise, self.heading = side, "", ""
        self.thumbnail_game: Game | None = None  # the game up to and including the praised turn
        self._people = people
        self._game, self._name, self._shows_sentence = game, name, True
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_praise(self, good_turn: GoodTurn | None) -> None:
        self.praise = translate_message(good_turn.message) if good_turn else ""
        self.thumbnail_game = self._game.rewind(good_turn.index + 1) if good_turn else None
        #: Above a small picture of one turn of a board game, such as the third turn. "Turn" is a noun.
        heading = translate("Review", "Turn {number}")
        self.heading = heading.format(number=good_turn.index + 1) if good_turn else ""
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(f"{self.heading}\n{self.praise}".strip())
        self.setVisible(bool(good_turn))
        self.update()

    def set_sentence_visible(self, shows_sentence: bool) -> None:
        """Caption the card with the praise if `shows_sentence`, otherwise with the player's name."""
        self._shows_sentence = shows_sentence
        self.update()

    @property
    def caption(self) -> str:
        return self.praise if self.praise and self._shows_sentence else self._name

    def sizeHint(self) -> QSize:
        return QSize(0, theme.get_font_pixels(13))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.to_pixels(90))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.thumbnail_game:
            return
        colors, rect = theme.get_colors(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        side_color, content_rect = (
            (colors.left, colors.right)[self.side],
            rect.marginsRemoved(QMarginsF(*[theme.to_pixels(6)] * 4)),
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            border_pen = (
                drawings.create_pen(colors.text, 2) if self.hasFocus() else drawings.create_pen(side_color, 1.5)
            )
            drawings.draw_rounded_rect(
                painter, rect, theme.to_pixels(14), colors.hover if self.underMouse() else colors.panel, border_pen
            )
            sprite_name = self._people[self.side] or drawings.get_piece_sprite(self.side, self._game.setup.levels)
            sprites.draw_sprite(
                painter, sprite_name, mirror_rect(get_subrect(content_rect, 0, 0, 0.2, 0.2), content_rect)
            )
            text_layout.draw_fitted_text(
                painter,
                get_subrect(content_rect, 0.2, 0, 0.6, 0.2),
                self.heading,
                theme.get_font_pixels(1.1),
                side_color,
            )
            sprites.draw_sprite(
                painter, "board/star", mirror_rect(get_subrect(content_rect, 0.8, 0.03, 0.2, 0.14), content_rect)
            )
            paint_thumbnail(
                painter,
                get_subrect(content_rect, 0, 0.2, 1, 0.5),
                self.thumbnail_game,
                with_last_turn=True,
                people=self._people,
            )
            caption_rect = get_subrect(content_rect, 0, 0.7, 1, 0.3)
            text_layout.draw_fitted_text(
                painter, caption_rect, self.caption, theme.get_font_pixels(), colors.text, bold=False
            )


class ReviewPage(CoachPage):
    def __init__(
        self,
        context: AppContext,
        controller: ReviewController,
        open_game: Callable[[Game], object],
        close_page: Callable[[], None],
        create_page_actions: Callable[[QWidget], list[QAction]],
    ) -> None:
        """Build the page for `controller`.

        `open_game` shows a game on the board. `create_page_actions` returns the actions for the other coach pages.
        """
        #: A noun: the look back through a finished game.
        super().__init__(context, translate("Review", "Review"), controller.game.setup.people)
        self.controller, self._open_game, self._close_page = controller, open_game, close_page
        setup = controller.game.setup
        self._names = strings.get_display_names(setup)
        self._people = get_game_pieces(context.saved_data, setup)
        self.turn_model = TurnModel(controller.review, controller.found_moves, self)
        self.turn_list, self.chart, self.turn_strip = (
            TurnList(self.turn_model),
            TurnChart(
                self.turn_model, [self._people[side] or drawings.get_piece_sprite(side, setup.levels) for side in Side]
            ),
            TurnStrip(),
        )
        self.praise_cards = [
            PraiseCard(side, controller.game, self._names[side], self._people)
            for side in controller.review.praised_sides
        ]
        self.turn_model.people = self._people
        self._create_actions()
        self._back_button = create_action_button(self._back_action, "undo")
        self._page_actions = create_page_actions(self)
        card_container, self._empty_sidebar = QWidget(), QWidget()
        card_container.setLayout(create_column(*self.praise_cards, STRETCH, gap=6))
        self._sidebar_stack, self._timeline_stack = QStackedWidget(), QStackedWidget()
        for stack, widgets in (
            (self._sidebar_stack, (card_container, self.turn_list, self._empty_sidebar)),
            (self._timeline_stack, (self.chart, self.turn_strip)),
        ):
            for widget in widgets:
                stack.addWidget(widget)
        previous_button = create_action_button(self._history_actions[1], "previous-turn", "icon")
        next_button = create_action_button(self._history_actions[2], "next-turn", "icon")
        footer = create_panel(
            create_row(
                mark_repeatable(previous_button), self._timeline_stack, mark_repeatable(next_button), gap=2, margin=3
            )
        )
        footer.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        for card in self.praise_cards:
            card.clicked.connect(self._show_praised_turn)
        self.view.square_selected.connect(controller.select_square)
        self.turn_list.position_selected.connect(controller.select_turn)
        self.chart.turn_selected.connect(controller.select_turn)
        self.turn_strip.step_selected.connect(self._pause_replay_at)
        controller.results_changed.connect(self._on_results_changed)
        controller.changed.connect(self._refresh)
        controller.sound_requested.connect(self.play_sound)
        self.build_layout(
            create_column(self._sidebar_stack, self.repeat_speech_button, self._back_button, gap=6),
            footer=footer,
        )
        self._on_results_changed()
        self._refresh()

    def get_game_actions(self) -> list[QAction | None]:
        exit_actions = [self._play_from_here_action, *self._page_actions, self._back_action]
        return [
            self._next_mistake_action,
            self._previous_mistake_action,
            None,
            *self._mistake_actions,
            None,
            *self._history_actions,
            self._turn_list_action,
            None,
            *exit_actions,
        ]

    def take_focus(self) -> None:
        if self.prompt_bar.buttons[0].isVisibleTo(self):
            self.prompt_bar.buttons[0].setFocus()
        else:
            self.focus_board_until_action()

    def handle_escape(self) -> bool:
        if not self.controller.handle_escape():
            self._close_page()
        return True

    def _create_actions(self) -> None:
        controller = self.controller
        self._next_mistake_action = create_action(
            self, translate("Review", "Next mistake"), controller.seek_mistake, "N"
        )
        self._previous_mistake_action = create_action(
            self, translate("Review", "Previous mistake"), partial(controller.seek_mistake, -1), "P"
        )
        self._attempt_action = create_action(self, translate("Review", "Let me try"), controller.begin_attempt, "T")
        #: A noun, on a button. Keep it short.
        self._hint_action = create_action(self, translate("Game", "Hint"), controller.request_hint, "H")
        self._explain_action = create_action(self, translate("Review", "Show me why"), controller.play_explanation, "W")
        reveal_action = create_action(
            self, translate("Review", "A better move"), lambda: controller.play_explanation(shows_better_move=True), "M"
        )
        self._mistake_actions = [self._attempt_action, self._hint_action, self._explain_action, reveal_action]
        self._history_actions = [
            create_action(self, translate("Game", "First turn"), partial(controller.select_turn, 0), "Home"),
            create_action(
                self, translate("Game", "Previous turn"), partial(controller.step_history, -1), "PgUp", "Alt+Left"
            ),
            create_action(
                self, translate("Game", "Next turn"), partial(controller.step_history, 1), "PgDown", "Alt+Right"
            ),
            #: The final turn, not the previous one.
            create_action(
                self, translate("Game", "Last turn"), partial(controller.select_turn, len(controller.game.moves)), "End"
            ),
        ]
        self._turn_list_action = create_action(self, translate("Review", "List the turns"), self._toggle_turn_list, "L")
        self._turn_list_action.setCheckable(True)
        self._play_from_here_action = create_action(
            #: A button: play on from the earlier turn that is on show.
            self,
            translate("Game", "Play from here"),
            lambda: self._open_game(controller.game_from_here),
        )
        self._back_action = create_action(self, translate("Game", "Back to the game"), self._close_page)

    def _toggle_turn_list(self) -> None:
        self.controller.is_turn_list_visible = not self.controller.is_turn_list_visible
        self._refresh()
        (self.turn_list.setFocus if self.controller.is_turn_list_visible else self.take_focus)()

    def _show_praised_turn(self) -> None:
        card = self.sender()
        assert isinstance(card, PraiseCard)
        self.controller.select_turn(self.controller.review.praise[card.side].index + 1)

    def _pause_replay_at(self, step: int) -> None:
        if replay := self.controller.current_replay:
            replay.pause_at(step)

    def _on_results_changed(self) -> None:
        self.turn_model.refresh()
        self.turn_list.update_row_heights()
        for card in self.praise_cards:
            card.show_praise(self.controller.review.praise.get(card.side))

    def _refresh(self) -> None:
        controller, review, game, stage = (
            self.controller,
            self.controller.review,
            self.controller.game,
            self.controller.stage,
        )
        self.turn_list.show_game(game, controller.turn_number)
        self.chart.show_turn(controller.turn_number)
        is_initial_state = stage == ViewingState() and controller.turn_number == (
            review.initial_turn or len(game.moves)
        )
        for card in self.praise_cards:
            card.set_sentence_visible(is_initial_state)  # later the prompt is the only sentence on the page
        self._turn_list_action.setChecked(controller.is_turn_list_visible)
        # Hide the other turns during an attempt or an explanation, since an arrow key in the list would leave it.
        if stage != ViewingState() and not controller.is_turn_list_visible:
            self._sidebar_stack.setCurrentWidget(self._empty_sidebar)
        else:
            self._sidebar_stack.setCurrentIndex(controller.is_turn_list_visible or not review.praise)
        self._timeline_stack.setCurrentIndex(isinstance(stage, ExplanationReplay))
        progress = controller.attempt_job.progress or (review.progress if controller.review_job.running else None)
        if isinstance(stage, ExplanationReplay):
            self.turn_strip.show_line(stage.get_mover_sprites(game.setup.levels, self._people), stage.step)
            progress = stage.job.progress or progress
        for menu_action in (self._next_mistake_action, self._previous_mistake_action):
            menu_action.setEnabled(bool(review.mistake_turns))
        for menu_action in self._mistake_actions:
            menu_action.setEnabled(bool(controller.mistake))
        self._play_from_here_action.setEnabled(not controller.game_from_here.is_over)
        page_state = self._get_page_state()
        eaten_counts = game.count_eaten_candies(controller.displayed_index)
        page_state = page_state._replace(
            view_state=page_state.view_state._replace(
                levels=game.setup.levels, people=self._people, eaten_counts=eaten_counts
            )
        )
        # A complete review with no other action offers Back as its primary button, in place of the sidebar's.
        is_back_primary = review.is_complete and stage == ViewingState() and not page_state.prompt_actions
        if is_back_primary:
            page_state = page_state._replace(prompt_actions=create_prompt_actions(self._back_action))
        self.show_state(page_state, self._names, controller.hint_controller.job.progress or progress)
        if is_back_primary and self._back_button.hasFocus():
            self.take_focus()
        self._back_button.setHidden(is_back_primary)

    # Page state

    def _get_page_state(self) -> CoachPageState:
        controller, stage, mistake = self.controller, self.controller.stage, self.controller.mistake
        if mistake is None:
            page_state = self._get_turn_state()
        elif isinstance(stage, AttemptInputState):
            page_state = self._get_attempt_input_state(stage, mistake)
        elif isinstance(stage, AttemptResultState):
            page_state = self._get_attempt_result_state(stage, mistake)
        elif isinstance(stage, ExplanationReplay):
            primary_action = (
                self._play_from_here_action
                if controller.turn_number in controller.found_moves
                else self._attempt_action
            )
            page_state = stage.get_page_state(
                self._names,
                create_prompt_actions(primary_action, self._available_next_action),
            )
        else:
            page_state = self._get_mistake_state(mistake)
        if (controller.review_job.failed and stage == ViewingState()) or controller.attempt_job.failed:
            prompt = Prompt(
                translate("Review", "The review has stopped"),
                translate("Prompt", "The computer has stopped. Your game is safe."),
            )
            return CoachPageState(
                page_state.view_state,
                None,
                prompt,
                (PromptAction(translate("Common", "Try again"), controller.resume_tasks),),
            )
        return page_state

    @property
    def _available_next_action(self) -> QAction | None:
        """The Next mistake action, or None if there is no other mistake."""
        return (
            self._next_mistake_action
            if set(self.controller.review.mistake_turns) - {self.controller.turn_number}
            else None
        )

    def _get_turn_state(self) -> CoachPageState:
        game, review, turn_number, names = (
            self.controller.game,
            self.controller.review,
            self.controller.turn_number,
            self._names,
        )
        move = game.moves[turn_number - 1] if turn_number else None
        mover = game.positions[turn_number - 1].mover if turn_number else None
        view_state, prompt_actions = (
            BoardViewState(game.positions[turn_number], last_move=move),
            create_prompt_actions(self._available_next_action, self._play_from_here_action),
        )
        move_description = strings.describe_move(move, names[mover]) if move and mover is not None else ""
        good_turn = review.praise.get(mover) if mover is not None else None
        if good_turn and mover is not None and good_turn.index == turn_number - 1:
            prompt = Prompt(
                translate("Praise", "Well played, {name}!").format(name=names[mover]),
                translate_message(good_turn.message),
            )
            return CoachPageState(
                view_state, mover, prompt, prompt_actions, spoken_lines=prompt, move_description=move_description
            )
        if turn_number == len(game.moves) and not review.is_complete:
            return CoachPageState(view_state, None, Prompt(translate("Review", "Looking through your game…")))
        if turn_number == len(game.moves):
            unchecked_count = review.count_unchecked_turns()
            no_mistakes_text = "" if review.mistakes or unchecked_count else translate("Why", "No mistakes found!")
            #: The computer could not work out whether these turns of the game were mistakes.
            unchecked_text = translate("Review", "%n turn(s) could not be checked.", None, unchecked_count)
            detail = unchecked_text if unchecked_count else no_mistakes_text
            prompt = Prompt(strings.get_result_prompt(game, names).headline, detail)
            return CoachPageState(
                view_state,
                game.winner,
                prompt,
                prompt_actions,
                spoken_lines=(no_mistakes_text,),
                move_description=move_description,
            )
        if turn_number:
            headline = translate("Prompt", "Looking back at turn {number}").format(number=turn_number)
        else:
            headline = translate("Prompt", "Looking back at the start")
        return CoachPageState(
            view_state,
            mover,
            Prompt(headline, self.turn_model.describe_assessment(turn_number)),
            prompt_actions,
            move_description=move_description,
        )

    def _get_mistake_state(self, mistake: Mistake) -> CoachPageState:
        """Return the page state for `mistake`. The better move is hidden until the player requests it."""
        controller, turn_number, mover = (
            self.controller,
            self.controller.turn_number,
            self.controller.position_before_turn.mover,
        )
        played_move = controller.game.moves[mistake.index]
        view_state = BoardViewState(
            controller.position_before_turn,
            active_side=mover,
            last_move=played_move,
            starred_move=controller.found_moves.get(turn_number),
        )
        if controller.review.is_turning_point(turn_number) and mistake.proved:
            #: This move decided the game.
            headline = translate("Why", "The game turned here")
        elif controller.review.is_turning_point(turn_number):
            headline = translate("Why", "The game probably turned here")
        elif mistake.proved:
            headline = translate("Why", "There was a better move")
        else:
            headline = translate("Why", "There was probably a better move")
        if turn_number in controller.found_moves:
            detail, prompt_actions = (
                translate("Why", "You found the starred move."),
                create_prompt_actions(self._play_from_here_action, self._explain_action),
            )
        elif controller.review.is_human_turn(turn_number):
            detail, prompt_actions = (
                translate_message(get_retry_prompt(mistake)),
                create_prompt_actions(self._attempt_action, self._explain_action),
            )
        else:
            detail, prompt_actions = (
                translate("Why", "The computer made a mistake."),
                create_prompt_actions(self._explain_action, self._available_next_action),
            )
        prompt, move_description = Prompt(headline, detail), strings.describe_move(played_move, self._names[mover])
        return CoachPageState(
            view_state, mover, prompt, prompt_actions, spoken_lines=prompt, move_description=move_description
        )

    def _get_attempt_input_state(self, stage: AttemptInputState, mistake: Mistake) -> CoachPageState:
        turn, hint_controller = stage.turn, self.controller.hint_controller
        mover, advice = turn.position.mover, hint_controller.get_advice()
        headline, detail = strings.get_turn_prompt(turn, self._names)
        if turn.landing is None:
            detail = translate_message(get_retry_prompt(mistake))
        view_state = BoardViewState.from_turn(turn)._replace(hint=advice.move, annotation=advice.annotation)
        prompt = Prompt(headline, advice.text or detail)
        prompt_actions = (
            PromptAction(self._hint_action.text(), self._hint_action.trigger, advice.hint_progress),
            *create_prompt_actions(self._explain_action),
        )
        spoken_line = hint_controller.current_sentence if advice.text else headline
        return CoachPageState(
            view_state, mover, prompt, prompt_actions, stage.refusal, (spoken_line,), hint_progress=advice.hint_progress
        )

    def _get_attempt_result_state(self, stage: AttemptResultState, mistake: Mistake) -> CoachPageState:
        position = self.controller.position_before_turn
        view_state = BoardViewState(position.play(stage.move), active_side=position.mover, last_move=stage.move)
        if stage.evaluation is None:
            return CoachPageState(view_state, position.mover, Prompt(translate("Review", "Let’s see…")))
        if stage.feedback:
            if stage.move == self.controller.game.moves[mistake.index]:
                headline = translate("Why", "That move was played")
            elif stage.evaluation.proved:
                headline = translate("Puzzles", "Not quite")
            else:
                headline = translate("Why", "Probably not that one")
            prompt = Prompt(headline, translate_message(stage.feedback))
            prompt_actions = (
                PromptAction(translate("Common", "Try again"), self.controller.begin_attempt),
                *create_prompt_actions(self._explain_action),
            )
            return CoachPageState(view_state, position.mover, prompt, prompt_actions, spoken_lines=prompt)
        if not (mistake.proved and stage.evaluation.proved):
            detail = translate("Praise", "That is probably as good as any move.")
        elif mistake.was_winning:
            detail = translate("Praise", "That keeps the win.")
        else:
            detail = translate("Praise", "That saves the game.")
        prompt = Prompt(translate("Praise", "Yes, you found one!"), detail)
        prompt_actions = create_prompt_actions(
            self._available_next_action, self._play_from_here_action
        ) or create_prompt_actions(self._back_action)
        return CoachPageState(
            view_state._replace(last_move=None, starred_move=stage.move),
            position.mover,
            prompt,
            prompt_actions,
            spoken_lines=prompt,
        )
