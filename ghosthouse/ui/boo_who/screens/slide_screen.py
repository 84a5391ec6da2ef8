"""Screen that shows a slideshow: the briefing, the changeover, the table set-up, the hiding or the awards."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout

from ...shared import sprites, theme
from ...shared.animated import AnimatedWidget
from ...shared.fitted_label import FittedLabel
from ...shared.focus.controls import mark_previous_button
from ...shared.input import keys
from ...shared.painting import draw_rounded_rect, get_subrect, mirror_rect
from ...shared.text import announce, escape_mnemonics, translate
from ...shared.text_layout import draw_fitted_text
from ...shared.widgets import STRETCH, Button, create_button, create_column, create_row
from ..cards.faces import CardFace
from ..cards.painting import draw_card
from ..requests import CommandSender, UiCommand
from ..screen import Screen
from ..slides import Slide, SlideText
from ..slideshow import Slideshow
from .top_bar import TopBar

ADVANCE_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_PageDown)


class SlideControls(Enum):
    PAUSE = auto()  # The slides cannot be hurried.
    NEXT = auto()  # Any press hurries them.
    MANUAL = auto()  # The slides wait for Next.
    FULL = auto()  # Adds Back, Pause and a button that skips all slides.


class _SlideView(AnimatedWidget):
    """Draws the current slide's pictures with an entry animation, above one progress dot per slide."""

    def __init__(self, slides: Sequence[Slide], reduced_motion: bool) -> None:
        super().__init__(reduced_motion, 350)
        self._slides = slides
        self._step_index = 0

    def show_step(self, step_index: int) -> None:
        self._step_index = step_index
        self.start_animation()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pictures, colors, bounds = self._slides[self._step_index].pictures, theme.get_colors(), QRectF(self.rect())
        content_rect = get_subrect(bounds, 0.04, 0.04, 0.92, 0.86)
        width = (
            content_rect.width()
            if len(pictures) == 1
            else min(content_rect.width() / len(pictures), content_rect.height() * 1.2)
        )
        eased_progress = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(self.progress)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            dot_size = theme.to_pixels(10)
            for step_index in range(len(self._slides)):
                dot_offset = step_index - len(self._slides) / 2
                left = bounds.center().x() + (-dot_offset - 0.5 if self.isRightToLeft() else dot_offset) * dot_size * 2
                dot_rect = QRectF(left, bounds.bottom() - dot_size - 2, dot_size, dot_size)
                draw_rounded_rect(
                    painter,
                    dot_rect,
                    dot_size / 2,
                    colors.accent if step_index <= self._step_index else None,
                    colors.line,
                )
            painter.setOpacity(self.progress)
            painter.translate(0, round((1 - eased_progress) * content_rect.height() * 0.08))
            for index, picture in enumerate(pictures):
                left = content_rect.center().x() + (index - len(pictures) / 2) * width
                rect = get_subrect(
                    mirror_rect(QRectF(left, content_rect.y(), width, content_rect.height()), content_rect),
                    0.05,
                    0,
                    0.9,
                    1,
                )
                if isinstance(picture, SlideText):
                    draw_fitted_text(
                        painter,
                        rect,
                        picture.text,
                        rect.height() * picture.height_fraction,
                        colors.accent,
                        display=True,
                    )
                elif isinstance(picture, CardFace):
                    height = min(rect.height(), rect.width() * (1 if picture.scene else 1.6))
                    card_rect = QRectF(rect.x(), rect.center().y() - height / 2, rect.width(), height)
                    draw_card(painter, card_rect, picture, colors)
                else:
                    sprites.draw_sprite(painter, picture, rect)


class SlideScreen(Screen):
    """Shows the current step of `slideshow`. A click, Enter, Space or Page Down advances it."""

    def __init__(
        self,
        name: str,
        slides: Sequence[Slide],
        controls: SlideControls,
        slideshow: Slideshow,
        send_command: CommandSender,
        top_bar: TopBar | None,
        reduced_motion: bool,
    ) -> None:
        super().__init__(name)
        self._slides, self._slideshow, self._send_command = slides, slideshow, send_command
        self._slide_view = _SlideView(slides, reduced_motion or controls is SlideControls.PAUSE)
        self.caption_label = FittedLabel(scale=2.3, lines=2.4)
        self._pause_button: Button | None = None
        self._can_skip = controls is SlideControls.FULL  # Otherwise a repeated End would also skip the next slides.
        self._displayed_step: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        layout = create_column(self._slide_view, create_row(self.caption_label, margin=8), gap=0, margin=8)
        layout.setStretch(0, 1)
        if top_bar:
            layout.insertWidget(0, top_bar.add_repeat_speech_button())
            layout.addLayout(self._create_footer(controls))
        self.setLayout(layout)
        slideshow.changed.connect(self._update_slide)
        self._update_slide()

    def _create_footer(self, controls: SlideControls) -> QLayout:
        def create_command_button(text: str, command: UiCommand, icon: str, role: str = "") -> Button:
            return create_button(text, partial(self._send_command, command), role, icon)

        footer = create_row(STRETCH)
        if controls is SlideControls.FULL:
            # Placed on the left, so that it does not overlap the buttons of the previous or the next screen.
            skip_text = translate("BooRound", "We know the game")
            footer.insertWidget(0, create_command_button(skip_text, UiCommand.SKIP_SLIDESHOW, "skip"))
        if controls in (SlideControls.FULL, SlideControls.MANUAL):
            #: A button: to the page or step before. Keep it short.
            back_button = create_command_button(translate("Common", "Back"), UiCommand.PREVIOUS_SLIDE, "back")
            footer.addWidget(mark_previous_button(back_button))
        if controls is not SlideControls.MANUAL:
            self._pause_button = create_command_button("", UiCommand.TOGGLE_SLIDESHOW_PAUSE, "pause")
            self.initial_focus_widget = self._pause_button
            # Without Next it is placed away from the button of the previous screen.
            footer.insertWidget(0 if controls is SlideControls.PAUSE else -1, self._pause_button)
        if controls is not SlideControls.PAUSE:
            role = "big" if controls is SlideControls.MANUAL else ""
            #: A button: to the next page or step. Keep it short.
            next_button = create_command_button(translate("Common", "Next"), UiCommand.NEXT_SLIDE, "forward", role)
            self.initial_focus_widget = next_button
            footer.addWidget(next_button)
        return footer

    def _update_slide(self) -> None:
        is_paused, step_index = self._slideshow.is_paused, self._slideshow.step_index
        if self._pause_button:
            self._pause_button.setText(
                escape_mnemonics(translate("Common", "Continue") if is_paused else translate("Common", "Pause"))
            )
            self._pause_button.setIcon(sprites.create_icon("play" if is_paused else "pause"))
        if step_index is not None and step_index != self._displayed_step and step_index < len(self._slides):
            self._displayed_step = step_index
            self._slide_view.show_step(step_index)
            self.caption_label.set_text(self._slides[step_index].caption)
            announce(self, self._slides[step_index].caption)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._send_command(UiCommand.NEXT_SLIDE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ADVANCE_KEYS:
            self._send_command(UiCommand.NEXT_SLIDE)
        elif keys.get_command_character(event) == "p" and self._pause_button:
            self._send_command(UiCommand.TOGGLE_SLIDESHOW_PAUSE)
        elif event.key() == Qt.Key.Key_End and self._can_skip:
            self._send_command(UiCommand.SKIP_SLIDESHOW)
        else:
            event.ignore()
