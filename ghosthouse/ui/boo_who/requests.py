"""Commands that screens send in addition to those of the rules. A mode ignores commands that it does not handle."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ...games.boo_who.commands import EveningCommand, RoundCommand, SimpleCommand
from .events import SoundEffect


class NavigationTarget(Enum):
    """Destinations of the navigator. Navigating covers the secrets of the previous mode and pauses it."""

    START = auto()
    HOSTED = auto()
    TIMER = auto()
    CARD = auto()  # The hosted mode, with the real card.
    SOLO = auto()
    LESSON = auto()


class DialogRequest(Enum):
    """Commands that may open a dialog."""

    RULES = auto()
    HOUSES = auto()
    START_ROUND = auto()
    DEAL_AGAIN = auto()
    CHANGE_PLAYERS = auto()
    END_EVENING = auto()
    NEW_EVENING = auto()
    SHOW_DEAL = auto()
    SHOW_ANSWER = auto()
    PEEK = auto()
    SET_TIME = auto()
    RESET_TIMER = auto()
    SELECT_WINNER = auto()


class UiCommand(Enum):
    """Commands that take effect immediately, without a dialog."""

    START_BRIEFING = auto()
    NEXT_SLIDE = auto()  # Advances the briefing or the verdict.
    PREVIOUS_SLIDE = auto()
    TOGGLE_SLIDESHOW_PAUSE = auto()
    SKIP_SLIDESHOW = auto()
    COVER_SECRETS = auto()
    UNDO_MARK = auto()
    REDO_MARK = auto()
    OPEN_NOTEBOOK = auto()
    CLOSE_NOTEBOOK = auto()
    START_UNMASKING = auto()
    NEXT_ROUND = auto()
    TOGGLE_TV = auto()
    SHOW_TV = auto()
    SWAP_SCREENS = auto()
    CHOOSE_LEVEL = auto()
    CONTINUE = auto()


class PlaySound(NamedTuple):
    sound_effect: SoundEffect


class SetClock(NamedTuple):
    seconds: int


class StartSoloHunt(NamedTuple):
    level: int


Command = (
    SimpleCommand
    | EveningCommand
    | RoundCommand
    | NavigationTarget
    | DialogRequest
    | UiCommand
    | PlaySound
    | SetClock
    | StartSoloHunt
)
CommandSender = Callable[[Command], None]
