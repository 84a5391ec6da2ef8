"""The last screen of an evening: its champions, and everybody's points and award."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from ....games.boo_who.awards import assign_awards
from ....games.boo_who.evening import Evening
from ....games.boo_who.view import Player
from ...shared import sprites, theme
from ...shared.animated import AnimatedWidget
from ...shared.fitted_label import FittedLabel
from ...shared.painting import get_subrect
from ...shared.widgets import STRETCH, create_button, create_column, create_panel, create_row
from .. import host_script, strings
from ..announcer import get_event_text
from ..requests import CommandSender, DialogRequest
from ..screen import InlineIcon, Screen
from ..slides import AWARD_SPRITES
from .top_bar import TopBar
from .verdict import create_scores_view, draw_glow

_AWARD_COLUMN_COUNT = 2


class _ChampionsView(AnimatedWidget):
    """Draws the champions' avatars with an animated crown on each."""

    def __init__(self, champions: Sequence[Player], reduced_motion: bool) -> None:
        super().__init__(reduced_motion, 900)
        self._avatars = [strings.get_player_avatar(champion) for champion in champions]
        self.start_animation()

    def paintEvent(self, event: QPaintEvent) -> None:
        side_length = min(self.height(), self.width() / len(self._avatars))
        left = (self.width() - side_length * len(self._avatars)) / 2
        drop_progress = QEasingCurve(QEasingCurve.Type.OutBounce).valueForProgress(self.progress)
        with QPainter(self) as painter:
            for index, avatar in enumerate(self._avatars):
                content_rect = QRectF(
                    left + index * side_length, (self.height() - side_length) / 2, side_length, side_length
                )
                draw_glow(painter, content_rect, self.progress)
                sprites.draw_sprite(painter, avatar, get_subrect(content_rect, 0.15, 0.27, 0.7, 0.7))
                sprites.draw_sprite(
                    painter,
                    "boo-who/emblem-crown",
                    get_subrect(content_rect, 0.28, -0.4 + drop_progress * 0.42, 0.44, 0.44),
                )


def _create_awards_layout(players: tuple[Player, ...]) -> QLayout:
    grid = QGridLayout()
    for index, (award, recipients) in enumerate(assign_awards(players).items()):
        title_label = FittedLabel(host_script.get_award_title(award), scale=1.2, lines=1, heading=True)
        names_label = FittedLabel(strings.format_player_names(recipients), scale=1.3, lines=1.4)
        text_column = create_column(STRETCH, title_label, names_label, STRETCH, gap=0)
        award_panel = create_panel(create_row(InlineIcon(AWARD_SPRITES[award], 2.4), text_column, gap=4, margin=4))
        grid.addWidget(award_panel, *divmod(index, _AWARD_COLUMN_COUNT))
    return grid


def create_champion_screen(
    evening: Evening, send_command: CommandSender, top_bar: TopBar | None, reduced_motion: bool
) -> Screen:
    champions = evening.champions
    screen = Screen(get_event_text(host_script.create_champion_narration(champions)))
    heading_label = FittedLabel(screen.accessibleName(), scale=2.6, heading=True)
    champions_column = create_column(_ChampionsView(champions, reduced_motion), heading_label)
    results_column = create_column(
        _create_awards_layout(evening.players),
        create_scores_view(evening, dict.fromkeys((champion.number for champion in champions), 0)),
    )
    results_column.setStretch(0, 1)
    results_column.setStretch(1, 1)
    body = (create_column if theme.is_portrait() else create_row)(champions_column, results_column, gap=16)
    body.setStretch(0, 42)
    body.setStretch(1, 58)
    layout = create_column(body, margin=12)
    layout.setStretch(0, 1)
    if top_bar:
        layout.insertWidget(0, top_bar.add_repeat_speech_button())
        new_evening_button = create_button(
            strings.get_new_evening_text(), partial(send_command, DialogRequest.NEW_EVENING), "big", "forward"
        )
        layout.addLayout(create_row(STRETCH, new_evening_button, STRETCH))
        screen.initial_focus_widget = new_evening_button
    screen.setLayout(layout)
    return screen
