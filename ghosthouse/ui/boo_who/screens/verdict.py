"""Verdict screen for all modes."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ....games.boo_who.evening import Evening
from ....games.boo_who.verdict import Answer, RoundResult
from ....games.boo_who.view import CardKind, Mark, Player, PublicView
from ...shared import sprites, theme
from ...shared.animated import AnimatedWidget
from ...shared.fitted_label import FittedLabel
from ...shared.painting import get_subrect
from ...shared.text import announce, translate
from ...shared.widgets import (
    STRETCH,
    Button,
    SpriteWidget,
    create_button,
    create_column,
    create_panel,
    create_row,
)
from .. import host_script, strings
from ..announcer import get_event_text
from ..answer_cards import AnswerCards
from ..cards.faces import CardFace, CardShape
from ..cards.house_text import get_translated_characters, translate_house_text
from ..cards.views import ScoresView
from ..events import GameEvent, PublicEvent, RoomShown, SpiritShown, YearShown
from ..requests import Command, CommandSender, DialogRequest, UiCommand
from ..screen import Screen
from ..slideshow import Slideshow
from .slide_screen import ADVANCE_KEYS
from .top_bar import TopBar

_RESULT_STEP = len(CardKind) + 1  # Index of the step after the three cards.


class RoundOutcome(NamedTuple):
    hunters_won: bool
    view: PublicView
    answer: Answer | None = None  # None with the real card.
    evening: Evening | None = None  # Includes this round's points. None against the computer, like `result`.
    result: RoundResult | None = None
    note: str = ""
    is_solo: bool = False


def create_verdict_events(outcome: RoundOutcome) -> list[PublicEvent]:
    """Return the slideshow events: the introduction and the three cards if the answer is known, then the result."""
    view, result_event = outcome.view, get_result_event(outcome.hunters_won, outcome.view, outcome.is_solo)
    if outcome.answer is None:
        return [result_event]
    spirit_index, room_index, year_index = outcome.answer.choice
    return [
        host_script.create_verdict_opening(outcome.evening.rounds if outcome.evening else 1),
        SpiritShown(get_translated_characters(view.house)[spirit_index].name),
        RoomShown(translate_house_text(view.house.rooms[room_index].name, view.house)),
        YearShown(view.years[year_index]),
        result_event,
    ]


def get_result_event(hunters_won: bool, view: PublicView, is_solo: bool = False) -> GameEvent:
    if not hunters_won:
        return GameEvent.SPIRIT_WON
    if len(view.hunters) > 1:
        return GameEvent.HUNTERS_WON
    return GameEvent.SOLO_HUNTER_WON if is_solo or len(view.ghosts) == 1 else GameEvent.SINGLE_HUNTER_WON


def create_unmask_button(send_command: CommandSender, role: str = "") -> Button:
    return create_button(
        translate("BooVerdict", "Who was who?"), partial(send_command, UiCommand.START_UNMASKING), role, "mask"
    )


def create_round_end_buttons(
    outcome: RoundOutcome, was_unmasking_seen: bool, send_command: CommandSender
) -> list[Button]:
    """Return the buttons below a hosted verdict. The last one is primary.

    That is the unmasking while the notebook has entries that were not played back, then the next round or the finale.
    """
    is_complete = bool(outcome.evening and outcome.evening.is_complete)
    end_text = strings.get_finale_text() if is_complete else strings.get_end_evening_text()
    choices: list[tuple[str, Command]] = [
        (end_text, DialogRequest.END_EVENING),
        (translate("BooHouse", "Next round"), UiCommand.NEXT_ROUND),
    ]
    (other_text, other_command), (next_text, next_command) = reversed(choices) if is_complete else choices
    is_unmasking_next = bool(outcome.answer and outcome.view.notes.entries and not was_unmasking_seen)
    buttons = [
        create_button(other_text, partial(send_command, other_command), "quiet"),
        create_button(
            translate("Common", "Players"), partial(send_command, DialogRequest.CHANGE_PLAYERS), "quiet", "people"
        ),
        create_button(next_text, partial(send_command, next_command), "" if is_unmasking_next else "big", "forward"),
    ]
    if outcome.answer:
        unmask_button = create_unmask_button(send_command, "big" if is_unmasking_next else "")
        buttons.insert(len(buttons) if is_unmasking_next else -1, unmask_button)
    return buttons


class OutcomeAnimation(AnimatedWidget):
    """Shows a closed safe until `reveal_outcome`, then animates a coin and the opening safe, or the spirit."""

    def __init__(self, hunters_won: bool, reduced_motion: bool) -> None:
        super().__init__(reduced_motion, 1000 if hunters_won else 450)
        self._hunters_won = hunters_won
        self.is_revealed = False

    def reveal_outcome(self) -> None:
        if not self.is_revealed:
            self.is_revealed = True
            self.start_animation()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        content_rect = sprites.get_fitted_rect("boo-who/boo", QRectF(self.rect()))
        safe_rect = get_subrect(content_rect, 0.15, 0.08, 0.7, 0.88)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if not self.is_revealed:
                sprites.draw_sprite(painter, "boo-who/safe", safe_rect)
            elif self._hunters_won:
                draw_glow(painter, content_rect, self.progress)
                is_safe_open = self.progress > 0.73  # The coin's second bounce.
                sprites.draw_sprite(painter, "boo-who/safe-open" if is_safe_open else "boo-who/safe", safe_rect)
                drop_progress = QEasingCurve(QEasingCurve.Type.OutBounce).valueForProgress(self.progress)
                coin_rect = sprites.get_fitted_rect(
                    "boo-who/dime-back", get_subrect(content_rect, 0.02, -0.3 + drop_progress * 0.96, 0.24, 0.32)
                )
                self._draw_scaled_sprite(
                    painter, "boo-who/dime-back", coin_rect, math.cos(self.progress * 4 * math.pi), 1
                )
            else:
                scale = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(self.progress) * 0.92
                self._draw_scaled_sprite(painter, "boo-who/boo", content_rect, scale, scale)

    def _draw_scaled_sprite(self, painter: QPainter, name: str, rect: QRectF, scale_x: float, scale_y: float) -> None:
        pixmap = sprites.render_pixmap(name, (rect.size() * self.devicePixelRatioF()).toSize())
        target_rect = get_subrect(rect, (1 - abs(scale_x)) / 2, (1 - scale_y) / 2, abs(scale_x), scale_y)
        painter.drawPixmap(target_rect, pixmap, QRectF(pixmap.rect()))


def draw_glow(painter: QPainter, content_rect: QRectF, intensity: float) -> None:
    gradient = QRadialGradient(content_rect.center(), content_rect.height() / 2)
    gradient.setColorAt(0.3, theme.with_opacity(theme.GOLD, 0.55 * intensity))
    gradient.setColorAt(1, theme.with_opacity(theme.GOLD, 0))
    painter.fillRect(content_rect, gradient)


class VerdictScreen(Screen):
    """Follows the slideshow to reveal the three cards, then the outcome, then the scores. A click advances it.

    The last of `buttons` gets the focus when they become visible.
    """

    def __init__(
        self,
        outcome: RoundOutcome,
        slideshow: Slideshow,
        send_command: CommandSender,
        top_bar: TopBar | None,
        buttons: Sequence[Button],
        reduced_motion: bool,
    ) -> None:
        super().__init__(translate("BooVerdict", "The truth"))
        self._outcome, self._slideshow, self._send_command, self._buttons = outcome, slideshow, send_command, buttons
        view, answer = outcome.view, outcome.answer
        self._events = create_verdict_events(outcome)
        self.outcome_animation = OutcomeAnimation(outcome.hunters_won, reduced_motion)
        self._heading_label, self._result_label = FittedLabel(scale=3.4, lines=1, heading=True), FittedLabel()
        self._narration_label = FittedLabel(scale=2.8)  # Shares its grid cell with the scores.
        self._announced_text = ""
        self.answer_cards: AnswerCards | None = None
        if answer:
            declared_choice, face_up_count = () if view.timed_out else view.notes.choice, self._get_step_index()
            self.answer_cards = AnswerCards(
                view, answer, False, declared_choice, not outcome.is_solo, reduced_motion, face_up_count
            )
        left_column = create_column(self.outcome_animation, self._heading_label, self._result_label, gap=2)
        left_column.setStretch(0, 1)
        self._scores_widget = _create_size_retaining_widget(_create_scores_layout(outcome))
        self._footer = _create_size_retaining_widget(create_row(STRETCH, *buttons, gap=6))
        # On the leading side, so that hurrying by clicks cannot hit the primary button when it appears.
        self._next_button = create_button(
            translate("Common", "Next"), partial(send_command, UiCommand.NEXT_SLIDE), "", "forward"
        )
        footer_grid = QGridLayout()
        footer_grid.addWidget(self._footer, 0, 0)
        footer_grid.addWidget(self._next_button, 0, 0, Qt.AlignmentFlag.AlignLeading)
        self._has_controls = top_bar is not None
        overlay_grid = QGridLayout()
        for widget in (self._narration_label, self._scores_widget):
            overlay_grid.addWidget(widget, 0, 0)
        right_column = create_column(
            create_panel(create_column(self.answer_cards or _create_reported_result_layout(outcome), margin=8)),
            overlay_grid,
            gap=6,
        )
        right_column.setStretch(0, 3)
        if outcome.evening:
            right_column.setStretch(1, 3 if len(outcome.evening.players) > 9 else 2)
        body = (create_column if theme.is_portrait() else create_row)(left_column, right_column, gap=20)
        body.setStretch(0, 40)
        body.setStretch(1, 60)
        layout = create_column(body, footer_grid, margin=12)
        layout.setStretch(0, 1)
        if top_bar:
            layout.insertWidget(0, top_bar.add_repeat_speech_button())
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        slideshow.changed.connect(self._sync_with_slideshow)
        self._sync_with_slideshow()

    def _get_step_index(self) -> int:
        return _RESULT_STEP + 1 if self._slideshow.step_index is None else self._slideshow.step_index

    def _sync_with_slideshow(self) -> None:
        outcome, step_index = self._outcome, self._get_step_index()
        if self.answer_cards:
            self.answer_cards.set_face_up_count(step_index)
        if step_index < _RESULT_STEP and outcome.answer:
            text = get_event_text(self._events[step_index])
            self._narration_label.set_text(text)
        else:
            text = get_event_text(self._events[-1])
            self.set_name(
                translate("BooVerdict", "The safe opens!") if outcome.hunters_won else translate("BooVerdict", "BOO!")
            )
            self._heading_label.set_text(self.accessibleName())
            self._result_label.set_text(text)
            self._narration_label.set_text("")
            self.outcome_animation.reveal_outcome()
        if text != self._announced_text:
            self._announced_text = text
            announce(self, text)
        for widget in (self._scores_widget, self._footer):
            widget.setVisible(step_index > _RESULT_STEP)
        if step_index > _RESULT_STEP and self._buttons:
            self.initial_focus_widget = self._buttons[-1]
            self.initial_focus_widget.setFocus()
        elif self._has_controls:
            self.initial_focus_widget = self._next_button
        self._next_button.setVisible(self._has_controls and step_index <= _RESULT_STEP)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._send_command(UiCommand.NEXT_SLIDE)
        if self.initial_focus_widget:
            self.initial_focus_widget.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ADVANCE_KEYS:
            self._send_command(UiCommand.NEXT_SLIDE)
        elif event.key() == Qt.Key.Key_End:
            self._send_command(UiCommand.SKIP_SLIDESHOW)
        else:
            event.ignore()


def _create_size_retaining_widget(layout: QLayout) -> QWidget:
    """Wrap `layout` in a widget that retains its size while hidden."""
    widget = QWidget()
    widget.setLayout(layout)
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
    return widget


def _create_scores_layout(outcome: RoundOutcome) -> QLayout:
    layout = create_column(gap=4)
    if outcome.note:
        layout.addWidget(FittedLabel(outcome.note, scale=1.3))
    if (evening := outcome.evening) and (result := outcome.result):
        players = outcome.view.hunters + outcome.view.ghosts
        earned_points = {player.number: points for player in players if (points := result.get_points(player))}
        layout.addWidget(create_scores_view(evening, earned_points), 1)
        if not evening.is_complete:
            names = strings.format_player_names(evening.hunters)
            layout.addWidget(FittedLabel(translate("BooVerdict", "Next to hunt: {names}").format(names=names), 1.3, 1))
    return layout


def create_scores_view(evening: Evening, earned_points: Mapping[int, int]) -> ScoresView:
    """Create a view of all players' points in descending order.

    `earned_points` maps the number of each player who gets a star to the points to show as just earned, if any.
    """

    def create_score_face(player: Player) -> CardFace:
        name = strings.format_player_name(player)
        if points := earned_points.get(player.number):
            #: A player, and the points just earned.
            name = translate("BooVerdict", "{name} +{points}").format(name=name, points=points)
        return CardFace(
            CardShape.SCORE,
            name,
            translate("BooGather", "%n point(s)", None, player.points),
            strings.get_player_avatar(player),
            score_text=str(player.points),
            mark=Mark.STARRED if player.number in earned_points else Mark.NONE,
        )

    name = translate("BooVerdict", "Points after %n round(s)", None, evening.rounds)
    ranked_players = sorted(evening.players, key=lambda player: -player.points)
    return ScoresView(name, list(map(create_score_face, ranked_players)), pickable=False)


def _create_reported_result_layout(outcome: RoundOutcome) -> QLayout:
    """Return a layout with the spirit's player and the teams' score, for a round played with the real card."""
    layout = create_column(gap=2)
    for ghost in outcome.view.ghosts:
        if outcome.result and ghost.number == outcome.result.spirit:
            layout.addLayout(
                create_row(SpriteWidget(strings.get_player_avatar(ghost)), SpriteWidget("boo-who/evil")), 1
            )
            layout.addWidget(FittedLabel(strings.format_spirit_player(ghost), lines=1))
    if outcome.evening:
        layout.addWidget(FittedLabel(strings.format_team_score(outcome.evening), scale=1.3, lines=1))
    return layout
