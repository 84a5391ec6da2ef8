from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghosthouse.games.boo_who.commands import AdjustCoinCount, HideSafe, SimpleCommand
from ghosthouse.games.boo_who.notebook.commands import AddEntry, AskQuestion, BelieveEntry, EditEntry, RemoveEntry
from ghosthouse.games.boo_who.questions import AnswerFollowUp, Entry, Question
from ghosthouse.games.boo_who.solo import lesson, lesson_steps
from ghosthouse.games.boo_who.solo.hunt import SoloHunt
from ghosthouse.games.boo_who.solo.levels import LEVELS
from ghosthouse.games.boo_who.view import CardKind, Mark
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from tests.benchmarks.hunters import BaitingHunter, BayesianHunter, CheckingHunter, TrustingHunter, simulate_hunt
from tests.support.boo_who import create_house_with_rooms, create_random_question

hunt_parameters = st.tuples(st.integers(0, 2), st.sampled_from((2, 8, 24)), st.integers(0, 10**6))


def play_random_hunt(level, room_count, seed):
    """Return every state of a hunt in which random questions are asked up to the limit."""
    rng = Random(seed)
    states = [SoloHunt.start(create_house_with_rooms(room_count), level, rng)]
    while states[-1].remaining_questions:
        states.append(states[-1].apply_command(AskQuestion(create_random_question(states[-1].view, rng)), rng))
    return states


def classify_entries(solo_hunt):
    """Yield (entry, is_false, is_good) for each entry, computed from the deal independently of `ComputerGhosts`."""
    answer = solo_hunt.round.get_answer()
    for entry in solo_hunt.view.notes.entries:
        asked, true_value = entry.question.asked, answer.choice[entry.question.kind] in entry.question.cards
        yield (
            entry,
            entry.yes != true_value,
            asked != answer.choice[CardKind.CHARACTER] and answer.cast[asked] is not None,
        )


@given(hunt_parameters)
def test_good_ghost_false_answer_is_always_cut_in_or_scratched(parameters):
    for entry, is_false, is_good in classify_entries(play_random_hunt(*parameters)[-1]):
        if is_good and is_false:
            assert entry.yes or entry.after is AnswerFollowUp.SCRATCH  # a cut-in only adds a knock
            assert parameters[0] > 0


@given(hunt_parameters)
def test_coin_follows_only_false_answers(parameters):
    assert all(
        is_false
        for entry, is_false, _ in classify_entries(play_random_hunt(*parameters)[-1])
        if entry.after is AnswerFollowUp.COIN
    )


@given(hunt_parameters)
def test_complete_hunt_stays_within_level_limits(parameters):
    final_state, level = play_random_hunt(*parameters)[-1], LEVELS[parameters[0]]
    scratched = [
        (is_false, is_good)
        for entry, is_false, is_good in classify_entries(final_state)
        if entry.after is AnswerFollowUp.SCRATCH
    ]
    unscratched = [
        (is_false, is_good)
        for entry, is_false, is_good in classify_entries(final_state)
        if entry.after is not AnswerFollowUp.SCRATCH
    ]
    assert unscratched.count((True, True)) <= level.max_cut_ins
    assert len(scratched) - scratched.count((True, True)) <= level.max_tricks
    assert (
        sum(entry.after is AnswerFollowUp.COIN for entry in final_state.view.notes.entries)
        == final_state.view.notes.coins
        < level.ghost_count
    )
    assert len(final_state.view.notes.entries) == level.get_question_limit(parameters[1])
    assert final_state.apply_command(AskQuestion(Question(0, CardKind.YEAR, (0,))), Random(0)) == final_state


@given(hunt_parameters)
def test_deal_is_constant_during_hunt(parameters):
    initial_state, *later_states = play_random_hunt(*parameters)
    assert all(
        (state.round.deal, state.twist) == (initial_state.round.deal, initial_state.twist) for state in later_states
    )


@given(hunt_parameters)
def test_spirit_answers_consistently_with_one_false_story(parameters):
    initial_state, *later_states = play_random_hunt(*parameters)
    story, truth = initial_state.ghosts.story, initial_state.round.get_answer().choice
    assert all(story_card != true_value for story_card, true_value in zip(story, truth, strict=True))
    assert all(
        entry.yes == entry.question.is_true_for(story)
        for entry, _, is_good in classify_entries(later_states[-1])
        if not is_good
    )


def test_hardest_level_produces_every_answer_type():
    answer_types = {
        (is_good, is_false, entry.after)
        for seed in range(20)
        for entry, is_false, is_good in classify_entries(play_random_hunt(2, 8, seed)[-1])
    }
    assert answer_types == {
        (is_good, is_false, follow_up)
        for is_good in (False, True)
        for is_false in (False, True)
        for follow_up in AnswerFollowUp
        if is_false or follow_up is not AnswerFollowUp.COIN
    }


@pytest.mark.parametrize(
    "command",
    [
        AddEntry(Entry(Question(0, CardKind.YEAR, (0,)), True)),
        EditEntry(0, Entry(Question(0), True)),
        RemoveEntry(0),
        AdjustCoinCount(1),
        HideSafe(0),
        SimpleCommand.REVEAL,
        AskQuestion(Question(0)),
        AskQuestion(Question(0, CardKind.ROOM, (8,))),
    ],
)
def test_solo_hunt_ignores_disallowed_or_malformed_command(command):
    solo_hunt = play_random_hunt(0, 8, 1)[1]
    assert solo_hunt.apply_command(command, Random(0)) == solo_hunt


def test_question_limit_scales_with_room_count():
    assert [[level.get_question_limit(room_count) for level in LEVELS] for room_count in (2, 8, 24)] == [
        [15, 16, 19],
        [20, 22, 26],
        [24, 27, 31],
    ]


def test_careful_hunter_wins_whenever_certain_and_outscores_trusting_hunter():
    careful = [simulate_hunt(BayesianHunter, load_built_in_house(), 2, seed) for seed in range(20)]
    trusting = [simulate_hunt(TrustingHunter, load_built_in_house(), 2, seed) for seed in range(20)]
    assert all(solo_hunt.round.get_verdict().won for solo_hunt, is_certain in careful if is_certain)
    assert sum(is_certain for _, is_certain in careful) > 2 * sum(
        solo_hunt.round.get_verdict().won for solo_hunt, _ in trusting
    )


def ask_questions(questions, level, seed):
    rng = Random(seed)
    solo_hunt = SoloHunt.start(load_built_in_house(), level, rng)
    for question in questions:
        solo_hunt = solo_hunt.apply_command(AskQuestion(question), rng)
    return solo_hunt


def get_spirit_trick_flags(solo_hunt):
    """Return, for each entry, whether the spirit used a cut-in or a scratch on it."""
    return [
        (is_good and is_false) != (entry.after is AnswerFollowUp.SCRATCH)
        for entry, is_false, is_good in classify_entries(solo_hunt)
    ]


@pytest.mark.parametrize("level", [1, 2])
def test_self_accusation_question_never_gets_cut_in(level):
    for seed in range(40):
        solo_hunt = ask_questions(
            [Question(character, CardKind.CHARACTER, (character,)) for character in range(5)] * 2, level, seed
        )
        assert not any(
            is_good and is_false and entry.is_informative for entry, is_false, is_good in classify_entries(solo_hunt)
        )


@pytest.mark.parametrize("asked", [(0,) * 10, (0, 1, 2, 3, 4) * 2])
def test_repeated_question_gets_no_trick_after_second_answer(asked):
    early_trick_count = 0
    for seed in range(40):
        solo_hunt = ask_questions([Question(character, CardKind.ROOM, (0, 1, 2, 3)) for character in asked], 2, seed)
        answered = [index for index, entry in enumerate(solo_hunt.view.notes.entries) if entry.is_informative]
        tricks, cutoff_index = get_spirit_trick_flags(solo_hunt), answered[1] + 1
        assert not any(tricks[cutoff_index:])
        early_trick_count += any(tricks[:cutoff_index])
    assert early_trick_count > 5


@pytest.mark.parametrize(("hunter", "max_wins"), [(BaitingHunter, 50), (CheckingHunter, 95)])
def test_fixed_question_strategy_does_not_always_win_second_level(hunter, max_wins):
    assert (
        sum(simulate_hunt(hunter, load_built_in_house(), 1, seed)[0].round.get_verdict().won for seed in range(100))
        < max_wins
    )


def test_lesson_ignores_unscripted_commands_during_script():
    solo_hunt, rng = lesson.start_lesson(load_built_in_house()), Random(0)
    for command in (AskQuestion(Question(0, CardKind.YEAR, (1,))), SimpleCommand.BEGIN_DECLARING):
        assert lesson.apply_command(solo_hunt, command, rng) == solo_hunt


def test_lesson_script_is_consistent_with_its_deal():
    solo_hunt, rng = lesson.start_lesson(load_built_in_house()), Random(0)
    while question := lesson_steps.get_scripted_question(solo_hunt.view):
        solo_hunt = lesson.apply_command(solo_hunt, AskQuestion(question), rng)
    assert [(is_false, is_good) for _, is_false, is_good in classify_entries(solo_hunt)] == [
        (False, True),
        (True, False),
    ] * 2
    assert all(
        entry.yes == entry.question.is_true_for(solo_hunt.ghosts.story)
        for entry, _, is_good in classify_entries(solo_hunt)
        if not is_good
    )
    assert solo_hunt.is_valid


def test_lesson_suggestions_eliminate_all_cards_except_solution():
    solo_hunt, rng, steps = lesson.start_lesson(load_built_in_house()), Random(0), []
    while (step := lesson_steps.get_lesson_step(solo_hunt.view)) is not lesson_steps.LessonStep.DECLARE and len(
        steps
    ) < 20:
        steps.append(step)
        question = lesson_steps.get_suggested_question(solo_hunt.view)
        command = (
            AskQuestion(question) if question else BelieveEntry(lesson_steps.find_entry_to_believe(solo_hunt.view))
        )
        solo_hunt = lesson.apply_command(solo_hunt, command, rng)
    assert [*dict.fromkeys(steps), step] == list(lesson_steps.LessonStep)
    remaining_cards = [
        [card for card, mark in enumerate(marks) if mark is Mark.NONE] for marks in solo_hunt.view.notes.marks
    ]
    assert remaining_cards == [[card] for card in solo_hunt.round.get_answer().choice]
