"""Dialog that lists the keyboard shortcuts of the current page, collected from the menus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QMainWindow, QMenu

from ..shared import dialogs, theme
from ..shared.text import translate
from ..shared.widgets import STRETCH, create_button, create_column, create_label, create_row, create_scroll_area


class ShortcutsDialog(QDialog):
    def __init__(self, window: QMainWindow, extra_shortcuts: list[tuple[str, str]]) -> None:
        super().__init__(window)
        self.setWindowTitle(translate("Menus", "Keyboard shortcuts"))
        shortcuts = list(extra_shortcuts)
        # Avoid `QAction.menu()`: PySide 6.8 then treats the menu as deleted once the action's wrapper is collected.
        for menu in window.menuBar().findChildren(QMenu):
            for entry in menu.actions():
                if entry.shortcuts():
                    shortcuts.append(
                        (entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText), entry.iconText())
                    )
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.to_pixels(24))
        grid.setColumnStretch(1, 1)
        for row_index, (key, description) in enumerate(shortcuts):
            grid.addWidget(create_label(key, "strong", wrap=False), row_index, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(create_label(description.rstrip("…")), row_index, 1)
        close_button = create_button(translate("Dialogs", "Close"), self.accept, "primary")
        scroll_area = create_scroll_area(create_column(grid, STRETCH))
        self.setLayout(
            create_column(
                create_label(self.windowTitle(), "heading"),
                scroll_area,
                create_row(STRETCH, close_button),
                gap=14,
                margin=24,
            )
        )
        dialogs.fit_to_screen(self, 620, 620)
