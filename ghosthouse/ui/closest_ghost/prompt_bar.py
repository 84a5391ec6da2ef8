"""Bar above the board that displays the player to move, the instruction and up to three action buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QLocale, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from ...games.closest_ghost.board import Side
from ..shared import sprites, theme
from ..shared.animated import AnimatedWidget
from ..shared.fitted_label import FittedLabel
from ..shared.painting import mirror_painter, mirror_rect
from ..shared.text import announce, escape_mnemonics
from ..shared.widgets import Button, SpriteWidget, create_column, create_row
from .board.drawings import HINT_GREEN, create_pen, draw_rounded_rect
from .board.geometry import get_centered_rect
from .board.piece_sprite import DEFAULT_PIECE_SPRITES, PieceSprite
from .strings import HintProgress, Prompt, PromptAction

_BUTTON_ROLES = ("primary", "", "")
_LARGE_SCALE, _SMALL_SCALE = 1.4, 1.1  # font sizes of the headline and the detail; a hint swaps them
_MIN_HEIGHT_EM = 4.4  # one line of the headline and two of the detail
_HINT_FILL = "#3FD12E"  # HINT_GREEN looks gray when translucent on the dark panel


class HintButton(Button):
    """Button that paints one dot per hint step, filled for the steps already revealed."""

    def __init__(self, text: str = "", icon: str = "") -> None:
        super().__init__(escape_mnemonics(text))
        self.setProperty("role", "")
        self.hint_progress: HintProgress | None = None
        if icon:
            self.setIcon(sprites.create_icon(icon))

    def set_hint_progress(self, hint_progress: HintProgress | None) -> None:
        self.hint_progress = hint_progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.hint_progress:
            return
        rect, (revealed_count, total) = QRectF(self.rect()), self.hint_progress
        color = theme.INK if self.property("role") == "primary" else theme.get_colors().text
        dot_spacing = theme.to_pixels(13)
        first_center = QPointF(rect.right() - dot_spacing * (total + 0.2), rect.center().y())
        if self.width() - self.sizeHint().width() < 2 * dot_spacing * total:  # too narrow for dots beside the text
            dot_spacing = theme.to_pixels(9)
            first_center = QPointF(
                rect.center().x() - dot_spacing * (total - 1) / 2, rect.bottom() - theme.to_pixels(7)
            )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(total):
                dot_rect = mirror_rect(
                    get_centered_rect(first_center + QPointF(dot_spacing * index, 0), dot_spacing * 0.65), rect
                )
                draw_rounded_rect(
                    painter, dot_rect, dot_spacing, color if index < revealed_count else None, create_pen(color, 1.2)
                )


class _PromptTextArea(AnimatedWidget):
    """Headline, detail and refusal labels, which share a fixed height."""

    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion, 500)
        alignment = Qt.AlignmentFlag.AlignLeft
        self.headline = FittedLabel(scale=_LARGE_SCALE, heading=True, align=alignment)
        self.detail = FittedLabel(scale=_SMALL_SCALE, align=alignment, bold=False)
        self.refusal = FittedLabel(scale=_SMALL_SCALE, align=alignment)
        self._hint = ""
        layout = create_column(gap=0)
        for text_label, stretch in ((self.headline, 2), (self.detail, 3), (self.refusal, 3)):
            text_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            layout.addWidget(text_label, stretch)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_hint(self, hint: str) -> None:
        """Highlight a non-empty `hint`: swap the headline and detail font sizes, and animate a green background."""
        if bool(hint) != bool(self._hint):
            self.headline.set_scale(_SMALL_SCALE if hint else _LARGE_SCALE)
            self.detail.set_scale(_LARGE_SCALE if hint else _SMALL_SCALE)
            margin = theme.to_pixels(10) if hint else 0
            self.setContentsMargins(margin, 0, margin, 0)
            self.update()
        if hint and hint != self._hint:
            self.start_animation()
        self._hint = hint

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._hint:
            rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            fill_rect = QRectF(rect.topLeft(), QSizeF(rect.width() * min(2 * self.progress, 1), rect.height()))
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                fill = theme.with_opacity(_HINT_FILL, 0.6 - 0.35 * self.progress)
                draw_rounded_rect(
                    painter, mirror_rect(fill_rect, rect), theme.to_pixels(10), fill, create_pen(HINT_GREEN, 2)
                )


class PromptBar(QFrame):
    def __init__(self, reduced_motion: bool, get_piece_sprite: Callable[[Side], PieceSprite]) -> None:
        super().__init__()
        self._get_piece_sprite = get_piece_sprite
        self._is_text_deferred = False
        self._deferred_updates: list[Callable[[], None]] = []
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._prompt_actions: list[PromptAction] = []
        self._last_announcement = ""
        self.progress: float | None = None
        self._avatar = SpriteWidget(DEFAULT_PIECE_SPRITES[0])
        self._text_area = _PromptTextArea(reduced_motion)
        self.headline, self.detail = self._text_area.headline, self._text_area.detail
        self.refusal = self._text_area.refusal
        self.buttons = [HintButton() for _ in _BUTTON_ROLES]
        for index, (action_button, role) in enumerate(zip(self.buttons, _BUTTON_ROLES, strict=True)):
            action_button.setProperty("role", role)
            action_button.clicked.connect(lambda _=False, index=index: self._trigger_action(index))
        self._grid = QGridLayout()
        self._grid.setSpacing(theme.to_pixels(4))
        self._layout_buttons(len(_BUTTON_ROLES))
        layout = create_row(self._avatar, self._text_area, self._grid, gap=12, margin=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._update_height()

    def show_prompt(
        self,
        side: Side | None,
        prompt: Prompt,
        refusal: str,
        prompt_actions: list[PromptAction],
        move_description: str = "",
        is_hint: bool = False,
    ) -> None:
        """Display `prompt`, or `refusal` in place of its detail, with a button for each of `prompt_actions`.

        `move_description` describes the last move and is announced only to screen readers. If `is_hint`, the detail is
        highlighted as a hint. The buttons change immediately, and the text is subject to `defer_text`.
        """
        self._deferred_updates.clear()
        self._apply_or_defer(partial(self._show_text, prompt, refusal, move_description, is_hint))
        self.show_avatar("board/ghost" if side is None else self._get_piece_sprite(side))
        if len(prompt_actions) != len(self._prompt_actions):
            self._layout_buttons(len(prompt_actions))
        self._prompt_actions = prompt_actions
        for index, action_button in enumerate(self.buttons):
            action_button.setVisible(index < len(prompt_actions))
            if index < len(prompt_actions):
                action_button.setText(escape_mnemonics(prompt_actions[index].text))
                action_button.set_hint_progress(prompt_actions[index].hint_progress)

    def defer_text(self) -> None:
        """Keep the current text and avatar until `flush_text` is called."""
        self._is_text_deferred = True

    def flush_text(self) -> None:
        self._is_text_deferred = False
        while self._deferred_updates:
            self._deferred_updates.pop(0)()

    def _apply_or_defer(self, apply_update: Callable[[], None]) -> None:
        if self._is_text_deferred:
            self._deferred_updates.append(apply_update)
        else:
            apply_update()

    def _show_text(self, prompt: Prompt, refusal: str, move_description: str, is_hint: bool) -> None:
        colors = theme.get_colors()
        self.headline.set_text(prompt.headline, colors.text)
        self.detail.set_text(prompt.detail)
        self.detail.setVisible(bool(prompt.detail) and not refusal)
        self.refusal.set_text(refusal, colors.danger)
        self.refusal.setVisible(bool(refusal))
        self._text_area.show_hint(prompt.detail if is_hint and not refusal else "")
        announcement = refusal or f"{move_description} {prompt.headline}. {prompt.detail}".strip()
        # Do not repeat on each progress update.
        if announcement != self._last_announcement or (refusal and self.progress is None):
            self._last_announcement = announcement
            announce(self, announcement)

    def show_avatar(self, sprite: PieceSprite) -> None:
        """Replace the piece sprite that `show_prompt` set."""
        self._apply_or_defer(partial(self._avatar.set_sprite, sprite))

    def show_progress(self, fraction: float | None) -> None:
        """Display search progress from 0 to 1 along the bottom edge, or hide it if `fraction` is None."""
        if fraction != self.progress:
            self.progress = fraction
            self.setAccessibleDescription("" if fraction is None else QLocale().toString(round(fraction * 100)) + "%")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.progress is not None:
            text_rect = self._text_area.geometry()  # the track must not overlap the buttons
            track_rect = QRectF(
                text_rect.left(), self.height() - theme.to_pixels(9), text_rect.width(), theme.to_pixels(5)
            )
            filled_rect = QRectF(track_rect.topLeft(), QSizeF(track_rect.width() * self.progress, track_rect.height()))
            with QPainter(self) as painter:
                mirror_painter(painter, track_rect)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_rounded_rect(painter, track_rect, theme.to_pixels(2.5), theme.get_colors().raised)
                draw_rounded_rect(painter, filled_rect, theme.to_pixels(2.5), theme.get_colors().accent)

    def _layout_buttons(self, count: int) -> None:
        """Lay out `count` buttons in at most two rows. A third button shares the second row."""
        for action_button, cell in zip(
            self.buttons, ((0, 0, 1, 2), (1, 0, 1, 1 + (count < 3)), (1, 1, 1, 1)), strict=True
        ):
            self._grid.removeWidget(action_button)
            self._grid.addWidget(action_button, *cell)

    def _trigger_action(self, index: int) -> None:
        if index < len(self._prompt_actions):
            self._prompt_actions[index].callback()

    def _update_height(self) -> None:
        """Fix the height at two buttons regardless of content, so that the board's size stays constant."""
        self._avatar.setFixedSize(theme.to_pixels(62), theme.to_pixels(62))
        text_height = round(theme.get_font_pixels() * _MIN_HEIGHT_EM) + theme.to_pixels(14)
        self.setFixedHeight(max(2 * self.buttons[0].sizeHint().height() + theme.to_pixels(20), text_height))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._update_height()
        return super().event(event)
