"""View states of a game that is replayed from its start."""

from ....games.closest_ghost.game import Game
from .. import strings
from ..board.piece_sprite import PersonPieces
from ..board.view_state import BoardViewState, Celebration


def create_replay_state(game: Game, move_count: int, people: PersonPieces) -> BoardViewState:
    """Return the view state of `game` after `move_count` moves. The last state of a finished game has its result."""
    position, is_final = game.positions[move_count], game.is_over and move_count == len(game.moves)
    return BoardViewState(
        position,
        names=strings.get_full_names(game.setup),
        score=game.score if is_final else game.setup.score,
        active_side=None if is_final else position.mover,
        winner=game.winner if is_final else None,
        last_move=game.moves[move_count - 1] if move_count and not is_final else None,
        levels=game.setup.levels,
        eaten_counts=game.count_eaten_candies(move_count),
        people=people,
        celebration=Celebration.GAME if game.champion is None else Celebration.MATCH,
    )
