from dataclasses import replace

import pytest

from ghosthouse.games.closest_ghost.game import Ending, Game, GameIdentity, Setup
from ghosthouse.games.closest_ghost.match import Match

ENDINGS = {"L": Ending.RIGHT_RESIGNS, "R": Ending.LEFT_RESIGNS, "D": Ending.DRAW}


def collect_suggestions(winners, accept=False, **setup):
    match, head_starts = Match(Setup(**setup), id="match"), []
    for winner in winners:
        game = replace(Game.start(match.setup), identity=GameIdentity(match_id=match.id)).end(ENDINGS[winner])
        match = match.with_game_result(game)
        head_starts.append(match.propose_head_start(game))
        head_start = (accept and head_starts[-1]) or game.setup.head_start
        match = match.with_setup(replace(game.create_rematch().setup, head_start=head_start))
    return {index: candies for index, candies in enumerate(head_starts, 1) if candies}


@pytest.mark.parametrize(
    ("winners", "expected"),
    [("LLRLLRLL", {}), ("RRRLLL", {3: (1, 0), 6: (0, 1)}), ("LLDLLL", {6: (0, 1)}), ("LLLLLL", {3: (0, 1), 6: (0, 1)})],
)
def test_head_start_is_suggested_after_three_consecutive_wins(winners, expected):
    assert collect_suggestions(winners) == expected


def test_accepted_head_start_changes_by_one_per_streak_up_to_four():
    assert list(collect_suggestions("L" * 15 + "RRR", accept=True).values()) == [(0, 1), (0, 2), (0, 3), (0, 4), (0, 3)]


def test_head_start_is_suggested_only_for_human_loser():
    assert collect_suggestions("LLLRRR", levels=(0, 2)) == {6: (1, 0)}


def test_match_ignores_game_with_other_players_or_score():
    match = Match(Setup(names=("Maya", "Joe"), score=(4, 1)))
    for setup in (Setup(names=("Al", "Bo"), score=(4, 1)), replace(match.setup, score=(1, 0))):
        assert match.with_game_result(Game.start(setup).end(Ending.LEFT_RESIGNS)) == match
