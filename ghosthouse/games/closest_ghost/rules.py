"""Rule configuration (tile rotations and house rules), and the lookup tables derived from it."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ..messages import TranslatableMessage, format_excerpt
from .board import SQUARES, Layout, Square, get_file, get_layout, get_rank, get_square, is_on_board
from .errors import NotationError

_HOUSE_RULES = {
    "distance=arrows": "distance_by_arrows",
    "ghosts=diagonal": "diagonal_ghosts",
    "sharing=no": "no_sharing",
}


class Geometry(NamedTuple):
    """Lookup tables indexed by square."""

    walks: tuple[tuple[Square, ...], ...]
    ghost_steps: tuple[tuple[Square, ...], ...]
    distances: tuple[tuple[int, ...], ...]  # [player][ghost]


@dataclass(frozen=True, slots=True)
class Rules:
    boards: tuple[int, int] = (0, 2)
    distance_by_arrows: bool = False
    diagonal_ghosts: bool = False
    no_sharing: bool = False

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Parse tokens such as `boards=02 distance=arrows`. Omitted rules keep their defaults.

        Raise `NotationError` for an unknown token or conflicting `boards` values.
        """
        layouts: set[tuple[int, int]] = set()
        house_rules: dict[str, bool] = {}
        for token in " ".join(text.lower().replace(",", " ").split()).replace(" =", "=").replace("= ", "=").split():
            if regex_match := re.fullmatch("boards=([0-3])([0-3])", token):
                layouts.add((int(regex_match[1]), int(regex_match[2])))
            elif token in _HOUSE_RULES:
                house_rules[_HOUSE_RULES[token]] = True
            else:
                raise NotationError(
                    TranslatableMessage("Notation", "“{word}” is not a rule. The rules are: {known}.").with_arguments(
                        word=format_excerpt(token), known=", ".join(["boards=00 … boards=33", *_HOUSE_RULES])
                    )
                )
        if len(layouts) > 1:
            raise NotationError(TranslatableMessage("Notation", "“boards” has two different values."))
        return cls(layouts.pop() if layouts else cls().boards, **house_rules)

    def __str__(self) -> str:
        tokens = [token for token, field in _HOUSE_RULES.items() if getattr(self, field)]
        return " ".join([f"boards={self.boards[0]}{self.boards[1]}", *tokens])

    @property
    def layout(self) -> Layout:
        return get_layout(self.boards)

    @property
    def geometry(self) -> Geometry:
        return _get_geometry(self.boards, self.distance_by_arrows, self.diagonal_ghosts)

    def find_route(self, player: Square, ghost: Square) -> list[Square]:
        """Return one shortest path from `player` to `ghost` under the distance rule, including both ends."""
        distances = self.geometry.distances
        steps = _get_distance_graph(self.boards, self.distance_by_arrows)
        route = [player]
        while route[-1] != ghost:
            route.append(min(steps[route[-1]], key=lambda square: distances[square][ghost]))
        return route


def _get_neighbors(square: Square, diagonal: bool) -> tuple[Square, ...]:
    file, rank = get_file(square), get_rank(square)
    return tuple(
        get_square(file + file_offset, rank + rank_offset)
        for file_offset in (-1, 0, 1)
        for rank_offset in (-1, 0, 1)
        if (file_offset or rank_offset)
        and (diagonal or not (file_offset and rank_offset))
        and is_on_board(file + file_offset, rank + rank_offset)
    )


@cache
def _get_distance_graph(boards: tuple[int, int], by_arrows: bool) -> list[tuple[Square, ...]]:
    if by_arrows:
        return [tuple(arrow.target for arrow in arrows if not arrow.wraps) for arrows in get_layout(boards).arrows]
    return [_get_neighbors(square, diagonal=False) for square in SQUARES]


def _compute_distances_from(start: Square, steps: list[tuple[Square, ...]]) -> tuple[int, ...]:
    distances = {start: 0}
    queue = [start]
    for square in queue:
        for target in steps[square]:
            if target not in distances:
                distances[target] = distances[square] + 1
                queue.append(target)
    return tuple(distances[square] for square in SQUARES)


@cache
def _get_geometry(boards: tuple[int, int], by_arrows: bool, diagonal: bool) -> Geometry:
    steps = _get_distance_graph(boards, by_arrows)
    return Geometry(
        walks=tuple(tuple(sorted(arrow.target for arrow in arrows)) for arrows in get_layout(boards).arrows),
        ghost_steps=tuple(_get_neighbors(square, diagonal) for square in SQUARES),
        distances=tuple(_compute_distances_from(square, steps) for square in SQUARES),
    )
