"""Panels over the house. Each closes with the command that the player chose."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QWidget

from ....games.closest_ghost.campaign.progress import (
    CELLAR_COSTUME,
    CELLAR_COSTUME_PUZZLE_COUNT,
    COSTUMES,
    DOOR_COSTUME_DAY_COUNT,
    RoomProgress,
    Step,
    StepKind,
)
from ....games.closest_ghost.campaign.rooms import PORCH, ROOMS
from ....games.closest_ghost.coaching.puzzles import Puzzle
from ....games.family import DEFAULT_COSTUME
from ...shared import dialogs, sprites, theme
from ...shared.painting import get_subrect
from ...shared.text import translate
from ...shared.widgets import STRETCH, create_button, create_column, create_label, create_row
from ..commands import Command, OpenPuzzle, TakeStep, WearCostume
from ..strings import PlayerNames, describe_head_start
from . import strings
from .caption import get_step_text
from .picture_button import PictureButton
from .state import HouseState, get_medal_sprite, get_opponent_sprite, get_star_sprite


class CommandPanel(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self._command: Command | None = None
        self.setWindowTitle(title)

    async def ask_command(self) -> Command | None:
        """Open the panel and return the chosen command, or None if the panel is dismissed."""
        await dialogs.run_dialog(self)
        return self._command

    def _bind_command(self, command: Command) -> Callable[[], None]:
        return partial(self._accept_command, command)

    def _accept_command(self, command: Command) -> None:
        self._command = command
        self.accept()

    def _build_layout(self, *content: QWidget | QLayout, primary_button: QWidget | None = None) -> None:
        back_button = create_button(translate("Common", "Back"), self.reject, icon="back")
        button_row = create_row(back_button, STRETCH, *filter(None, [primary_button]))
        heading = create_label(self.windowTitle(), "heading", centered=True)
        self.setLayout(create_column(heading, *content, button_row, gap=10, margin=16))


def _create_grid(buttons: Sequence[QWidget], column_count: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(theme.to_pixels(8))
    for index, button in enumerate(buttons):
        grid.addWidget(button, *divmod(index, column_count))
    return grid


class _RoomPicture(QWidget):
    """The room between its trophy and its costume, which are silhouettes until it is lit."""

    def __init__(self, state: HouseState, entry: RoomProgress) -> None:
        super().__init__()
        self._entry, self._costume_sprite = entry, state.get_costume_sprite(entry.room.costume)

    def sizeHint(self) -> QSize:
        return QSize(theme.to_pixels(520), theme.to_pixels(150))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() / 2

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, room_id, is_lit = QRectF(self.rect()), self._entry.room.id, self._entry.is_lit
        tint = None if is_lit else theme.get_colors().line
        with QPainter(self) as painter:
            room_sprite = f"campaign/{room_id}-{'lit' if is_lit else 'dark'}"
            sprites.draw_sprite(painter, room_sprite, get_subrect(rect, 0.24, 0, 0.52, 1))
            sprites.draw_sprite(painter, f"trophies/{room_id}", get_subrect(rect, 0.02, 0.15, 0.2, 0.7), tint)
            sprites.draw_sprite(painter, self._costume_sprite, get_subrect(rect, 0.78, 0.15, 0.2, 0.7), tint)


class RoomPanel(CommandPanel):
    """Offers each step of a room, in any order."""

    def __init__(self, parent: QWidget, state: HouseState, entry: RoomProgress) -> None:
        room = entry.room
        super().__init__(parent, strings.get_room_name(room))
        game_step = Step(StepKind.GAME, room)
        step_row = create_row(STRETCH)
        if room == PORCH:
            text = get_step_text(state, step := Step(StepKind.TUTORIAL, room))
            tutorial_button = PictureButton("board/candle", text, self._bind_command(TakeStep(step)), 92, text)
            tutorial_button.badge_sprite = "" if entry.is_tutorial_pending else "board/tick"
            step_row.addWidget(tutorial_button)
        puzzle_buttons = [
            PictureButton(
                get_medal_sprite(medal, index),
                strings.describe_puzzle(index + 1, medal),
                self._bind_command(OpenPuzzle(puzzle)),
                60,
            )
            for index, (puzzle, medal) in enumerate(zip(entry.puzzles, entry.medals, strict=True))
        ]
        step_row.addLayout(_create_grid(puzzle_buttons, 4))
        game_button = PictureButton(
            get_opponent_sprite(room),
            strings.get_opponent_name(room),
            self._bind_command(TakeStep(game_step)),
            92,
            strings.get_opponent_name(room),
        )
        game_button.badge_sprite = get_star_sprite(entry.game_stars) if entry.game_stars else ""
        step_row.addWidget(game_button)
        step_row.addStretch(1)
        next_step = game_step if room in state.unfinished_rooms else entry.next_step or game_step
        next_button = create_button(
            get_step_text(state, next_step), self._bind_command(TakeStep(next_step)), "primary", "play"
        )
        idea_label = create_label(strings.get_room_idea(room), "lead", centered=True)
        self._build_layout(_RoomPicture(state, entry), idea_label, step_row, primary_button=next_button)
        next_button.setFocus()


class MorePuzzlesPanel(CommandPanel):
    """Panel that offers the puzzles outside the rooms, by grade, and the own puzzles that are due."""

    def __init__(self, parent: QWidget, state: HouseState, due_puzzles: Sequence[Puzzle]) -> None:
        super().__init__(parent, strings.get_cellar_name())
        progress, buttons = state.campaign.progress, []
        if due_puzzles:
            name = strings.get_own_puzzles_name()
            buttons.append(
                PictureButton(state.piece_sprite, name, self._bind_command(OpenPuzzle(due_puzzles[0])), 92, name)
            )
        for grade, group in groupby(state.campaign.more_puzzles, attrgetter("grade")):
            puzzles = list(group)
            unsolved = [puzzle for puzzle in puzzles if puzzle.text not in progress.medals]
            next_puzzle = max(unsolved or puzzles, key=lambda puzzle: puzzle.text == progress.open_puzzle)
            sprite = "board/ghost" if grade == 1 else f"board/computer-{grade - 1}-cheer"
            name = strings.get_grade_name(grade)
            button = PictureButton(sprite, name, self._bind_command(OpenPuzzle(next_puzzle)), 92, name)
            button.setAccessibleDescription(strings.describe_solved_count(len(puzzles) - len(unsolved), len(puzzles)))
            button.badge_sprite = "" if unsolved else "board/tick"
            buttons.append(button)
        count_text = strings.describe_solved_count(
            state.campaign.solved_extra_puzzle_count, len(state.campaign.more_puzzles)
        )
        self._build_layout(_create_grid(buttons, 3), create_label(count_text, "muted", centered=True))
        if buttons:
            buttons[0].setFocus()


class CostumePanel(CommandPanel):
    """Offers the earned costumes. Choosing a silhouette shows how to earn it."""

    def __init__(self, parent: QWidget, state: HouseState) -> None:
        super().__init__(parent, translate("Campaign", "Costumes"))
        self._help_label = create_label(" ", "lead", centered=True)
        worn_costume = state.person_piece.costume if state.person_piece else DEFAULT_COSTUME
        buttons = {}
        for costume in COSTUMES:
            is_earned = costume in state.campaign.earned_costumes
            requirement = "" if is_earned else _describe_requirement(costume)
            on_clicked = (
                self._bind_command(WearCostume(costume))
                if is_earned
                else partial(self._help_label.setText, requirement)
            )
            button = buttons[costume] = PictureButton(
                state.get_costume_sprite(costume), strings.get_costume_name(costume), on_clicked, 108
            )
            button.is_silhouette = not is_earned
            button.setAccessibleDescription(requirement)
            button.badge_sprite = {state.new_costume: "board/sparkle", worn_costume: "board/tick"}.get(costume, "")
        self._build_layout(_create_grid(list(buttons.values()), 4 if theme.is_portrait() else 6), self._help_label)
        buttons[state.new_costume or worn_costume].setFocus()


def _describe_requirement(costume: str) -> str:
    if room := next((room for room in ROOMS if room.costume == costume), None):
        #: How to earn a costume. {room} is the name of a room, such as Kitchen.
        return translate("Campaign", "Light up this room: {room}").format(room=strings.get_room_name(room))
    if costume == CELLAR_COSTUME:
        #: How to earn a costume. {count} is 10, and "More puzzles" is a button.
        return translate("Campaign", "Solve {count} in “More puzzles”.").format(count=CELLAR_COSTUME_PUZZLE_COUNT)
    #: How to earn a costume. {count} is 3.
    return translate("Campaign", "Solve “Today’s door” on {count} different days.").format(count=DOOR_COSTUME_DAY_COUNT)


class HeadStartPanel(CommandPanel):
    """Panel that offers a head start after repeated losses. Each button shows the star that a win would earn."""

    def __init__(
        self, parent: QWidget, entry: RoomProgress, names: PlayerNames, create_command: Callable[[int], Command]
    ) -> None:
        """Build the panel. `create_command` returns the command that starts a game with the given head start."""
        super().__init__(parent, strings.get_opponent_name(entry.room))
        self.offer = translate("CampaignVoice", "Would you like a head start?")
        candy_count = entry.head_start_offer
        accept_text = describe_head_start((candy_count, 0), names)
        reject_text = describe_head_start((0, 0), names)
        accept_button = PictureButton(
            "board/bag-left", accept_text, self._bind_command(create_command(candy_count)), 150, accept_text
        )
        reject_button = PictureButton(
            get_opponent_sprite(entry.room), reject_text, self._bind_command(create_command(0)), 150, reject_text
        )
        accept_button.setProperty("role", "primary")
        accept_button.badge_sprite, reject_button.badge_sprite = get_star_sprite(0.5), get_star_sprite(1)
        self._build_layout(
            create_label(self.offer, "lead", centered=True),
            create_row(accept_button, reject_button, gap=16),
            create_label(translate("Campaign", "A win with a head start earns half a star."), centered=True),
        )
        accept_button.setFocus()
