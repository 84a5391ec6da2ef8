"""The `levels` part of the engine benchmark: seeded matches between the difficulty levels."""

import math
from random import Random

from ghosthouse.games.closest_ghost.board import TILE_MASKS, Side
from ghosthouse.games.closest_ghost.engine import numpy_loader
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.budget import TimeBudget
from ghosthouse.games.closest_ghost.engine.levels import choose_level_move, choose_move_toward_candy
from ghosthouse.games.closest_ghost.game import Game, Setup

MAX_GAME_MOVES = 150


def create_level_player(level):
    analyzer = PositionAnalyzer()

    def choose_move(game, rng):
        return choose_level_move(level, game.positions, analyzer, TimeBudget.from_seconds(math.inf, lambda: 0), rng)

    return choose_move


def choose_move_toward_own_candy(game, rng):
    position = game.position
    return choose_move_toward_candy(position, position.candy & TILE_MASKS[position.mover], position.legal_moves(), rng)


def choose_move_toward_any_candy(game, rng):
    return choose_move_toward_candy(game.position, game.position.candy, game.position.legal_moves(), rng)


def play_match(player, opponent, game_count):
    """Return the wins and losses of `player` in `game_count` games. Sides and the first mover alternate; threefold
    repetition is a draw.
    """
    winners = []
    for seed in range(game_count):
        rng, seat = Random(seed), Side(seed % 2)
        game = Game.start(Setup(first=Side(seed // 2 % 2)))
        while not (game.is_over or game.is_draw_claimable) and len(game.moves) < MAX_GAME_MOVES:
            game = game.play((player if game.position.mover is seat else opponent)(game, rng))
        winners.append(None if game.winner is None else game.winner is seat)
    return winners.count(True), winners.count(False)


def benchmark_levels(options):
    numpy_loader.load_modules()
    for opponent, name in (
        (choose_move_toward_own_candy, "on its own tile"),
        (choose_move_toward_any_candy, "on either tile"),
    ):
        game_count = 10 * options.games
        win_count, loss_count = play_match(create_level_player(1), opponent, game_count)
        result_text = (
            f"level 1 against the nearest candy {name}: won {win_count}, "
            f"lost {loss_count} of {game_count} (target: lose 1 in 3)"
        )
        yield result_text, loss_count >= game_count / 3
    for level in (2, 3, 4):
        game_count = options.games * (1 if level == 4 else 5)
        win_count, loss_count = play_match(create_level_player(level), create_level_player(level - 1), game_count)
        win_fraction = win_count / max(win_count + loss_count, 1)
        result_text = (
            f"level {level} against {level - 1}: won {win_count}, "
            f"lost {loss_count} of {game_count}: {win_fraction:.0%} (target 70%)"
        )
        yield result_text, win_fraction >= 0.7
