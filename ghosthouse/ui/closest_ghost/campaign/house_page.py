"""Page with the house and the button for the next step."""

from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ...profiles.solo_person import SoloPersonButton
from ...shared import sprites, theme
from ...shared.app_context import AppContext, Page
from ...shared.fitted_label import FittedLabel
from ...shared.text import announce, escape_mnemonics, translate
from ...shared.toolbar import MuteButton, create_full_screen_button, create_home_button
from ...shared.widgets import (
    STRETCH,
    SpriteWidget,
    create_button,
    create_column,
    create_label,
    create_panel,
    create_row,
)
from ..commands import CommandSender, HouseRequest, get_campaign_name
from .caption import get_caption
from .house_view import HouseView
from .state import HouseState


class HousePage(Page):
    def __init__(self, context: AppContext, state: HouseState, send_command: CommandSender) -> None:
        super().__init__()
        self._backdrop = QPixmap()
        self._caption = get_caption(state)
        self.house_view = HouseView(state, send_command, context.settings.reduced_motion)
        self.star_count_label = create_label(role="strong", wrap=False)
        self._caption_picture = SpriteWidget(self._caption.sprite)
        self._caption_picture.setFixedSize(theme.to_pixels(64), theme.to_pixels(64))
        alignment = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        self.heading = FittedLabel(scale=1.5, lines=1, heading=True, align=alignment)
        self.sentence = FittedLabel(scale=1.25, lines=1 + theme.is_portrait(), align=alignment, bold=False)
        self.next_button = create_button("", lambda: send_command(self._caption.command), "big", "play")
        caption_row = create_row(self._caption_picture, create_column(self.heading, self.sentence, gap=0), gap=12)
        create_footer_layout = create_column if theme.is_portrait() else create_row
        footer = create_panel(create_footer_layout(caption_row, self.next_button, margin=8))
        settings_button = create_button(
            translate("Settings", "Settings"), self.settings_requested.emit, "icon", "settings"
        )
        tool_row = create_row(MuteButton(context), create_full_screen_button(context), settings_button, gap=0, margin=2)
        top_row = create_row(self._create_person_panel(context, send_command), STRETCH, create_panel(tool_row))
        self.setLayout(create_column(top_row, self.house_view, footer, gap=4, margin=10))
        self.setWindowTitle(get_campaign_name())
        self.show_state(state)

    def show_state(self, state: HouseState) -> None:
        previous_caption, self._caption = self._caption, get_caption(state)
        self.house_view.show_state(state)
        stars_text = QLocale().toString(float(state.campaign.stars))
        self.star_count_label.setText(stars_text)
        self.star_count_label.setAccessibleName(translate("Campaign", "Stars: {stars}").format(stars=stars_text))
        self._caption_picture.set_sprite(self._caption.sprite)
        self.heading.set_text(self._caption.heading)
        self.sentence.set_text(self._caption.sentence)
        self.next_button.setText(escape_mnemonics(self._caption.button_text))
        self.next_button.setAccessibleDescription(self._caption.sentence)
        if self._caption != previous_caption:
            announce(self, self._caption.sentence)

    def take_focus(self) -> None:
        self.next_button.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop.size() != self.size() * ratio:
            self._backdrop = sprites.render_backdrop(
                f"campaign/backdrop-{theme.get_colors().name}", self.size() * ratio
            )
            self._backdrop.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def _create_person_panel(self, context: AppContext, send_command: CommandSender) -> QWidget:
        show_costumes = partial(send_command, HouseRequest.SHOW_COSTUMES)
        return create_panel(
            create_row(
                create_home_button(context),
                SoloPersonButton(context),
                SpriteWidget("board/star", 28),
                self.star_count_label,
                create_button(translate("Campaign", "Costumes"), show_costumes, "quiet", "mask"),
                gap=4,
                margin=2,
            )
        )
