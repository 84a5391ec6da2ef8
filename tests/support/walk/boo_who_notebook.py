"""Screen walk of the notebook, unmasking, solo hunt and lesson of Boo Who?."""

from random import Random

from ghosthouse.games.boo_who.commands import HideSafe, SelectDeclarationCard, SimpleCommand
from ghosthouse.games.boo_who.notebook.commands import AddEntry, AskQuestion, BelieveEntry, RemoveEntry
from ghosthouse.games.boo_who.questions import AnswerFollowUp, Entry, Question
from ghosthouse.games.boo_who.solo import lesson_steps
from ghosthouse.games.boo_who.solo.hunt import SoloHunt
from ghosthouse.games.boo_who.solo.lesson_steps import LessonStep
from ghosthouse.games.boo_who.view import CardKind
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.ui.boo_who.requests import NavigationTarget, StartSoloHunt, UiCommand
from ghosthouse.ui.shared.text import translate
from tests.support.boo_who import create_random_question
from tests.support.widgets import find_button, process_pending_events

NOTEBOOK_ENTRIES = (
    Entry(Question(1, CardKind.ROOM, (0, 1, 2, 3)), True),
    Entry(Question(0, CardKind.ROOM, (1, 2, 5, 7)), False, AnswerFollowUp.COIN),
    Entry(Question(4, CardKind.CHARACTER, (4,)), False),
    Entry(Question(3, CardKind.YEAR, (0, 1)), True, AnswerFollowUp.SCRATCH),
    Entry(Question(4, CardKind.ROOM, (5,)), True),
    Entry(Question(1, text="Grandpa Joe?"), False),
)


def list_declaration_commands(choice):
    """Return the commands that declare `choice`, a (character, room, year) tuple of card indices."""
    return [SimpleCommand.BEGIN_DECLARING, *map(SelectDeclarationCard, CardKind, choice), SimpleCommand.DECLARE]


def send_declaration(send, choice):
    for command in list_declaration_commands(choice):
        send(command)


async def send_commands(navigator, *commands):
    """Send each of `commands` in its own iteration of the event loop, as a player's clicks would be."""
    for command in commands:
        navigator.send_command(command)
        await process_pending_events()


async def _walk_unmasking(prefix, playback, window):
    for _ in range(5):
        playback.step_by(1)
    yield f"{prefix}-masks", window
    for _ in range(2):
        playback.step_by(1)
    yield f"{prefix}-answer", window
    playback.skip_to_end()
    yield f"{prefix}-end", window


async def walk_notebook(navigator, window):
    send = navigator.send_command
    await send_commands(
        navigator,
        NavigationTarget.HOSTED,
        SimpleCommand.DEAL,
        HideSafe(2),
        SimpleCommand.HAND_OVER,
        SimpleCommand.START_HUNT,
        UiCommand.OPEN_NOTEBOOK,
    )
    for command in (*map(AddEntry, NOTEBOOK_ENTRIES), BelieveEntry(0)):
        send(command)
    yield "notebook", window
    notebook_panel = window.page.screen_host.current_screen.notebook
    notebook_panel.question_editor.character_buttons[2].click()
    yield "notebook-blank", window
    notebook_panel.question_editor.open_question(NOTEBOOK_ENTRIES[1].question)
    yield "notebook-question", window
    notebook_panel.question_editor.close_question()
    await process_pending_events()
    find_button(notebook_panel, translate("BooNotebook", "Remove this answer")).click()
    yield "notebook-removed", window
    send(RemoveEntry(2))
    send(SimpleCommand.BEGIN_DECLARING)
    yield "declare-with-notes", window
    send_declaration(send, (0, 0, 0))
    send(SimpleCommand.REVEAL)
    send(UiCommand.SKIP_SLIDESHOW)
    yield "verdict-with-notebook", window
    send(UiCommand.START_UNMASKING)
    async for screen in _walk_unmasking("unmasking", navigator.hosted_mode.playback, window):
        yield screen
    send(SimpleCommand.GATHER)


async def walk_solo_hunt(navigator, window):
    mode, rng = navigator.solo_mode, Random(3)
    navigator.send_command(NavigationTarget.SOLO)
    yield "levels", window
    mode.start_hunt(SoloHunt.start(load_built_in_house(), 2, rng))
    yield "alone", window
    window.page.screen_host.current_screen.notebook.question_editor.character_buttons[0].click()
    yield "alone-question", window
    window.page.screen_host.current_screen.notebook.question_editor.close_question()
    while mode.hunt.remaining_questions:
        navigator.send_command(AskQuestion(create_random_question(mode.view, rng)))
    yield "alone-candle-out", window
    mode.send_command(UiCommand.CHOOSE_LEVEL)
    yield "levels-unfinished", window
    mode.send_command(StartSoloHunt(0))
    yield "alone-give-up", None
    navigator.dialog_runner.cancel_dialog()
    await process_pending_events()
    mode.send_command(UiCommand.CONTINUE)
    await process_pending_events()
    await send_commands(navigator, *list_declaration_commands(mode.hunt.round.get_answer().choice))
    yield "alone-hush", window
    mode.send_command(SimpleCommand.REVEAL)
    mode.send_command(UiCommand.SKIP_SLIDESHOW)
    yield "alone-won", window
    mode.send_command(UiCommand.START_UNMASKING)
    async for screen in _walk_unmasking("alone-unmasking", mode.playback, window):
        yield screen


async def walk_lesson(navigator, window):
    navigator.send_command(NavigationTarget.LESSON)
    mode = navigator.lesson_mode
    for page in ("secret", "hunter"):
        yield f"learn-{page}", window
        mode.send_command(UiCommand.CONTINUE)
    displayed_step = None
    while displayed_step is not LessonStep.DECLARE:
        if (step := lesson_steps.get_lesson_step(mode.hunt.view)) is not displayed_step:
            displayed_step = step
            mode.send_command(SimpleCommand.CANCEL_DECLARING)  # any command ends the delay of the coin animation
            yield f"learn-{step.name.lower()}", window
        if question := lesson_steps.get_suggested_question(mode.hunt.view):
            mode.send_command(AskQuestion(question))
        elif (entry_index := lesson_steps.find_entry_to_believe(mode.hunt.view)) is not None:
            mode.send_command(BelieveEntry(entry_index))
    await send_commands(navigator, *list_declaration_commands((2, 5, 2)), SimpleCommand.REVEAL)
    mode.send_command(UiCommand.SKIP_SLIDESHOW)
    yield "learn-boo", window
    for page in ("good", "evil"):
        mode.send_command(UiCommand.CONTINUE)
        yield f"learn-{page}", window
