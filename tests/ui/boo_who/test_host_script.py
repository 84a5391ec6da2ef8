"""Tests of the host's spoken lines for each player count."""

import re
from itertools import product
from random import Random

import pytest

from ghosthouse.games.boo_who.round import Round
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.ui.boo_who import host_script, slides
from ghosthouse.ui.boo_who.announcer import get_event_text
from ghosthouse.ui.boo_who.events import SoundEffect
from ghosthouse.ui.boo_who.host_script import HostScript
from tests.support.boo_who import PLAYER_NAMES, create_seated_players

pytestmark = pytest.mark.usefixtures("qapp")

GROUP_SIZES = list(product(range(1, 6), (1, 2, 25)))
# Each rule, as a pattern that exactly one spoken step of the briefing matches in the groups that it applies to.
RULES_FOR_ALL = {
    "goal": r"Who is evil\? Where is the safe\? Which year opens it",
    "one evil character": r"Five characters.*One is the evil spirit",
    "one declaration": r"one guess at all three",
    "time limit": r"before time runs out",
    "ghosts know everything in silence": r"sits? behind, knows? the secret, and never speak",
    "a ghost plays a character": r"ghost secretly plays one character",
    "questions go to a character": r"yes-or-no questions, each to one character by name",
    "no": r"One knock means no",
    "yes": r"Two knocks mean yes",
    "the spirit lies": r"The evil spirit may lie",
    "the spirit cuts in": r"knock when another character is asked",
    "scratch": r"scratch means: that was a mistake, ask again",
    "three fake scratches": r"fake three scratches|fake a scratch, three times",
    "the team wins together": r"all three are right.*drops its coin, and everyone else wins",
    "the spirit wins alone": r"any part is wrong, or time runs out.*BOO.*wins alone",
    "peek": r"forgets the secret claps three times",
}
RULES_WITH_GOOD_GHOSTS = {
    "good ghosts answer only when addressed": r"Good ghosts knock only when their character is asked",
    "good ghosts are truthful": r"always tell the truth",
    "one coin each": r"coin means: that was a lie! Each good ghost may throw one, once",
    "the spirit corrects mistakes": r"spirit may scratch to fix a good ghost’s mistake",
}
RULES_WITH_UNPLAYED_CHARACTERS = {"unplayed characters": r"no player\. The spirit knocks for them, and may lie"}
RULES_WITH_SEVERAL_HUNTERS = {"turns": r"hunters take turns", "agreement": r"hunters must agree"}


def create_script(ghost_count, hunter_count, round_number=1, two_screens=False, uses_card=False):
    players = create_seated_players(ghost_count, hunter_count, PLAYER_NAMES)
    view = Round.start(load_built_in_house(), players, False, Random(0)).view._replace(uses_card=uses_card)
    return HostScript(view, round_number, 6, two_screens)


def get_spoken_lines(slide_list):
    return [get_event_text(slide.narration) for slide in slide_list]


@pytest.mark.parametrize("way", [{}, {"two_screens": True}, {"uses_card": True}])
@pytest.mark.parametrize(("ghost_count", "hunter_count"), GROUP_SIZES)
def test_briefing_speaks_each_applicable_rule_in_one_step(ghost_count, hunter_count, way):
    lines = get_spoken_lines(slides.create_briefing_slides(create_script(ghost_count, hunter_count, **way), 1200))
    step_counts, expected_counts = {}, {}
    for rules, applies in (
        (RULES_FOR_ALL, True),
        (RULES_WITH_GOOD_GHOSTS, ghost_count > 1),
        (RULES_WITH_UNPLAYED_CHARACTERS, ghost_count < 5),
        (RULES_WITH_SEVERAL_HUNTERS, hunter_count > 1),
    ):
        for rule, pattern in rules.items():
            step_counts[rule] = sum(bool(re.search(pattern, line)) for line in lines)
            expected_counts[rule] = int(applies and not (rule == "peek" and way))
    assert step_counts == expected_counts


def test_briefing_plays_each_signal_with_its_rule():
    briefing = slides.create_briefing_slides(create_script(3, 1), 1200)
    captions = {slide.narration.sound_effect: slide.caption for slide in briefing}
    for effect, expected_text in (("NO", "One knock"), ("YES", "Two knocks"), ("COIN", "coin"), ("SCRATCH", "scratch")):
        assert expected_text in captions[SoundEffect[effect]]


@pytest.mark.parametrize(
    ("round_number", "two_screens", "hunter_count"), list(product((1, 2, 3), (False, True), (1, 2)))
)
def test_lines_address_hunters_in_their_grammatical_number(round_number, two_screens, hunter_count):
    script = create_script(3, hunter_count, round_number, two_screens)
    narrations = (
        script.create_hunter_call(),
        script.create_look_away_narration(),
        script.create_ready_narration(),
        script.create_declaration_prompt(),
        script.create_suspense_narration(),
    )
    lines = [*map(get_event_text, narrations), *get_spoken_lines(slides.create_briefing_slides(script, 1200))]
    assert set(re.findall(r"hunters?", " ".join(lines).lower())) == {"hunter" if hunter_count == 1 else "hunters"}


def test_frequent_lines_in_consecutive_rounds_differ():
    for create_narration in (
        HostScript.create_look_away_narration,
        HostScript.create_hunt_start,
        HostScript.create_suspense_narration,
    ):
        assert len({create_narration(create_script(3, 1, round_number)) for round_number in (1, 2, 3)}) == 3


def test_remote_holder_is_first_ghost_who_is_not_young():
    script = create_script(3, 1)
    first, *others = script.view.ghosts
    script = script._replace(view=script.view._replace(ghosts=(first._replace(young=True), *others)))
    assert get_event_text(script.create_ghost_call()) == "Ghosts, pick up your coins. Zoë holds the remote."


def test_tied_champions_are_joined_by_conjunction():
    champions = create_seated_players(1, 1, ("Maria", "Alexandra"))
    assert get_event_text(host_script.create_champion_narration(champions)) == "Maria and Alexandra share the crown!"
