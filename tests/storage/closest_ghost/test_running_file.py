import pytest

from ghosthouse.games.closest_ghost.record import format_record
from ghosthouse.games.messages import InputError
from ghosthouse.storage.closest_ghost.running_file import format_running_game, parse_running_game
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves


@pytest.mark.parametrize(
    "game",
    [
        create_game_from_moves([]),
        create_game_from_moves(SAMPLE_MOVES, names=("Maya", "Joe"), score=(2, 1)).rewind(12),
        create_game_from_moves([], head_start=(2, 0)),
    ],
)
def test_parse_running_rejects_truncation_at_any_length(game):
    text = format_running_game(game)
    assert parse_running_game(text) == game
    for length in range(len(text)):
        with pytest.raises(InputError):
            parse_running_game(text[:length])


@pytest.mark.parametrize(
    "game",
    [
        create_game_from_moves([]),
        create_game_from_moves([], names=("Maya", "")),
        create_game_from_moves(SAMPLE_MOVES[:3], names=("Maya", "Joe")),
    ],
)
def test_parse_running_without_line_count_rejects_truncation_within_header(game):
    text = format_record(game)
    assert parse_running_game(text) == game
    headers = text.split("\n\n")[0]
    for prefix in (headers[:length] for length in range(len(headers))):
        if not (prefix.endswith("\n") and "first:" in prefix):  # such a prefix equals a complete new game
            with pytest.raises(InputError):
                parse_running_game(prefix)
