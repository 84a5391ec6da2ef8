from collections import Counter
from itertools import permutations
from random import Random

import pytest

from ghosthouse.games.boo_who.deal import Deal, deal_automatically, draw_years, shuffle_dimes

YEARS = (1951, 1964, 1978, 1983, 2005)
# Critical values at p = 0.001, by number of categories.
CHI_SQUARED_LIMITS = {1: 0, 2: 10.83, 3: 13.82, 4: 16.27, 5: 18.47, 25: 51.18}


def is_uniform(outcomes, category_count):
    counts, expected = Counter(outcomes), len(outcomes) / category_count
    return (
        len(counts) == category_count
        and sum((count - expected) ** 2 / expected for count in counts.values()) <= CHI_SQUARED_LIMITS[category_count]
    )


@pytest.mark.parametrize("ghost_count", range(1, 6))
def test_automatic_deal_is_uniform_over_ten_thousand_deals(ghost_count):
    rng = Random(ghost_count)
    deals = [deal_automatically(YEARS, ghost_count, rng) for _ in range(10_000)]
    assert is_uniform([deal.spirit for deal in deals], ghost_count)
    assert is_uniform([deal.evil_character for deal in deals], 5)
    assert is_uniform([deal.year for deal in deals], 5)
    assert is_uniform([(deal.evil_character, deal.year) for deal in deals], 25)
    assert all(len(set(deal.picks)) == ghost_count for deal in deals)


def test_uniformity_check_detects_manual_deal_bias_toward_last_picker():
    rng = Random(0)
    spirits = []
    for _ in range(1000):
        deal = shuffle_dimes(YEARS, rng).with_code(1964)
        for character in range(3):
            deal = deal.with_pick(character, 3)
        spirits.append(deal.spirit)
    assert not is_uniform(spirits, 3)
    assert 550 < spirits.count(2) < 650


@pytest.mark.parametrize("ghost_count", range(1, 6))
def test_with_pick_swaps_last_pick_only_if_code_dime_is_unpicked(ghost_count):
    for picks in permutations(range(5), ghost_count):
        deal = Deal(YEARS).with_code(1978)
        for character in picks:
            deal = deal.with_pick(character, ghost_count)
        assert deal.swapped == (2 not in picks)
        assert deal.picks == (picks if 2 in picks else (*picks[:-1], 2))
        assert deal.picks[deal.spirit] == deal.evil_character == 2


@pytest.mark.parametrize(
    "operation",
    [
        lambda deal: deal.with_pick(0, 2),
        lambda deal: deal.with_code(1900),
        lambda deal: deal.with_code(1951).with_pick(1, 3).with_pick(1, 3),
        lambda deal: deal.with_code(1951).with_pick(1, 1).with_pick(2, 1),
        lambda deal: deal.with_code(1951).with_pick(1, 2).with_code(1964),
    ],
)
def test_invalid_deal_operation_raises_value_error_without_secret_values(operation):
    with pytest.raises(ValueError, match=r"^\D+$"):
        operation(Deal(YEARS))


def test_draw_years_returns_sorted_years_from_five_decades():
    for seed in range(200):
        years = draw_years(Random(seed))
        assert list(years) == sorted(years)
        assert len({year // 10 for year in years}) == 5


def test_without_last_pick_reshuffles_unpicked_dimes_uniformly():
    picked_deal = Deal(YEARS).with_code(1978).with_pick(0, 3).with_pick(2, 3)
    reshuffled_deals = [picked_deal.without_last_pick(Random(seed)) for seed in range(400)]
    assert {(deal.picks, deal.dimes[0], tuple(sorted(deal.dimes))) for deal in reshuffled_deals} == {
        ((0,), 1951, YEARS)
    }
    assert is_uniform([deal.evil_character for deal in reshuffled_deals], 4)
