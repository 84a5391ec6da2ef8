"""Screen walk of the house list and the house editor, independent of the UI language."""

from unittest import mock

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QAbstractButton, QListView, QPlainTextEdit

from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.ui.boo_who.house import import_export
from ghosthouse.ui.boo_who.house.controller import HouseController
from ghosthouse.ui.boo_who.house.editor.session import EditorPart
from ghosthouse.ui.boo_who.house.repository_dialog import HouseListModel
from ghosthouse.ui.shared.tasks import TaskOwner
from ghosthouse.ui.shared.text import translate
from tests.support.widgets import find_top_dialog, find_visible_children, process_pending_events


async def walk_house_screens(navigator, window):
    tasks, default_house = TaskOwner(), load_built_in_house()
    tasks.start(navigator.houses.show_repository_dialog())
    await process_pending_events()
    list_dialog = find_top_dialog(window)

    async def start_job(job):
        list_dialog.start_job(job)
        await process_pending_events()
        await process_pending_events()
        return find_top_dialog(window)

    async def reject_top_dialog():
        find_top_dialog(window).reject()
        await process_pending_events()

    def click_editor_button(context, text):
        next(
            button
            for button in find_visible_children(editor, QAbstractButton)
            if button.text() == translate(context, text)
        ).click()

    for name, job in (("shelf-new-house", list_dialog.create_house), ("shelf-more", list_dialog.show_more_actions)):
        yield name, await start_job(job)
        await reject_top_dialog()
    editor = await start_job(list_dialog.create_house_from_list)
    yield "editor-empty", editor
    editor.findChild(QPlainTextEdit).setPlainText("Attic 1\nAttic 2\n\nAttic 1")
    yield "editor-list", editor
    editor.findChild(QPlainTextEdit).setPlainText("Attic 1\nAttic 2\n\nAttic 30\nAttic 400")
    session = editor.session
    for part in reversed(EditorPart):
        years = ("1990", "1990", "", "", "") if part is EditorPart.YEARS else ("",) * 5
        session.apply_change(session.draft._replace(listing=None, years=years))
        session.select_row(0, part)
        yield f"editor-{part.name.lower()}", editor
    click_editor_button("BooEditor", "Furnish it for me")
    click_editor_button("Common", "Picture")
    click_editor_button("BooEditor", "Wing and side")
    yield "editor-pictures", editor
    await reject_top_dialog()
    yield "shelf-unfinished", list_dialog
    yield "throw-away", (confirmation := await start_job(list_dialog.discard_draft))
    confirmation.accept()
    await process_pending_events()
    (house_list,) = (
        widget for widget in find_visible_children(list_dialog, QListView) if isinstance(widget.model(), HouseListModel)
    )
    house_list.setCurrentIndex(house_list.model().index(house_list.model().rowCount() - 1))
    yield "remove-house", await start_job(list_dialog.remove_house)
    await reject_top_dialog()
    with (
        mock.patch.object(import_export, "PRINT_DIALOG_REQUIRES_PRINTER", True),
        mock.patch.object(QPrinter, "outputFormat", return_value=QPrinter.OutputFormat.PdfFormat),
    ):
        yield "no-printer", await start_job(list_dialog.print_card)
    await reject_top_dialog()
    await reject_top_dialog()
    pending_change_controller = HouseController(
        window.context, window, lambda: default_house._replace(name="Attic"), print, lambda: default_house
    )
    tasks.start(pending_change_controller.print_card())
    await process_pending_events()
    yield "which-card", find_top_dialog(window)
    await reject_top_dialog()
