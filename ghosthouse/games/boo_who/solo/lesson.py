"""The guided hunt: a fixed deal and four scripted answers, followed by first-level computer ghosts."""

from dataclasses import replace
from random import Random

from ..commands import MarkCard, RoundCommand, SimpleCommand
from ..deal import Deal
from ..house import CHARACTER_COUNT, House
from ..notebook.commands import AskQuestion
from ..round import Round
from ..view import CardKind, Mark
from .hunt import SoloHunt, create_players
from .lesson_steps import ELMER, SCRIPT, get_scripted_question

_NURSERY = 1
_YEARS = (1957, 1967, 1974, 1988, 1993)


def start_lesson(house: House) -> SoloHunt:
    """Return the lesson's initial hunt. Three years are already crossed off, to shorten it."""
    initial_round = Round.start(house._replace(years=_YEARS), create_players(CHARACTER_COUNT), True, Random(0))
    deal = Deal(_YEARS, _YEARS[ELMER], tuple(range(CHARACTER_COUNT)), room=_NURSERY)
    current_round = replace(initial_round, deal=deal).finish_dealing().start_hunt()
    for year in (0, 3, 4):
        current_round = current_round.apply_command(MarkCard(CardKind.YEAR, year, Mark.CROSSED))
    return SoloHunt(0, current_round, twist=(1, 4, 4))


def apply_command(hunt: SoloHunt, command: SimpleCommand | RoundCommand, rng: Random) -> SoloHunt:
    """Return `hunt` after `command`. While the script runs, other questions and declaring are ignored."""
    expected_question = get_scripted_question(hunt.view)
    if expected_question and isinstance(command, AskQuestion):
        is_expected = replace(command.question, text=expected_question.text) == expected_question
        return hunt.with_entry(SCRIPT[len(hunt.view.notes.entries)]) if is_expected else hunt
    return hunt if expected_question and command is SimpleCommand.BEGIN_DECLARING else hunt.apply_command(command, rng)
