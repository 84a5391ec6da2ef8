import pkgutil
import subprocess
import sys
from random import Random

import pytest

from ghosthouse.games.closest_ghost import Position, Rules
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.engine import book
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.book import (
    CANDY_SETS,
    Book,
    CorruptBookError,
    get_placement_keys,
    load_bundled_book,
)
from ghosthouse.games.closest_ghost.engine.tables import decode_position
from tests.support.engine import create_tick_budget, find_book_mismatches, get_preserving_moves, load_solved_positions

pytestmark = pytest.mark.slow

BOOK_DATA = pkgutil.get_data(book.__name__, book.FILE_NAME)


@pytest.fixture
def patch_book_reader(monkeypatch):
    """A function that replaces reading book.bin with the given callable."""

    def patch(read):
        load_bundled_book.cache_clear()
        monkeypatch.setattr(book.pkgutil, "get_data", lambda *_: read())

    yield patch
    load_bundled_book.cache_clear()


def test_book_size_is_at_most_six_megabytes():
    assert len(BOOK_DATA) <= 6_000_000


def test_book_matches_reference_results_with_zero_budget():
    for position, result, _ in load_solved_positions(*range(12, 17)):
        assert PositionAnalyzer().evaluate_position(position, create_tick_budget(0)).letter == result


def test_book_with_at_least_thirteen_candies_proves_all_preserving_moves():
    for position, result, best in load_solved_positions(*range(13, 17)):
        analysis = PositionAnalyzer().analyze_position(position, create_tick_budget())
        assert (analysis.evaluation.letter, get_preserving_moves(analysis)) == (result, best)
        assert str(PositionAnalyzer().choose_move([position], create_tick_budget(100))) in best


@pytest.mark.parametrize(("first", "losing"), [(Side.LEFT, {"@e1", "@e3", "@f2"}), (Side.RIGHT, {"@b3", "@b1", "@a2"})])
def test_start_position_is_draw_except_for_losing_placements(first, losing):
    analysis = PositionAnalyzer().analyze_position(Position.start(first=first), create_tick_budget())
    assert analysis.evaluation.letter == "D"
    assert {str(move): evaluation.letter for move, evaluation in analysis.moves.items()} == {
        str(move): first.letter if str(move) in losing else "D" for move in analysis.moves
    }


def test_book_result_equals_best_successor_result():
    rng, analyzer, seen_values = Random(0), PositionAnalyzer(), set()
    for candy in rng.sample([candy for candy in CANDY_SETS if candy.bit_count() > 12], 60):
        position = decode_position(int(rng.choice(get_placement_keys(candy))), Rules())
        value = analyzer.evaluate_position(position, create_tick_budget(0)).value
        assert value == max(
            analyzer.evaluate_position(position.play(move), create_tick_budget(0)).value
            for move in position.legal_moves()
        )
        seen_values.add(value)
    assert seen_values == {-1, 0, 1}


def test_book_page_matches_midgame_solver():
    assert not find_book_mismatches(Position.parse("o.oooo/...o.o/oooo.o b2,e2 a3,c2,f1 L").candy).any()


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda data: b"",
        lambda data: bytes(4),
        lambda data: bytes(len(data)),
        lambda data: data[:-1],
        lambda data: data + b"\n",
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data[:9] + bytes([data[9] ^ 4]) + data[10:],
    ],
    ids=["empty", "only a checksum", "zeroed", "truncated", "extended", "CRLF line endings", "index bit flipped"],
)
def test_loading_corrupt_book_raises_error(corrupt):
    with pytest.raises(CorruptBookError, match=r"book\.bin"):
        Book(corrupt(BOOK_DATA))


def test_analysis_with_missing_book_falls_back_to_search(patch_book_reader, tmp_path):
    patch_book_reader((tmp_path / "missing").read_bytes)
    analyzer = PositionAnalyzer()
    assert analyzer.get_time_limit(Position.start(), 1.5) == 1.5
    analysis = analyzer.analyze_position(Position.start(), create_tick_budget(40))
    assert not analysis.evaluation.proved
    assert analysis.best_move in Position.start().legal_moves()
    assert "book.bin cannot be read" in analyzer.book_error


@pytest.mark.parametrize("position", [load_solved_positions(8)[0][0], Position.start(Rules(no_sharing=True))], ids=str)
def test_book_is_not_loaded_for_uncovered_position(patch_book_reader, position):
    patch_book_reader(lambda: pytest.fail("The book was read."))
    assert PositionAnalyzer().choose_move([position], create_tick_budget(20)) in position.legal_moves()


def test_best_move_with_corrupt_book_returns_move_with_warning(damaged_copy):
    script = """
from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.engine import best_move, numpy_loader
numpy_loader.load_modules()
print(best_move(Position.start(), 0.5))
"""
    process = subprocess.run(
        [sys.executable, "-c", script], cwd=damaged_copy, capture_output=True, text=True, check=True
    )
    assert process.stdout.startswith("@")
    assert "damaged: book.bin" in process.stderr
