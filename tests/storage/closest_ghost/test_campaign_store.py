from dataclasses import replace

import pytest

from ghosthouse.cli.stats import _print_totals
from ghosthouse.games.closest_ghost.campaign.own_puzzles import RETURN_AFTER_DAYS, Mistake
from ghosthouse.games.closest_ghost.campaign.rooms import PORCH, create_room_setup, get_game_room
from ghosthouse.games.closest_ghost.game import Ending
from ghosthouse.games.family import EVERYONE, GUEST
from ghosthouse.storage.backup import prepare_backup, restore_backup
from ghosthouse.storage.backup_file import read_backup
from ghosthouse.storage.closest_ghost import campaign as campaign_module
from tests.support.closest_ghost import SAMPLE_MOVES
from tests.support.saved_data import copy_sample_data_directory, get_player_arguments, play_game


@pytest.fixture
def set_today(monkeypatch):
    def set_today(day):
        monkeypatch.setattr(campaign_module, "get_today", lambda: day)

    set_today(100)
    return set_today


def start_porch_game(saved_data, person_id, head_start=0):
    game = saved_data.games.begin_game(create_room_setup(PORCH, person_id, "Mia", head_start), PORCH.id)
    game = game.play(game.position.legal_moves()[0])
    saved_data.games.save(game)
    return game


def record_mistakes(store, game, *move_indices):
    mistakes = [
        Mistake(index, str(game.positions[index]), str(game.moves[index]), "a1a2", "", True, 3)
        for index in move_indices
    ]
    store.record_analysis(game.identity.id, mistakes)


def test_room_game_keeps_room_across_restart_and_counts_once_after_restores(launch, tmp_path):
    saved_data = launch()
    [mia] = saved_data.family.add_people("Mia")
    saved_data.family.record_tutorial_step(mia.id, "last", is_last=True)
    for _ in range(2):
        saved_data.games.save(start_porch_game(saved_data, mia.id).end(Ending.LEFT_RESIGNS))
    assert saved_data.campaign.get_campaign(mia.id).get_room("porch").head_start_offer == 1
    saved_data.games.save(start_porch_game(saved_data, mia.id, 1).end(Ending.RIGHT_RESIGNS))
    assert saved_data.campaign.get_campaign(mia.id).stars == 0.5
    assert saved_data.family.get_progress(mia.id).ladder_wins == (0, 0, 0, 0)
    start_porch_game(saved_data, mia.id)
    saved_data = launch()
    game = saved_data.games.game
    for ending in (Ending.RIGHT_RESIGNS, Ending.LEFT_RESIGNS, Ending.RIGHT_RESIGNS):
        saved_data.games.save(game.end(ending))
    saved_data.campaign.set_costume(mia.id, PORCH.costume)
    prepare_backup(saved_data)(tmp_path / "backup.zip")
    copy = launch(tmp_path / "copy")
    for target in (saved_data, copy, copy):
        restore_backup(target, read_backup(tmp_path / "backup.zip"))
        progress = target.family.get_progress(mia.id)
        assert (progress.room_passes, progress.room_losses) == ({"porch": 1}, {"porch": 2})
        assert (progress.ladder_wins, target.campaign.get_campaign(mia.id).stars) == ((1, 0, 0, 0), 1)
        assert get_game_room(target.games.archive.load_game(game.identity.id)) == PORCH
        assert target.campaign.get_costume(mia.id) == PORCH.costume


@pytest.mark.parametrize("person_id", [EVERYONE, GUEST])
def test_costume_is_worn_only_while_earned(launch, person_id):
    saved_data = launch()
    saved_data.campaign.set_costume(person_id, PORCH.costume)
    saved_data.family.record_tutorial_step(person_id, "last", is_last=True)
    saved_data.games.save(start_porch_game(saved_data, person_id).end(Ending.RIGHT_RESIGNS))
    assert saved_data.campaign.get_costume(person_id) == "plain"
    saved_data.campaign.set_costume(person_id, PORCH.costume)
    assert saved_data.campaign.get_costume(person_id) == PORCH.costume
    saved_data.family.clear_progress(person_id)
    assert saved_data.campaign.get_costume(person_id) == "plain"


def test_campaign_after_upgrade_from_1_2_0_keeps_stars_ladder_wins_and_games(launch, data_directory):
    copy_sample_data_directory("release-1.2.0", data_directory)
    saved_data = launch()
    store, star_count, game_count = saved_data.campaign, 0, 0
    for person in saved_data.family.people:
        campaign = store.get_campaign(person.id)
        for level, win_count in enumerate(campaign.progress.ladder_wins, 1):
            assert not win_count or any(entry.game_stars for entry in campaign.rooms if entry.room.level == level)
        assert campaign.stars >= list(campaign.progress.medals.values()).count("star")
        star_count += campaign.stars
        while game := store.find_unanalyzed_game(person.id):
            store.record_analysis(game.identity.id, [])
            game_count += 1
    assert star_count
    assert game_count


def test_mistakes_are_attributed_to_mover_by_id_or_name_and_persist_after_restore(launch, tmp_path, capsys):
    saved_data = launch()
    store, game = saved_data.campaign, play_game(saved_data.games, names=("mia", "Visitor"))
    assert store.find_unanalyzed_game(EVERYONE) == game
    mia, dad = saved_data.family.add_people("Mia, Dad")
    assert (store.find_unanalyzed_game(mia.id), store.find_unanalyzed_game(dad.id)) == (game, None)
    record_mistakes(store, game, 1, 3, 4)  # Left makes the odd moves
    second_game = play_game(saved_data.games, **get_player_arguments(mia, dad))
    play_game(saved_data.games, SAMPLE_MOVES[:5], **get_player_arguments(mia, dad))
    assert store.load_unanalyzed_game(second_game.identity.id) == second_game
    record_mistakes(store, second_game, 3, 5, 6)
    assert store.load_unanalyzed_game(second_game.identity.id) is None
    prepare_backup(saved_data)(tmp_path / "backup.zip")
    copy = launch(tmp_path / "copy")
    restore_backup(copy, read_backup(tmp_path / "backup.zip"))
    assert [copy.campaign.count_own_puzzles(key) for key in (mia.id, dad.id, EVERYONE, GUEST)] == [3, 1, 1, 0]
    assert copy.campaign.find_unanalyzed_game(mia.id) is None
    _print_totals(copy)
    assert "Mia\town_puzzles\t3\n" in capsys.readouterr().out
    saved_data.games.archive.set_removed(second_game.identity.id, True)
    assert store.count_own_puzzles(mia.id) == 2


def test_external_game_with_same_player_name_creates_no_own_puzzle(launch):
    saved_data = launch()
    [mia] = saved_data.family.add_people("Mia")
    game = play_game(saved_data.games, SAMPLE_MOVES[:5], names=("Mia", "Sam"))
    saved_data.games.save(replace(game, identity=game.identity._replace(is_counted=False)).end(Ending.DRAW))
    assert saved_data.campaign.find_unanalyzed_game(mia.id) is None


def test_door_puzzle_is_constant_within_day_and_repeats_missed_own_puzzle_later(launch, set_today):
    saved_data = launch()
    mia, dad = saved_data.family.add_people("Mia, Dad")
    bundled_puzzle = saved_data.campaign.get_or_select_door_puzzle(mia.id)
    record_mistakes(saved_data.campaign, play_game(saved_data.games, **get_player_arguments(mia, dad)), 3)
    store = launch().campaign
    store.record_attempt("a", mia.id, bundled_puzzle, None)
    assert not store.is_door_solved(mia.id)
    store.record_attempt("a", mia.id, bundled_puzzle, "candy")
    assert (store.get_or_select_door_puzzle(mia.id), store.is_door_solved(mia.id)) == (bundled_puzzle, True)

    set_today(101)
    own_puzzle = store.get_or_select_door_puzzle(mia.id)
    assert own_puzzle.is_own
    assert not store.is_door_solved(mia.id)
    store.record_attempt("b", mia.id, own_puzzle, None)
    store.record_attempt("b", mia.id, own_puzzle, "candy")
    assert (store.get_or_select_door_puzzle(mia.id), store.is_door_solved(mia.id)) == (own_puzzle, True)

    set_today(102)
    assert store.get_or_select_door_puzzle(mia.id) not in (own_puzzle, bundled_puzzle)
    set_today(101 + RETURN_AFTER_DAYS)
    assert store.get_or_select_door_puzzle(mia.id) == own_puzzle
    store.record_attempt("c", mia.id, own_puzzle, "star")
    set_today(200)
    assert not store.get_or_select_door_puzzle(mia.id).is_own
    assert store.get_campaign(mia.id).progress.medals == {bundled_puzzle.text: "candy"}
