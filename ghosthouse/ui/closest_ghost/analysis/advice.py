"""The `Advice` type that the game page displays. A separate module, so that startup imports no other analysis code."""

from typing import TYPE_CHECKING, NamedTuple

from ....games.closest_ghost import Move
from ..strings import HintProgress, PromptAction

if TYPE_CHECKING:
    from ....games.closest_ghost.coaching.explanation import BoardAnnotation


class Advice(NamedTuple):
    move: Move | None = None  # drawn on the board
    text: str = ""  # replaces the prompt's detail
    progress: float | None = None  # of a slow hint search, from 0 to 1
    leading_actions: tuple[PromptAction, ...] = ()  # after a game: buttons before Rematch
    trailing_actions: tuple[PromptAction, ...] = ()  # after a game: buttons after Rematch
    annotation: "BoardAnnotation | None" = None  # drawn on the board
    hint_progress: HintProgress | None = None  # set while `text` is a hint
    remark_lines: tuple[str, ...] = ()  # said by a room's resident; `text` joins them
    speaker_sprite: str = ""  # replaces the prompt's avatar
    offers_rematch: bool = True
