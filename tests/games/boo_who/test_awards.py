from random import Random

import pytest

from ghosthouse.games.boo_who.awards import Award, assign_awards
from ghosthouse.games.boo_who.evening import Evening
from ghosthouse.games.boo_who.verdict import RoundResult
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from tests.support.boo_who import create_seated_players


def test_awards_after_three_rounds_match_player_results():
    evening = Evening(load_built_in_house(), create_seated_players(3))
    for result, seconds in ((RoundResult(True, 2), 300), (RoundResult(True, 1), 200), (RoundResult(False, 1), 50)):
        evening = evening.with_round_scored(result, seconds)
    recipients = {
        award: [player.number for player in players] for award, players in assign_awards(evening.players).items()
    }
    assert recipients == {Award.QUICKEST_HUNT: [2], Award.BEST_LIAR: [1], Award.BEST_HELPER: [3, 4]}


@pytest.mark.parametrize("seed", range(20))
def test_random_evening_gives_each_player_one_award(seed):
    rng = Random(seed)
    evening = Evening(load_built_in_house(), create_seated_players(rng.randint(1, 5), rng.randint(1, 3)))
    assert assign_awards(evening.players) == {}
    for _ in range(rng.randint(1, 6)):
        spirit = rng.choice([player for player in evening.players if not player.hunting])
        evening = evening.with_round_scored(RoundResult(rng.random() < 0.5, spirit.number), rng.randint(1, 1200))
    assert sorted(player for players in assign_awards(evening.players).values() for player in players) == sorted(
        evening.players
    )
