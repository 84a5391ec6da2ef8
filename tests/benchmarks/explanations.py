"""Benchmark of "Show me why": `python -m tests.benchmarks.explanations [PART ...]`.

Both parts explain every mistake of seeded casual games, with the engine calls that the review makes.
"""

import argparse
import os
import statistics
import sys
import time
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.coaching.demonstration import explain_move
from ghosthouse.games.closest_ghost.engine import numpy_loader
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.game_analysis import review_positions
from tests.benchmarks.runner import run_benchmarks
from tests.support.casual_games import create_unlimited_budget, play_casual_turns
from tests.support.explanation_checker import check_explanation

MAX_ANSWER_SECONDS = 2
SAMPLE_SIZE = 30
MISTAKES_PER_SHEET = 3
BOARD_SCALE = 0.92
CAPTION_HEIGHT = 44


@cache
def explain_casual_games(game_count, seed):
    """Return `(explanation, verified sentences or None, processor seconds)` for each mistake of `game_count` games."""
    numpy_loader.load_modules()
    rng, results = Random(seed), []
    for _ in range(game_count):
        turns, final_position = play_casual_turns(Position.start(first=rng.choice(list(Side))), rng)
        analyzer, analyses = PositionAnalyzer(), {}
        positions = [*(position for position, _ in turns), final_position]
        for batch in review_positions(positions, analyzer, create_unlimited_budget):
            analyses |= batch
        for position, move in turns:
            if move not in analyses[position].sound_moves:
                start_time = time.process_time()
                explanation = explain_move(position, move, analyzer, create_unlimited_budget)
                seconds = time.process_time() - start_time
                sentences = check_explanation(explanation, position, move, analyses[position].sound_moves)
                results.append((explanation, sentences, seconds))
    return results


def benchmark_reasons(options):
    """Verify every explanation with the independent checker, and report the sentences and the answer times."""
    results = explain_casual_games(options.games, options.seed)
    counts = Counter(sentences for _, sentences, _ in results)
    for sentences, count in counts.most_common():
        yield f"{count:4} {' '.join(sentences or ['(hard to see)'])}", None
    yield f"{len(results) - counts[None]} of {len(results)} mistakes have a verified visible difference", None
    times = [seconds for _, _, seconds in results]
    yield (
        f"processor time: median {statistics.median(times):.2f} s, longest {max(times):.2f} s"
        f" (target {MAX_ANSWER_SECONDS})",
        max(times) <= MAX_ANSWER_SECONDS,
    )


def render_sheet(numbered_explanations):
    """Return an image with one row per explanation: the start and both last frames, without the sentences."""
    from PySide6.QtCore import QRect, Qt
    from PySide6.QtGui import QColor, QImage, QPainter

    from ghosthouse.ui.closest_ghost.analysis.explanation_replay import create_frame_state
    from ghosthouse.ui.closest_ghost.board.display import create_offscreen_display
    from ghosthouse.ui.shared import theme

    size = create_offscreen_display(BOARD_SCALE).size()
    width, height = size.width() + 20, size.height() + CAPTION_HEIGHT + 20
    image = QImage(3 * width, MISTAKES_PER_SHEET * height, QImage.Format.Format_RGB32)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.setFont(theme.create_font(24, bold=True))
        painter.setPen(QColor("white"))
        for row, (number, explanation) in enumerate(numbered_explanations):
            played, better = explanation.played, explanation.better
            names = tuple("Mia (you)" if side is played.start_position.mover else "Dad" for side in Side)
            frames = {
                f"{number}. Start (blue arrows: your move)": create_frame_state(played, 0, False),
                "Your move: last frame": create_frame_state(played, len(played.moves), False),
                "A better move: last frame": create_frame_state(better, len(better.moves), True),
            }
            for column, (caption, view_state) in enumerate(frames.items()):
                display = create_offscreen_display(BOARD_SCALE)
                display.board_scene.animator.enabled = False
                display.show_state(view_state._replace(names=names))
                caption_rect = QRect(column * width, row * height, width, CAPTION_HEIGHT)
                painter.drawText(caption_rect, Qt.AlignmentFlag.AlignCenter, caption)
                painter.drawPixmap(column * width + 10, row * height + CAPTION_HEIGHT, display.grab())
    return image


def benchmark_sheets(options):
    """Write images of `SAMPLE_SIZE` random mistakes, and write their explanation sentences to a separate file."""
    from PySide6.QtWidgets import QApplication

    results = explain_casual_games(options.games, options.seed)
    sample = list(enumerate(Random(options.seed).sample(results, min(SAMPLE_SIZE, len(results))), 1))
    application = QApplication.instance() or QApplication(["sheets", "-platform", "offscreen"])
    options.output.mkdir(parents=True, exist_ok=True)
    for sheet_number, index in enumerate(range(0, len(sample), MISTAKES_PER_SHEET), 1):
        explanations = [(number, result[0]) for number, result in sample[index : index + MISTAKES_PER_SHEET]]
        assert render_sheet(explanations).save(str(options.output / f"sheet-{sheet_number:02}.png"))
        application.processEvents()
    answers_path = options.output.with_name(f"{options.output.name}-answers.txt")
    lines = [f"{number}. {' '.join(result[1] or ['This one is hard to see.'])}\n" for number, result in sample]
    answers_path.write_text("".join(lines), encoding="utf-8")
    yield f"wrote {len(sample)} of {len(results)} mistakes to {options.output}, and {answers_path}", None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--output", type=Path, default=Path("build/why"), help="directory of the sheets")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return run_benchmarks(parser, benchmark_reasons, benchmark_sheets)


if __name__ == "__main__":
    sys.exit(main())
