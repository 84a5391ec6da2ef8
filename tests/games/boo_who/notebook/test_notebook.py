from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghosthouse.games.boo_who.commands import MarkCard, SimpleCommand
from ghosthouse.games.boo_who.notebook.commands import AddEntry, BelieveEntry, EditEntry, RemoveEntry, is_valid_notebook
from ghosthouse.games.boo_who.notebook.keywords import KeywordTopic, collect_keywords, find_keyword
from ghosthouse.games.boo_who.notebook.unmasking import AnswerMark, Unmasking
from ghosthouse.games.boo_who.questions import MAX_ENTRIES, AnswerFollowUp, Entry, Question, find_conflicts
from ghosthouse.games.boo_who.view import CardKind, Mark
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.storage.boo_who.picture_words import find_feature_art
from tests.support.boo_who import create_round_in_hunt, create_seated_players

UPSTAIRS = Question(1, CardKind.ROOM, (0, 1, 2, 3))
CAT = Question(0, CardKind.ROOM, (1, 2, 5, 7))


def apply_commands(*commands, game_round=None):
    game_round = game_round or create_round_in_hunt()
    for command in commands:
        game_round = game_round.apply_command(command)
    return game_round


def get_crossed_rooms(game_round):
    return [room for room, mark in enumerate(game_round.view.notes.marks[CardKind.ROOM]) if mark is Mark.CROSSED]


def test_keywords_of_built_in_house_select_matching_cards():
    keywords = {keyword.text: keyword.cards for keyword in collect_keywords(load_built_in_house(), find_feature_art)}
    assert len(keywords) == 14
    assert (keywords["Upstairs"], keywords["West wing"], keywords["cat"]) == ((0, 1, 2, 3), (0, 1, 4, 5), (1, 2, 5, 7))
    assert keywords["hat"] == (0, 1, 4)


def test_keywords_with_same_picture_are_merged():
    house, features = load_built_in_house(), [("TV",), ("telly", "rug"), ("mat",)]
    rooms = tuple(
        room._replace(features=room_features) for room, room_features in zip(house.rooms, features, strict=False)
    )
    keywords = collect_keywords(house._replace(rooms=rooms), find_feature_art)
    assert {keyword.text: keyword.cards for keyword in keywords if keyword.topic is KeywordTopic.FEATURE} == {
        "TV": (0, 1),
        "rug": (1,),
        "mat": (2,),
    }


def test_find_keyword_with_equal_cards_prefers_question_text():
    house = load_built_in_house()
    rooms = tuple(room._replace(features=("piano",) if room.floor == "Upstairs" else ()) for room in house.rooms)
    keywords = collect_keywords(house._replace(rooms=rooms), find_feature_art)
    assert find_keyword(replace(UPSTAIRS, text="piano"), keywords).text == "piano"
    assert find_keyword(UPSTAIRS, keywords).text == "Upstairs"


@pytest.mark.parametrize(
    ("yes", "follow_up", "rooms"),
    [
        (True, AnswerFollowUp.NOTHING, [4, 5, 6, 7]),
        (False, AnswerFollowUp.NOTHING, [0, 1, 2, 3]),
        (True, AnswerFollowUp.COIN, [0, 1, 2, 3]),
        (False, AnswerFollowUp.COIN, [4, 5, 6, 7]),
        (True, AnswerFollowUp.SCRATCH, []),
    ],
)
def test_entry_crosses_off_cards_only_when_believed(yes, follow_up, rooms):
    game_round = apply_commands(AddEntry(Entry(UPSTAIRS, yes, follow_up)))
    assert get_crossed_rooms(game_round) == []
    assert get_crossed_rooms(game_round.apply_command(BelieveEntry(0))) == rooms


@pytest.mark.parametrize("undo_command", [BelieveEntry(0, False), RemoveEntry(0), EditEntry(0, Entry(UPSTAIRS, False))])
def test_unbelieving_entry_keeps_crosses_from_other_sources(undo_command):
    manual_cross = MarkCard(CardKind.ROOM, 5, Mark.CROSSED)
    game_round = apply_commands(
        manual_cross, AddEntry(Entry(UPSTAIRS, True)), AddEntry(Entry(CAT, True)), BelieveEntry(0), BelieveEntry(1)
    )
    assert get_crossed_rooms(game_round) == [0, 3, 4, 5, 6, 7]
    game_round = game_round.apply_command(undo_command)
    assert get_crossed_rooms(game_round) == [0, 3, 4, 5, 6]
    assert get_crossed_rooms(game_round.apply_command(BelieveEntry(len(game_round.view.notes.entries) - 1, False))) == [
        5
    ]


def test_find_conflicts_reports_only_contradictory_entries():
    library = Question(2, CardKind.ROOM, (2,))
    entries = (
        Entry(UPSTAIRS, False),
        Entry(library, True),
        Entry(CAT, True),
        Entry(library, True, AnswerFollowUp.SCRATCH),
        Entry(library, True, AnswerFollowUp.COIN),
        Entry(Question(2, CardKind.YEAR, (2,)), True),
        Entry(Question(2, text="Are you lying?"), True),
    )
    assert find_conflicts(entries, (5, 8, 5)) == [[1], [0, 4], [], [], [1], [], []]


def test_tallies_after_entry_changes_are_updated_within_limits():
    game_round = apply_commands(
        AddEntry(Entry(CAT, True, AnswerFollowUp.COIN)), AddEntry(Entry(CAT, True, AnswerFollowUp.SCRATCH))
    )
    assert (game_round.view.notes.coins, game_round.view.notes.scratches) == (1, 1)
    game_round = apply_commands(EditEntry(0, Entry(CAT, True)), RemoveEntry(1), game_round=game_round)
    assert (game_round.view.notes.coins, game_round.view.notes.scratches) == (0, 0)
    assert apply_commands(*[AddEntry(Entry(CAT, True, AnswerFollowUp.COIN))] * 6).view.notes.coins == 4


def test_add_entry_is_ignored_when_notebook_is_full_or_hunt_is_over():
    game_round = create_round_in_hunt()
    notes = game_round.view.notes._replace(entries=(Entry(CAT, True),) * MAX_ENTRIES)
    for closed_round in (
        replace(game_round, view=game_round.view._replace(notes=notes)),
        game_round.apply_command(SimpleCommand.BEGIN_DECLARING),
    ):
        assert closed_round.apply_command(AddEntry(Entry(CAT, False))) == closed_round


_indices = st.integers(-1, 4)
_questions = st.builds(
    Question, _indices, st.sampled_from(CardKind), st.lists(st.integers(0, 8), max_size=3).map(tuple)
)
_entries = st.builds(Entry, _questions, st.booleans(), st.sampled_from(AnswerFollowUp))
_commands = st.one_of(
    st.builds(AddEntry, _entries),
    st.builds(EditEntry, _indices, _entries),
    st.builds(RemoveEntry, _indices),
    st.builds(BelieveEntry, _indices, st.booleans()),
)


@given(st.lists(_commands, max_size=30))
def test_arbitrary_commands_yield_valid_notebook_independent_of_deal(commands):
    first_round, second_round = create_round_in_hunt(safe_room=2), create_round_in_hunt(safe_room=5)
    second_round = replace(second_round, deal=replace(second_round.deal, dimes=second_round.deal.dimes[::-1]))
    first_round, second_round = (
        apply_commands(*commands, game_round=first_round),
        apply_commands(*commands, game_round=second_round),
    )
    assert first_round.view == second_round.view
    assert is_valid_notebook(first_round.view.notes)
    emptied = apply_commands(*[RemoveEntry(0)] * len(commands), game_round=first_round)
    assert emptied.view.notes.marks == create_round_in_hunt().view.notes.marks


def test_unmasking_classifies_answer_by_knocks_regardless_of_coin():
    entries = (
        Entry(UPSTAIRS, True),
        Entry(UPSTAIRS, False),
        Entry(UPSTAIRS, False, AnswerFollowUp.COIN),
        Entry(UPSTAIRS, True, AnswerFollowUp.COIN),
        Entry(UPSTAIRS, False, AnswerFollowUp.SCRATCH),
        Entry(Question(0, text="Are you lying?"), False),
    )
    unmasking = Unmasking(entries, (0, 2, 0), create_seated_players()[1:])
    assert " ".join(unmasking.classify_answer(entry).name for entry in entries) == "TRUE FALSE FALSE TRUE VOID UNKNOWN"
    assert unmasking.get_false_answers() == entries[1:3]
    assert AnswerMark.FALSE not in map(unmasking._replace(choice=(0, 6, 0)).classify_answer, entries[1:3])


@pytest.mark.parametrize(
    "setup_commands",
    [
        [AddEntry(Entry(UPSTAIRS, False)), BelieveEntry(0)],
        [AddEntry(Entry(Question(0, CardKind.ROOM, rooms), False)) for rooms in ((0, 1), (2, 3))]
        + [BelieveEntry(0), BelieveEntry(1)],
        [MarkCard(CardKind.ROOM, room, Mark.CROSSED) for room in UPSTAIRS.cards],
    ],
)
def test_believing_contradictory_entry_is_ignored(setup_commands):
    game_round = apply_commands(*setup_commands, AddEntry(Entry(UPSTAIRS, True)))
    assert game_round.apply_command(BelieveEntry(len(game_round.view.notes.entries) - 1)) == game_round
    assert get_crossed_rooms(game_round) == [0, 1, 2, 3]


def test_find_misleading_entry_prefers_believed_false_answer():
    exposed, year = Entry(UPSTAIRS, False, AnswerFollowUp.COIN), Entry(Question(0, CardKind.YEAR, (1,)), True)
    unbelieved, believed = Entry(CAT, False), Entry(UPSTAIRS, False, crossed=UPSTAIRS.cards)
    unmasking = Unmasking(
        (Entry(CAT, True), exposed, year, unbelieved, believed), (0, 2, 0), create_seated_players()[1:]
    )
    assert unmasking.find_misleading_entry((0, 4, 0)) == believed
    assert unmasking.find_misleading_entry((0, 2, 1)) == year
    assert unmasking._replace(entries=unmasking.entries[:-1]).find_misleading_entry((0, 4, 0)) == unbelieved
    for declaration in ((0, 2, 0), (3, 2, 0), (0, 2, 4), (None, None, None)):
        assert unmasking.find_misleading_entry(declaration) is None
