"""The editor's Years tab: five dimes, each with a year field."""

import re
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from .....games.boo_who.house import CHARACTER_COUNT
from .....games.boo_who.house.draft import NO_YEARS
from .....games.boo_who.house.validation import DraftField
from ....shared import sprites, theme
from ....shared.input.debounce_exemptions import mark_repeatable
from ....shared.painting import get_subrect
from ....shared.text import translate
from ....shared.widgets import STRETCH, create_button, create_column, create_label, create_row
from .components import ERROR_BADGE, EditorTab
from .fields import DraftLineEdit
from .session import EditorPart, HouseEditSession

_DIME_SPRITE = "boo-who/dime-face"


class _YearField(DraftLineEdit):
    """Digits-only field. Emits `completed` after four valid digits, and `previous_requested` on Backspace when
    empty.
    """

    completed = Signal()
    previous_requested = Signal()

    def __init__(self, session: HouseEditSession, dime_index: int) -> None:
        #: The real game comes with five US dimes. Say "coin" if that word is unknown.
        name = translate("BooEditor", "Dime {number}").format(number=dime_index + 1)
        super().__init__(session, DraftField.YEAR, name, "····", dime_index)
        self._dime_index = dime_index
        # True just after the focus advanced automatically, so that a following Tab or Enter does not advance it again.
        self.was_auto_focused = False
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
        mark_repeatable(self)  # In "1981 1993" the same key is pressed twice, in two fields.

    def _on_text_edited(self, text: str) -> None:
        if len(pasted_years := re.findall(r"\b\d{4}\b", text)) > 1:
            self._session.apply_change(self._session.draft.with_years(self._dime_index, pasted_years[:CHARACTER_COUNT]))
            self.refresh()
        else:
            digits = "".join(re.findall(r"\d", text))[:4]
            super()._on_text_edited(digits)
            self.refresh()
            if len(digits) == 4 and self.error_message:
                self.selectAll()
            elif len(digits) == 4 and digits == text:
                self.completed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.was_auto_focused = False
        self.take_focus()  # Selects all: retyping four digits is faster than editing them.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in (" ", ","):  # A separator typed between years would replace the next, selected year.
            return
        skip_advance, self.was_auto_focused = self.was_auto_focused, False
        finishes_last_year = self._dime_index == CHARACTER_COUNT - 1 and not self.hasSelectedText()
        if event.key() == Qt.Key.Key_Backspace and not self.text():
            self.previous_requested.emit()
        elif not skip_advance or finishes_last_year or event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        skip_advance, self.was_auto_focused = self.was_auto_focused, False
        return (skip_advance and forward) or super().focusNextPrevChild(forward)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.was_auto_focused = False
        super().focusOutEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        is_tab_current = self._session.selection.part is EditorPart.YEARS
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason and is_tab_current:
            self._session.select_row(self._dime_index)


class _DimeWithField(QWidget):
    def __init__(self, field: _YearField) -> None:
        super().__init__()
        self.field = field
        field.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(theme.to_pixels(220))

    def sizeHint(self) -> QSize:
        return QSize(theme.to_pixels(140), theme.to_pixels(220))

    def resizeEvent(self, event: QResizeEvent) -> None:
        dime_rect = sprites.get_fitted_rect(_DIME_SPRITE, QRectF(self.rect()))
        self.field.setStyleSheet(
            f"QLineEdit {{ background: transparent; color: {theme.INK}; placeholder-text-color: #6B6485; padding: 0;"
            " border: 3px solid transparent; font-weight: bold; "
            f"font-size: {max(round(dime_rect.height() * 0.23), 1)}px }}"
            f"QLineEdit:focus {{ background: {theme.PARCHMENT}; border-color: {theme.INK} }}"
        )
        self.field.setGeometry(get_subrect(dime_rect, 0.1, 0.32, 0.8, 0.36).toRect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.field.take_focus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            sprites.draw_sprite(painter, _DIME_SPRITE, QRectF(self.rect()))
            if self.field.error_message:
                sprites.draw_sprite(
                    painter,
                    ERROR_BADGE,
                    get_subrect(sprites.get_fitted_rect(_DIME_SPRITE, QRectF(self.rect())), 0.7, 0.7, 0.3, 0.3),
                )


class YearsTab(EditorTab):
    finished = Signal()  # Emitted on Enter in the last field.

    def __init__(self, session: HouseEditSession) -> None:
        super().__init__(session)
        self._dimes = [_DimeWithField(_YearField(session, dime)) for dime in range(CHARACTER_COUNT)]
        for index, dime in enumerate(self._dimes):
            dime.field.completed.connect(partial(self._on_year_completed, index))
            dime.field.previous_requested.connect(partial(self._move_focus, index, -1))
            dime.field.entered.connect(partial(self._on_enter_pressed, index))
        self._error_label = create_label("", "error", centered=True)
        self._error_label.setMinimumHeight(theme.get_font_pixels(2.8))
        #: A button: the app picks different years for the coins each round.
        self._clear_button = create_button(
            translate("BooEditor", "New years every round"), self._clear_years, "", "dice"
        )
        title = translate("BooEditor", "Which years are on your dimes?")
        note = translate("BooEditor", "Leave them empty for new years every round.")
        heading = create_column(
            create_label(title, "heading", centered=True), create_label(note, "muted", centered=True)
        )
        dime_row = create_row(*self._dimes, gap=16, margin=12)
        self.setLayout(
            create_column(
                STRETCH, heading, dime_row, self._error_label, create_row(STRETCH, self._clear_button, STRETCH), STRETCH
            )
        )

    def take_focus(self, field: DraftField | None = None) -> None:
        self._dimes[self.session.row].field.take_focus()

    def refresh(self) -> None:
        errors = (
            self.session.get_error_message(dime, DraftField.YEAR)
            for dime in (self.session.row, *range(CHARACTER_COUNT))
        )
        self._error_label.setText(next(filter(None, errors), ""))
        self._clear_button.setEnabled(any(self.session.draft.years))
        for dime in self._dimes:
            dime.field.refresh()
            dime.update()

    def _move_focus(self, dime_index: int, offset: int) -> None:
        if 0 <= dime_index + offset < CHARACTER_COUNT:
            field = self._dimes[dime_index + offset].field
            field.take_focus()
            if offset < 0:
                field.end(False)

    def _on_year_completed(self, dime_index: int) -> None:
        """Advance the focus to the next field. The last field keeps it, because the next widget clears all years."""
        self._move_focus(dime_index, 1)
        self._dimes[min(dime_index + 1, CHARACTER_COUNT - 1)].field.was_auto_focused = True

    def _on_enter_pressed(self, dime_index: int) -> None:
        if dime_index == CHARACTER_COUNT - 1 and self.session.draft.years[dime_index]:
            self.finished.emit()
        elif self.session.draft.years[dime_index]:
            self._move_focus(dime_index, 1)

    def _clear_years(self) -> None:
        self.session.apply_change(self.session.draft.with_years(0, NO_YEARS))
        self._dimes[0].field.take_focus()
