"""The winner's banner, and the animations for winning a lesson, a game or a match."""

import math
import random
from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF

from ....games.closest_ghost.board import CENTER_SQUARES, Side, get_file, get_rank, get_square, get_square_owner
from ...shared.text import translate
from . import drawings, geometry
from .animator import BoardAnimator, apply_easing
from .cached_item import CachedPixmapItem
from .view_state import BoardViewState, Celebration

_BANNER_LAYER, _PARTICLE_LAYER = 65, 70
_SPARKLE_COUNT = 10
_TILE_RAIN_COUNT, _TILE_RAIN_MS = 26, 900
_BOARD_RAIN_COUNT, _BOARD_RAIN_MS = 72, 2000


class CelebrationLayer:
    def __init__(self, create_item: Callable[..., CachedPixmapItem], animator: BoardAnimator) -> None:
        self._create_item = create_item
        self._animator = animator
        self.banner = create_item(_BANNER_LAYER, 290, 62)
        self.trophy = create_item(_BANNER_LAYER, 290, 180)
        self.particles: list[CachedPixmapItem] = []
        self._used_particle_count = 0

    def show_state(self, view_state: BoardViewState) -> None:
        """Show the banner and a match's trophy if `view_state` has a winner. Otherwise stop any celebration."""
        winner = view_state.winner
        if winner is None:
            for item in (self.banner, self.trophy, *self.particles):
                self._animator.finish_tween(item)
                item.hide()
            return
        self.banner.set_drawing(
            drawings.draw_banner, translate("Prompt", "{name} wins!").format(name=view_state.names[winner])
        )
        self.banner.setPos(_find_banner_point(view_state, winner))
        if view_state.celebration is Celebration.MATCH:
            self.trophy.set_drawing(drawings.draw_champion, winner, view_state.get_piece_sprite(winner))
            self.trophy.setPos(_find_trophy_point(view_state, winner))
        else:
            self.trophy.hide()

    def start_animation(self, view_state: BoardViewState, winner: Side) -> None:
        """Start sparkles for a lesson; also candy on the winner's tile for a game; and on both tiles for a match."""
        self._used_particle_count = 0
        self._animate_sparkles(geometry.get_square_center(view_state.position.players[winner]))
        if view_state.celebration is Celebration.GAME:
            self._animate_rain(geometry.get_tile_rect(winner), _TILE_RAIN_COUNT, _TILE_RAIN_MS, with_stars=False)
        elif view_state.celebration is Celebration.MATCH:
            self._animate_rain(geometry.TILES_RECT, _BOARD_RAIN_COUNT, _BOARD_RAIN_MS, with_stars=True)
            self._animator.start_tween(self.trophy, 700, self._apply_trophy_frame)

    def _apply_trophy_frame(self, progress: float) -> None:
        self.trophy.set_appearance(apply_easing(progress) + 1.2 * progress**2 * (1 - progress))

    def _acquire_particle(self) -> CachedPixmapItem:
        if self._used_particle_count == len(self.particles):
            self.particles.append(self._create_item(_PARTICLE_LAYER, 40))
        self._used_particle_count += 1
        return self.particles[self._used_particle_count - 1]

    def _animate_sparkles(self, center: QPointF) -> None:
        for index in range(_SPARKLE_COUNT):
            item, offset = self._acquire_particle(), QLineF.fromPolar(85, index * 360 / _SPARKLE_COUNT).p2()
            item.set_drawing(drawings.draw_sprite, "board/sparkle", 22 if index % 2 else 32)

            def apply_frame(progress: float, item: CachedPixmapItem = item, offset: QPointF = offset) -> None:
                item.setVisible(0 < progress < 1)
                item.setPos(center + offset * (0.3 + 0.7 * math.sqrt(progress)))
                item.setOpacity(min(1, 3 * (1 - progress)))

            self._animator.start_tween(item, 750, apply_frame)

    def _animate_rain(self, rect: QRectF, particle_count: int, duration_ms: int, with_stars: bool) -> None:
        rng = random.Random(particle_count)
        for index in range(particle_count):
            item = self._acquire_particle()
            if with_stars and index % 2:
                item.set_drawing(drawings.draw_sprite, "board/star", 38)
            else:
                item.set_drawing(drawings.draw_sprite, f"board/candy-{rng.randint(1, 6)}", 28, index * 50 % 90 - 45)
            x = rect.left() + 25 + (rect.width() - 50) * (index + rng.random()) / particle_count
            self._animate_fall(item, x, rng.uniform(-25, 25), rng.randrange(duration_ms))

    def _animate_fall(self, item: CachedPixmapItem, x: float, drift: float, delay_ms: int) -> None:
        def apply_frame(progress: float) -> None:
            item.setVisible(0 < progress < 1)
            item.setPos(x + drift * progress, -70 + 440 * progress**1.6)
            item.setOpacity(min(1, 6 * (1 - progress), 10 * progress))

        self._animator.start_tween(item, 1000, apply_frame, delay_ms)


def _find_banner_point(view_state: BoardViewState, winner: Side) -> QPointF:
    """Return the center of the least occupied rank of the winner's tile. A player has the weight of four ghosts.

    An annotation marks the winner's route, so the banner is then on the other tile.
    """
    side = winner.opponent if view_state.annotation else winner
    marked_squares = view_state.annotation.squares if view_state.annotation else ()
    pieces = (*view_state.position.players * 4, *view_state.position.ghosts, *(*marked_squares,) * 4)
    occupied_ranks = [get_rank(square) for square in pieces if get_square_owner(square) is side]
    return geometry.get_square_center(
        get_square(get_file(CENTER_SQUARES[side]), min((1, 0, 2), key=occupied_ranks.count))
    )


def _find_trophy_point(view_state: BoardViewState, winner: Side) -> QPointF:
    """Return the center of the upper or lower two ranks of the loser's tile, whichever is farther from the loser."""
    is_loser_in_top_rank = get_rank(view_state.position.players[winner.opponent]) == 2
    return geometry.get_tile_rect(winner.opponent).center() + QPointF(0, 50 if is_loser_in_top_rank else -50)
