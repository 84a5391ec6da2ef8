"""The search for own puzzles, with the real engine worker."""

import asyncio
import contextlib

import pytest

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.coaching.puzzles import PuzzleAttempt
from ghosthouse.ui.closest_ghost.analysis.engine_client import EngineClient
from ghosthouse.ui.closest_ghost.analysis.own_puzzle_search import analyze_game, analyze_pending_games
from tests.support.saved_data import SavedDataLauncher, play_game

pytestmark = pytest.mark.slow


async def test_search_of_game_without_person_ids_yields_each_proved_mistake_once(data_directory, run_async):
    with contextlib.closing(SavedDataLauncher(data_directory)) as launch, contextlib.closing(EngineClient()) as engine:
        saved_data = launch()
        store, game = saved_data.campaign, play_game(saved_data.games, names=("Mia", "Dad"))
        mia, dad = saved_data.family.add_people("Mia, Dad")
        search = asyncio.ensure_future(analyze_pending_games(engine, store, mia.id))
        await engine.request_move(game.rewind(3), 1)
        assert not search.done()  # the later request was served first
        await search
        puzzles = {person.name: store.get_due_puzzles(person.id) for person in (mia, dad)}
        # By packaging/data/solver.c, the results after each move begin DDDDDRDDDR, and then stay R.
        move_indices = {name: sorted(game.positions.index(item.position) for item in puzzles[name]) for name in puzzles}
        assert move_indices == {"Mia": [5, 9], "Dad": [6]}
        for puzzle in puzzles["Mia"] + puzzles["Dad"]:
            assert puzzle.is_won == (puzzle in puzzles["Dad"])
            assert PuzzleAttempt.begin(puzzle).play(Move.parse(puzzle.solutions[-1])).is_solved
            assert PuzzleAttempt.begin(puzzle).play(Move.parse(puzzle.played_move)).failure
        engine.close()
        await analyze_pending_games(engine, store, dad.id)
        await analyze_game(engine, store, game.identity.id)
        assert engine.process is None
