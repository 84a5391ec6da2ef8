"""Screen walk of hints, review, puzzles, rules and tutorial. The endgames are small, so the real engine answers
quickly.
"""

from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME
from ghosthouse.games.closest_ghost.game import Game, Setup
from ghosthouse.ui.closest_ghost.learn.rules_dialog import BoardRulesDialog
from ghosthouse.ui.closest_ghost.learn.tutorial import STEPS
from ghosthouse.ui.shared import dialogs
from tests.support.campaign_ui import find_two_turn_puzzle, open_puzzle
from tests.support.closest_ghost import get_click_squares
from tests.support.closest_ghost_ui import is_engine_busy
from tests.support.widgets import process_pending_events, wait_until

# Right wins. Turn 3 changes a win for Left into a loss, turn 4 changes that into a draw, and turn 5 loses again.
ENDGAME_START = Position.parse("o...o./.....o/.o.... b2,e2 a1,c2,e1 L")
ENDGAME_MOVES = ["b2b1/a1a2", "e2e3/e1d1", "b1c1/c2b2", "e3f3/d1e1", "c1b1/b2c2", "f3f1/e1e2", "b1b3/a2b2", "f1f2"]
BEST_MOVE_AT_TURN_5 = "c1d1/e1f1"
TUTORIAL_CLICKS = ("b3", "b1", "c1", "d2", "d1 e1", "b3 c2", "b1 a1", "c2 d1", "d2")
PLAYER_NAMES = ("Maya", "Grandpa Joe")


def create_endgame(turn_count=None, **setup):
    """Return the game from `ENDGAME_START` after its first `turn_count` moves, or all of them if None."""
    game = Game.start_at(ENDGAME_START, Setup(**setup))
    for text in ENDGAME_MOVES[:turn_count]:
        game = game.play(Move.parse(text))
    return game


def enter_move_on_board(window, move):
    """Select the squares of `move` on the board of the current page."""
    for square in get_click_squares(window.page.view.board_scene.view_state.position, Move.parse(str(move))):
        window.page.view.square_selected.emit(SQUARE_BY_NAME[square])


async def walk_coach_screens(context, window):
    for walk_section in (_walk_hints, _walk_review, _walk_puzzles):
        async for name in walk_section(window):
            yield name


async def wait_for_line_playback(line_player):
    line_player.turn_interval_seconds = 0
    await wait_until(lambda: not line_player.is_playing)


async def _walk_hints(window):
    advisor = window.closest_ghost.navigator.play_mode.advisor
    window.closest_ghost.show_game(create_endgame(4, names=PLAYER_NAMES))
    for step in (1, 2, 3):
        advisor.request_hint()
        await wait_until(
            lambda: not is_engine_busy(window.closest_ghost.get_engine()) and "…" not in advisor.get_advice().text
        )
        yield f"hint-{step}"
    window.page.view.square_selected.emit(SQUARE_BY_NAME["b1"])
    advisor.request_hint()
    yield "hint-after-a-walk"


async def _walk_review(window):
    window.closest_ghost.show_game(create_endgame(names=PLAYER_NAMES))
    await process_pending_events()
    window.page.menu_actions.review.trigger()
    review_controller = window.page.controller
    yield "reviewing"
    await wait_until(
        lambda: (
            review_controller.review.is_complete
            and review_controller.current_replay
            and review_controller.current_replay.explanation
        )
    )
    yield "review"
    review_controller.play_explanation(shows_better_move=True)
    await wait_for_line_playback(review_controller.current_replay)
    yield "review-better"
    for turn_number in (3, 5):
        review_controller.select_turn(turn_number)
        review_controller.play_explanation()
        await wait_for_line_playback(review_controller.current_replay)
        yield f"review-why-{turn_number}"
        review_controller.current_replay.pause_at(0)
        yield f"review-line-{turn_number}"
    for name, move in (("wrong", ENDGAME_MOVES[4]), ("right", BEST_MOVE_AT_TURN_5)):
        review_controller.begin_attempt()
        yield "review-try"
        enter_move_on_board(window, move)
        await wait_until(lambda: review_controller.stage.evaluation)
        yield f"review-{name}"
    window.page.praise_cards[1].click()
    yield "review-praise"
    for turn_number in (0, 3, len(ENDGAME_MOVES)):
        review_controller.select_turn(turn_number)
        yield f"review-turn-{turn_number}"
    review_controller.is_turn_list_visible = True
    review_controller.select_turn(5)
    yield "review-list"


async def fetch_best_puzzle_move(window):
    return (await window.closest_ghost.get_engine().request_analysis(window.page.controller.attempt.position)).best_move


async def _walk_puzzles(window):
    puzzle_controller = open_puzzle(window, find_two_turn_puzzle(window.context))
    puzzle_controller.defense_delay_seconds = 0
    yield "puzzle"
    puzzle_controller.request_hint()
    await wait_until(lambda: puzzle_controller.hint_controller.current_sentence)
    yield "puzzle-hint"
    best = await fetch_best_puzzle_move(window)
    enter_move_on_board(window, next(move for move in puzzle_controller.attempt.position.legal_moves() if move != best))
    await wait_until(lambda: not puzzle_controller.job.running)
    yield "puzzle-missed"
    puzzle_controller.play_explanation()
    await wait_for_line_playback(puzzle_controller.replay)
    yield "puzzle-why"
    puzzle_controller.restart_puzzle()
    while not puzzle_controller.attempt.is_solved:
        enter_move_on_board(window, await fetch_best_puzzle_move(window))
        await wait_until(lambda: not puzzle_controller.job.running)
    yield "puzzle-solved"
    puzzle_controller.step_history(-1)
    yield "puzzle-looking-back"
    puzzle_controller.restart_puzzle()
    yield "puzzle-again"


async def walk_rules_and_tutorial(context, window):
    dialog = BoardRulesDialog(window, Rules.parse("distance=arrows ghosts=diagonal sharing=no"))
    window.tasks.start(dialogs.run_dialog(dialog))
    for page in range(1, 7):
        yield f"rules-{page}"
        if page < 6:
            dialog.next_button.click()
    window.closest_ghost.show_tutorial()
    for index, (step, squares) in enumerate(zip(STEPS, TUTORIAL_CLICKS, strict=True)):
        window.page.step_grid.tile_selected.emit(index)
        for click_number, square in enumerate(squares.split(), 1):
            yield f"tutorial-{step.name}-{click_number}"
            window.page.view.square_selected.emit(SQUARE_BY_NAME[square])
    yield "tutorial-done"
    window.closest_ghost.show_unfinished_or_new()
