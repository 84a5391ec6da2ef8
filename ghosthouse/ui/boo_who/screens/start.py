"""Start screen, where a mode is selected."""

from functools import partial

from PySide6.QtCore import Qt

from ....games.boo_who.house import House
from ...shared import theme
from ...shared.text import escape_mnemonics, escape_tooltip, translate
from ...shared.widgets import STRETCH, Button, create_button, create_column, create_label, create_row
from .. import strings
from ..cards.house_text import translate_house_text
from ..requests import CommandSender, DialogRequest, NavigationTarget
from ..screen import ChoicePanel, Screen, create_banner, create_overflow_scroll_area
from .top_bar import TopBar


def _create_mode_panel(select_button: Button, sprite_name: str, text: str) -> ChoicePanel:
    select_button.setAccessibleDescription(text)
    return ChoicePanel(sprite_name, create_label(text, "lead", centered=True), select_button=select_button)


def _create_house_button(house: House, send_command: CommandSender) -> Button:
    house_button, name = (
        create_button("", partial(send_command, DialogRequest.HOUSES), "quiet", "edit"),
        translate_house_text(house.name, house),
    )
    house_button.setText(
        escape_mnemonics(
            house_button.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, theme.get_font_pixels(16))
        )
    )
    house_button.setAccessibleName(strings.get_houses_text())
    house_button.setAccessibleDescription(name)
    house_button.setToolTip(escape_tooltip(strings.get_houses_text()))
    return house_button


def create_start_screen(
    has_unfinished_round: bool, house: House, send_command: CommandSender, top_bar: TopBar
) -> Screen:
    screen = Screen(strings.get_ways_to_play_text())
    if has_unfinished_round:
        name, description = translate("Common", "Continue"), translate("BooStart", "Your round is waiting.")
    else:
        name, description = strings.get_play_together_text(), translate("BooStart", "We explain it as you go.")
    screen.initial_focus_widget = hosted_button = create_button(
        name, partial(send_command, NavigationTarget.HOSTED), "big", "play"
    )
    solo_button = create_button(translate("BooStart", "Hunt alone"), partial(send_command, NavigationTarget.SOLO))
    #: The app is only a clock. Keep it short.
    timer_button = create_button(translate("BooStart", "Timer only"), partial(send_command, NavigationTarget.TIMER))
    secondary_modes = create_column(
        _create_mode_panel(solo_button, "boo-who/hunter", translate("BooStart", "The computer plays the ghosts.")),
        _create_mode_panel(timer_button, "boo-who/award-quick", translate("BooStart", "Just the clock.")),
        gap=12,
    )
    card_button = create_button(strings.get_real_card_text(), partial(send_command, NavigationTarget.CARD))
    modes_row = create_row(
        _create_mode_panel(hosted_button, "boo-who/seating", description),
        _create_mode_panel(card_button, "boo-who/signal-coin", translate("BooStart", "Your card and dimes. We host.")),
        secondary_modes,
        gap=12,
    )
    for index, stretch in enumerate((46, 27, 27)):
        modes_row.setStretch(index, stretch)
    footer = create_row(
        STRETCH,
        create_button(strings.get_lesson_text(), partial(send_command, NavigationTarget.LESSON), "quiet", "hint"),
        _create_house_button(house, send_command),
        STRETCH,
    )
    body = create_column(modes_row, footer, gap=8, margin=6)
    body.setStretch(0, 1)
    title = create_banner(strings.get_game_name())
    title.setWordWrap(False)
    screen.setLayout(
        create_column(top_bar.add_widgets(center_widget=title), create_overflow_scroll_area(body), gap=0, margin=8)
    )
    return screen
