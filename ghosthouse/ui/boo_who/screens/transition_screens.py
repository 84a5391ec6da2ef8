"""Screens between steps, each with one picture, short text and one action. `top_bar` is None on the TV."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from ....games.boo_who.commands import SimpleCommand
from ....games.boo_who.view import PublicView
from ...shared.fitted_label import FittedLabel
from ...shared.text import translate
from ...shared.widgets import (
    STRETCH,
    Button,
    SpriteWidget,
    create_action,
    create_button,
    create_column,
    create_label,
    create_row,
)
from .. import rules
from ..announcer import get_event_sentences
from ..answer_cards import ChoiceCards
from ..clock.clock_widgets import DigitDisplay, create_candle_row
from ..clock.countdown import ClockCommand, CountdownProtocol
from ..events import GameEvent
from ..host_script import HostScript
from ..requests import CommandSender, DialogRequest, UiCommand
from ..screen import InlineIcon, Screen
from .hunt import SignalLegend
from .reveal_button import RevealButton
from .top_bar import TopBar


def _create_transition_screen(
    top_bar: TopBar | None, picture: QWidget, sentences: list[str], *footer_items: QWidget | QLayout
) -> Screen:
    """Create a screen with `picture`, `sentences` and `footer_items`. The first sentence is its heading and name."""
    title, *lines = sentences
    screen = Screen(title)
    screen.setAccessibleDescription(" ".join(lines))
    heading_label = FittedLabel(title, scale=3.4, lines=1, heading=True)
    text_column = create_column(heading_label, *(FittedLabel(line, lines=1) for line in lines), gap=4)
    text_column.setContentsMargins(24, 0, 24, 8)
    layout = create_column(picture, text_column, *footer_items, gap=6, margin=8)
    layout.setStretch(0, 1)
    if top_bar:
        layout.insertWidget(0, top_bar.add_repeat_speech_button())
    screen.setLayout(layout)
    return screen


def _create_centered_row(*widgets: QWidget) -> QLayout:
    return create_row(STRETCH, *widgets, STRETCH)


def create_swap_button(send_command: CommandSender) -> Button:
    return create_button(
        translate("BooScreens", "Swap screens"), partial(send_command, UiCommand.SWAP_SCREENS), "", "rotate"
    )


def create_look_away_screen(script: HostScript, send_command: CommandSender, top_bar: TopBar) -> Screen:
    #: A button for the ghosts, to confirm that no hunter can see the screen.
    confirm_button = RevealButton(
        translate("BooRound", "Nobody is peeking"), partial(send_command, DialogRequest.SHOW_DEAL)
    )
    sentences = [*script.create_look_away_narration().sentences]
    screen = _create_transition_screen(top_bar, SpriteWidget("boo-who/look-away"), sentences, confirm_button)
    screen.initial_focus_widget = confirm_button
    return screen


def create_tv_lobby_screen(script: HostScript | None, send_command: CommandSender, can_swap: bool) -> Screen:
    """Create the screen that the TV shows during the player setup (`script` is None) and the deal."""
    if script is None:
        sprite_name = "boo-who/seating-two-screens"
        sentences = [translate("BooScreens", "The hunters’ screen"), rules.get_seating_rule().text]
    else:
        sprite_name, sentences = "boo-who/look-away", [*script.create_look_away_narration().sentences]
    swap_rows = [_create_centered_row(create_swap_button(send_command))] if can_swap else []
    return _create_transition_screen(
        None, SpriteWidget(sprite_name), sentences, SignalLegend(row_count=1, icon_line_count=2.6), *swap_rows
    )


def _create_clock_picture(countdown: CountdownProtocol) -> QWidget:
    picture = QWidget()
    layout = create_row(STRETCH, create_candle_row(countdown, DigitDisplay(countdown)), STRETCH, margin=8)
    layout.setStretch(1, 6)
    picture.setLayout(layout)
    return picture


def create_ready_screen(
    script: HostScript, countdown: CountdownProtocol, send_command: CommandSender, top_bar: TopBar | None
) -> Screen:
    start_button = create_button(
        translate("BooRound", "Start the clock"), partial(send_command, SimpleCommand.START_HUNT), "big", "play"
    )
    footer_items = [_create_centered_row(start_button)]
    if top_bar:
        if script.two_screens:
            sprite_name = "boo-who/look-away"
            instruction = translate("BooScreens", "Turn this laptop away from the hunters.")
        else:  # The claps signal the hunters even if the audio is muted.
            sprite_name, instruction = "boo-who/signal-clap", translate("BooRound", "Ghosts, clap three times.")
        footer_items.insert(
            0, _create_centered_row(InlineIcon(sprite_name, 2.4), create_label(instruction, "loud", wrap=False))
        )
    if top_bar and not script.view.uses_card:
        show_roles = partial(send_command, SimpleCommand.SHOW_ROLES_AGAIN)
        footer_items.append(
            create_row(
                STRETCH, create_button(translate("BooRound", "Show the roles again"), show_roles, "quiet", "eye")
            )
        )
    sentences = [*script.create_ready_narration().sentences]
    screen = _create_transition_screen(top_bar, _create_clock_picture(countdown), sentences, *footer_items)
    screen.initial_focus_widget = start_button
    return screen


def create_spoken_declaration_screen(
    script: HostScript, countdown: CountdownProtocol, send_command: CommandSender, top_bar: TopBar | None
) -> Screen:
    """Create the declaration screen for the real card, where the hunter only says the answer."""
    cancel = partial(send_command, SimpleCommand.CANCEL_DECLARING)
    confirm_button = create_button(
        translate("BooDeclare", "That is it!"), partial(send_command, SimpleCommand.DECLARE), "big", "check"
    )
    back_button = create_button(translate("BooDeclare", "Back to the hunt"), cancel, "", "back")
    screen = _create_transition_screen(
        top_bar,
        _create_clock_picture(countdown),
        [*script.create_declaration_prompt().sentences, translate("BooClock", "The clock has stopped")],
        _create_centered_row(back_button, confirm_button),
    )
    screen.initial_focus_widget = confirm_button
    screen.escape_callback = cancel
    return screen


def create_suspense_screen(
    script: HostScript, countdown: CountdownProtocol, send_command: CommandSender, top_bar: TopBar | None
) -> Screen:
    """Create the screen before the verdict. It describes both outcomes to the spirit, so it reveals neither."""
    view, sentences = script.view, [*script.create_suspense_narration().sentences]
    next_widget: QWidget
    if not view.uses_card:
        next_widget = RevealButton(translate("BooRound", "Show the truth"), partial(send_command, SimpleCommand.REVEAL))
    else:
        text = (
            translate("BooTimer", "Who was the evil spirit?") if view.timed_out else translate("BooTimer", "Who won?")
        )
        next_widget = create_button(text, partial(send_command, DialogRequest.SELECT_WINNER), "big", "flag")
    footer = _create_centered_row(next_widget) if view.uses_card else next_widget
    if not view.timed_out:
        picture = SpriteWidget("boo-who/seating") if view.uses_card else ChoiceCards(view, view.notes.choice)
        screen = _create_transition_screen(top_bar, picture, sentences, footer)
    else:
        add_minute = partial(countdown.send_command, ClockCommand.ADD_MINUTE)
        clock_buttons = [create_button(translate("BooClock", "One minute more"), add_minute, "", "plus")]
        if countdown.state.ringing:
            silence_alarm = partial(countdown.send_command, ClockCommand.SILENCE)
            clock_buttons.append(
                silence_button := create_button(translate("BooClock", "Stop the alarm"), silence_alarm, "", "mute")
            )
            silence_button.clicked.connect(lambda: silence_button.setEnabled(False))
        screen = _create_transition_screen(
            top_bar, _create_clock_picture(countdown), sentences, _create_centered_row(*clock_buttons), footer
        )
        create_action(screen, "", add_minute, "+", "=")
    screen.initial_focus_widget = next_widget
    return screen


def create_solo_suspense_screen(view: PublicView, top_bar: TopBar) -> Screen:
    """Create the screen before the verdict of a hunt against the computer. It has no button; the mode advances it."""
    return _create_transition_screen(
        top_bar, ChoiceCards(view, view.notes.choice), [*get_event_sentences(GameEvent.SUSPENSE_SOLO)]
    )
