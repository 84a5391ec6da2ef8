"""Shortest walking distances and candy tours, ignoring ghosts and the other player."""

from functools import cache

from ..board import SQUARES, get_layout


@cache
def get_walking_distances(boards: tuple[int, int]) -> list[list[int]]:
    arrows = get_layout(boards).arrows
    rows = []
    for start in SQUARES:
        steps = {start: 0}
        queue = [start]
        for square in queue:
            for arrow in arrows[square]:
                if arrow.target not in steps:
                    steps[arrow.target] = steps[square] + 1
                    queue.append(arrow.target)
        rows.append([steps[square] for square in SQUARES])
    return rows


@cache
def get_tour_length(boards: tuple[int, int], candy: int, start: int) -> int:
    """Return the minimum number of walks from `start` that visit every square in the mask `candy`."""
    distances = get_walking_distances(boards)[start]
    return min(
        (
            distances[target] + get_tour_length(boards, candy & ~(1 << target), target)
            for target in SQUARES
            if candy >> target & 1
        ),
        default=0,
    )
