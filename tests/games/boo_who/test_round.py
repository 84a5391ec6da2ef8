from collections import Counter
from functools import reduce
from itertools import product
from random import Random

import pytest

from ghosthouse.games.boo_who import commands
from ghosthouse.games.boo_who.evening import MAX_PLAYERS, Evening
from ghosthouse.games.boo_who.marking import NotesHistory
from ghosthouse.games.boo_who.notebook.commands import AddEntry, BelieveEntry, EditEntry, RemoveEntry
from ghosthouse.games.boo_who.questions import Entry, Question
from ghosthouse.games.boo_who.round import Round
from ghosthouse.games.boo_who.verdict import RoundResult
from ghosthouse.games.boo_who.view import CardKind, Mark, Player, Role, Step
from ghosthouse.games.family import Person
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from tests.support.boo_who import create_round_in_hunt, create_seated_players, with_declaration

NO_POINTS = RoundResult(hunters_won=False, spirit=0)  # no player has the number 0


def create_evening(ghost_count=5, hunter_count=1):
    return Evening(load_built_in_house(), create_seated_players(ghost_count, hunter_count))


def create_person(name, person_id=None, young=False):
    return Person(person_id or name, name, "fox", young)


def get_names(evening):
    return [player.name for player in evening.players]


def get_hunter_numbers(evening):
    return [player.number for player in evening.players if player.hunting]


def test_exactly_one_of_200_declarations_wins():
    game_round = create_round_in_hunt(seed=3, safe_room=6)
    wins = [
        choice
        for choice in product(range(5), range(8), range(5))
        if with_declaration(game_round, choice).reveal().get_verdict().won
    ]
    assert wins == [
        (game_round.deal.dimes.index(game_round.deal.year), 6, game_round.view.years.index(game_round.deal.year))
    ]


def test_result_gives_lone_spirit_more_points_than_hunter_or_good_ghost():
    game_round = create_round_in_hunt(ghost_count=3, hunter_count=2)
    spirit, solution = game_round.view.ghosts[game_round.deal.spirit], game_round.get_answer().choice
    players = create_seated_players(3, 2)
    won, lost = (
        with_declaration(game_round, choice).reveal().get_result()
        for choice in (solution, (solution[0], 0, solution[2]))
    )
    assert [won.get_points(player) for player in players] == [2, 2, *(int(ghost != spirit) for ghost in players[2:])]
    assert [lost.get_points(player) for player in players] == [3 * (player == spirit) for player in players]


def test_unconfirmed_correct_declaration_loses_on_timeout():
    game_round = create_round_in_hunt()
    for kind in CardKind:
        game_round = game_round.begin_declaring().select_card(kind, game_round.get_answer().choice[kind])
    assert game_round.start_hunt().end_by_timeout().reveal().get_verdict().won is False


def test_transition_in_wrong_step_leaves_round_unchanged():
    new_round = Round.start(load_built_in_house(), create_seated_players(), False, Random(0))
    assert (
        new_round.finish_dealing()
        == new_round.start_hunt()
        == new_round.reveal()
        == new_round.end_by_timeout()
        == new_round
    )
    hunt = create_round_in_hunt()
    assert hunt.hide_safe(0) == hunt.reveal() == hunt.show_roles_again() == hunt
    assert hunt.begin_declaring().declare().view.step is Step.DECLARE
    final = with_declaration(hunt, (0, 0, 0))
    assert final.get_verdict() is None
    assert final.select_card(CardKind.ROOM, 2) == final.start_hunt() == final.end_by_timeout() == final


def test_begin_declaring_preselects_cards_determined_by_marks():
    game_round = (
        create_round_in_hunt()
        .apply_command(commands.MarkCard(CardKind.ROOM, 4, Mark.STARRED))
        .apply_command(commands.MarkCard(CardKind.YEAR, 0, Mark.CROSSED))
    )
    for character in (0, 1, 2, 4):
        game_round = game_round.apply_command(commands.MarkCard(CardKind.CHARACTER, character, Mark.CROSSED))
    assert game_round.begin_declaring().view.notes.choice == (3, 4, None)


def test_tallies_are_clamped_to_valid_range():
    game_round = create_round_in_hunt(ghost_count=3, hunter_count=3)
    for _ in range(4):
        game_round = game_round.apply_command(commands.AdjustCoinCount(1)).apply_command(
            commands.AdjustScratchCount(-1)
        )
    assert (game_round.view.notes.coins, game_round.view.notes.scratches) == (2, 0)


def test_advance_asker_cycles_through_hunters():
    game_round, askers = create_round_in_hunt(ghost_count=3, hunter_count=3), []
    for _ in range(4):
        game_round = game_round.advance_asker()
        askers.append(game_round.view.notes.asker)
    assert askers == [1, 2, 0, 1]


@pytest.mark.parametrize(("ghost_count", "hunter_count"), list(product(range(1, 6), (1, 2, 3, 7))))
def test_role_rotation_keeps_hunt_counts_within_one(ghost_count, hunter_count):
    evening = create_evening(ghost_count, hunter_count)
    for _ in range(30):
        evening = evening.with_round_scored(NO_POINTS)
        hunts = [player.hunts for player in evening.players]
        assert max(hunts) - min(hunts) <= 1
        assert (evening.ghost_count, evening.get_start_error()) == (ghost_count, None)
    assert sum(hunts) == 30 * hunter_count


def test_new_player_hunts_before_previous_hunters():
    evening = (
        create_evening(2)
        .with_round_scored(NO_POINTS)
        .with_round_scored(NO_POINTS)
        .with_new_player()
        .with_round_scored(NO_POINTS)
    )
    assert get_hunter_numbers(evening) == [4]


def test_points_accumulate_until_scores_are_reset():
    evening = create_evening(2).apply_command(commands.TogglePerson(create_person("Ann")))
    evening = evening.with_round_scored(RoundResult(True, 3)).with_round_scored(RoundResult(False, 1))
    assert [player.points for player in evening.players] == [5, 1, 0]
    assert [(player.name, player.points, player.hunts) for player in evening.with_scores_reset("a1").players][:2] == [
        ("Ann", 0, 0),
        ("", 0, 0),
    ]


def test_adding_or_removing_player_keeps_roles_valid():
    assert get_hunter_numbers(create_evening().with_new_player()) == [1, 7]
    assert get_hunter_numbers(create_evening().without_player(0)) == [2]
    assert create_evening(1, 2).without_player(2).get_start_error() is None
    assert create_evening(1).without_player(0) == create_evening(1)
    assert len(create_evening(5, MAX_PLAYERS - 5).with_new_player().players) == MAX_PLAYERS


def test_start_error_describes_invalid_roles():
    assert "must hunt" in str(create_evening(2).with_role(0, False).get_start_error())
    assert "be a ghost" in str(create_evening(1).with_role(1, True).get_start_error())
    assert "Five ghosts" in str(create_evening(5, 2).with_role(0, False).get_start_error())


def test_toggling_people_replaces_default_seats():
    evening = Evening(load_built_in_house())
    for name in "ABC":
        evening = evening.apply_command(commands.TogglePerson(create_person(name)))
    assert (get_names(evening), get_hunter_numbers(evening)) == (["A", "B", "C"], [1])


def test_toggling_seated_person_unassigns_seat():
    evening = Evening(load_built_in_house())
    for name in "ABC":
        evening = evening.apply_command(commands.TogglePerson(create_person(name)))
    for name in "AB":
        evening = evening.apply_command(commands.TogglePerson(create_person(name)))
    assert (get_names(evening), evening.get_start_error()) == (["", "C"], None)


def test_set_headcount_keeps_named_players_with_minimum_hunters():
    evening = create_evening(5).apply_command(commands.SetHeadcount(8))
    assert get_hunter_numbers(evening) == [1, 7, 8]
    evening = evening.apply_command(commands.TogglePerson(create_person("A"))).apply_command(
        commands.TogglePerson(create_person("B"))
    )
    evening = evening.apply_command(commands.SetHeadcount(3))
    assert (get_names(evening), get_hunter_numbers(evening)) == (["A", "B", ""], [1])


def test_person_seated_after_unnamed_round_inherits_seat_points():
    evening = create_evening(2)
    evening = evening.with_round_scored(RoundResult(True, 3)).apply_command(commands.TogglePerson(create_person("A")))
    evening = evening.apply_command(commands.TogglePerson(create_person("C"), seat=2))
    assert [(player.name, player.points) for player in evening.players] == [("A", 2), ("", 1), ("C", 0)]
    assert get_names(evening.apply_command(commands.SetHeadcount(2))) == ["A", "C"]


def test_person_added_again_keeps_earlier_points():
    toggle_ann = commands.TogglePerson(create_person("Ann"))
    evening = create_evening(2).apply_command(toggle_ann)
    evening = evening.with_round_scored(RoundResult(True, 2)).apply_command(toggle_ann).apply_command(toggle_ann)
    assert ([(player.name, player.points) for player in evening.players if player.name], evening.departed) == (
        [("Ann", 2)],
        (),
    )


def test_champions_are_all_players_tied_at_highest_nonzero_score():
    evening = create_evening(2, 2)
    assert evening.champions == ()
    assert [player.number for player in evening.with_round_scored(RoundResult(True, 3)).champions] == [1, 2]


def deal_round(players, at_table, rng):
    """Return a dealt round. At the table, each ghost takes the first free dime."""
    game_round = Round.start(load_built_in_house(), players, at_table, rng)
    if at_table:
        game_round = game_round.select_code(game_round.view.years[0])
        for character in range(len(game_round.view.ghosts)):
            game_round = game_round.pick_dime(character)
    assert game_round.deal.is_valid_for(game_round.view)
    return game_round


@pytest.mark.parametrize("at_table", [False, True])
@pytest.mark.parametrize(
    ("young_flags", "expected_spirits"),
    [
        ("...", {0, 1, 2}),
        ("..y", {0, 1}),
        ("y.y", {0, 1, 2}),
        ("y.", {0, 1}),
        ("yyy", {0, 1, 2}),
        ("y.yy.", {1, 4}),
    ],
)
def test_deal_excludes_young_ghosts_from_spirit_role_only_if_two_others_remain(at_table, young_flags, expected_spirits):
    hunter, *ghosts = create_seated_players(len(young_flags))
    players = (hunter, *(ghost._replace(young=flag == "y") for ghost, flag in zip(ghosts, young_flags, strict=True)))
    rng, trial_count = Random(1), 1200
    spirit_counts = Counter(deal_round(players, at_table, rng).deal.spirit for _ in range(trial_count))
    assert spirit_counts.keys() == expected_spirits
    assert all(abs(count / trial_count - 1 / len(expected_spirits)) < 0.05 for count in spirit_counts.values())


def test_automatic_deal_with_spared_ghost_keeps_characters_uniform():
    players, rng = tuple(player._replace(young=player.number == 2) for player in create_seated_players(3)), Random(1)
    counts = Counter(deal_round(players, False, rng).deal.evil_character for _ in range(2000))
    assert all(340 < counts[character] < 460 for character in range(5))


def test_manual_deal_casts_each_character_to_ghost_who_drew_it():
    game_round = deal_round(create_seated_players(4), True, Random(2))
    deal, ghosts = game_round.deal, game_round.view.ghosts
    assert deal.draw_order != (0, 1, 2, 3)
    assert [game_round.get_cast()[character] for character in deal.picks] == [
        ghosts[index] for index in deal.draw_order
    ]
    assert game_round.get_cast()[deal.evil_character] == ghosts[deal.spirit]


@pytest.mark.parametrize(
    ("ghost_count", "hunter_count", "expected_count"), [(1, 1, 2), (3, 1, 4), (5, 1, 6), (5, 2, 4), (5, 25, 2)]
)
def test_default_round_count_gives_each_player_hunter_role(ghost_count, hunter_count, expected_count):
    evening = create_evening(ghost_count, hunter_count)
    for _ in range(expected_count):
        assert (evening.round_count, evening.is_complete) == (expected_count, False)
        evening = evening.with_round_scored(NO_POINTS)
    assert evening.is_complete
    assert all(player.hunts for player in evening.players)


def test_default_round_count_with_late_arrivals_is_at_most_six():
    evening = create_evening(5)
    for _ in range(5):
        evening = evening.with_round_scored(NO_POINTS)
    assert evening.apply_command(commands.SetHeadcount(8)).with_role(6, False).with_role(7, False).round_count == 6


def test_new_evening_resets_time_and_round_count():
    evening = create_evening(3).apply_command(commands.SetDuration(120)).apply_command(commands.SetRoundCount(2))
    new_evening = evening.with_scores_reset("next")
    assert (evening.round_count, new_evening.round_count, new_evening.seconds) == (2, 4, 1200)


def test_round_with_same_id_is_scored_once():
    evening = create_evening(2).with_round_scored(RoundResult(True, 3), 60, "a")
    assert evening.with_round_scored(RoundResult(True, 3), 60, "a") == evening
    assert evening.with_round_scored(RoundResult(True, 3), 60, "b").rounds == 2


def test_report_result_in_card_round_ignores_early_or_inconsistent_result():
    hunt = Round.start_with_card(load_built_in_house(), create_seated_players(2)).finish_dealing().start_hunt()
    declared, timed_out = hunt.begin_declaring().declare(), hunt.end_by_timeout()
    assert hunt.report_result(RoundResult(True, 2)) == hunt
    assert declared.reveal() == declared.report_result(RoundResult(True, 1)) == declared
    assert timed_out.report_result(RoundResult(True, 2)) == timed_out
    assert declared.report_result(RoundResult(True, 2)).get_result() == RoundResult(True, 2)


def test_grant_minute_applies_only_between_timeout_and_verdict():
    hunt = create_round_in_hunt()
    assert hunt.end_by_timeout().apply_command(commands.SimpleCommand.GRANT_MINUTE) == hunt
    for ended in (with_declaration(hunt, (0, 0, 0)), hunt.end_by_timeout().reveal()):
        assert ended.apply_command(commands.SimpleCommand.GRANT_MINUTE) == ended


def test_notes_history_restores_every_state_in_both_directions():
    states, history, entry = [create_round_in_hunt()], NotesHistory(), Entry(Question(0, CardKind.ROOM, (0, 1)), True)
    star = commands.MarkCard(CardKind.ROOM, 1, Mark.STARRED)
    corrected = EditEntry(0, Entry(entry.question, False))
    for command in (
        AddEntry(entry),
        star,
        BelieveEntry(0),
        corrected,
        commands.AdjustCoinCount(1),
        BelieveEntry(0),
        RemoveEntry(0),
    ):
        history.record(states[-1].view.notes, command)
        states.append(states[-1].apply_command(command))
    game_round = states[-1]
    for state in reversed(states[:-1]):
        game_round = reduce(Round.apply_command, history.undo(), game_round)
        assert game_round == state
    assert history.undo() == ()
    for state in states[1:]:
        game_round = reduce(Round.apply_command, history.redo(), game_round)
        assert game_round == state


@pytest.mark.parametrize("seed", range(20))
def test_arbitrary_roster_changes_preserve_points_and_active_players(seed):
    rng, evening, total_points = Random(seed), create_evening(3), 0
    for _ in range(60):
        seat = rng.randrange(len(evening.players))
        choices = [
            commands.AddPlayer(),
            commands.RemovePlayer(seat),
            commands.RestoreRemovedPlayer(),
            commands.RemoveUnnamedPlayers(),
        ]
        choices += [commands.TogglePerson(create_person(rng.choice("ABCD"))), commands.SetHeadcount(rng.randint(2, 9))]
        evening = evening.apply_command(rng.choice([*choices, commands.SetRole(seat, rng.choice(list(Role)))]))
        assert len({player.number for player in evening.players}) == len(evening.players) >= 2
        if not evening.get_start_error():
            view = Round.start(evening.house, evening.players, False, rng).view
            assert {*view.hunters, *view.ghosts} == {player for player in evening.players if not player.resting}
            evening = evening.with_round_scored(RoundResult(True, view.ghosts[0].number))
            total_points += 2 * len(view.hunters) + len(view.ghosts) - 1
            assert evening.get_start_error() is None
        assert sum(player.points for player in evening.players + evening.departed) == total_points


@pytest.mark.parametrize(("ghost_count", "hunter_count"), [(2, 1), (5, 1), (5, 3)])
def test_restore_removed_player_reverts_removal_of_any_seat(ghost_count, hunter_count):
    evening = create_evening(ghost_count, hunter_count)._replace(counted=True)
    for seat in range(len(evening.players)):
        evening = evening.apply_command(commands.TogglePerson(create_person("Sam", str(seat))))
    for seat in range(len(evening.players)):
        assert evening.without_player(seat).apply_command(commands.RestoreRemovedPlayer()) == evening


def test_rotation_with_equal_hunt_counts_continues_after_current_hunter():
    evening = Evening(load_built_in_house(), tuple(Player(number, hunting=number == 3) for number in range(1, 5)))
    hunter_numbers = []
    for _ in range(5):
        hunter_numbers.append(evening.hunters[0].number)
        spirit_number = next(player.number for player in evening.players if not player.hunting)
        evening = evening.with_round_scored(RoundResult(hunters_won=True, spirit=spirit_number))
    assert hunter_numbers == [3, 4, 1, 2, 3]
