"""Tutorial: a sequence of small positions with one task each. Input is validated by the real rules."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from ....games.closest_ghost import Move, Position
from ....games.closest_ghost.board import Side, Square
from ....games.closest_ghost.coaching.explanation import BoardAnnotation
from ....games.closest_ghost.game import Setup
from ....games.closest_ghost.turn import PartialTurn
from ....games.messages import TranslatableMessage
from ....storage.family import FamilyStore
from ...profiles.solo_person import SoloPersonButton
from ...shared import theme
from ...shared.app_context import AppContext
from ...shared.audio.narrator import RepeatSpeechButton
from ...shared.text import translate, translate_message
from ...shared.widgets import create_button, create_column
from .. import strings
from ..board.piece_sprite import get_solo_piece
from ..board.view_state import BoardViewState
from ..board_page import BoardPage
from ..commands import CommandSender, create_navigation_actions
from ..strings import Prompt, PromptAction
from ..tile_grid import Tile, TileGrid

_FOLLOW_ARROW_MESSAGE = TranslatableMessage("Tutorial", "That is allowed. But this time, follow the green arrow.")
_TAKE_RINGED_CANDY_MESSAGE = TranslatableMessage(
    "Tutorial", "That is allowed. But this time, get the candy in the ring."
)
_CHOOSE_GHOST_MESSAGE = TranslatableMessage("Tutorial", "Both can go there. Choose one.")


class TutorialStep(NamedTuple):
    name: str  # key under which completion is saved
    title: TranslatableMessage
    position: str
    task: TranslatableMessage
    praise: TranslatableMessage
    move: str = ""  # required part of the turn, shown by green arrows
    ghost_task: TranslatableMessage | None = None  # if None, the step ends after the walk
    marks_with_ring: bool = False  # used where a green arrow would cover the gold one


STEPS = (
    TutorialStep(
        "goal",
        TranslatableMessage("Tutorial", "Clear your tile"),
        ".o..../...o../....oo c3,e3 a1,d2,f1 L",
        TranslatableMessage("Tutorial", "This is you. Eat the last candy on your tile!"),
        TranslatableMessage("Tutorial", "Your tile is clear, so you win!"),
        "c3b3",
    ),
    TutorialStep(
        "arrows",
        TranslatableMessage("Tutorial", "Follow the arrows"),
        "oooooo/o.oo.o/oooooo b2,e2 a3,d1,f1 L",
        TranslatableMessage("Tutorial", "Arrows show where you can walk. Choose a glowing square."),
        TranslatableMessage("Tutorial", "Yum! You eat candy wherever you land."),
    ),
    TutorialStep(
        "edge",
        TranslatableMessage("Tutorial", "Off the edge"),
        "oo.ooo/o..o.o/oooooo c3,e2 a3,d1,f1 L",
        TranslatableMessage("Tutorial", "Follow the gold arrow off the edge, to the candy in the ring!"),
        TranslatableMessage("Tutorial", "Out at the top, in at the bottom. It works sideways too."),
        "c3c1",
        marks_with_ring=True,
    ),
    TutorialStep(
        "sharing",
        #: Enough space for two.
        TranslatableMessage("Tutorial", "Room for two"),
        "oooooo/o....o/oooooo c2,d2 a3,d1,f1 L",
        TranslatableMessage("Tutorial", "The cat never blocks you. Walk onto its square!"),
        TranslatableMessage("Tutorial", "Two players can share a square."),
        "c2d2",
    ),
    TutorialStep(
        "closest",
        TranslatableMessage("Tutorial", "The closest ghost"),
        "oo.ooo/o..o.o/oo.ooo c1,e2 a3,b2,f1 L",
        TranslatableMessage("Tutorial", "A turn has two parts. First, walk."),
        TranslatableMessage("Tutorial", "That is a turn: you walk, then the closest ghost moves."),
        ghost_task=TranslatableMessage("Tutorial", "The closest ghost wakes up! Send it to a glowing square."),
    ),
    TutorialStep(
        "floating",
        TranslatableMessage("Tutorial", "Ghosts float"),
        "oooooo/o.oo.o/oooooo b2,e2 a1,c3,f1 L",
        TranslatableMessage("Tutorial", "Walk up next to the ghost."),
        TranslatableMessage("Tutorial", "Ghosts ignore arrows, but never go off the edge."),
        "b2b3/c3c2",
        TranslatableMessage("Tutorial", "Its square has no arrow down. Send it down anyway!"),
    ),
    TutorialStep(
        "tie",
        #: Two ghosts are equally close. It is not a drawn game.
        TranslatableMessage("Tutorial", "A tie"),
        "oo.ooo/o..o.o/oooooo b2,e2 a2,c2,f1 L",
        TranslatableMessage("Tutorial", "Two ghosts can be equally close. Walk down!"),
        TranslatableMessage("Tutorial", "In a tie, you choose which ghost moves."),
        "b2b1",
        TranslatableMessage("Tutorial", "Both are two steps away. Send one to a glowing square."),
    ),
    TutorialStep(
        "block",
        TranslatableMessage("Tutorial", "Block the cat"),
        "o...../..o.../o..o.. b2,e1 a3,c1,f3 L",
        TranslatableMessage("Tutorial", "The cat needs just one more candy! Walk next to this ghost."),
        TranslatableMessage("Tutorial", "Blocked! Nobody can walk into a ghost."),
        "b2c2/c1d1",
        #: "It" is the ghost.
        TranslatableMessage("Tutorial", "Now put it on the cat’s candy."),
    ),
    TutorialStep(
        "third",
        TranslatableMessage("Tutorial", "The third ghost"),
        "oooooo/o.oo.o/oooooo b2,e2 a3,f1 R",
        TranslatableMessage("Tutorial", "Whoever goes second places a third ghost. Put it in the cat’s way!"),
        TranslatableMessage("Tutorial", "You are ready! Never eat the other player’s last candy, or they win."),
        "@d2",
    ),
)


class Tutorial:
    """One person's tutorial state. It starts at their first uncompleted step."""

    def __init__(self, family: FamilyStore) -> None:
        self._family, self.person_id = family, family.active_person_id
        self.open_step(next((index for index, step in enumerate(STEPS) if not self.is_step_completed(step)), 0))

    def is_step_completed(self, step: TutorialStep) -> bool:
        return step.name in self._family.get_progress(self.person_id).tutorial_steps

    def open_step(self, index: int) -> None:
        self.index, self.step = index, STEPS[index]
        self.turn = PartialTurn.begin(Position.parse(self.step.position))
        self.solved_position: Position | None = None
        self.refusal: TranslatableMessage | None = None

    @property
    def required_input(self) -> Move | None:
        """The part of the move that the next click must make (walk, then ghost), or None if any is accepted."""
        if self.solved_position or not self.step.move:
            return None
        move = Move.parse(self.step.move)
        if self.turn.has_walked:
            return Move(ghost=move.ghost) if move.ghost else None
        return Move(move.walk, placed=move.placed)

    @property
    def current_message(self) -> TranslatableMessage:
        if self.solved_position:
            return self.step.praise
        if self.turn.target is not None:
            return _CHOOSE_GHOST_MESSAGE
        return self.step.ghost_task if self.turn.has_walked and self.step.ghost_task else self.step.task

    def select_square(self, square: Square) -> None:
        if self.solved_position:
            return
        outcome, self.refusal = self.turn.click(square), None
        if isinstance(outcome, TranslatableMessage):
            self.refusal = outcome
        elif not self._matches_required_input(outcome):
            self.refusal = _TAKE_RINGED_CANDY_MESSAGE if self.step.marks_with_ring else _FOLLOW_ARROW_MESSAGE
        elif isinstance(outcome, Move):
            self._complete_step(self.turn.position.play(outcome))
        elif self.step.ghost_task:
            self.turn = outcome
        else:
            self._complete_step(outcome.displayed_position)

    def _matches_required_input(self, outcome: PartialTurn | Move) -> bool:
        if not self.required_input:
            return True
        expected_move = Move.parse(self.step.move)
        if isinstance(outcome, Move):
            return outcome == expected_move
        return outcome.landing is None or (outcome.origin, outcome.landing) == expected_move.walk

    def _complete_step(self, position: Position) -> None:
        self.solved_position = position
        if not self.is_step_completed(self.step):
            is_last = all(step is self.step or self.is_step_completed(step) for step in STEPS)
            self._family.record_tutorial_step(self.person_id, self.step.name, is_last)


class TutorialPage(BoardPage):
    def __init__(
        self, context: AppContext, tutorial: Tutorial, start_game: Callable[[], None], send_command: CommandSender
    ) -> None:
        super().__init__(context)
        self.tutorial = tutorial
        self._start_game = start_game
        self.step_grid = TileGrid(translate("Steps", "Learn to play"), len(STEPS) if theme.is_portrait() else 3)
        self.step_grid.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # clicking a step leaves the focus on the board
        self.step_grid.tile_selected.connect(self._open_step)
        self.view.square_selected.connect(self._on_square_selected)
        (self._house_action,) = create_navigation_actions(send_command, self)
        self._refresh()
        house_button = create_button(self._house_action.text(), self._house_action.trigger, "quiet", "back")
        skip_button = create_button(translate("Steps", "Skip to the game"), start_game)
        sidebar_layout = create_column(
            SoloPersonButton(context),
            self.step_grid,
            RepeatSpeechButton(context.narrator),
            skip_button,
            house_button,
            gap=6,
        )
        sidebar_layout.setStretchFactor(self.step_grid, 1)
        self.build_layout(sidebar_layout)

    def get_game_actions(self) -> list[QAction | None]:
        return [self._house_action]

    def take_focus(self) -> None:
        if self.tutorial.solved_position:
            self.prompt_bar.buttons[0].setFocus()
        else:
            super().take_focus()

    def handle_escape(self) -> bool:
        walked = self.tutorial.turn.has_walked
        if walked:
            self._open_step(self.tutorial.index)
        return walked

    def _open_step(self, index: int) -> None:
        self.tutorial.open_step(index)
        self._refresh()
        self.take_focus()

    def _on_square_selected(self, square: int) -> None:
        self.tutorial.select_square(square)
        if self.tutorial.refusal:
            self.play_sound("refuse")
        self._refresh()
        self.take_focus()

    def _create_tile(self, step_number: int, step: TutorialStep) -> Tile:
        if not self.tutorial.is_step_completed(step):
            return Tile(step_number, translate_message(step.title))
        #: For screen readers, of a step of the tutorial that has a tick.
        return Tile(
            step_number, translate("Steps", "{step}: done").format(step=translate_message(step.title)), "board/tick"
        )

    def _refresh(self) -> None:
        tutorial, step = self.tutorial, self.tutorial.step
        prompt_actions = []
        if tutorial.solved_position:
            view_state = BoardViewState(tutorial.solved_position, winner=tutorial.solved_position.winner)
            if tutorial.index + 1 < len(STEPS):
                prompt_actions.append(
                    PromptAction(translate("Common", "Next"), lambda: self._open_step(tutorial.index + 1))
                )
            else:
                #: A button: play this game. Keep it short.
                prompt_actions.append(PromptAction(translate("Common", "Play"), self._start_game))
        elif step.marks_with_ring and tutorial.required_input and tutorial.required_input.walk:
            view_state = BoardViewState.from_turn(tutorial.turn)._replace(
                annotation=BoardAnnotation(candy=tutorial.required_input.walk[1:])
            )
        else:
            view_state = BoardViewState.from_turn(tutorial.turn)._replace(hint=tutorial.required_input)
        eaten_count = (Position.parse(step.position).candy ^ view_state.position.candy).bit_count()
        person = self.context.family.get_person(tutorial.person_id)
        names = strings.get_display_names(Setup(names=(person.name if person else "", "")))
        people = get_solo_piece(self.context.saved_data, tutorial.person_id, Side.LEFT), None
        self.view.show_state(view_state._replace(names=names, people=people, eaten_counts=(eaten_count, 0)))
        refusal = translate_message(tutorial.refusal) if tutorial.refusal else ""
        self.prompt_bar.show_prompt(
            Side.LEFT,
            Prompt(translate_message(step.title), translate_message(tutorial.current_message)),
            refusal,
            prompt_actions,
        )
        self.speak_lines(refusal or translate_message(tutorial.current_message), always=True)
        self.step_grid.show_tiles(
            [self._create_tile(*numbered_step) for numbered_step in enumerate(STEPS, 1)], tutorial.index
        )
        self.setWindowTitle(translate_message(step.title) + " — " + translate("Steps", "Learn to play"))
