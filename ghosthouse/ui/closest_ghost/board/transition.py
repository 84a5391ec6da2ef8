"""Identification of the move between two view states, and the intermediate states that explain it."""

from ....games.closest_ghost import Move
from .view_state import BoardViewState, get_ghost_routes


def find_displayed_move(previous_state: BoardViewState, view_state: BoardViewState) -> Move | None:
    """Return the move, walk or ghost step that leads from `previous_state` to `view_state`.

    Return None for any other change, such as an undo or a different game.
    """
    before, after = previous_state.position, view_state.position
    if before == after or before.rules != after.rules or before.winner is not None:
        return None
    if previous_state.routes:  # the walk is already displayed
        origins, targets = set(before.ghosts) - set(after.ghosts), set(after.ghosts) - set(before.ghosts)
        is_ghost_step = before.players == after.players and len(origins) == len(targets) == 1
        return Move(ghost=(origins.pop(), targets.pop())) if is_ghost_step else None
    landing = after.players[before.walker]
    for move in before.legal_moves():
        if move.walk and move.walk[1] == landing and before.with_walk(landing) == after and after.winner is None:
            return Move(move.walk)
        if before.play(move) == after:
            return move
    return None


def create_walk_state(previous_state: BoardViewState, move: Move) -> BoardViewState:
    """Return the overlays' state during `move`: only the markers of a wrapping arrow that the walk follows."""
    position = previous_state.position
    arrows = position.rules.layout.arrows[move.walk[0]] if move.walk else ()
    return BoardViewState(
        position,
        levels=previous_state.levels,
        exit_arrows=tuple(arrow for arrow in arrows if arrow.wraps and move.walk and arrow.target == move.walk[1]),
    )


def create_closest_ghost_state(
    previous_state: BoardViewState, view_state: BoardViewState, move: Move
) -> BoardViewState | None:
    """Return the overlays' state between the walk and the ghost step of `move`, or None if it is not a full turn."""
    position = previous_state.position
    if not move.walk or view_state.position.mover is position.mover:
        return None
    routes = get_ghost_routes(position, move.walk[1])
    return BoardViewState(position.with_walk(move.walk[1]), levels=view_state.levels, routes=routes) if routes else None
