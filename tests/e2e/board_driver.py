"""Driver that locates the board in a screenshot and plays moves on it with real input."""

import numpy as np

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME, get_file, get_rank
from ghosthouse.games.closest_ghost.record import parse_record
from ghosthouse.ui.closest_ghost.board import geometry
from tests.e2e.driver import wait_for
from tests.support.closest_ghost import get_click_squares


def load_saved_game(data_directory):
    path = data_directory / "closest-ghost.ghost"
    return parse_record(path.read_text(encoding="utf-8")) if path.exists() else None


def load_saved_moves(data_directory):
    game = load_saved_game(data_directory)
    return [str(move) for move in game.moves] if game else []


class BoardDriver:
    def __init__(self, app):
        self.app = app
        self._origin, self._scale = wait_for(self._locate_board, "the board")

    def _locate_board(self):
        """Return the board's origin and scale in the window, or None if it is not visible.

        The outer edges of the two tile frames are the only tall orange and teal stripes.
        """
        red, green, blue = np.array(self.app.take_screenshot().convert("RGB"), dtype=int).transpose(2, 0, 1)
        frame_mask = ((red > 190) & (red - green > 70) & (blue < 80)) | ((green > 150) & (green - red > 100))
        columns = np.flatnonzero(frame_mask.mean(axis=0) > 0.4)
        if len(columns) < 10:
            return None
        scale = (columns[-1] - columns[0]) / geometry.get_tile_rect(1).right()
        bottom = np.flatnonzero(frame_mask[:, round(columns[0] + 30 * scale)])[-1]
        return (columns[0], bottom - geometry.get_tile_rect(0).height() * scale), scale

    def get_square_point(self, square):
        center = geometry.get_square_center(SQUARE_BY_NAME[square])
        return self._origin[0] + center.x() * self._scale, self._origin[1] + center.y() * self._scale

    def find_focused_square(self):
        """Return the square that the focus ring surrounds, which is white in the dark theme."""
        is_white = (np.array(self.app.take_screenshot().convert("RGB")) == 255).all(axis=2)
        half_side = geometry.get_square_rect(0).width() * self._scale / 2
        near, far, span = round(half_side * 0.85), round(half_side * 1.25), round(half_side * 0.6)

        def compute_coverage(name):
            x, y = map(round, self.get_square_point(name))
            rows, columns = is_white[y - span : y + span], is_white[:, x - span : x + span].T
            return sum(
                lines[:, start:end].any(axis=1).mean()
                for lines, center in ((rows, x), (columns, y))
                for start, end in ((center - far, center - near), (center + near, center + far))
            )

        name = max(SQUARE_BY_NAME, key=compute_coverage)
        assert compute_coverage(name) > 3.5, "no focus ring surrounds a square"
        return SQUARE_BY_NAME[name]

    def _select_by_arrows(self, name):
        start, target = self.find_focused_square(), SQUARE_BY_NAME[name]
        right, up = get_file(target) - get_file(start), get_rank(target) - get_rank(start)
        self.app.press_keys(*["Right"] * right, *["Left"] * -right, *["Up"] * up, *["Down"] * -up, "Return")

    def play_move(self, move_text, input_method="mouse"):
        """Enter `move_text` by `input_method` ("mouse", "drag", "typing" or "arrows") and wait until it is saved."""
        game = load_saved_game(self.app.data_directory)
        square_names = get_click_squares(game.position, Move.parse(move_text))
        if input_method == "typing":
            self.app.type_text("".join(square_names))
        elif input_method == "arrows":
            for name in square_names:
                self._select_by_arrows(name)
        elif input_method == "drag" and not move_text.startswith("@"):
            for step in move_text.split("/"):
                self.app.drag(self.get_square_point(step[:2]), self.get_square_point(step[2:]))
        else:
            for name in square_names:
                self.app.click(*self.get_square_point(name))
        expected = [*map(str, game.moves), move_text]
        wait_for(
            lambda: load_saved_moves(self.app.data_directory)[: len(expected)] == expected, f"{move_text} in the save"
        )
