"""Unmasking screen: the five character masks, the caption panel below them, and the notebook entries beside them."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from ....games.boo_who.notebook.unmasking import AnswerMark, Unmasking
from ....games.boo_who.questions import AnswerFollowUp, Entry
from ....games.boo_who.verdict import Answer
from ....games.boo_who.view import CardKind, PublicView
from ...shared import sprites, theme
from ...shared.animated import AnimatedWidget
from ...shared.input import keys
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.painting import draw_rounded_rect, get_subrect, mirror_painter
from ...shared.text import announce, escape_mnemonics, translate
from ...shared.text_layout import draw_fitted_text
from ...shared.widgets import STRETCH, create_button, create_column, create_panel, create_row
from ..answer_cards import AnswerCards
from ..cards import faces
from ..cards.faces import CardFace
from ..cards.house_text import format_list
from ..notebook.entry_list import EntryItem, EntryListView, create_entry_item, draw_answer, draw_mark
from ..notebook.sentences import describe_answer
from ..screen import Screen
from . import remarks
from .playback import PlaybackStep, UnmaskingPlayback


class StepCaption(NamedTuple):
    headline: str
    remark: str = ""
    entry: Entry | None = None
    mark: AnswerMark | None = None

    def get_accessible_text(self) -> str:
        return " ".join(filter(None, (self.headline, describe_answer(self.entry) if self.entry else "", self.remark)))


class UnmaskingScreen(Screen):
    """Displays the playback. Without `top_bar` (on the TV) it has no buttons; without entries it shows only the
    cast.
    """

    def __init__(
        self, view: PublicView, unmasking: Unmasking, playback: UnmaskingPlayback, top_bar: QWidget | None
    ) -> None:
        #: The replay after a round, which shows who was who and which answers were lies.
        super().__init__(translate("BooUnmask", "The unmasking"))
        self._view = view
        self._unmasking = unmasking
        self._playback = playback
        self._entry_items = [self._create_entry_item(entry_index) for entry_index in range(len(unmasking.entries))]
        self.mask_widgets = [
            MaskWidget(
                face,
                _get_ghost_sprite(unmasking, character),
                remarks.describe_identity(unmasking, character),
                playback.reduced_motion,
            )
            for character, face in enumerate(faces.create_unmarked_faces(view, CardKind.CHARACTER))
        ]
        self.caption_panel = CaptionPanel(playback.reduced_motion)
        self.entry_list = EntryListView()
        self._play_button = create_button("", playback.toggle_pause)
        self._skip_button = create_button("", self._skip_or_close, "big")
        main_column = create_column(create_row(*self.mask_widgets, gap=2), self.caption_panel)
        main_column.setStretch(0, 1 if unmasking.entries else 3)
        main_column.setStretch(1, 1)
        body = create_row(gap=10)
        body.addLayout(main_column, 57)
        if unmasking.entries:
            body.addWidget(self._create_notes_panel(), 43)
        layout = create_column(margin=10)
        layout.addLayout(body, 1)
        if top_bar:
            layout.insertWidget(0, top_bar)
            layout.addLayout(self._create_controls())
        self.setLayout(layout)
        playback.changed.connect(self._sync_with_playback)
        self._sync_with_playback()

    def _create_notes_panel(self) -> QWidget:
        character_index, room_index, year_index = self._unmasking.choice
        answer_cards = AnswerCards(
            self._view, Answer((character_index, room_index, year_index), self._unmasking.cast), with_player=False
        )
        layout = create_column(answer_cards, self.entry_list, margin=7)
        layout.setStretch(0, 3)
        layout.setStretch(1, 7)
        return create_panel(layout)

    def _create_controls(self) -> QBoxLayout:
        playback = self._playback
        back_button = mark_repeatable(
            create_button(translate("Common", "Back"), lambda: playback.step_by(-1), "icon", "back")
        )
        next_button = mark_repeatable(
            create_button(translate("Common", "Next"), lambda: playback.step_by(1), "icon", "forward")
        )
        self.initial_focus_widget = self._skip_button if playback.is_playing or playback.is_finished else next_button
        return create_row(back_button, self._play_button, next_button, STRETCH, self._skip_button, gap=4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keys.get_command_character(event) == "p":
            self._playback.toggle_pause()
        elif event.key() == Qt.Key.Key_Escape:
            self._playback.close()
        else:
            event.ignore()

    def _skip_or_close(self) -> None:
        self._playback.close() if self._playback.is_finished else self._playback.skip_to_end()

    def _sync_with_playback(self) -> None:
        playback, unmasking = self._playback, self._unmasking
        if playback.unmasking is not unmasking:
            return
        step = playback.current_step
        asked_character = None if step.entry_index is None else unmasking.entries[step.entry_index].question.asked
        unmarked_items = [replace(item, mark=None, remark="") for item in self._entry_items[step.marked_count :]]
        items = self._entry_items[: step.marked_count] + unmarked_items
        false_entry_indices = [item.entry_index for item in items if item.mark is AnswerMark.FALSE]
        for character, mask_widget in enumerate(self.mask_widgets):
            # Every false answer counts against the spirit, because only the spirit may lie or add a knock.
            mask_widget.show_state(
                character in step.unmasked_characters,
                character == asked_character,
                len(false_entry_indices) if character == unmasking.evil_character else 0,
            )
        self.entry_list.set_items(
            items, false_entry_indices[0] if false_entry_indices and playback.is_finished else step.entry_index
        )
        caption = self._create_caption(step)
        if caption != self.caption_panel.caption and not step.is_mark_pending:
            announce(self, caption.get_accessible_text())
        self.caption_panel.show_caption(caption)
        if playback.is_playing:
            text, icon = translate("Common", "Pause"), "pause"
        else:
            #: Plays the unmasking, like a film.
            text, icon = translate("BooUnmask", "Play back"), "play"
        self._play_button.setText(escape_mnemonics(text))
        self._play_button.setIcon(sprites.create_icon(icon))
        done_text, skip_text = translate("Common", "Done"), translate("BooUnmask", "Skip to the end")
        self._skip_button.setText(escape_mnemonics(done_text if playback.is_finished else skip_text))

    def _create_entry_item(self, entry_index: int) -> EntryItem:
        unmasking, entry = self._unmasking, self._unmasking.entries[entry_index]
        item = create_entry_item(self._view, entry_index, entry)
        return replace(item, mark=unmasking.classify_answer(entry), remark=remarks.describe_entry(unmasking, entry))

    def _create_caption(self, step: PlaybackStep) -> StepCaption:
        if step.entry_index is not None:
            item = self._entry_items[step.entry_index]
            if step.is_mark_pending:
                return StepCaption(item.sentence, entry=replace(item.entry, after=AnswerFollowUp.NOTHING))
            return StepCaption(item.sentence, item.remark, item.entry, item.mark)
        if self._playback.is_finished and self._unmasking.entries:
            return StepCaption(*remarks.summarize_false_answers(self._unmasking, self._view))
        if step.unmasked_characters:
            return StepCaption(
                remarks.describe_character(self._unmasking, self._view.house, step.unmasked_characters[-1])
            )
        return StepCaption(translate("BooUnmask", "Masks off!"))


def _get_ghost_sprite(unmasking: Unmasking, character: int) -> str:
    return (
        "boo-who/good"
        if unmasking.is_good(character)
        else "boo-who/evil"
        if character == unmasking.evil_character
        else ""
    )


class MaskWidget(AnimatedWidget):
    """Character portrait that shrinks away to reveal the ghost sprite behind it."""

    def __init__(self, face: CardFace, ghost_sprite: str, player_text: str, reduced_motion: bool) -> None:
        """Create the mask for `face`. `ghost_sprite` is empty if nobody plays the character."""
        super().__init__(reduced_motion)
        self._face = face
        self._ghost_sprite = ghost_sprite
        self._player_text = player_text
        self.false_answer_count = 0
        self._is_unmasked = self._is_asked = False

    def show_state(self, is_unmasked: bool, is_asked: bool, false_answer_count: int) -> None:
        if is_unmasked and not self._is_unmasked:
            self.start_animation()
        self._is_unmasked, self._is_asked, self.false_answer_count = is_unmasked, is_asked, false_answer_count
        self.setAccessibleName(format_list((self._face.title, self._player_text if is_unmasked else "")))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(50, 90)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.get_colors()
        height = min(self.height(), self.width() * 1.65)
        rect = QRectF(0, (self.height() - height) / 2, self.width(), height)
        lift_progress = (
            QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(self.progress) if self._is_unmasked else 0
        )
        with QPainter(self) as painter:
            mirror_painter(painter, rect)
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            if self._is_asked:
                draw_rounded_rect(painter, rect.adjusted(2, 2, -2, -2), height * 0.06, colors.raised, colors.accent, 3)
            painter.setOpacity(lift_progress * (1 if self._ghost_sprite else 0.25))
            sprites.draw_sprite(
                painter, self._ghost_sprite or "boo-who/evil", get_subrect(rect, 0.16, 0.13, 0.82, 0.52)
            )
            painter.setOpacity(lift_progress)
            draw_fitted_text(
                painter, get_subrect(rect, 0.05, 0.76, 0.9, 0.12), self._player_text, height * 0.095, colors.accent
            )
            painter.setOpacity(1)
            portrait_rect = sprites.get_fitted_rect(self._face.art, get_subrect(rect, 0.05, 0.04, 0.9, 0.6))
            pixmap = sprites.render_pixmap(self._face.art, (portrait_rect.size() * self.devicePixelRatioF()).toSize())
            mask_rect = get_subrect(
                portrait_rect,
                -0.02 * lift_progress,
                -0.02 * lift_progress,
                1 - 0.54 * lift_progress,
                1 - 0.54 * lift_progress,
            )
            painter.drawPixmap(mask_rect, pixmap, QRectF(pixmap.rect()))
            draw_fitted_text(
                painter,
                get_subrect(rect, 0.05, 0.65, 0.9, 0.12),
                self._face.title,
                height * 0.1,
                colors.text,
                display=True,
            )
            mark_size = min(height * 0.09, rect.width() * 0.9 / max(self.false_answer_count, 1))
            for mark_index in range(self.false_answer_count):
                left = rect.center().x() + (mark_index - self.false_answer_count / 2) * mark_size
                draw_mark(painter, QRectF(left, rect.y() + height * 0.885, mark_size, mark_size), AnswerMark.FALSE)


class CaptionPanel(AnimatedWidget):
    """Shows the current `StepCaption` in large text, and animates the mark of its answer."""

    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self.caption = StepCaption("")

    def show_caption(self, caption: StepCaption) -> None:
        if caption.mark and caption != self.caption:
            self.start_animation()
        self.caption = caption
        self.setAccessibleName(caption.get_accessible_text())
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 110)

    def paintEvent(self, event: QPaintEvent) -> None:
        caption, colors, rect = self.caption, theme.get_colors(), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        is_false, unit = caption.mark is AnswerMark.FALSE, min(rect.height(), rect.width() * 0.4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded_rect(
                painter,
                rect,
                theme.to_pixels(14),
                colors.panel,
                colors.danger if is_false else colors.line,
                4 if is_false else 1,
            )
            headline_rect = get_subrect(
                rect, 0.04, 0.05, 0.92, 0.34 if caption.entry else 0.52 if caption.remark else 0.9
            )
            font_size = unit * 0.12 if caption.entry else max(unit * 0.17, rect.width() * 0.04)
            draw_fitted_text(
                painter,
                headline_rect,
                caption.headline,
                font_size,
                colors.text if caption.entry else colors.accent,
                display=True,
            )
            remark_rect = (
                get_subrect(rect, 0.04, 0.77, 0.92, 0.2) if caption.entry else get_subrect(rect, 0.04, 0.55, 0.92, 0.4)
            )
            draw_fitted_text(painter, remark_rect, caption.remark, unit * 0.09, colors.text, bold=False)
            if caption.entry:
                answer_rect = QRectF(0, 0, unit * 0.5, unit * 0.22)
                answer_rect.moveCenter(get_subrect(rect, 0, 0.42, 0.66, 0.3).center())
                draw_answer(painter, answer_rect, caption.entry)
            if caption.mark:
                self._draw_mark_label(painter, get_subrect(rect, 0.36, 0.42, 0.64, 0.3), unit, caption.mark)

    def _draw_mark_label(self, painter: QPainter, target_rect: QRectF, unit: float, mark: AnswerMark) -> None:
        colors = theme.get_colors()
        text_color = {AnswerMark.TRUE: colors.right, AnswerMark.FALSE: colors.danger}.get(mark, colors.muted)
        scale = (1 if mark is AnswerMark.FALSE else 0.75) * (1 + 1.2 * (1 - self.progress) ** 2)
        painter.setOpacity(self.progress)
        painter.translate(target_rect.center())
        painter.rotate(-6 if mark is AnswerMark.FALSE else 0)
        painter.scale(scale, scale)
        rect = QRectF(-unit * 0.44, -unit * 0.14, unit * 0.88, unit * 0.28)
        draw_rounded_rect(painter, rect, unit * 0.04, None, text_color, unit * 0.022)
        draw_fitted_text(
            painter,
            get_subrect(rect, 0.07, 0, 0.86, 1),
            remarks.get_mark_text(mark),
            unit * 0.2,
            text_color,
            display=True,
        )
