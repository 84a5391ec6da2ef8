import os
import subprocess
import sys
from pathlib import Path

import pytest

import ghosthouse
from ghosthouse.games.closest_ghost import Rules
from tests.support.closest_ghost import SAMPLE_MOVES
from tests.support.engine import load_solved_variants

pytestmark = pytest.mark.slow

ROOT = Path(ghosthouse.__file__).parents[1]


@pytest.fixture
def run_review(tmp_path):
    def run_review(text, name="game.ghost", root=ROOT):
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "ghosthouse", "review", tmp_path / name]
        environment = os.environ | {"QT_QPA_PLATFORM": "none"}
        process = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
        return process.returncode, [line.split("\t") for line in process.stdout.splitlines()], process.stderr

    return run_review


def test_review_prints_proved_result_for_every_move(run_review):
    results = "DDDDDRDDDRRRRRRRRRR"  # from packaging/data/solver.c
    expected = [
        [str(move_number), *pair] for move_number, pair in enumerate(zip(SAMPLE_MOVES, results, strict=True), 1)
    ]
    exit_code, lines, stderr = run_review(" ".join(SAMPLE_MOVES))
    assert (exit_code, [line[:3] for line in lines], stderr) == (0, expected, "")
    assert {move_number: reason for move_number, _, _, reason in lines if reason} == {
        "6": "A ghost sits on Left's candy on a1. With b3a3/a2b2, that candy has no ghost on it.",
        "7": "A ghost sits on Right's candy on f3. With d1e1/f2e2, that candy has no ghost on it.",
        "10": "A ghost sits on Left's candy on c3. With a2f2/e3f3, that candy has no ghost on it.",
    }


def test_review_accepts_custom_start_position(run_review):
    record = "format: 2\nstart: ....../o....o/...... b1,f1 c3,e2,e3 R\nf1e1/e2d2\n"
    reason = "Right left the candy on f2 behind. With f1f2, Right eats the last candy and wins."
    assert run_review(record) == (0, [["1", "f1e1/e2d2", "D", reason]], "")


def test_review_of_opening_under_house_rules_is_unproved(run_review):
    assert run_review("rules: sharing=no\n@e3\n") == (0, [["1", "@e3", "?", ""]], "")


def test_review_under_house_rules_proves_results_of_twelve_candy_positions(run_review):
    [(position, result, best)] = [case for case in load_solved_variants(12) if case[0].rules == Rules((1, 2))]
    record = f"format: 2\nrules: {position.rules}\nstart: {position}\n{best[0]}\n"
    assert run_review(record) == (0, [["1", best[0], result, ""]], "")


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [("@c2\nb2a2\n", "game.ghost", "Line 2"), (None, "lost.ghost", "lost.ghost"), ('name = "A"', "a.toml", "house")],
)
def test_review_of_invalid_file_prints_only_error(run_review, text, name, cause):
    exit_code, lines, stderr = run_review(text, name)
    assert (exit_code, lines) == (1, [])
    assert cause in stderr
    assert "Traceback" not in stderr


def test_review_with_corrupt_book_warns_once(run_review, damaged_copy):
    exit_code, lines, stderr = run_review(" ".join(SAMPLE_MOVES[:2]), root=damaged_copy)
    assert (exit_code, [line[2] for line in lines]) == (0, ["?", "?"])
    assert stderr.count("book.bin") == 1
