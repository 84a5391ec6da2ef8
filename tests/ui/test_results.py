"""UI tests that every result is recorded exactly once, for the correct person."""

import contextlib
import shutil
from unittest import mock

import pytest

from ghosthouse import paths
from ghosthouse.games.boo_who.commands import SelectDeclarationCard, SimpleCommand
from ghosthouse.games.boo_who.view import CardKind, Step
from ghosthouse.games.closest_ghost import Rules
from ghosthouse.games.closest_ghost.game import Ending, Setup
from ghosthouse.games.closest_ghost.record import format_record
from ghosthouse.games.family import EVERYONE, Progress
from ghosthouse.storage import database, store
from ghosthouse.storage.single_instance import LaunchRequest
from ghosthouse.ui.boo_who.modes import against_computer
from ghosthouse.ui.boo_who.requests import DialogRequest, NavigationTarget
from tests.support.boo_who import create_seated_players
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import (
    archive_game,
    get_win_counts,
    open_new_game_dialog,
    open_recent_games,
    play_moves,
    play_one_move_then_end,
    read_recent_outcomes,
    read_rivalries,
    resume_local_game,
    type_player_name,
)
from tests.support.profiles import click_avatar
from tests.support.saved_data import SAMPLES_DIRECTORY, copy_sample_data_directory, seed_progress
from tests.support.walk.boo_who import set_up_evening
from tests.support.widgets import (
    click_named_button,
    click_squares,
    find_top_dialog,
    get_accessible_text,
    press_named_keys,
    process_pending_events,
    wait_until,
)

pytestmark = pytest.mark.slow


def begin_family_game(window, left_name="Mia", right_name="Leo"):
    left, right = window.context.family.add_people(f"{left_name}, {right_name}")
    controller = window.closest_ghost.controller
    controller.start_game(Setup(names=(left.name, right.name), people=(left.id, right.id)))
    window.closest_ghost.show_unfinished_or_new()
    return controller


@contextlib.contextmanager
def capture_kill_states(data_directory):
    """Yield a list that receives a copy of `data_directory` before each write, and one more at the end."""
    copies = []

    def copy_directory():
        destination = data_directory.with_name(f"killed-{len(copies)}")
        copies.append(shutil.copytree(data_directory, destination, ignore=shutil.ignore_patterns("*.lock")))

    def wrap_with_directory_copy(write):
        def copy_then_write(*arguments):
            copy_directory()
            write(*arguments)

        return copy_then_write

    with (
        mock.patch.object(store, "write_text", wrap_with_directory_copy(store.write_text)),
        mock.patch.object(database, "execute_statements", wrap_with_directory_copy(database.execute_statements)),
    ):
        yield copies
    copy_directory()
    assert len(copies) >= 3, "expected a database write and a file write"


async def test_game_reopened_from_recent_games_three_times_counts_once(launch, data_directory):
    copy_sample_data_directory("one-move-from-end", data_directory)
    window = launch()
    window.closest_ghost.show_board()
    for _ in range(3):
        await click_named_button(await open_new_game_dialog(window), "Start")
        (await open_recent_games(window)).open_button.click()
        await process_pending_events()
        controller = window.closest_ghost.controller
        if controller.game.is_over:
            controller.undo()
        await press_named_keys(window, "D", "3")
        assert controller.game.is_over
    assert get_win_counts(window) == {"Ines": 0, "Omar": 1}
    assert (await read_rivalries(window), await read_recent_outcomes(window)) == (["Omar\t1\nInes\t0"], ["Omar wins!"])


async def test_game_counted_by_old_release_before_kill_is_not_counted_again(launch, data_directory):
    copy_sample_data_directory("killed-before-last-save", data_directory)
    window = launch()
    window.closest_ghost.show_game(window.closest_ghost.controller.game)
    await click_squares(window, "d3")
    controller = window.closest_ghost.controller
    assert (controller.game.is_over, controller.match.setup.score) == (True, (0, 1))
    assert (get_win_counts(window), await read_rivalries(window)) == ({"Ines": 0, "Omar": 1}, ["Omar\t1\nInes\t0"])


async def test_external_record_with_win_against_banshee_changes_no_win_count(window, context):
    (mia,) = context.family.add_people("Mia")
    window.open_file(SAMPLES_DIRECTORY / "friend-v-banshee.ghost")
    await click_squares(window, "d3")
    assert "Stranger wins!" in window.windowTitle()
    assert [context.family.get_progress(person_id) for person_id in (EVERYONE, mia.id)] == [Progress()] * 2


async def test_kill_at_any_write_of_winning_move_counts_win_once(launch, data_directory):
    controller = begin_family_game(launch())
    play_moves(controller, SAMPLE_MOVES[:-1])
    with capture_kill_states(data_directory) as directories:
        play_moves(controller, SAMPLE_MOVES[-1:])
    for directory in directories:
        window = launch(directory)
        controller = window.closest_ghost.controller
        if not controller.game.is_over:
            play_moves(controller, SAMPLE_MOVES[-1:])
        assert (get_win_counts(window), controller.match.setup.score) == ({"Mia": 0, "Leo": 1}, (0, 1))


def open_player_setup(window):
    window.show_boo_who()
    window.boo_who.navigator.send_command(NavigationTarget.HOSTED)
    return window.boo_who.navigator


async def confirm_evening_end(window):
    window.boo_who.navigator.send_command(DialogRequest.END_EVENING)
    await process_pending_events()
    await click_named_button(find_top_dialog(window), "Crown the champion")


async def test_kill_at_any_write_of_champion_result_counts_evening_once(launch, data_directory):
    window = launch()
    (mia,) = window.context.family.add_people("Mia")
    navigator = open_player_setup(window)
    winner, *others = create_seated_players()
    set_up_evening(
        navigator, players=(winner._replace(name="Mia", person=mia.id, points=1), *others), rounds=1, counted=True
    )
    window.save_state()
    with capture_kill_states(data_directory) as directories:
        await confirm_evening_end(window)
    for directory in directories:
        window = launch(directory)
        navigator = open_player_setup(window)
        if DialogRequest.END_EVENING in navigator.hosted_mode.get_enabled_commands():
            await confirm_evening_end(window)
        assert window.context.family.get_progress(mia.id).evenings_won == 1
        assert navigator.hosted_mode.evening.ended or navigator.hosted_mode.evening.rounds == 0


async def finish_solo_hunt(window):
    mode = window.boo_who.navigator.solo_mode
    if mode.has_unfinished_hunt:
        window.handle_launch_request(LaunchRequest(solo=True))
        mode.send_command(SimpleCommand.DECLARE)
        await wait_until(lambda: mode.view.step is Step.VERDICT)


async def test_kill_at_any_write_of_solo_verdict_counts_hunt_once(launch, data_directory, monkeypatch):
    monkeypatch.setattr(against_computer, "FOLLOW_UP_DELAY_MS", 0)
    window = launch()
    window.handle_launch_request(LaunchRequest(solo=True))
    mode = window.boo_who.navigator.solo_mode
    for command in (
        SimpleCommand.BEGIN_DECLARING,
        *map(SelectDeclarationCard, CardKind, mode.hunt.round.get_answer().choice),
    ):
        mode.send_command(command)
    with capture_kill_states(data_directory) as directories:
        await finish_solo_hunt(window)
    for directory in directories:
        await finish_solo_hunt(window := launch(directory))
        record = window.context.family.get_progress(EVERYONE).hunts[0]
        assert (record.hunts, record.wins) == (1, 1)


@pytest.mark.parametrize("removed_index", [0, 1])
async def test_player_removed_in_mid_game_has_result_when_restored(window, context, removed_index):
    controller = begin_family_game(window)
    play_moves(controller, SAMPLE_MOVES[:-1])
    context.family.remove_person(context.family.people[removed_index].id)
    await click_squares(window, "d3")
    context.family.restore_last_removed_person()
    assert get_win_counts(window) == {"Mia": 0, "Leo": 1}


@pytest.mark.parametrize("is_family_added", [False, True])
async def test_rematch_after_upgrade_from_1_1_increments_win_count(launch, data_directory, is_family_added):
    data_directory.mkdir()
    (data_directory / "closest-ghost.ghost").write_text(
        format_record(create_game_from_moves(SAMPLE_MOVES, names=("Mia", "Leo")))
    )
    window = launch()
    if is_family_added:
        window.context.family.add_people("Mia, Leo")
    window.show_home()
    await click_named_button(window, "Rematch")
    controller = window.closest_ghost.controller
    play_one_move_then_end(controller, Ending.LEFT_RESIGNS)
    assert (controller.match.setup.score, get_win_counts(window)) == ((0, 2), {"Mia": 0, "Leo": 1})


@pytest.mark.parametrize(("name", "typed_name"), [("Mia", "Mia"), ("İpek", "ipek"), ("Işık", "ışık")])
async def test_player_setup_with_existing_name_reuses_person(window, context, name, typed_name):
    (person,) = context.family.add_people(name)
    context.family.update_person(person := person._replace(young=True))
    navigator = open_player_setup(window)
    set_up_evening(navigator, players=create_seated_players(), counted=True)
    await process_pending_events()
    for _ in range(2):
        window.page.screen_host.current_screen.avatar_row.name_field.setText(typed_name)
        window.page.screen_host.current_screen.avatar_row.add_typed_names()
        await process_pending_events()
    assert context.family.people == (person,)
    assert [player.person for player in navigator.hosted_mode.evening.players if player.person] == [person.id]


async def test_new_game_with_existing_name_reuses_person(window, context):
    (person,) = context.family.add_people("İpek")
    window.closest_ghost.show_new_game()
    await process_pending_events()
    await type_player_name(find_top_dialog(window).pickers[0], "ipek")
    await click_named_button(find_top_dialog(window), "Start")
    assert (context.family.people, window.closest_ghost.controller.game.setup.people[0]) == ((person,), person.id)


async def test_two_people_with_same_name_are_distinguished_in_result(window):
    play_one_move_then_end(begin_family_game(window, "Sam", "Sam"), Ending.LEFT_RESIGNS)
    await process_pending_events()
    assert "Sam (Witch) gives up" in get_accessible_text(window.page.prompt_bar)
    assert "Sam (Cat) wins!" in window.windowTitle()
    assert await read_recent_outcomes(window) == ["Sam (Cat) wins!"]


@pytest.mark.parametrize(("final_level", "expected_wins"), [(1, (1, 0, 0, 0)), (4, (0, 0, 0, 0))])
async def test_ladder_win_after_restart_requires_unchanged_computer(launch, final_level, expected_wins):
    window = launch()
    resume_local_game(window, create_game_from_moves(SAMPLE_MOVES[:-1], levels=(1, 0)))
    window.closest_ghost.controller.set_players(Setup(levels=(final_level, 0)))
    window = launch()
    window.closest_ghost.show_unfinished_or_new()
    await click_squares(window, "d3")
    assert window.closest_ghost.controller.game.is_over
    assert window.context.family.get_progress(EVERYONE).ladder_wins == expected_wins


async def test_room_game_after_game_with_house_rules_uses_default_rules(window, context):
    controller = window.closest_ghost.controller
    controller.start_game(Setup(Rules(no_sharing=True), levels=(0, 1)))
    (child,) = context.family.add_people("Mia")
    context.family.set_active_person(child.id)
    seed_progress(context.family, child.id, Progress(tutorial=True))
    window.closest_ghost.show_campaign()
    await press_named_keys(window, "Return")
    assert controller.game.setup == Setup(names=("Mia", ""), levels=(0, 1), people=(child.id, ""))


@pytest.mark.parametrize(("rules", "expected_count"), [(Rules(), 1), (Rules(no_sharing=True), 0)])
async def test_ladder_counts_only_wins_under_default_rules(window, context, rules, expected_count):
    resume_local_game(window, create_game_from_moves(SAMPLE_MOVES[:1], rules=rules, levels=(1, 0)))
    controller = window.closest_ghost.controller
    controller.end_game(controller.game, Ending.LEFT_RESIGNS)
    assert (controller.game.is_over, context.family.get_progress(EVERYONE).ladder_wins[0]) == (True, expected_count)


@pytest.mark.parametrize("is_restarted", [False, True])
async def test_home_after_viewing_old_game_continues_unfinished_game(launch, is_restarted):
    window = launch()
    archive_game(window.context, create_game_from_moves(SAMPLE_MOVES, names=("Al", "Bo")))
    controller = begin_family_game(window)
    play_moves(controller, ["@c2"])
    unfinished_game = controller.game
    dialog = await open_recent_games(window)
    dialog.search_field.setText("Bo")
    await click_named_button(dialog, "Open")
    assert controller.game.is_over
    window = launch() if is_restarted else window
    window.show_home()
    await click_named_button(window, "Continue")
    controller = window.closest_ghost.controller
    assert (controller.game, controller.is_in_match) == (unfinished_game, True)


async def test_new_game_for_people_without_shared_game_offers_no_score(window, context):
    play_one_move_then_end(begin_family_game(window), Ending.LEFT_RESIGNS)
    strangers = context.family.add_people("Ines, Omar")
    dialog = await open_new_game_dialog(window)
    assert dialog.keep_score_switch.isVisible()
    for picker, person in zip(dialog.pickers, strangers, strict=True):
        await click_avatar(picker.avatar_list, person.id)
    assert (dialog.keep_score_switch.isVisible(), dialog.create_setup().score) == (False, (0, 0))


async def test_launch_with_107_people_and_every_puzzle_solved_loads_family(launch):
    lines = paths.get_resource_path("puzzles.tsv").read_text(encoding="utf-8").splitlines()[1:]
    progress = Progress(medals={line.split("\t")[0]: "star" for line in lines})
    family = launch().context.family
    people = family.add_people(",".join(f"Person {index}" for index in range(107)))
    for person in people:
        seed_progress(family, person.id, progress)
    family.set_active_person(people[-1].id)
    window = launch()
    window.show_home()
    await click_named_button(window, "Haunted house")
    assert f"Stars: {len(lines)}" in get_accessible_text(window.page)
    assert (window.context.family.people, window.context.notices) == (people, [])
