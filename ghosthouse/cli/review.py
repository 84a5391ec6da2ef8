"""The `ghosthouse review FILE` command. Prints English only, and imports no Qt."""

import math
import os
import sys
import time
from pathlib import Path

from ..games.closest_ghost import Move, Position
from ..games.closest_ghost.board import SQUARE_NAMES, Square
from ..games.closest_ghost.coaching.demonstration import find_visible_difference
from ..games.closest_ghost.coaching.explanation import Alternative, Consequence, Replay
from ..games.closest_ghost.engine import numpy_loader
from ..games.closest_ghost.engine.analyzer import PositionAnalyzer
from ..games.closest_ghost.engine.budget import TimeBudget
from ..games.closest_ghost.evaluation import Evaluation
from ..games.closest_ghost.game import Game
from ..games.closest_ghost.record import parse_record
from ..games.messages import InputError
from ..storage.text_files import is_house_file, read_text

_SEARCH_SECONDS = 0.5  # limit for an unsolvable position; enough to find a short forced win

# Variants of the coach's messages that name squares instead of highlighting them.
_REASON_TEMPLATES = {
    Consequence.ATE_OPPONENT_LAST_CANDY: "{name} ate {rival}'s last candy, on {candy}, so {rival} won.",
    Consequence.ATE_OPPONENT_CANDY: "{name} ate {rival}'s candy on {candy}, which helps {rival}.",
    Consequence.OPPONENT_WINS: "{rival} eats the last candy, on {candy}, and wins.",
    Consequence.OPPONENT_EATS: "{rival} gets the candy on {candy}.",
    Consequence.OPPONENT_PASSES: "{rival} gets through {unblocked}.",
    Consequence.OPPONENT_CANDY_UNCOVERED: "{rival}'s candy on {candy} has no ghost on it.",
    Consequence.OWN_CANDY_COVERED: "A ghost sits on {name}'s candy on {candy}.",
    Consequence.BLOCKED: "{name}'s way is blocked on {blocked}.",
    Consequence.TRAPPED: "The ghosts on {blocked} trap {name}.",
    Consequence.CANDY_SKIPPED: "{name} left the candy on {candy} behind.",
    Alternative.WIN: "With {move}, {name} eats the last candy and wins.",
    Alternative.EAT: "With {move}, {name} gets the candy on {candy}.",
    Alternative.PASS: "With {move}, {name} gets through {unblocked}.",
    Alternative.ESCAPE: "With {move}, {name} can still walk to {unblocked}.",
    Alternative.UNCOVER: "With {move}, that candy has no ghost on it.",
    Alternative.COVER: "With {move}, a ghost sits on that candy.",
    Alternative.BLOCK: "With {move}, the way is blocked on {blocked}.",
    Alternative.LEAVE: "With {move}, that candy stays.",
}


def review_file(path: Path) -> int:
    try:
        text = read_text(path, lambda message: print(message, file=sys.stderr))
        if is_house_file(path, text):
            print(f"{path}: This is a house for Boo Who?, and only a game record can be reviewed.", file=sys.stderr)
            return 1
        _print_results(parse_record(text))
    except InputError as error:
        print(f"{path}: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # the reader, such as `head`, closed the pipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _print_results(game: Game) -> None:
    numpy_loader.limit_blas_threads()
    numpy_loader.load_modules()
    analyzer, has_warned = PositionAnalyzer(), False
    evaluations: dict[Position, Evaluation] = {}

    def get_evaluation(position: Position, previous_evaluation: Evaluation | None = None) -> Evaluation:
        if position not in evaluations:
            evaluations[position] = analyzer.evaluate_position(
                position, _create_budget(analyzer, position), previous_evaluation
            )
        return evaluations[position]

    for move_number, move in enumerate(game.moves, 1):
        before, after = game.positions[move_number - 1 : move_number + 1]
        evaluation_before = get_evaluation(before)
        evaluation_after = get_evaluation(after, evaluation_before)
        is_mistake = (
            evaluation_before.proved and evaluation_after.proved and evaluation_after.value != evaluation_before.value
        )
        reason = _describe_mistake(analyzer, before, move, evaluation_before, evaluation_after) if is_mistake else ""
        print(move_number, move, evaluation_after.letter, reason, sep="\t", flush=True)
        if analyzer.book_error and not has_warned:
            print(
                f"The table of openings is damaged: {analyzer.book_error}. Install Ghosthouse again.", file=sys.stderr
            )
            has_warned = True


def _create_budget(analyzer: PositionAnalyzer, position: Position) -> TimeBudget:
    return TimeBudget.from_seconds(analyzer.get_time_limit(position, _SEARCH_SECONDS), time.perf_counter)


def _describe_mistake(
    analyzer: PositionAnalyzer,
    before: Position,
    move: Move,
    evaluation_before: Evaluation,
    evaluation_after: Evaluation,
) -> str:
    """Return the English reason why `move` is a mistake, or an empty string if no difference is visible."""
    if _create_budget(analyzer, before).get_remaining_seconds() < math.inf:
        return ""  # a search proved these two results, but cannot prove those of the other moves

    def find_sound_moves(position: Position, evaluation: Evaluation) -> list[Move]:
        return analyzer.find_sound_moves(position, evaluation, _create_budget(analyzer, position).with_max_seconds(0))

    better_moves = analyzer.find_sound_moves(before, evaluation_before, _create_budget(analyzer, before))
    evaluations = evaluation_after, evaluation_before
    explanation = find_visible_difference(before, move, better_moves, evaluations, find_sound_moves)
    if not (explanation and (reason := explanation.reason)):
        return ""
    consequence = _format_sentence(reason.consequence, explanation.played)
    return f"{consequence} {_format_sentence(reason.alternative, explanation.better)}"


def _format_sentence(message: Consequence | Alternative, replay: Replay) -> str:
    def join_names(squares: tuple[Square, ...]) -> str:
        return " and ".join(SQUARE_NAMES[square] for square in squares)

    mover, annotation = replay.start_position.mover, replay.annotation
    return _REASON_TEMPLATES[message].format(
        name=mover.name.title(),
        rival=mover.opponent.name.title(),
        move=replay.moves[0],
        candy=join_names(annotation.candy),
        blocked=join_names(annotation.blocked),
        unblocked=join_names(annotation.unblocked),
    )
