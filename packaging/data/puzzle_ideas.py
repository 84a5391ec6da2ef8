"""Predicates that check whether a puzzle requires a room's idea. They use the rules, not the engine."""

from dataclasses import replace
from functools import lru_cache

from ghosthouse.games.closest_ghost.board import TILE_MASKS
from ghosthouse.games.closest_ghost.campaign.rooms import Idea


@lru_cache(maxsize=500_000)
def can_win_within(position, side, turns):
    """Return whether `side` can force a win within `turns` of its own turns."""
    if position.winner is not None:
        return position.winner is side
    is_mover = position.mover is side
    if position.count_remaining_candies(side) > 2 * turns + (not is_mover):  # the opponent may have to eat some
        return False
    successors = (position.play(move) for move in position.legal_moves())
    if is_mover:
        ordered_successors = sorted(successors, key=lambda after: after.count_remaining_candies(side))
        return any(can_win_within(after, side, turns - 1) for after in ordered_successors)
    return all(can_win_within(after, side, turns) for after in successors)


def is_wrapping(position, move):
    start, landing = move.walk
    return any(arrow.wraps and arrow.target == landing for arrow in position.rules.layout.arrows[start])


def has_own_candy(position, square, side):
    return bool((position.candy & TILE_MASKS[side]) >> square & 1)


def is_ghost_square_decisive(position, move, turns):
    """Return whether at least 75% of the other destinations of `move`'s ghost forfeit the win."""
    after = position.play(move)
    other_ghosts = [ghost for ghost in after.ghosts if ghost != move.ghost[1]]
    variants = [replace(after, ghosts=tuple(sorted([*other_ghosts, square]))) for square in after.get_free_squares()]
    return 4 * sum(can_win_within(variant, position.mover, turns - 1) for variant in variants) <= len(variants)


def requires_eating(position, solutions, turns):
    """Return whether `solutions` are all moves of one non-wrapping walk that eats the mover's candy."""
    walk_moves = [move for move in position.legal_moves() if move.walk == solutions[0].walk]
    is_eating = has_own_candy(position, solutions[0].walk[1], position.mover)
    return is_eating and set(walk_moves) == set(solutions) and not is_wrapping(position, solutions[0])


def requires_wrapping(position, solutions, turns):
    """Return whether every move of `solutions` has a wrapping walk."""
    return all(is_wrapping(position, move) for move in solutions)


def requires_blocking(position, solutions, turns):
    """Return whether the win requires a ghost on a square that the opponent can walk to and has no candy on."""
    opponent = position.mover.opponent
    exits = position.rules.geometry.walks[position.players[opponent]]
    return all(
        move.ghost
        and move.ghost[1] in exits
        and not has_own_candy(position, move.ghost[1], opponent)
        and is_ghost_square_decisive(position, move, turns)
        for move in solutions
    )


def requires_ghost_on_candy(position, solutions, turns):
    """Return whether the win requires a ghost on the opponent's candy."""
    return all(
        move.ghost
        and has_own_candy(position, move.ghost[1], position.mover.opponent)
        and is_ghost_square_decisive(position, move, turns)
        for move in solutions
    )


def requires_candy_order(position, solutions, turns):
    """Return whether the mover can eat several own candies and the win requires a specific one first."""
    candy_squares = {
        square for square in position.get_walk_targets() if has_own_candy(position, square, position.mover)
    }
    landings = {move.walk[1] for move in solutions}
    return len(landings) == 1 and landings < candy_squares


def requires_closest_ghost(position, solutions, turns):
    """Return whether a walk would win with a solution's ghost step, but makes another ghost the closest."""
    failing_landings = set(position.get_walk_targets()) - {move.walk[1] for move in solutions}

    def can_win_with_step(landing, start, target):
        if start in position.get_closest_ghosts(landing) or target == landing:
            return False
        ghosts = tuple(sorted(target if ghost == start else ghost for ghost in position.ghosts))
        after = replace(position.with_walk(landing), ghosts=ghosts, walker=position.mover.opponent)
        return can_win_within(after, position.mover, turns - 1)

    return any(
        can_win_with_step(landing, *move.ghost) for move in solutions if move.ghost for landing in failing_landings
    )


# Each takes the position, every first move that wins, and the mover's number of turns.
IDEA_TESTS = {
    Idea.EATING: requires_eating,
    Idea.WRAPPING: requires_wrapping,
    Idea.BLOCKING: requires_blocking,
    Idea.GHOST_ON_CANDY: requires_ghost_on_candy,
    Idea.CANDY_ORDER: requires_candy_order,
    Idea.CLOSEST_GHOST: requires_closest_ghost,
}
