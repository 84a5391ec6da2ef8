"""Screens of the solo mode: the level selection, and the hunt with a candle instead of a countdown."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, QSize
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ....games.boo_who.house import House
from ....games.boo_who.questions import AnswerFollowUp, Entry
from ....games.boo_who.solo.levels import LEVELS
from ....games.boo_who.view import Mark, PublicView
from ....games.family import HUNT_LEVEL_SPRITES, HuntRecord, Progress
from ...shared import sprites, theme
from ...shared.animated import AnimatedWidget
from ...shared.fitted_label import FittedLabel
from ...shared.painting import draw_rounded_rect, get_subrect, mirror_painter
from ...shared.text import announce, escape_tooltip, translate
from ...shared.text_layout import draw_fitted_text, fit_text
from ...shared.widgets import STRETCH, Button, create_button, create_column, create_row
from .. import strings
from ..cards.house_text import translate_house_text
from ..cards.painting import apply_min_font_size
from ..clock.candle import draw_candle
from ..notebook.sentences import describe_answer, format_question, format_short_question
from ..requests import CommandSender, NavigationTarget, StartSoloHunt, UiCommand
from ..screen import ChoicePanel, Screen, create_equal_width_row, set_role
from ..strings import GhostSignal, get_answer_signals
from .hunt import HuntScreen
from .top_bar import TopBar

_MAX_STARS = 3
_LOW_QUESTION_COUNT = 3  # At or below this, the remaining count is drawn in the danger color.


def get_level_name(level: int) -> str:
    return (
        #: The three levels of Hunt alone, from easy to hard.
        translate("BooAlone", "A quiet night"),
        translate("BooAlone", "A restless night"),
        #: Midnight, when ghosts are about. The name of the hardest level.
        translate("BooAlone", "The witching hour"),
    )[level]


def get_level_advice(level: int) -> str:
    """Return the advice shown beside the candle until the first answer."""
    return (
        translate("BooAlone", "Find a good ghost: ask one if another is evil."),
        translate("BooAlone", "A good ghost’s NO is true. Check each YES!"),
        translate("BooAlone", "Two characters tell the same lies."),
    )[level]


def _get_level_summary(level: int) -> str:
    return (
        translate("BooAlone", "Only the spirit lies."),
        #: "It" is the evil spirit, here and in the next.
        translate("BooAlone", "It can make NO sound like YES."),
        #: "It" is the spirit, who knocks for both.
        translate("BooAlone", "It lies for two characters."),
    )[level]


def describe_level(level: int, house: House) -> str:
    """Return the question limit and the ghosts' behavior at `level` in `house`, one item per line."""
    level_config = LEVELS[level]
    lines = [
        translate("BooAlone", "%n question(s)", None, level_config.get_question_limit(len(house.rooms))),
        translate("BooAlone", "The spirit keeps to one false story."),
    ]
    if level_config.max_cut_ins:
        #: "It" is the spirit, whose second knock turns a good ghost's NO into YES.
        lines.append(translate("BooAlone", "It can add a knock %n time(s).", None, level_config.max_cut_ins))
    if level_config.max_tricks:
        #: "It" is the spirit.
        lines.append(translate("BooAlone", "It can scratch %n time(s) as a trick.", None, level_config.max_tricks))
    if level_config.slips_one_in:
        mistake_template = translate("BooAlone", "Once in {count} answers a good ghost knocks wrongly, and scratches.")
        lines.append(mistake_template.format(count=level_config.slips_one_in))
    return "\n".join(lines)


def format_record_lines(record: HuntRecord) -> list[str]:
    if not record.hunts:
        return [translate("BooAlone", "Not played yet")]
    lines = [translate("BooAlone", "Won: {wins} of {hunts}").format(wins=record.wins, hunts=record.hunts)]
    if record.min_questions is not None:
        #: The fewest questions with which this level was won.
        lines.append(translate("BooAlone", "Best: %n question(s)", None, record.min_questions))
    return lines


class LevelSelectionState(NamedTuple):
    """Data that `LevelScreen` displays for the selected person."""

    house: House  # House of the next hunt.
    progress: Progress
    last_level: int
    unfinished_hunt_house: House | None  # None if the person has no unfinished hunt.


class LevelScreen(Screen):
    """Level selection. The primary button is Continue for an unfinished hunt, the lesson for a new player, or else the
    last played level.

    `show_state` updates the existing widgets, because recreating them would close the dialog of `person_button`.
    """

    def __init__(
        self, state: LevelSelectionState, person_button: QWidget, send_command: CommandSender, top_bar: TopBar
    ) -> None:
        #: A way to play: one hunter against the computer. Keep it short.
        super().__init__(translate("BooStart", "Hunt alone"))
        self._title_label = FittedLabel(scale=2.4, lines=1, heading=True)
        self._level_buttons = [
            create_button(get_level_name(level), partial(send_command, StartSoloHunt(level)))
            for level in range(len(LEVELS))
        ]
        self._star_widgets = [_WinStars() for _ in LEVELS]
        self._continue_button = create_button(
            translate("Common", "Continue"), partial(send_command, UiCommand.CONTINUE), "big", "play"
        )
        self._lesson_button = create_button(
            strings.get_lesson_text(), partial(send_command, NavigationTarget.LESSON), "big", "hint"
        )
        top_bar.add_widgets(person_button).add_expanding_widget(self._title_label)
        level_cards = create_equal_width_row(
            *map(_create_level_card, range(len(LEVELS)), self._star_widgets, self._level_buttons)
        )
        layout = create_column(
            top_bar, level_cards, create_row(STRETCH, self._continue_button, self._lesson_button, STRETCH), margin=10
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.show_state(state)

    def show_state(self, state: LevelSelectionState) -> None:
        house, records = state.house, state.progress.hunts
        next_house_text = translate("BooAlone", "Next hunt: “{house}”").format(
            house=translate_house_text(house.name, house)
        )
        self._title_label.set_text(
            self.accessibleName() if state.unfinished_hunt_house in (None, house) else next_house_text
        )
        is_new_player = not state.progress.lesson and not any(record.hunts for record in records)
        self.initial_focus_widget = self._level_buttons[state.last_level]
        if state.unfinished_hunt_house or is_new_player:
            self.initial_focus_widget = self._continue_button if state.unfinished_hunt_house else self._lesson_button
        for footer_button in (self._continue_button, self._lesson_button):
            footer_button.setVisible(footer_button is self.initial_focus_widget)
        for level, (level_button, star_widget, record) in enumerate(
            zip(self._level_buttons, self._star_widgets, records, strict=True)
        ):
            details = describe_level(level, house)
            level_button.setAccessibleDescription(
                "\n".join((_get_level_summary(level), details, *format_record_lines(record)))
            )
            level_button.setToolTip(escape_tooltip(details))
            set_role(level_button, "primary" if level_button is self.initial_focus_widget else "")
            star_widget.show_record(record)
        if self.isVisible():
            self.initial_focus_widget.setFocus()


def _create_level_card(level: int, star_widget: QWidget, level_button: Button) -> QWidget:
    level_button.setStyleSheet(
        f"QPushButton {{ min-height: {theme.to_pixels(36)}px; font-size: {theme.get_font_pixels(1.3)}px; }}"
    )
    return ChoicePanel(
        HUNT_LEVEL_SPRITES[level],
        FittedLabel(_get_level_summary(level), scale=1.6),
        star_widget,
        select_button=level_button,
    )


class _WinStars(QWidget):
    """Shows one star per win, up to `_MAX_STARS`."""

    def __init__(self) -> None:
        super().__init__()
        self._win_count = 0

    def show_record(self, record: HuntRecord) -> None:
        self._win_count = record.wins
        self.setToolTip(escape_tooltip("\n".join(format_record_lines(record))))
        self.update()

    def minimumSizeHint(self) -> QSize:
        side_length = round(self.font().pixelSize() * 2.2)
        return QSize(side_length * _MAX_STARS, side_length)

    def paintEvent(self, event: QPaintEvent) -> None:
        side_length = self.height()
        left = (self.width() - side_length * _MAX_STARS) / 2
        with QPainter(self) as painter:
            mirror_painter(painter, QRectF(self.rect()))
            for star_index in range(_MAX_STARS):
                painter.setOpacity(1 if star_index < self._win_count else 0.15)
                sprites.draw_sprite(
                    painter, "boo-who/starred", QRectF(left + star_index * side_length, 0, side_length, side_length)
                )


class SoloHuntScreen(HuntScreen):
    """Hunt screen whose finish button becomes primary when one card of each kind remains, or no question remains."""

    def show_view(self, view: PublicView) -> None:
        super().show_view(view)
        self._update_primary_button()

    def _update_primary_button(self) -> None:
        is_solved = all(len(marks) - marks.count(Mark.CROSSED) == 1 for marks in self._view.notes.marks)
        is_primary = (
            is_solved or self._is_out_of_questions(self._view)
        ) and self.notebook.question_editor.question is None
        set_role(self.finish_button, "primary" if is_primary else "")
        self.finish_button.setIcon(sprites.create_icon("flag", theme.INK if is_primary else None))


class CandlePanel(AnimatedWidget):
    """Shows the remaining question count as a candle, beside the latest question and answer."""

    def __init__(self, view: PublicView, question_limit: int, initial_text: str, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self._question_limit = question_limit
        self._text, self._short_text = initial_text, ""
        self._remaining_questions = question_limit
        self._last_entry: Entry | None = None
        self.show_view(view)

    def show_view(self, view: PublicView) -> None:
        entries, previous_name = view.notes.entries, self.accessibleName()
        self._remaining_questions = max(self._question_limit - len(entries), 0)
        if entries:
            self._last_entry, self._text = entries[-1], format_question(view, entries[-1].question)
            self._short_text = format_short_question(view, entries[-1].question)
        answer_text = describe_answer(self._last_entry) if self._last_entry else ""
        self.setAccessibleName(" ".join(filter(None, (self._text, answer_text, self._format_remaining_questions()))))
        if previous_name and previous_name != self.accessibleName():
            announce(self, f"{answer_text} {self._format_remaining_questions()}", urgent=True)
            self.start_animation()
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 80)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Accept the press, so that this widget also receives the release event."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Show the tooltip with the level details, because touch input has no hover."""
        QToolTip.showText(event.globalPosition().toPoint(), self.toolTip(), self)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, rect = theme.get_colors(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        unit = rect.height()
        font_size = apply_min_font_size(unit * 0.125, unit * 0.15)
        with QPainter(self) as painter:
            mirror_painter(painter, rect)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded_rect(painter, rect, theme.to_pixels(14), colors.panel, colors.line)
            candle_rect = QRectF(rect.x() + unit * 0.03, rect.y(), unit * 0.45, unit * 0.96)
            draw_candle(painter, candle_rect, self._remaining_questions / self._question_limit)
            content_rect = rect.adjusted(unit * 0.5, 0, -unit * 0.06, 0)
            text_color = colors.danger if self._remaining_questions <= _LOW_QUESTION_COUNT else colors.accent
            draw_fitted_text(
                painter,
                get_subrect(content_rect, 0, 0.79, 1, 0.18),
                self._format_remaining_questions(),
                font_size,
                text_color,
            )
            sprites.draw_sprite(painter, "icons/help", get_subrect(rect, 0.93, 0.8, 0.06, 0.15), colors.muted)
            text_rect = get_subrect(content_rect, 0, 0.04, 1, 0.47 if self._last_entry else 0.74)
            text, font = self._text, theme.create_font(font_size)
            if self._short_text and fit_text(text, text_rect.size(), font).pixel_size < font.pixelSize():
                text = self._short_text
            if self._last_entry:
                # A question of more than two lines takes its third line from the answer's height.
                text_ratio = max(fit_text(text, text_rect.size(), font).height / unit + 0.005, 0.3)
                text_rect.setHeight(text_ratio * unit)
                answer_rect = get_subrect(content_rect, 0, 0.05 + text_ratio, 1, 0.73 - text_ratio)
                self._draw_answer(painter, answer_rect, self._last_entry)
            draw_fitted_text(painter, text_rect, text, font_size, colors.text, bold=False)

    def _format_remaining_questions(self) -> str:
        if not self._remaining_questions:
            #: The candle burns down as the questions are used up.
            return translate("BooAlone", "The candle is out")
        return translate("BooAlone", "%n question(s) left", None, self._remaining_questions)

    def _draw_answer(self, painter: QPainter, rect: QRectF, entry: Entry) -> None:
        *knock_signals, coin_signal, scratch_signal = get_answer_signals()
        colors, eased_progress = (
            theme.get_colors(),
            QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(self.progress),
        )
        if entry.after is AnswerFollowUp.NOTHING:
            _draw_signal(
                painter, get_subrect(rect, 0.22, 0, 0.56, 1), knock_signals[entry.yes], colors.text, eased_progress
            )
        else:
            _draw_signal(painter, get_subrect(rect, 0, 0.15, 0.36, 0.7), knock_signals[entry.yes], colors.muted, 1)
            follow_up_signal = coin_signal if entry.after is AnswerFollowUp.COIN else scratch_signal
            _draw_signal(painter, get_subrect(rect, 0.38, 0, 0.62, 1), follow_up_signal, colors.danger, eased_progress)


def _draw_signal(
    painter: QPainter, rect: QRectF, ghost_signal: GhostSignal, text_color: str, eased_progress: float
) -> None:
    side_length = rect.height()
    painter.save()
    painter.setOpacity(min(eased_progress, 1))
    painter.translate(0, (eased_progress - 1) * side_length * 0.4)
    sprites.draw_sprite(painter, ghost_signal.sprite_name, QRectF(rect.x(), rect.y(), side_length, side_length))
    draw_fitted_text(
        painter,
        rect.adjusted(side_length * 1.05, 0, 0, 0),
        ghost_signal.meaning,
        side_length * 0.7,
        text_color,
        display=True,
    )
    painter.restore()
