"""Tests of the Recent games dialog and the game archive."""

import pytest

from ghosthouse.games.closest_ghost.game import Ending, Setup
from ghosthouse.ui.closest_ghost.archive.model import GAME_ROLE
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import (
    archive_game,
    get_item_data,
    open_recent_games,
    play_one_move_then_end,
    wait_for_rivalries,
)
from tests.support.profiles import click_more_menu_action
from tests.support.saved_data import list_archived_games
from tests.support.widgets import (
    click_named_button,
    click_squares,
    find_top_dialog,
    get_accessible_text,
    press_named_keys,
    process_pending_events,
)

GAMES = [
    create_game_from_moves(SAMPLE_MOVES, names=("Zoë", "Joe")),
    create_game_from_moves(SAMPLE_MOVES, names=("joe", "Zoë")),
    create_game_from_moves(SAMPLE_MOVES[:4], names=("Joe", "Zoë")).end(Ending.LEFT_RESIGNS),
    create_game_from_moves(SAMPLE_MOVES[:4], names=("Joe", "Zoë")).end(Ending.DRAW),
    create_game_from_moves(SAMPLE_MOVES[:5], names=("Joe", "Zoë")),
    create_game_from_moves(SAMPLE_MOVES, names=("Maya", ""), levels=(0, 2)),
]


def get_rows(context):
    return set(context.saved_data.games.archive.query_rows(""))


@pytest.fixture
def archived_rows(context, controller):
    for game in GAMES:
        archive_game(context, game)
    return get_rows(context)


async def test_variation_of_archived_game_adds_row_without_changing_original(window, controller, context):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:-1]))
    await click_squares(window, "d3")
    original_rows = get_rows(context)
    for _ in range(2):
        window.page.menu_actions.new_game.trigger()
        await process_pending_events()
        await click_named_button(find_top_dialog(window), "Start")
        assert get_rows(context) == original_rows
        await click_named_button(await open_recent_games(window), "Open")
        await click_more_menu_action(window, "Undo")
    controller.play_move(controller.turn, controller.game.position.legal_moves()[0])
    variation = controller.game
    controller.start_game(variation.setup)
    assert original_rows < get_rows(context)
    assert set(list_archived_games(context.saved_data)) == {create_game_from_moves(SAMPLE_MOVES), variation}


async def test_opening_same_records_twice_archives_each_once(window, context):
    for game in (GAMES[0], GAMES[4]) * 2:
        window.closest_ghost.show_game(game)
    assert len(get_rows(context)) == 2


async def test_search_filters_games_and_rivalries(window, archived_rows, qtmodeltester):
    dialog = await open_recent_games(window)
    for model in (dialog.game_model, dialog.rivalry_model):
        qtmodeltester.check(model)
    rivalries = {
        (frozenset(zip((rival.name.lower() for rival in rivalry.rivals), rivalry.wins, strict=True)), rivalry.draws)
        for rivalry in dialog.rivalry_model.rows
    }
    assert rivalries == {(frozenset({("zoë", 2), ("joe", 1)}), 1), (frozenset({("spook", 1), ("maya", 0)}), 0)}
    for query, expected_games in (("ZOE unfin", [GAMES[4]]), ("nobody", []), ("spook", [GAMES[5]])):
        dialog.search_field.setText(query)
        assert get_item_data(dialog.game_model, GAME_ROLE) == expected_games
    await wait_for_rivalries(dialog)
    assert get_item_data(dialog.rivalry_model) == ["Spook\t1\nMaya\t0"]
    assert dialog.get_selection() == GAMES[5]


async def test_undo_restores_removed_games(window, archived_rows, context):
    dialog = await open_recent_games(window)
    original_texts = get_item_data(dialog.game_model)
    await press_named_keys(window, "Delete", "Delete")
    assert get_item_data(dialog.game_model) == original_texts[2:]
    for _ in range(2):
        await click_named_button(dialog, "Undo")
    assert (get_item_data(dialog.game_model), get_rows(context)) == (original_texts, archived_rows)


async def test_removed_game_can_be_restored_after_reopening_dialog(window, archived_rows, context):
    dialog = await open_recent_games(window)
    original_texts = get_item_data(dialog.game_model)
    await click_named_button(dialog, "Remove")
    await click_named_button(dialog, "Close")
    dialog = await open_recent_games(window)
    assert len(get_item_data(dialog.game_model)) == len(archived_rows) - 1
    dialog.removed_games_button.click()
    assert len(get_item_data(dialog.game_model)) == 1
    await click_named_button(dialog, "Bring it back")
    assert (get_item_data(dialog.game_model), get_rows(context), dialog.removed_games_button.isVisible()) == (
        original_texts,
        archived_rows,
        False,
    )


@pytest.mark.parametrize("ending", [Ending.LEFT_RESIGNS, Ending.RIGHT_RESIGNS])
async def test_game_ended_again_after_restart_keeps_first_result(open_window, ending):
    controller = open_window().closest_ghost.controller
    controller.start_game(Setup(names=("Maya", "Joe")))
    play_one_move_then_end(controller, Ending.LEFT_RESIGNS)
    controller.undo()
    controller.play_move(controller.turn, controller.game.position.legal_moves()[0])
    window = open_window()
    play_one_move_then_end(window.closest_ghost.controller, ending)
    window.closest_ghost.show_game(window.closest_ghost.controller.game)
    dialog = await open_recent_games(window)
    assert (len(get_item_data(dialog.game_model)), get_item_data(dialog.rivalry_model)) == (2, ["Joe\t1\nMaya\t0"])


async def test_finished_variation_is_listed_without_changing_rivalry(window, controller, context):
    archive_game(context, create_game_from_moves(SAMPLE_MOVES, names=("Princess Mia the Great", "Joe")))
    await click_named_button(await open_recent_games(window), "Open")
    controller.show_history_position(3)
    await click_named_button(window, "Play from here")
    assert "The score stays." in get_accessible_text(window.page.prompt_bar)
    play_one_move_then_end(controller, Ending.RIGHT_RESIGNS)
    dialog = await open_recent_games(window)
    assert get_item_data(dialog.game_model)[0].startswith("Princess Mia the Great against Joe")
    assert (len(get_item_data(dialog.game_model)), get_item_data(dialog.rivalry_model)) == (
        2,
        ["Joe\t1\nPrincess Mia the Great\t0"],
    )


async def test_damaged_game_displays_cause_instead_of_opening(launch, data_directory):
    (data_directory / "games").mkdir(parents=True)
    (data_directory / "games" / "x.ghost").write_text("@d2 b2a2/a3b3")
    window = launch()
    dialog = await open_recent_games(window)
    await press_named_keys(window, "Return")
    assert (dialog.isVisible(), "No arrow points that way." in get_accessible_text(dialog)) == (True, True)


@pytest.mark.parametrize(("query", "name"), [("ışık", "Işık"), ("IŞIK", "Işık"), ("ipek", "İpek"), ("İPEK", "İpek")])
async def test_search_matches_turkish_name_in_any_case(window, context, query, name):
    for left_name in ("Işık", "İpek"):
        archive_game(context, create_game_from_moves(SAMPLE_MOVES, names=(left_name, "Joe")))
    dialog = await open_recent_games(window)
    dialog.search_field.setText(query)
    assert [game.setup.names[0] for game in get_item_data(dialog.game_model, GAME_ROLE)] == [name]


async def test_scrolling_fetches_every_page_of_games(window, context, monkeypatch):
    monkeypatch.setattr("ghosthouse.ui.closest_ghost.archive.model._PAGE_ROW_COUNT", 8)
    games = [archive_game(context, create_game_from_moves(SAMPLE_MOVES[:move_count])) for move_count in range(1, 20)]
    dialog = await open_recent_games(window)
    assert (dialog.game_model.rowCount() < len(games), dialog.game_model.game_count) == (True, len(games))
    for _ in range(2):
        dialog.game_list.scrollToBottom()
        await process_pending_events()
    assert get_item_data(dialog.game_model, GAME_ROLE) == games[::-1]
