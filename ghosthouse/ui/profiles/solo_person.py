"""Selection of the solo person, to whom campaign, lesson and hunt progress is credited."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QWidget

from ...games.family import EVERYONE, GUEST
from ..shared import dialogs, sprites, theme
from ..shared.app_context import AppContext
from ..shared.tasks import TaskOwner
from ..shared.text import escape_mnemonics, escape_tooltip, translate
from ..shared.widgets import STRETCH, Button, create_button, create_column, create_label, create_row
from .avatar_row import AvatarRow, get_avatar_name, get_avatar_sprite


class SoloPersonDialog(QDialog):
    """Dialog that sets the solo person. Selecting an avatar or adding a single name accepts it."""

    def __init__(self, parent: QWidget, context: AppContext) -> None:
        super().__init__(parent.window())
        self._family = context.family
        self.setWindowTitle(translate("Common", "Who is playing?"))
        self.avatar_row = AvatarRow(context, (EVERYONE, GUEST))
        self.avatar_row.set_selected_ids([self._family.active_person_id])
        self.avatar_row.person_selected.connect(self._select_person)
        self.avatar_row.people_added.connect(self._on_people_added)
        done_button = create_button(translate("Common", "Done"), self._on_done_clicked, "primary")
        self.setLayout(
            create_column(
                create_label(self.windowTitle(), "heading"),
                self.avatar_row,
                create_row(STRETCH, done_button),
                margin=20,
            )
        )
        dialogs.fit_to_screen(self, 760, 0)
        self.avatar_row.avatar_list.set_current_key(self._family.active_person_id)
        (self.avatar_row.avatar_list if self._family.people else self.avatar_row.name_field).setFocus()

    def _select_person(self, person_id: str) -> None:
        self._family.set_active_person(person_id)
        self.accept()

    def _on_people_added(self, person_ids: list[str]) -> None:
        if len(person_ids) == 1:
            self._select_person(person_ids[0])

    def _on_done_clicked(self) -> None:
        if self.avatar_row.add_typed_names() and self.isVisible():
            self.accept()


class SoloPersonButton(Button):
    """Button that displays the solo person's avatar and name, and opens `SoloPersonDialog`."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        tasks = self._tasks = TaskOwner()
        self.destroyed.connect(lambda: tasks.cancel())
        self.setProperty("role", "quiet")
        self.setToolTip(escape_tooltip(translate("Common", "Who is playing?")))
        self.setAccessibleDescription(translate("Common", "Who is playing?"))
        self.clicked.connect(self._open_dialog)
        context.family.changed.connect(self._refresh)
        self._refresh()

    def _open_dialog(self) -> None:
        self._tasks.start(dialogs.run_dialog(SoloPersonDialog(self, self._context)))

    def _refresh(self) -> None:
        family = self._context.family
        name = get_avatar_name(family, family.active_person_id)
        self.setAccessibleName(name)
        self.setText(
            escape_mnemonics(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, theme.get_font_pixels(7)))
        )
        self.setIcon(QIcon(sprites.render_pixmap(get_avatar_sprite(family, family.active_person_id), QSize(96, 96))))
        self.setIconSize(QSize(theme.to_pixels(28), theme.to_pixels(28)))
