"""Tests of the review page, against the real engine."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from ghosthouse.games.closest_ghost import Move, Rules
from ghosthouse.games.closest_ghost.board import SQUARES, Side
from ghosthouse.games.closest_ghost.evaluation import Evaluation, PositionAnalysis
from ghosthouse.games.closest_ghost.game import Ending, Game, Setup
from ghosthouse.ui.closest_ghost.analysis.explanation_replay import ExplanationReplay
from ghosthouse.ui.closest_ghost.analysis.review import GameReview
from ghosthouse.ui.closest_ghost.analysis.review_controller import ViewingState
from ghosthouse.ui.closest_ghost.analysis.turn_list import FOUND_MOVE_ROLE, MISTAKE_ROLE
from ghosthouse.ui.closest_ghost.campaign.house_page import HousePage
from ghosthouse.ui.closest_ghost.move_list import WALK_ROLE
from ghosthouse.ui.closest_ghost.play.game_page import GamePage
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import is_engine_busy
from tests.support.walk.closest_ghost_coach import (
    BEST_MOVE_AT_TURN_5,
    ENDGAME_MOVES,
    PLAYER_NAMES,
    create_endgame,
    enter_move_on_board,
)
from tests.support.widgets import (
    click_named_button,
    click_squares,
    find_visible_children,
    get_accessible_text,
    press_named_keys,
    process_pending_events,
    wait_until,
)

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def fast_replays(monkeypatch):
    monkeypatch.setattr(ExplanationReplay, "turn_interval_seconds", 0.002)


async def open_review(window, game):
    window.closest_ghost.show_game(game)
    await click_named_button(window, "Review the game")
    review_controller = window.page.controller
    await wait_until(
        lambda: review_controller.review.is_complete and not is_engine_busy(window.closest_ghost.get_engine()),
        timeout_seconds=100,
    )
    await wait_until(lambda: not ((replay := review_controller.current_replay) and replay.job.running))
    await process_pending_events()
    return review_controller


def trigger_game_action(window, text):
    """Trigger the Game menu action labelled `text`."""
    next(action for action in window.page.get_game_actions() if action and action.text() == text).trigger()


def get_prompt_texts(window):
    return window.page.prompt_bar.headline.text(), window.page.prompt_bar.detail.text()


async def test_review_under_house_rule_finds_turning_point_and_marks_estimates_as_uncertain(
    window, controller, qtmodeltester
):
    """Under a house rule the engine can prove only positions with at most 12 candies."""
    review = (
        await open_review(window, create_game_from_moves(SAMPLE_MOVES, rules=Rules.parse("ghosts=diagonal")))
    ).review
    model, turning_point = window.page.turn_model, review.turning_point
    qtmodeltester.check(model)
    assert controller.game.positions[turning_point.index].mover is Side.LEFT
    assert window.page.view.board_scene.view_state.hint is None
    assessments = review.assessments
    assert {assessment.proved for assessment in assessments.values()} == {True, False}
    for turn_number, assessment in assessments.items():
        assert (
            ("with best play" in model.describe_assessment(turn_number))
            == assessment.proved
            != ("seems" in model.describe_assessment(turn_number))
        )
    for turn_number, mistake in review.mistakes.items():
        window.page.controller.select_turn(turn_number)
        assert ("probably" in get_prompt_texts(window)[0]) != mistake.proved
    window.page.controller.select_turn(turning_point.index + 1)
    trigger_game_action(window, "Play from here")
    assert (len(controller.game.moves), controller.is_human_turn) == (turning_point.index, True)


@pytest.mark.parametrize(
    ("levels", "expected_turns"), [((0, 0), [5, 3, 4]), ((0, 2), [5, 3]), ((2, 0), [5, 4]), ((2, 2), [5, 3, 4])]
)
async def test_next_mistake_key_cycles_through_human_mistakes_from_turning_point(
    window, controller, levels, expected_turns
):
    review_controller = await open_review(window, create_endgame(levels=levels))
    for turn_number in expected_turns:
        assert review_controller.turn_number == turn_number
        await press_named_keys(window, "N")
    await press_named_keys(window, "P")
    assert review_controller.turn_number == expected_turns[-1]
    await press_named_keys(window, "Home", "PageDown", "PageDown")
    assert review_controller.turn_number == 2
    await press_named_keys(window, "N")
    assert review_controller.turn_number == min(expected_turns)


async def test_computer_mistake_is_marked_on_its_turn(window, controller):
    review_controller = await open_review(window, create_endgame(levels=(0, 2)))
    review_controller.select_turn(4)
    assert get_prompt_texts(window)[1] == "The computer made a mistake."
    assert [window.page.turn_model.index(4).data(role) for role in (MISTAKE_ROLE, WALK_ROLE)] == [True, "e3 › f3"]


async def test_campaign_shortcut_on_review_page_opens_house(window, controller):
    await open_review(window, create_endgame(levels=(0, 2)))
    QTest.keyClick(window.page, Qt.Key.Key_U, Qt.KeyboardModifier.ControlModifier)
    await process_pending_events()
    assert isinstance(window.page, HousePage)


async def test_review_opens_at_turning_point_without_revealing_answer(window, controller):
    review_controller = await open_review(window, create_endgame(names=PLAYER_NAMES))
    view_state = window.page.view.board_scene.view_state
    assert (review_controller.turn_number, get_prompt_texts(window)) == (
        5,
        ("The game turned here", "Can you find a better move?"),
    )
    assert (view_state.hint, view_state.annotation, view_state.starred_move) == (None, None, None)
    assert [
        button.text()
        for button in find_visible_children(window.page, QPushButton)
        if button.property("role") == "primary"
    ] == ["Let me try"]


async def test_praise_card_click_shows_praised_turn(window, controller):
    review_controller = await open_review(window, create_endgame(names=PLAYER_NAMES))
    assert [card.caption for card in window.page.praise_cards] == [
        str(review_controller.review.praise[side].message) for side in Side
    ]
    for side, card in zip(Side, window.page.praise_cards, strict=True):
        QTest.mouseClick(card, Qt.MouseButton.LeftButton)
        assert get_prompt_texts(window) == (f"Well played, {PLAYER_NAMES[side]}!", card.praise)
        assert card.caption == PLAYER_NAMES[side]
        assert (review_controller.position_before_turn.mover, review_controller.mistake) == (side, None)


async def test_each_praise_card_displays_its_praised_turn(window, controller):
    game = create_endgame(names=PLAYER_NAMES)
    await open_review(window, game)
    page = window.page
    assert [(card.heading, card.thumbnail_game.moves) for card in page.praise_cards] == [
        ("Turn 1", game.moves[:1]),
        ("Turn 6", game.moves[:6]),
    ]


async def test_praise_cards_and_turn_list_are_hidden_during_attempt_or_explanation(window, controller):
    review_controller, page = await open_review(window, create_endgame(names=PLAYER_NAMES)), window.page
    for enter_stage in (
        review_controller.begin_attempt,
        review_controller.play_explanation,
    ):
        assert [widget.isVisible() for widget in (*page.praise_cards, page.turn_list)] == [True, True, False]
        enter_stage()
        assert [widget.isVisible() for widget in (*page.praise_cards, page.turn_list)] == [False, False, False]
        review_controller.handle_escape()


async def test_show_me_why_plays_better_move_only_on_request_then_toggles_last_frames(window, controller):
    window.context.change_settings(read_aloud=True, reduced_motion=True)
    game = create_endgame(names=PLAYER_NAMES)
    review_controller = await open_review(window, game)
    board, board_geometry, observed_positions = window.page.view.board_scene, window.page.view.geometry(), []
    replay = review_controller.current_replay
    played, better, reason = replay.explanation.played, replay.explanation.better, replay.explanation.reason
    review_controller.changed.connect(lambda: observed_positions.append(board.view_state.position))

    def assert_last_frame(line, headline, message):
        assert (board.view_state.position, board.view_state.annotation) == (line.positions[-1], line.annotation)
        assert set() < set(board.view_state.dimmed_squares) <= set(SQUARES) - line.annotation.squares
        assert board.view_state.viewer_side is Side.LEFT
        assert get_prompt_texts(window) == (headline, str(message.value))
        assert window.context.narrator.line.endswith(str(message.value))

    await press_named_keys(window, "Down", "Return")
    await wait_until(lambda: review_controller.stage is replay and not replay.is_playing)
    assert list(dict.fromkeys(observed_positions)) == played.positions
    assert played.positions[:2] == list(game.positions[4:6])
    assert_last_frame(played, "After your move, Maya", reason.consequence)
    observed_positions.clear()
    await press_named_keys(window, "Return")
    await wait_until(lambda: replay.shows_better_move and not replay.is_playing)
    assert list(dict.fromkeys(observed_positions)) == better.positions
    assert_last_frame(better, "After a better move", reason.alternative)
    observed_positions.clear()
    await press_named_keys(window, "Return")
    assert_last_frame(played, "After your move, Maya", reason.consequence)
    await press_named_keys(window, "Return")
    assert observed_positions == [played.positions[-1], better.positions[-1]]
    await press_named_keys(window, "Escape")
    assert (get_prompt_texts(window)[0], controller.game) == ("The game turned here", game)
    assert window.page.view.geometry() == board_geometry
    assert "win" not in window.context.played_sounds[1:]


async def test_replay_on_page_up_or_turn_strip_click_shows_selected_frame(window, controller):
    review_controller = await open_review(window, create_endgame())
    board, replay, turn_strip = window.page.view.board_scene, review_controller.current_replay, window.page.turn_strip
    await click_named_button(window, "Show me why")
    await wait_until(lambda: not replay.is_playing)
    positions = replay.explanation.played.positions
    await press_named_keys(window, "PageUp")
    assert (board.view_state.position, board.view_state.dimmed_squares) == (positions[-2], [])
    last_step_center = turn_strip.get_step_rect(len(positions) - 1).center().toPoint()
    QTest.mouseClick(turn_strip, Qt.MouseButton.LeftButton, pos=last_step_center)
    assert board.view_state.position == positions[-1]


async def test_replay_pauses_when_narrator_is_held(window, controller):
    review_controller = await open_review(window, create_endgame())
    review_controller.play_explanation()
    window.context.narrator.set_held(controller, True)
    assert (review_controller.stage.is_playing, window.page.prompt_bar.buttons[0].text()) == (False, "Continue")
    window.context.narrator.set_held(controller, False)


async def test_replay_without_reason_plays_moves_with_fallback_message(window, controller):
    window.context.change_settings(reduced_motion=True)
    replay = (await open_review(window, create_endgame())).current_replay
    replay.explanation = replace(replay.explanation, reason=None)
    await click_named_button(window, "Show me why")
    await wait_until(lambda: not replay.is_playing)
    assert replay.step == len(replay.explanation.played.moves)
    assert get_prompt_texts(window)[1] == "This one is hard to see."


async def test_review_with_unproved_turns_counts_them_instead_of_reporting_no_mistakes(window, controller):
    game = create_game_from_moves(SAMPLE_MOVES[:3], rules=Rules.parse("ghosts=diagonal")).end(Ending.LEFT_RESIGNS)
    (await open_review(window, game)).select_turn(3)
    assert re.fullmatch(r"3 turn\(?s\)? could not be checked\.", get_prompt_texts(window)[1])


async def test_wrong_attempt_does_not_reveal_answer(window, controller):
    review_controller = await open_review(window, create_endgame())
    board = window.page.view.board_scene
    await click_named_button(window, "Let me try")
    enter_move_on_board(window, "c1d1/e1e2")
    await wait_until(lambda: review_controller.stage.evaluation)
    assert (get_prompt_texts(window)[0], board.view_state.hint, board.view_state.annotation) == (
        "Not quite",
        None,
        None,
    )
    assert not re.search("[a-f][1-3]", get_prompt_texts(window)[1])
    await click_named_button(window, "Try again")
    assert board.view_state.selectable_squares


async def test_correct_attempt_is_starred_in_review_then_played_from_here(window, controller):
    game = create_endgame()
    review_controller, saving_move = await open_review(window, game), Move.parse(BEST_MOVE_AT_TURN_5)
    board = window.page.view.board_scene
    await click_named_button(window, "Let me try")
    for hint in (None, Move(saving_move.walk), saving_move):
        await click_named_button(window, "Hint")
        await wait_until(lambda: review_controller.hint_controller.current_sentence)
        assert board.view_state.hint == hint
    enter_move_on_board(window, saving_move)
    await wait_until(lambda: review_controller.stage.is_correct)
    assert (board.view_state.starred_move, window.page.turn_model.index(5).data(FOUND_MOVE_ROLE)) == (
        saving_move,
        "c1 › d1,  e1 › f1",
    )
    await press_named_keys(window, "Escape")
    assert (board.view_state.starred_move, board.view_state.last_move) == (saving_move, game.moves[4])
    await click_named_button(window, "Play from here")
    assert controller.game.moves == (*game.moves[:4], saving_move)


async def test_attempt_accepts_every_move_that_preserves_result(window, controller, data_directory):
    review_controller = await open_review(window, create_endgame())
    saved = (data_directory / "closest-ghost.ghost").read_bytes()
    review_controller.select_turn(3)
    accepted_moves = set()
    for move in review_controller.game.positions[2].legal_moves():
        review_controller.begin_attempt()
        assert window.page.view.board_scene.view_state.hint is window.page.view.board_scene.view_state.last_move is None
        enter_move_on_board(window, move)
        await wait_until(lambda: review_controller.stage.evaluation)
        if get_prompt_texts(window)[0] == "Yes, you found one!":
            accepted_moves.add(str(move))
    ghost_moves_by_walk = {"b1a1": "a2b2", "b1b3": "a2a1 a2b2 c2b2 c2c1 c2c3 c2d2", "b1b2": "a2a1 a2a3 c2c1 c2d2"}
    assert accepted_moves == {
        f"{walk}/{ghost}" for walk in ghost_moves_by_walk for ghost in ghost_moves_by_walk[walk].split()
    }
    assert "You found a better move" in window.page.turn_model.index(3).data(Qt.ItemDataRole.AccessibleTextRole)
    assert (data_directory / "closest-ghost.ghost").read_bytes() == saved


async def test_review_reopened_reuses_cached_results(window, controller):
    review_controller = await open_review(window, create_endgame())
    review_controller.select_turn(3)
    await click_named_button(window, "Back to the game")
    assert isinstance(window.page, GamePage)
    window.closest_ghost.get_engine().close()
    await click_named_button(window, "Review the game")
    assert (window.page.controller, review_controller.turn_number, review_controller.review_job.running) == (
        review_controller,
        3,
        False,
    )


async def test_board_click_on_mistake_starts_attempt_that_escape_leaves_stepwise(window, controller):
    review_controller = await open_review(window, create_endgame())
    await click_squares(window, "f3")
    assert window.page.prompt_bar.refusal.isVisible()
    await click_squares(window, "d1")
    assert review_controller.stage.turn.has_walked
    await press_named_keys(window, "Escape")
    enter_move_on_board(window, ENDGAME_MOVES[4])
    await wait_until(lambda: get_prompt_texts(window)[0] == "That move was played")
    await press_named_keys(window, "T")
    assert window.page.view.isAncestorOf(window.focusWidget())
    enter_move_on_board(window, BEST_MOVE_AT_TURN_5)
    await wait_until(lambda: get_prompt_texts(window)[1] == "That saves the game.")
    window.context.change_settings(theme="light")
    await process_pending_events()
    assert get_prompt_texts(window)[0] == "Yes, you found one!"
    await press_named_keys(window, "Escape")
    assert review_controller.stage == ViewingState()
    await press_named_keys(window, "Escape")
    assert isinstance(window.page, GamePage)


async def test_turn_chart_draws_bars_for_leading_side(window, controller):
    await open_review(window, create_endgame())
    chart = window.page.chart
    image = chart.grab().toImage()

    def get_bar_color(turn_number, height_fraction):
        column = chart.get_column_rect(turn_number)
        return (
            image.pixelColor(int(column.left() + 8), int(column.top() + column.height() * height_fraction))
            .name()
            .upper()
        )

    assert [get_bar_color(turn_number, 0.3) == "#F08A2C" for turn_number in range(9)] == [True] * 3 + [False] * 6
    assert [get_bar_color(turn_number, 0.7) == "#2EC4B6" for turn_number in range(9)] == [False] * 3 + [True, False] + [
        True
    ] * 4
    for side, color in zip(Side, ("#F08A2C", "#2EC4B6"), strict=True):
        piece_rect = chart.get_piece_rect(side)
        assert image.pixelColor(int(piece_rect.left() + 1), int(piece_rect.center().y())).name().upper() == color
    assert chart.get_piece_rect(Side.LEFT).right() < chart.get_column_rect(0).left()
    assert chart.get_piece_rect(Side.RIGHT).left() > chart.get_column_rect(8).right()


async def test_turn_chart_click_selects_turn(window, controller):
    review_controller = await open_review(window, create_endgame())
    chart = window.page.chart
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.get_column_rect(4).center().toPoint())
    assert (review_controller.turn_number, window.page.turn_list.currentIndex().row()) == (4, 4)


async def test_review_after_engine_exit_resumes_on_retry(window, controller):
    window.closest_ghost.show_game(create_endgame())
    await click_named_button(window, "Review the game")
    engine = window.closest_ghost.get_engine()
    await wait_until(lambda: engine.process and engine.process.processId())
    engine.process.kill()
    await wait_until(lambda: get_prompt_texts(window)[0] == "The review has stopped")
    assert window.page.prompt_bar.progress is None
    await click_named_button(window, "Try again")
    await wait_until(lambda: get_prompt_texts(window)[0] == "The game turned here")


async def test_leaving_review_stops_engine_work(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES))
    await click_named_button(window, "Review the game")
    review_controller, engine = window.page.controller, window.closest_ghost.get_engine()
    await click_named_button(window, "Back to the game")
    assert (review_controller.review_job.running, is_engine_busy(engine)) == (False, False)
    await click_named_button(window, "Review the game")
    assert review_controller.review_job.running
    window.show_home()
    await process_pending_events()
    assert (review_controller.review_job.running, engine.process) == (False, None)


async def test_review_of_game_without_moves_reports_no_mistakes(window, controller):
    await open_review(window, Game.start_at(create_endgame().position, Setup()))
    await press_named_keys(window, "N", "Left", "W", "T", "H")
    assert "No mistakes found!" in get_accessible_text(window.page.prompt_bar)


def test_unproved_mistake_is_omitted_until_review_is_complete():
    game = create_endgame()
    review = GameReview(game)
    for index, position in enumerate(game.positions[:-1]):
        other_moves = [move for move in position.legal_moves() if move != game.moves[index]]
        evaluation = Evaluation(0.8 if index < 3 else -0.8, proved=False)
        review.analyses[position] = PositionAnalysis(evaluation, dict.fromkeys(other_moves, evaluation))
    review.update_results()
    assert (review.mistake_turns, review.turning_point) == ([], None)
    review.is_complete = True
    review.update_results()
    assert review.mistake_turns == [3]
    assert not review.mistakes[3].proved


async def test_review_without_mistakes_focuses_primary_back_button(window, controller):
    game = create_game_from_moves(SAMPLE_MOVES)
    await open_review(window, Game.start_at(game.positions[-2], Setup()).play(game.moves[-1]))
    page = window.page
    assert page.controller.review.mistake_turns == []
    assert (window.focusWidget(), page.prompt_bar.buttons[0].text()) == (page.prompt_bar.buttons[0], "Back to the game")
    await press_named_keys(window, "Return")
    assert isinstance(window.page, GamePage)
