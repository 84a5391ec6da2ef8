from dataclasses import replace

import pytest

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.game import Ending, Game, Setup
from ghosthouse.games.closest_ghost.record import format_record, parse_record
from ghosthouse.games.family import EVERYONE
from ghosthouse.storage.closest_ghost.running_file import RUNNING_FILE
from ghosthouse.storage.closest_ghost.saves import UNVERIFIED_COPY_FILE
from ghosthouse.storage.database import FILE_NAME
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.saved_data import (
    SAMPLES_DIRECTORY,
    create_controller,
    get_player_arguments,
    get_totals,
    kill_at_write,
    limit_file_size,
    list_archived_games,
    play_game,
    read_files,
)

NEW_GAME = Game.start(Setup())
WINNING_MOVE = Move.parse(SAMPLE_MOVES[-1])


def test_full_disk_signals_once_leaving_last_save_intact(launch, data_directory):
    saved_data, failures = launch(), []
    saved_data.saver.failure_changed.connect(lambda: failures.append(saved_data.saver.failure))
    game = play_game(saved_data.games, SAMPLE_MOVES[:2])
    files = read_files(data_directory)
    with limit_file_size(20):
        for text in SAMPLE_MOVES[2:5]:
            saved_data.games.save(game := game.play(Move.parse(text)))
    assert (len(failures), read_files(data_directory), sorted(files)) == (1, files, [RUNNING_FILE, FILE_NAME])
    saved_data.games.save(game.play(Move.parse(SAMPLE_MOVES[5])))
    assert (failures[1:], launch().games.game) == ([None], create_game_from_moves(SAMPLE_MOVES[:6]))


def test_running_file_is_not_replaced_before_its_game_is_archived(launch, data_directory):
    saved_data = launch()
    saves, old_game = saved_data.games, play_game(saved_data.games, SAMPLE_MOVES[:15])
    with limit_file_size(500):  # enough for the new running file, but not for a database page
        play_game(saves, [])
        saves.archive.set_removed(old_game.identity.id, True)
        saves.archive.set_removed(old_game.identity.id, False)
        assert list_archived_games(saved_data) == [old_game]
    assert parse_record((data_directory / RUNNING_FILE).read_text()) == old_game
    assert saved_data.saver.flush()
    assert (list_archived_games(launch()), launch().games.game) == ([old_game], NEW_GAME)


def test_damaged_running_files_are_renamed_without_overwriting(launch, data_directory):
    damaged_contents = [b"@d2 b2a", b"\0\0\0\0", b"format: 1\nrules: boards=02\n"]
    for content in damaged_contents:
        (data_directory / RUNNING_FILE).write_bytes(content)
        saves = launch().games
        assert saves.game == NEW_GAME
        saves.save(saves.game)
    assert [path.read_bytes() for path in sorted(data_directory.glob("*damaged*"))] == damaged_contents
    assert ["was damaged" in notice for notice in launch.notices] == [True] * 3


def test_newer_running_file_is_left_unchanged(launch, data_directory):
    (data_directory / RUNNING_FILE).write_text("format: 3\n")
    saves = launch().games
    assert saves.game == NEW_GAME
    play_game(saves, ["@c2"])
    assert launch().games.game == create_game_from_moves(["@c2"])
    assert (data_directory / RUNNING_FILE).read_text() == "format: 3\n"
    assert "newer Ghosthouse" in launch.notices[0]


def test_match_without_match_file_derives_from_running_game(launch, data_directory):
    game = create_game_from_moves(SAMPLE_MOVES, names=("Maya", "Joe"), score=(2, 1))
    (data_directory / RUNNING_FILE).write_text(format_record(game))
    assert [launch().games.match.setup for _ in range(2)] == [replace(game.setup, score=(2, 2))] * 2


def test_possibly_truncated_first_release_file_is_copied_before_replacement(launch, data_directory):
    text = format_record(create_game_from_moves([], names=("Maya", "Joe"))).removesuffix("right: Joe\n")
    (data_directory / RUNNING_FILE).write_text(text)
    for _ in range(2):
        play_game(launch().games, [])
    assert (data_directory / UNVERIFIED_COPY_FILE).read_text() == text


@pytest.mark.parametrize("move_count", [9, len(SAMPLE_MOVES)])
def test_viewing_archived_game_changes_no_row(launch, move_count):
    saved_data = launch()
    saves, game = saved_data.games, play_game(saved_data.games, SAMPLE_MOVES[:move_count])
    saves.save(game := game if game.is_over else game.end(Ending.DRAW))
    rows = saves.archive.query_rows("")
    for version in (game, game.rewind(move_count), game.rewind(3), game.rewind(0)):
        saves.save(saves.prepare_game_switch(version))
    assert saves.archive.query_rows("") == rows
    variation = saves.prepare_game_switch(game.rewind(1)).play(game.positions[1].legal_moves()[-1])
    saves.archive.add_game(variation)
    assert list_archived_games(saved_data) == [variation, game]


def test_removed_game_keeps_its_date_across_launches(launch):
    saves = launch().games
    game = play_game(saves)
    (row,) = saves.archive.query_rows("")
    saves.archive.set_removed(row.id, True)
    archive = launch().games.archive
    archive.add_game(game)  # it is still the running game
    assert archive.query_rows("") == [row._replace(is_removed=True)]
    archive.set_removed(row.id, False)
    assert archive.query_rows("") == [row]


@pytest.mark.parametrize("write_index", range(4))
def test_kill_at_any_write_of_winning_move_counts_one_win(launch, write_index):
    saved_data = launch()
    ines, omar = saved_data.family.add_people("Ines, Omar")
    game = play_game(saved_data.games, SAMPLE_MOVES[:-1], **get_player_arguments(ines, omar))
    with kill_at_write(write_index) as attempts:
        saved_data.games.save(game.play(WINNING_MOVE))
    assert len(attempts) == min(write_index + 1, 3)
    saved_data = launch()
    if not saved_data.games.game.is_over:
        saved_data.games.save(saved_data.games.game.play(WINNING_MOVE))
    assert saved_data.family.get_progress(omar.id).wins_against == {ines.id: 1}
    assert (saved_data.games.match.setup.score, len(list_archived_games(saved_data))) == ((0, 1), 1)


def test_win_of_person_removed_during_game_is_recorded(launch):
    saved_data = launch()
    ines, omar = saved_data.family.add_people("Ines, Omar")
    game = play_game(saved_data.games, SAMPLE_MOVES[:-1], **get_player_arguments(ines, omar))
    saved_data.family.remove_person(omar.id)
    saved_data.games.save(game.play(WINNING_MOVE))
    saved_data.family.restore_last_removed_person()
    assert get_totals(launch().family)["Omar"].wins_against == {ines.id: 1}


def test_external_record_changes_no_win_count(launch):
    create_controller(launch()).replace_game(parse_record((SAMPLES_DIRECTORY / "friend-v-banshee.ghost").read_text()))
    controller = create_controller(launch())
    controller.play_move(controller.turn, WINNING_MOVE)
    assert controller.game.is_over
    assert launch().family.get_progress(EVERYONE).is_empty


@pytest.mark.parametrize(("final_level", "expected_wins"), [(1, (1, 0, 0, 0)), (4, (0, 0, 0, 0))])
def test_ladder_win_is_recorded_only_if_computer_level_is_unchanged(launch, final_level, expected_wins):
    saved_data = launch()
    play_game(saved_data.games, SAMPLE_MOVES[:-1], levels=(1, 0))
    create_controller(saved_data).set_players(Setup(levels=(final_level, 0)))
    controller = create_controller(launch())
    controller.play_move(controller.turn, WINNING_MOVE)
    assert launch().family.get_progress(EVERYONE).ladder_wins == expected_wins
