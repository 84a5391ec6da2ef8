"""The house editor dialog: the name field, four tabs, and a footer with undo, warnings and Done."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QStackedWidget, QWidget

from .....games.boo_who.house.validation import DraftField
from .....games.boo_who.house.warnings import collect_warnings
from .....games.boo_who.view import CardKind
from ....shared import theme
from ....shared.text import announce, translate, translate_message
from ....shared.widgets import SpriteWidget, create_action, create_button, create_column, create_label, create_row
from ...cards import faces
from ...cards.house_text import get_translated_characters, translate_house_text
from ..large_dialog import LargeDialog
from .characters_tab import CharactersTab
from .components import EditorTab, create_tab_button, create_tool_button
from .fields import DraftLineEdit
from .floors_tab import FloorsTab
from .rooms_tab import RoomsTab
from .session import EditorPart, HouseEditSession
from .years_tab import YearsTab

_TAB_CLASSES = (RoomsTab, FloorsTab, CharactersTab, YearsTab)  # Indexed by `EditorPart`.


class EditorDialog(LargeDialog):
    """Dialog that edits the draft in `session`. `accept` focuses the first validation error, if any, instead of
    closing.
    """

    def __init__(self, parent: QWidget, session: HouseEditSession) -> None:
        super().__init__(parent, translate("BooEditor", "House editor"))
        self.session = session
        name = translate("BooEditor", "House name")
        self._name_field = DraftLineEdit(session, DraftField.NAME, name, name, row=0)
        self._name_field.setProperty("role", "heading")
        self._name_field.entered.connect(self._focus_tab)
        self._tabs: dict[EditorPart, EditorTab] = {}
        self._stack = QStackedWidget()
        self._stack.addWidget(self._get_current_tab())
        tab_names = [faces.get_kind_name(kind) for kind in (CardKind.ROOM, CardKind.CHARACTER, CardKind.YEAR)]
        #: A tab: the storeys of the house. Keep it short.
        tab_names.insert(EditorPart.FLOORS, translate("BooEditor", "Floors"))
        self._tab_buttons = [create_tab_button(tab_names[part], partial(self._show_tab, part)) for part in EditorPart]
        header = create_row(
            self._name_field.create_container(show_title=False), create_row(*self._tab_buttons, gap=0), gap=12
        )
        header.setStretch(0, 1)
        self._warning_bar = _WarningBar()
        #: A button: I have finished here.
        self._done_button = create_button(translate("Common", "Done"), self.accept, "primary", "check")
        # Replaces the primary Done button while the room list is typed, when "Furnish the rooms" is primary.
        self._secondary_done_button = create_button(translate("Common", "Done"), self.accept)
        close_button = create_button(translate("Dialogs", "Close"), self.reject)
        footer = create_row(
            *self._create_history_buttons(),
            self._warning_bar,
            close_button,
            self._secondary_done_button,
            self._done_button,
        )
        footer.setStretch(2, 1)
        layout = create_column(header, self._stack, footer, margin=theme.MARGIN - 4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        session.changed.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        if (error := self.session.reveal_all_errors()) is None:
            super().accept()
            return
        if error.field is DraftField.NAME:
            self._name_field.take_focus()
        else:
            self._get_current_tab().take_focus(error.field)
        announce(self, translate_message(error.cause))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Make Escape in a text field move the focus to the tab button instead of closing the dialog."""
        if event.key() == Qt.Key.Key_Escape and isinstance(self.focusWidget(), QLineEdit | QPlainTextEdit):
            self._tab_buttons[self.session.selection.part].setFocus()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._focus_tab()

    def _create_history_buttons(self) -> list[QWidget]:
        history = self.session.history
        #: Takes back a move, a mark or a change. Keep it short.
        undo_button = create_tool_button(translate("Common", "Undo"), "undo", history.undo)
        redo_button = create_tool_button(translate("Common", "Redo"), "redo", history.redo)
        create_action(self, undo_button.accessibleName(), history.undo, QKeySequence.StandardKey.Undo)
        create_action(self, redo_button.accessibleName(), history.redo, QKeySequence.StandardKey.Redo)
        undo_button.setEnabled(history.canUndo())
        redo_button.setEnabled(history.canRedo())
        history.canUndoChanged.connect(undo_button.setEnabled)
        history.canRedoChanged.connect(redo_button.setEnabled)
        return [undo_button, redo_button]

    def _get_current_tab(self) -> EditorTab:
        """Return the tab of the selected part, which is built on first use."""
        part = self.session.selection.part
        if part not in self._tabs:
            tab = self._tabs[part] = _TAB_CLASSES[part](self.session)
            if isinstance(tab, YearsTab):
                tab.finished.connect(self.accept)
        return self._tabs[part]

    def _show_tab(self, part: EditorPart) -> None:
        if part is not self.session.selection.part:
            self.session.select_row(0, part)
        self._tab_buttons[part].setChecked(True)  # Clicking the current tab's button unchecks it.
        self._focus_tab()

    def _focus_tab(self) -> None:
        self._get_current_tab().take_focus()

    def _refresh(self) -> None:
        part = self.session.selection.part
        self._name_field.refresh()
        tab = self._get_current_tab()
        if self._stack.indexOf(tab) < 0:
            self._stack.addWidget(tab)
            _insert_into_tab_order(tab, self._tab_buttons[-1])
        tab.refresh()
        if tab is not self._stack.currentWidget():
            # Move the focus first, or Qt gives it to the new tab's first field, which may change the selected row.
            self._tab_buttons[part].setFocus()
            self._stack.setCurrentWidget(tab)
            self._focus_tab()
        for tab_part in EditorPart:
            self._tab_buttons[tab_part].setChecked(tab_part is part)
        is_listing = part is EditorPart.ROOMS and self.session.draft.listing is not None
        self._done_button.setVisible(not is_listing)
        self._secondary_done_button.setVisible(is_listing)
        house = self.session.draft.to_house()
        house = house._replace(characters=tuple(get_translated_characters(house)))
        # Errors take precedence over warnings.
        warnings = [] if self.session.has_visible_error else collect_warnings(house, translate_house_text)
        self._warning_bar.show_warnings(list(map(translate_message, warnings)))


def _insert_into_tab_order(tab: QWidget, predecessor: QWidget) -> None:
    """Move the controls of `tab`, which Qt appended to the tab order, directly after `predecessor`."""
    # Avoid `nextInFocusChain()`: PySide 6.8 then treats the result, even the menu bar, as deleted along with `tab`.
    controls = [
        widget
        for widget in tab.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    ]
    for previous_widget, next_widget in pairwise([predecessor, *controls]):
        QWidget.setTabOrder(previous_widget, next_widget)


class _WarningBar(QWidget):
    """Bar that shows one warning at a time. Its minimum height is constant, so the layout does not shift."""

    def __init__(self) -> None:
        super().__init__()
        self._warnings: list[str] = []
        self._current_index = 0
        self._icon = SpriteWidget("icon", 32, is_fixed_square=True)
        self._text_label = create_label()
        self._next_button = create_tool_button(
            translate("BooEditor", "More advice"), "forward", self._show_next_warning
        )
        layout = create_row(self._icon, self._text_label, self._next_button, gap=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setMinimumHeight(theme.get_font_pixels(2.9))

    def show_warnings(self, warnings: list[str]) -> None:
        if warnings != self._warnings:
            self._warnings, self._current_index = warnings, 0
        self._text_label.setText(warnings[self._current_index] if warnings else "")
        self._icon.setVisible(bool(warnings))
        self._next_button.setVisible(len(warnings) > 1)

    def _show_next_warning(self) -> None:
        self._current_index = (self._current_index + 1) % len(self._warnings)
        self.show_warnings(self._warnings)
