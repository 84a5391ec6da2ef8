"""Tests of the order of a turn's animation, and of the pieces' faces, marks and celebrations."""

import asyncio

import pytest
from PySide6.QtCore import QAbstractAnimation, QLineF

from ghosthouse.games.closest_ghost import Move, Position
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME, SQUARE_NAMES, Side
from ghosthouse.games.closest_ghost.game import Game, Setup
from ghosthouse.ui.closest_ghost.board import drawings, geometry
from ghosthouse.ui.closest_ghost.board.display import create_offscreen_display
from ghosthouse.ui.closest_ghost.board.piece_sprite import NO_PERSON_PIECES, PersonPiece
from ghosthouse.ui.closest_ghost.board.view_state import BoardViewState, Celebration
from ghosthouse.ui.closest_ghost.play.computer import ComputerPlayer
from ghosthouse.ui.closest_ghost.replay.states import create_replay_state
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.widgets import wait_until

WON_GAME = create_game_from_moves(SAMPLE_MOVES)


@pytest.fixture
def engine_moves(monkeypatch):
    """Queue of the moves that the engine returns."""
    moves = asyncio.Queue()

    async def request_move(*_):
        return await moves.get()

    monkeypatch.setattr("ghosthouse.ui.closest_ghost.analysis.engine_client.EngineClient.request_move", request_move)
    return moves


def show_animated_game(window, game):
    window.closest_ghost.show_game(game)
    window.context.change_settings(reduced_motion=False)
    return window.page.view.board_scene


def list_state_changes(animator, get_state):
    """Run `animator` to its end in steps of 10 ms, and return each new result of `get_state`."""
    states = [get_state()]
    while animator.state() != QAbstractAnimation.State.Stopped:
        animator.setCurrentTime(animator.currentTime() + 10)
        if (state := get_state()) != states[-1]:
            states.append(state)
    return states


def get_square_name(item):
    return min(
        SQUARE_NAMES, key=lambda name: QLineF(item.pos(), geometry.get_square_center(SQUARE_BY_NAME[name])).length()
    )


def list_marked_squares(scene, draw_function):
    return [get_square_name(item) for item in scene.overlays.visible_items if item.draw_call[0] is draw_function]


async def test_computer_turn_shows_walk_then_closest_ghost_then_step_then_prompt(window, controller, engine_moves):
    scene = show_animated_game(window, create_game_from_moves(["@d2"], levels=(1, 0)))
    ghost = scene.pieces.ghosts[SQUARE_BY_NAME["d2"]]
    controller.computer.move_chosen.emit(Move.parse("b2b1/d2c2"))

    def get_state():
        return (
            get_square_name(scene.pieces.players[Side.LEFT]),
            "d2" in list_marked_squares(scene, drawings.draw_badge),
            get_square_name(ghost),
            window.page.prompt_bar.headline.text(),
            bool(list_marked_squares(scene, drawings.draw_glow)),
        )

    assert list_state_changes(scene.animator, get_state) == [
        ("b2", False, "d2", "Wisp is thinking…", False),
        ("b1", False, "d2", "Wisp is thinking…", False),
        ("b1", True, "d2", "Wisp is thinking…", False),
        ("b1", True, "c2", "Wisp is thinking…", False),
        ("b1", False, "c2", "Cat, walk to a glowing square", True),
    ]


async def test_input_during_computer_turn_animation_is_accepted(window, controller, engine_moves):
    scene = show_animated_game(window, create_game_from_moves(["@d2"], levels=(1, 0)))
    controller.computer.move_chosen.emit(Move.parse("b2b1/d2c2"))
    assert scene.is_moving
    window.page.view.square_selected.emit(SQUARE_BY_NAME["e1"])
    assert controller.turn.landing == SQUARE_BY_NAME["e1"]
    assert get_square_name(scene.pieces.ghosts[SQUARE_BY_NAME["c2"]]) == "c2"


async def test_computer_move_waits_for_previous_animation(window, controller, engine_moves):
    scene = show_animated_game(window, create_game_from_moves(["@d2"], levels=(1, 2)))
    for move_text in SAMPLE_MOVES[1:3]:
        engine_moves.put_nowait(Move.parse(move_text))
    await wait_until(lambda: scene.is_moving)
    scene.animator.pause()
    await wait_until(engine_moves.empty)
    await asyncio.sleep(ComputerPlayer.min_move_delay_seconds + 0.05)
    assert len(controller.game.moves) == 2
    scene.finish_move()
    await wait_until(lambda: len(controller.game.moves) == 3)


async def test_banner_and_result_appear_after_last_candy_is_reached(window, controller):
    scene = show_animated_game(window, create_game_from_moves(SAMPLE_MOVES[:-1]))
    controller.select_square(SQUARE_BY_NAME["d3"])

    def get_state():
        prompt_bar = window.page.prompt_bar
        result_signs = scene.celebration.banner.isVisible(), prompt_bar.buttons[0].isVisible()
        return get_square_name(scene.pieces.players[Side.RIGHT]), {*result_signs, "wins" in prompt_bar.headline.text()}

    assert list_state_changes(scene.animator, get_state) == [("d2", {False}), ("d3", {False}), ("d3", {True})]
    assert window.context.played_sounds[-2:] == ["candy", "win"]


async def test_turn_with_reduced_motion_shows_outcome_immediately(window, controller, engine_moves):
    window.closest_ghost.show_game(create_game_from_moves(["@d2"], levels=(1, 0)))
    controller.computer.move_chosen.emit(Move.parse("b2b1/d2c2"))
    assert window.page.view.board_scene.animator.state() == QAbstractAnimation.State.Stopped
    assert window.page.prompt_bar.headline.text() == "Cat, walk to a glowing square"


async def test_celebration_size_increases_from_lesson_to_game_to_match(context):
    particle_counts, has_trophy = [], []
    for celebration in Celebration:
        display = create_offscreen_display(0.5)
        for move_count in (len(SAMPLE_MOVES) - 1, len(SAMPLE_MOVES)):
            view_state = create_replay_state(WON_GAME, move_count, NO_PERSON_PIECES)
            display.show_state(view_state._replace(celebration=celebration))
        display.board_scene.finish_move()
        particle_counts.append(len(display.board_scene.celebration.particles))
        has_trophy.append(display.board_scene.celebration.trophy.isVisible())
    assert 0 < particle_counts[0] < particle_counts[1] < particle_counts[2]
    assert has_trophy == [False, False, True]


async def test_pieces_of_people_use_portraits_with_sad_mood_for_loser(window, controller):
    mia, dad = window.context.family.add_people("Mia, Dad")
    window.context.saved_data.campaign.get_costume = {mia.id: "chef", dad.id: "plain"}.get
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES, people=(dad.id, mia.id)))
    assert [item.draw_call[1][1] for item in window.page.view.board_scene.pieces.players] == [
        PersonPiece(dad.portrait, "plain", Side.LEFT, is_sad=True),
        PersonPiece(mia.portrait, "chef", Side.RIGHT),
    ]


@pytest.mark.parametrize(
    ("levels", "last_move", "winner", "expected_sprites"),
    [
        ((0, 2), "b2b1/d2c2", None, ["board/witch", "board/computer-2"]),
        ((0, 2), "b2b1/d2d3", None, ["board/witch", "board/computer-2"]),
        ((0, 2), "b2b1/f1e1", None, ["board/witch", "board/computer-2-sad"]),
        ((2, 0), "b2b1/f1e1", None, ["board/computer-2-cheer", "board/cat"]),
        ((0, 2), "b2b1/d2c2", Side.LEFT, ["board/witch-cheer", "board/computer-2-sad"]),
        ((0, 2), "b2b1/d2c2", Side.RIGHT, ["board/witch-sad", "board/computer-2-cheer"]),
    ],
)
def test_piece_sprite_after_block_or_result_has_matching_face(levels, last_move, winner, expected_sprites):
    position = Position.parse("oooooo/o.oo.o/o.oooo b1,e2 a3,c2,e1 R")
    view_state = BoardViewState(position, levels=levels, last_move=Move.parse(last_move), winner=winner)
    assert [view_state.get_piece_sprite(side) for side in Side] == expected_sprites


@pytest.mark.parametrize(
    ("mover", "levels", "expected_squares"),
    [("L", (0, 0), (["a3"], ["d2"])), ("R", (0, 0), (["d2"], ["a3"])), ("R", (0, 1), (["a3"], ["d2"]))],
)
async def test_last_candies_are_marked_as_winning_or_losing(
    window, controller, engine_moves, mover, levels, expected_squares
):
    position = Position.parse(f"o...../...o../...... c2,f2 a1,e3,f1 {mover}")
    window.closest_ghost.show_game(Game.start_at(position, Setup(levels=levels)))
    scene = window.page.view.board_scene
    marks = (drawings.draw_sunburst, drawings.draw_warning_triangle)
    assert tuple(list_marked_squares(scene, draw_function) for draw_function in marks) == expected_squares
