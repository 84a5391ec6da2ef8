"""The confirmations of a hosted evening. They change no state."""

from enum import IntEnum

from PySide6.QtWidgets import QWidget

from ....games.boo_who.evening import Evening
from ...shared import dialogs
from ...shared.text import translate
from .. import strings


class AttendanceResult(IntEnum):
    CANCELLED = 0
    ALL_PRESENT = 1
    UNNAMED_ABSENT = 2


async def ask_attendance(window: QWidget, evening: Evening) -> AttendanceResult:
    """Ask whether the unnamed players of `evening` are present."""
    names = strings.format_player_names(evening.unused_seats)
    dialog = dialogs.MessageDialog(
        window,
        translate("BooGather", "Is everybody here?"),
        #: {names} is a list such as "Player 3 and Player 4".
        translate("BooGather", "No name yet: {names}").format(names=names),
        #: A button: there are so many of us.
        translate("BooGather", "We are %n", None, evening.headcount),
        translate("Dialogs", "Cancel"),
        "boo-who/seating",
    )
    named_count = evening.headcount - len(evening.unused_seats)
    dialog.add_button(translate("BooGather", "We are %n", None, named_count), AttendanceResult.UNNAMED_ABSENT)
    return AttendanceResult(await dialogs.run_dialog(dialog))


async def confirm_abandon_round(window: QWidget, accept_text: str) -> bool:
    title = translate("BooRound", "Give up this round?")
    return await _confirm(window, title, translate("BooRound", "Nobody gets a point."), accept_text)


async def confirm_end_evening(window: QWidget) -> bool:
    title, accept_text = translate("BooRound", "End the evening?"), translate("BooRound", "Crown the champion")
    return await _confirm(window, title, translate("BooTimer", "All points go back to zero."), accept_text)


async def confirm_new_evening(window: QWidget) -> bool:
    text = translate("BooRound", "All points and any unfinished round are lost. The names stay.")
    return await _confirm(window, translate("BooRound", "New evening?"), text, strings.get_new_evening_text())


async def confirm_evening_replacement(window: QWidget) -> bool:
    return await _confirm(
        window,
        #: An earlier version kept this evening's points in its timer.
        translate("BooRound", "Continue the evening saved in “Timer only”?"),
        translate("BooRound", "It replaces this evening and its points."),
        translate("Common", "Continue"),
    )


async def _confirm(window: QWidget, title: str, text: str, accept_text: str) -> bool:
    return await dialogs.confirm(window, title, text, accept_text, picture="boo-who/dime-back")
