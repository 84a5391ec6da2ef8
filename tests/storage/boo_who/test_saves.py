import json
from pathlib import Path
from random import Random

import pytest

from ghosthouse.games.boo_who.commands import AdjustScratchCount
from ghosthouse.games.boo_who.evening import Evening
from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.boo_who.round import Round
from ghosthouse.games.boo_who.view import Mark, Step
from ghosthouse.games.messages import InputError, NewerVersionError
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.storage.boo_who.evening import EVENING_FILE, SavedEvening
from ghosthouse.storage.boo_who.save_summary import has_unfinished_round
from ghosthouse.storage.boo_who.timer import SavedTimer
from tests.support.boo_who import MINIMAL_HOUSE_TOML, create_round_in_hunt, create_seated_players, with_declaration

SAMPLES = Path(__file__).parents[2] / "samples"
EVENING = (SAMPLES / "boo-who-v1.json").read_text(encoding="utf-8")
TIMER = (SAMPLES / "boo-who-timer-v1.json").read_text(encoding="utf-8")
CARD_TIMER = (SAMPLES / "boo-who-timer-v4.json").read_text(encoding="utf-8")
NAMED_TIMER = (SAMPLES / "boo-who-timer-v2.json").read_text(encoding="utf-8")


def test_parse_reads_version_1_samples():
    evening, game_round, left = SavedEvening.parse(EVENING)
    assert (evening.players[2].name, game_round.view.step, left) == ("Zoë", Step.HUNT, 754.5)
    assert (game_round.view.notes.marks[1][0], game_round.view.notes.coins) == (Mark.CROSSED, 1)
    assert game_round.get_answer().choice == (2, 2, 4)
    duration, left, (evening, game_round, _) = SavedTimer.parse(TIMER)
    assert (duration, left, evening.hunter_wins, evening.spirit_wins, game_round) == (1200, 754.5, 2, 1, None)


def test_timer_parse_converts_version_2_sample_to_card_evening():
    saved = SavedTimer.parse(NAMED_TIMER)
    evening, game_round, left = saved.card_evening
    old_fields = json.loads(NAMED_TIMER)
    assert (left, evening.house.name, evening.uses_card, evening.notebook_open) == (754.5, "The Old Mill", True, True)
    assert [(player.name, player.points) for player in evening.players] == [
        (player["name"], player["points"] + 3 * (player["name"] == "Zoë"))
        for player in old_fields["evening"]["players"]
    ]
    assert (evening.hunter_wins, evening.spirit_wins) == (old_fields["hunter_wins"], old_fields["spirit_wins"] + 1)
    notes = game_round.view.notes
    assert (game_round.view.step, notes.marks[1][0], len(notes.entries)) == (Step.VERDICT, Mark.CROSSED, 1)
    assert SavedTimer.parse(saved.serialize()) == saved


def test_parse_reads_version_3_samples():
    evening, game_round, _ = SavedEvening.parse((SAMPLES / "boo-who-v3.json").read_text(encoding="utf-8"))
    assert (evening.players[0].person, evening.briefed, evening.notebook_open) == ("0a1b2c3d4e5f", True, True)
    assert game_round.get_answer().choice == (1, 5, 3)
    text = (SAMPLES / "boo-who-timer-v3.json").read_text(encoding="utf-8")
    saved = SavedTimer.parse(text)
    assert (saved.card_evening.evening.players[0].person, SavedTimer.parse(saved.serialize())) == (
        "0a1b2c3d4e5f",
        saved,
    )


def test_save_summary_detects_only_unfinished_round(tmp_path):
    def is_round_detected(text):
        (tmp_path / EVENING_FILE).write_text(text, encoding="utf-8")
        return has_unfinished_round(tmp_path)

    evening, game_round, _ = SavedEvening.parse(EVENING)
    ended = SavedEvening(evening, game_round.end_by_timeout().reveal()).serialize()
    assert not has_unfinished_round(tmp_path)
    assert [*map(is_round_detected, (EVENING, ended, SavedEvening(evening).serialize(), "{", "[]"))] == [
        True,
        *[False] * 4,
    ]


def test_evening_parse_reads_version_2_sample():
    evening, game_round, left = SavedEvening.parse((SAMPLES / "boo-who-v2.json").read_text(encoding="utf-8"))
    assert [(player.name, player.resting, player.namesake) for player in evening.players[1:]] == [
        ("Grandpa Joe", True, 0),
        ("Zoë", False, 0),
        ("Sam", False, 1),
        ("Sam", False, 2),
    ]
    assert [(player.name, player.points) for player in evening.departed] == [("Tom", 4)]
    assert (game_round.get_answer().choice, game_round.view.notes.entries[0].question.text, left) == (
        (1, 5, 3),
        "Upstairs",
        600.5,
    )


def test_round_at_every_step_round_trips():
    players = create_seated_players(2, 2, ["<b>Ann & Bo</b>", '{0} %1 "x"', "👻"])
    evening = Evening(parse_house(MINIMAL_HOUSE_TOML), players, at_table=True, two_screens=True, id="evening")
    game_round = Round.start(evening.house, players, True, Random(0), "round")
    for transition in (
        lambda current: current,
        lambda current: current.select_code(current.view.years[1]),
        lambda current: current.pick_dime(0),
        lambda current: current.pick_dime(1),
        lambda current: current.hide_safe(4).finish_dealing(),
        lambda current: current.start_hunt().advance_asker().apply_command(AdjustScratchCount(1)),
        Round.begin_declaring,
        lambda current: with_declaration(current, (1, 2, 3)),
        Round.reveal,
    ):
        game_round = transition(game_round)
        saved = SavedEvening(evening, game_round, 12.25)
        assert SavedEvening.parse(saved.serialize()) == saved
    assert game_round.view.step is Step.VERDICT


def test_saves_of_different_deals_differ_only_in_encoded_deal():
    one, evening = create_round_in_hunt(1, ghost_count=3), Evening(load_built_in_house(), create_seated_players(3))
    other = Round(one.view, type(one.deal)(one.view.years, one.view.years[4], (4, 0, 1), True, 7))
    first, again, second = (json.loads(SavedEvening(evening, item).serialize()) for item in (one, one, other))
    encoded_deals = [fields["round"].pop("sealed") for fields in (first, again, second)]
    assert first == second
    assert len(set(encoded_deals)) == 3
    assert len(set(map(len, encoded_deals))) == 1
    assert not any(str(year) in encoded_deal for year in one.view.years for encoded_deal in encoded_deals)


def iter_json_paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield from iter_json_paths(value[key], (*path, key))


@pytest.mark.parametrize(
    ("save_type", "text"),
    [(SavedEvening, EVENING), (SavedTimer, TIMER), (SavedTimer, NAMED_TIMER), (SavedTimer, CARD_TIMER)],
    ids=["evening", "timer", "names", "card"],
)
def test_invalid_field_is_rejected_or_round_trips(save_type, text):
    rejection_count = 0
    for *parents, last in list(iter_json_paths(json.loads(text)))[1:]:
        for invalid_value in (None, -1, 10**12, float("nan"), "x", [], {}, True, [[9]]):
            fields = container = json.loads(text)
            for key in parents:
                container = container[key]
            container[last] = invalid_value
            try:
                saved = save_type.parse(json.dumps(fields))
            except InputError as error:
                rejection_count += 1
                assert error.__cause__ is None
            else:
                assert save_type.parse(saved.serialize()) == saved
    assert rejection_count > 40


def test_any_change_to_encoded_deal_is_rejected():
    fields = json.loads(EVENING)
    encoded_deal = fields["round"]["sealed"]
    for index in range(len(encoded_deal)):
        fields["round"]["sealed"] = (
            encoded_deal[:index] + ("A" if encoded_deal[index] != "A" else "B") + encoded_deal[index + 1 :]
        )
        with pytest.raises(InputError):
            SavedEvening.parse(json.dumps(fields))


@pytest.mark.parametrize("save_type", [SavedEvening, SavedTimer])
def test_newer_save_raises_newer_version_error(save_type):
    with pytest.raises(NewerVersionError):
        save_type.parse('{"version": 5}')
