"""Commands that pages and the main window send to the navigator of The Closest Ghost."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...games.closest_ghost.game import Game, Setup
from ...games.messages import TranslatableMessage
from ..shared.text import translate
from ..shared.widgets import create_action

if TYPE_CHECKING:
    from ...games.closest_ghost.campaign.progress import Step
    from ...games.closest_ghost.campaign.rooms import Room
    from ...games.closest_ghost.coaching.puzzles import Puzzle


class NavigationTarget(Enum):
    """Destinations that need no argument."""

    BOARD = auto()  # the live game, unchanged
    CAMPAIGN = auto()
    TUTORIAL = auto()  # leads to a free game
    PORCH_TUTORIAL = auto()  # leads to the porch's game


class PlayRequest(Enum):
    """Commands that select the live game and show it."""

    CONTINUE_OR_SET_UP = auto()  # the active person's unfinished game, or else the New game dialog
    CONTINUE_OR_START = auto()  # any unfinished game, or else a game with the default setup
    REMATCH = auto()


class OpenGame(NamedTuple):
    game: Game
    notice: TranslatableMessage | None = None


class StartGame(NamedTuple):
    setup: Setup
    room_id: str = ""


class ReplayRoom(NamedTuple):
    """Start another game against the resident of `room`."""

    room: "Room"
    person_id: str


class SetUpGame(NamedTuple):
    """Open the New game dialog, with `person_ids` preselected."""

    person_ids: tuple[str, str] | None = None


class ReviewGame(NamedTuple):
    game: Game


class OpenPuzzle(NamedTuple):
    puzzle: "Puzzle"
    is_door: bool = False


class HouseRequest(Enum):
    OPEN_DOOR = auto()
    SHOW_MORE_PUZZLES = auto()
    SHOW_COSTUMES = auto()


class ShowRoom(NamedTuple):
    room: "Room"


class TakeStep(NamedTuple):
    step: "Step"


class WearCostume(NamedTuple):
    costume: str


PlayCommand = PlayRequest | OpenGame | StartGame | ReplayRoom | SetUpGame
ModeSwitch = NavigationTarget | PlayCommand | ReviewGame | OpenPuzzle
HouseCommand = HouseRequest | ShowRoom | TakeStep | WearCostume  # sent to the active mode, which keeps its page
Command = ModeSwitch | HouseCommand
CommandSender = Callable[[Command], None]


def get_campaign_name() -> str:
    #: The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.
    return translate("Common", "Haunted house")


def create_navigation_actions(send_command: CommandSender, page: QWidget) -> list[QAction]:
    show_campaign = partial(send_command, NavigationTarget.CAMPAIGN)
    return [create_action(page, get_campaign_name(), show_campaign, "Ctrl+U", "Ctrl+L")]
