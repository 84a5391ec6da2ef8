import contextlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghosthouse.games.closest_ghost import IllegalMoveError, Move, Position, Rules, record
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.game import HEAD_STARTS, MAX_MOVES, MAX_WINS, Ending, Game, Setup
from ghosthouse.games.closest_ghost.record import format_position, format_record, parse_game_summary, parse_record
from ghosthouse.games.messages import InputError, NewerVersionError
from ghosthouse.storage.text_files import decode_text
from tests.support.closest_ghost import (
    REPEATABLE_MOVES,
    SAMPLE_FINAL_POSITION,
    SAMPLE_MOVES,
    SAMPLE_RECORD,
    create_game_from_moves,
    create_random_game,
)
from tests.support.fuzzing import generate_mutations
from tests.support.strategies import rules_strategy

SAMPLES = Path(__file__).parents[2] / "samples"


def test_parse_record_reads_version_1_sample():
    game = parse_record((SAMPLES / "record-v1.ghost").read_text(encoding="utf-8"))
    assert game.setup == Setup(Rules(no_sharing=True), Side.LEFT, ('Zoë "#1"', "Grandpa Joe"), (0, 2), (2, 1))
    assert ([*map(str, game.moves)], game.undone) == (SAMPLE_MOVES[:3], (Move.parse("b1b3/a3a2"),))


def test_parse_record_reads_resigned_version_1_sample():
    game = parse_record((SAMPLES / "record-resigned-v1.ghost").read_text(encoding="utf-8"))
    assert (game.setup, game.winner) == (Setup(Rules((1, 3)), Side.RIGHT), Side.RIGHT)


@given(rules_strategy, st.integers(), st.tuples(*[st.text(st.characters(codec="utf-8"), max_size=60)] * 2), st.data())
def test_random_game_round_trips_through_record(rules, seed, names, data):
    game = create_random_game(rules, seed, max_moves=30)
    game = replace(game, setup=replace(game.setup, names=names)).rewind(data.draw(st.integers(0, len(game.moves))))
    if not game.is_over and (ending := data.draw(st.sampled_from([None, *Ending]))):
        game = game.end(ending)
    assert parse_record(format_record(game)) == game
    assert parse_game_summary(format_record(game)) == (
        game.setup,
        game.is_over,
        game.winner,
        game.positions[0],
        tuple(map(str, game.moves + game.undone)),
    )


NAMES_RESEMBLING_RECORD_SYNTAX = [
    "b2b1",
    "@d2",
    "Maya right: Joe",
    "Joe @d2 b2b1",
    "first: right",
    "boards=13",
    "> Jo",
    "```",
    "Ｊｏ：x",
    "＠ｄ２",
]


@pytest.mark.parametrize("name", NAMES_RESEMBLING_RECORD_SYNTAX)
def test_parse_record_accepts_unquoted_names_from_first_release(name):
    text = f"format: 1\nrules: boards=02\nfirst: left\nleft: {name}\nleft-computer: 2\nright: {name}\n\n@d2\n"
    game = create_game_from_moves(["@d2"], names=(name, name), levels=(2, 0))
    assert parse_record(text) == game
    assert parse_record("# no longer in that layout\n" + format_record(game)) == game
    with_quoted_name = text.replace(f"left: {name}", 'left: "A \\"#1\\""', 1)
    assert parse_record(with_quoted_name).setup.names == ('A "#1"', name)


@pytest.mark.parametrize(
    "name",
    ["<b>Ann & Bo</b>", "%1", "{0}", '"Jo"', "a\nformat: 9", " x ", "(Al", "A # B", "👻", "a\u2028\ufeffb"],
)
def test_names_with_special_characters_round_trip(name):
    game = create_game_from_moves(SAMPLE_MOVES[:2], names=(name, name))
    assert parse_record(decode_text(format_record(game).encode())[0]) == game


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE_RECORD.upper(),
        ",".join(SAMPLE_MOVES),
        ";\t".join(SAMPLE_MOVES) + ".",
        "\r\n\r\n  ".join(SAMPLE_MOVES),
        "\r".join(f"{move_number}. {move}" for move_number, move in enumerate(SAMPLE_MOVES, 1)),
        " ".join(f"{move_number}.{move}" for move_number, move in enumerate(SAMPLE_MOVES, 1)),
        "\n".join(f"{move_number}\t{move}" for move_number, move in enumerate(SAMPLE_MOVES, 1)),
        "\n".join(f"{move_number}) {move}  # note: b2b3" for move_number, move in enumerate(SAMPLE_MOVES, 1)),
        SAMPLE_RECORD.replace("b2b1/d2c2", "b2-b1 / d2–c2!? {a good\nstart} (or b2b3)").replace(" ", "\xa0"),
        "# Sunday\nRules : Boards = 02 // usual\nFIRST: L\n" + SAMPLE_RECORD,
        "boards=02\n" + SAMPLE_RECORD,
        "\n".join(f"{('Right', 'Left')[index % 2]}: {move}" for index, move in enumerate(SAMPLE_MOVES)),
        " ".join(f"{index + 1}. {('Right', 'Left')[index % 2]}:{move}" for index, move in enumerate(SAMPLE_MOVES)),
        "\u200b" + SAMPLE_RECORD.replace(" ", "\u200e \u2060").replace("/", "/\xad"),
        "> > first: left\n>\n" + "".join(f">{line}\n" for line in SAMPLE_RECORD.splitlines()),
        f"```text\n{SAMPLE_RECORD}```",
        SAMPLE_RECORD.replace("@d2 b2b1/", "＠ｄ２\u3000ｂ２ｂ１／"),
        "oooooo/o.oo.o/oooooo b2, e2 a3, f1 L\n" + SAMPLE_RECORD,
    ],
)
def test_parse_record_accepts_notation_variants(text):
    game = parse_record(text)
    assert (str(game.position), game.setup) == (SAMPLE_FINAL_POSITION, Setup())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "It holds no moves."),
        ("@d2\n\nb2a2/a3b3", "Line 3, move 2 (b2a2/a3b3): No arrow points that way."),
        ("@d2 b2b1/f1f2", "Line 1, move 2 (b2b1/f1f2): That ghost is not the closest."),
        ("@d2 b2b1 d2c2", "Line 1, move 2 (b2b1): The closest ghost must move too"),
        ("@d2\nb2b4", "Line 2, move 2 (b2b4): “b2b4” is not a move."),
        (SAMPLE_RECORD + "e3e2", "Line 3, move 20 (e3e2): The game is already over."),
        ("rules: boards=04\n@d2", "Line 1: “boards=04” is not a rule."),
        ("first: left\nfirst: right", "Line 2: “first” was given another value on line 1."),
        ("\nfrist: right", "Line 2: “frist” is not a header."),
        ("first: Ann", "Line 1: “ann” does not fit here."),
        ("@d2 {oh\nb2b1/d2c2", "Line 1: A comment starts here"),
        ("left: " + "x" * 61, "Line 1: The name is longer than 60"),
        ("left: Maya right: Joe @d2 b2b1/d2c2", "Line 1: “Maya right: Joe @d2 b2b1/d2c2” is more than a name."),
        ('\nleft: "Maya" @d2', 'Line 2: “"Maya" @d2” is more than a name.'),
        ("@d2\nLeft: b2 b1, d2 c2", "Line 2: “b2 b1, d2 c2” is more than a name."),
        ("format: 1\nrules: boards=02\nfirst: left\nleft: Jo @d2 b2b1/d2c2\n", "Line 4: “Jo @d2 b2b1/d2c2” is more"),
        ("{\\rtf1\\ansi\n\\f0 @d2\\\n}", "It is rich text (RTF). Save it as plain text"),
        ("start: oooooo/o.oo.o/oooooo b2,e2 a3,b2 L", "Line 1: A ghost cannot share its square"),
        ("start: oooooo/oooo.o/oooooo b2,e2 a3,f1 L", "Line 1: A player cannot stand on uneaten candy."),
        ("start: oooooo/o.oo.o/oooooo b2,e2 a1,a2,a3,f1 L", "Line 1: There must be three ghosts"),
        ("start: ....../....../...... b2,e2 a3,f1 L", "Line 1: Only one tile can be empty"),
        ("sharing=no\nstart: oooooo/o.oo.o/oooooo b2,b2 a3,f1 L", "Line 2: In this game, players cannot share"),
        ("first: right\nstart: oooooo/o.oo.o/oooooo b2,e2 a3,f1 L", "Line 2: The position ends in L, but line 1"),
        (SAMPLE_RECORD + "ending: draw", "Line 3: The game is already over."),
    ],
)
def test_parse_record_with_invalid_text_raises_error_with_line_and_cause(text, message):
    with pytest.raises(InputError) as error_info:
        parse_record(text)
    assert str(error_info.value).startswith(message)


PROSE_SAMPLES = [
    "Here is our game from Sunday!",
    "Hi Grandpa,\n\nlook at this (Maya won):",
    "From: Maya <maya@example.com>\nSubject: our game\nDate: 12/01/2026 17:45",
    "I lost :(\nSee you at 5 :)",
    "That walk to c2 was mean.",
    "-- \nLove,\nJ\nSent from my Galaxy A52",
    "Привет! 👻",
]


@pytest.mark.parametrize("prose", PROSE_SAMPLES)
def test_parse_record_skips_surrounding_prose(prose):
    game = create_game_from_moves(SAMPLE_MOVES, names=("Maya", "Joe"))
    for separator in ("\n", "\n\n"):
        assert parse_record(separator.join([prose, format_record(game), prose])) == game
        assert parse_record(separator.join([prose, SAMPLE_RECORD, prose])).moves == game.moves


@pytest.mark.parametrize("prose", PROSE_SAMPLES)
def test_parse_record_rejects_prose_between_moves(prose):
    with pytest.raises(InputError, match="Line 2"):
        parse_record(f"@d2\n{prose}\nb2b1/d2c2")


@pytest.mark.parametrize("prose", PROSE_SAMPLES)
def test_parse_record_in_strict_mode_rejects_trailing_prose(prose):
    with pytest.raises(InputError):
        parse_record(f"@d2\n{prose}", skip_prose=False)


@pytest.mark.parametrize(
    "line",
    [
        *("b2b4", "bb1/dd2", "b2 to b1", "then b2b1/d2c2 of course", "x9y9", "с2с3", "b2", "b", "@", "@z2"),
        *("frist: right", "first right", "starts: left", "right resigns", "rule boards=13", "lefft: Maya"),
    ],
)
def test_parse_record_rejects_mistyped_first_or_last_line(line):
    for text, line_number in ((f"Hello!\n{line}\n@d2\nBye", 2), (f"Hello!\n@d2\n{line}\nBye", 3)):
        with pytest.raises(InputError, match=f"Line {line_number}"):
            parse_record(text)


def test_parse_record_accepts_multiline_comments_at_both_ends():
    assert parse_record("{Sunday,\nwhen b2b3 was best}\n@d2 (a good\nstart)\nBye") == create_game_from_moves(["@d2"])


def test_parse_record_over_move_limit_raises_error(monkeypatch):
    monkeypatch.setattr(record, "MAX_MOVES", 18)
    with pytest.raises(InputError, match=r"Line 2: .* longer than 18 moves"):
        parse_record(SAMPLE_RECORD)


@pytest.mark.parametrize("separator", ["\u2028", "\u2029", "\x85", "\v", "\f", "\n> ", "\n\u200b"])
def test_any_line_separator_terminates_name(separator):
    game = parse_record(separator.join(["left: Maya", "right: Joe", "@d2 b2b1/d2c2"]))
    assert game == create_game_from_moves(SAMPLE_MOVES[:2], names=("Maya", "Joe"))


@pytest.mark.parametrize("name", ["מאיה", "نی\u200cلو", "👩\u200d🚀", "R2D2", "Copyright Bob", "Agent 007"])
def test_parse_record_preserves_unquoted_name_exactly(name):
    assert parse_record(f"left: {name}\n@d2").setup.names[0] == name


@pytest.mark.parametrize("header", ["", "undone: "])
def test_parse_record_checks_move_limit_before_replay(monkeypatch, header):
    monkeypatch.setattr(Position, "play", pytest.fail)
    with pytest.raises(InputError, match="longer than 100000 moves"):
        parse_record(f"@c2\n{header}" + " ".join(REPEATABLE_MOVES * (MAX_MOVES // 4)))


def test_play_at_move_limit_raises_illegal_move_error():
    start = create_game_from_moves(["@c2"])
    max_length_game = replace(start, moves=start.moves * MAX_MOVES)
    with pytest.raises(IllegalMoveError, match="limit of 100000 moves"):
        max_length_game.play(Move.parse(REPEATABLE_MOVES[0]))


def test_rematch_at_max_score_round_trips():
    rematch = create_game_from_moves(SAMPLE_MOVES, score=(0, MAX_WINS)).create_rematch()
    assert parse_record(format_record(rematch)) == rematch


def test_version_2_sample_round_trips():
    text = (SAMPLES / "record-v2.ghost").read_text(encoding="utf-8")
    game = parse_record(text)
    assert game == create_game_from_moves(SAMPLE_MOVES[:3], names=("Maya", "Grandpa Joe"), head_start=(2, 0))
    assert format_record(game) == text


@given(rules_strategy, st.integers())
def test_only_custom_start_position_uses_format_2(rules, seed):
    played = create_random_game(rules, seed, max_moves=30)
    assert format_record(played).startswith("format: 1\n")
    game = Game.start_at(played.position, Setup(names=("Maya", "")))
    assert parse_record(format_position(game.position)).position == game.position
    for move in game.position.legal_moves()[:1]:
        game = game.play(move)
    assert format_record(game).startswith("format: 2\n")
    assert parse_record(format_record(game)) == game


@given(rules_strategy, st.sampled_from(HEAD_STARTS))
def test_head_start_is_preserved_by_rematch_of_parsed_record(rules, head_start):
    game = parse_record(format_record(Game.start(Setup(rules, head_start=head_start)))).create_rematch()
    assert game.setup == Setup(rules, Side.RIGHT, head_start=head_start)
    assert tuple(8 - game.position.count_remaining_candies(side) for side in Side) == head_start


def test_eaten_candies_are_counted_for_the_eating_side():
    game = create_game_from_moves(SAMPLE_MOVES)
    assert [game.count_eaten_candies(count) for count in (0, 2, 3, 10)] == [(0, 0), (1, 0), (1, 1), (5, 3)]


def test_newer_format_error_precedes_syntax_errors():
    with pytest.raises(NewerVersionError):
        parse_record("weather: foggy\nformat: 3\n???")


def test_fuzzed_record_round_trips_or_raises_input_error(is_full_run):
    text = (SAMPLES / "record-v1.ghost").read_text(encoding="utf-8")
    accepted_count = 0
    for mutated in generate_mutations(text, 200_000 if is_full_run else 2000):
        with contextlib.suppress(InputError):
            game = parse_record(mutated)
            assert parse_record(format_record(game)) == game
            accepted_count += 1
    assert accepted_count > 20


def test_redo_replays_next_undone_move():
    won = create_game_from_moves(SAMPLE_MOVES, score=(1, 0))
    rewound = won.rewind(3)
    assert rewound.redo() == won.rewind(4)


def test_playing_different_move_clears_redo_list():
    rewound = create_game_from_moves(SAMPLE_MOVES, score=(1, 0)).rewind(3)
    assert rewound.play(rewound.position.legal_moves()[0]).undone == ()


def test_rematch_swaps_first_side_with_updated_score():
    won = create_game_from_moves(SAMPLE_MOVES, score=(1, 0))
    assert won.create_rematch().setup == Setup(first=Side.RIGHT, score=(1, 1))


def test_draw_is_claimable_on_third_repetition():
    game = create_game_from_moves(["@c2", *REPEATABLE_MOVES * 3])
    assert [game.rewind(count).is_draw_claimable for count in range(14)].index(True) == 11
