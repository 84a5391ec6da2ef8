"""Imports and exports house files, and saves or prints the reference card."""

import asyncio
import re
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from ....games.boo_who.house import House
from ....games.messages import InputError, TranslatableMessage
from ....storage.atomic import write_text
from ....storage.boo_who.house_repository import HouseRepository, StoredHouse
from ....storage.text_files import describe_os_error
from ...shared import dialogs
from ...shared.text import translate, translate_message
from .. import strings
from ..cards.house_text import translate_house_text
from . import reference_card

StatusCallback = Callable[[TranslatableMessage], None]  # Shows a non-modal success message.
PRINT_DIALOG_REQUIRES_PRINTER = sys.platform in ("win32", "darwin")  # Elsewhere, Qt's dialog can print to a file.


async def import_house(parent: QWidget, repository: HouseRepository) -> StoredHouse | None:
    if path := await dialogs.choose_file(parent, translate("BooHouse", "Open a house"), _get_house_name_filter()):
        try:
            return repository.import_file(path)
        except InputError as error:
            await _show_file_error(parent, translate("Window", "That file will not open"), path, error.message)
    return None


async def export_house(parent: QWidget, stored_house: StoredHouse, show_status: StatusCallback) -> None:
    #: The title of a file dialog, for a game or a house.
    title = translate("Common", "Save a copy")
    if path := await dialogs.choose_file(
        parent, title, _get_house_name_filter(), _make_file_name(stored_house.house, "toml")
    ):
        await _write_and_report(parent, path, lambda: write_text(path, stored_house.text), show_status)


async def save_card(parent: QWidget, house: House, show_status: StatusCallback) -> None:
    title, name_filter = translate("BooHouse", "Save the card"), translate("BooHouse", "PDF files") + " (*.pdf)"
    if path := await dialogs.choose_file(parent, title, name_filter, _make_file_name(house, "pdf")):
        await _write_and_report(parent, path, lambda: reference_card.save_reference_pdf(path, house), show_status)


async def print_card(parent: QWidget, house: House, show_status: StatusCallback) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(strings.get_game_name())
    printer.setResolution(reference_card.RESOLUTION_DPI)
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)  # The rules are printed on the back.
    # Without a printer, Qt uses PdfFormat.
    has_native_printer = printer.outputFormat() == QPrinter.OutputFormat.NativeFormat
    if not has_native_printer:  # A native printer reports its own page size.
        printer.setPageSize(reference_card.get_local_page_size())
    if PRINT_DIALOG_REQUIRES_PRINTER and not has_native_printer:
        # Without a printer, the native dialog neither opens nor emits `finished`.
        text = translate("BooHouse", "No printer is set up. Save a PDF instead?")
    elif not await _show_print_dialog(printer, parent):
        return
    elif reference_card.draw_reference_card(printer, house, get_pages_to_print(printer)):
        if printer.outputFileName():
            show_status(_create_saved_message(Path(printer.outputFileName())))
        return
    else:
        text = translate("BooHouse", "The printer did not take it. Save a PDF instead?")
    title = translate("BooHouse", "The card was not printed")
    if await dialogs.confirm(parent, title, text, translate("BooHouse", "Save as PDF…")):
        await save_card(parent, house, show_status)


def get_pages_to_print(printer: QPrinter) -> list[int]:
    """Return the page numbers to draw. Qt leaves range, order and, unless the printer supports them, copies to the
    caller.
    """
    page_ranges = printer.pageRanges()
    pages = [page for page in reference_card.PAGE_NUMBERS if page_ranges.isEmpty() or page_ranges.contains(page)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copy_count = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copy_count if printer.collateCopies() else [page for page in pages for _ in range(copy_count)]


async def _show_print_dialog(printer: QPrinter, parent: QWidget) -> bool:
    """Show the print dialog for `printer`, and return whether it was accepted.

    `dialogs.run_dialog` cannot be used: on Windows and macOS, opening this dialog runs a nested event loop, and no
    other task could run while this one was on the stack. So a plain callback opens it.
    """
    loop = asyncio.get_running_loop()
    result_future: asyncio.Future[bool] = loop.create_future()
    dialog = QPrintDialog(printer, parent.window())
    dialog.setMinMax(min(reference_card.PAGE_NUMBERS), max(reference_card.PAGE_NUMBERS))
    dialog.destroyed.connect(lambda: printer)  # Keeps `printer` alive until the dialog's deferred deletion.

    def on_finished(result: int) -> None:
        if not result_future.done():
            result_future.set_result(bool(result))

    def open_dialog() -> None:
        if not result_future.done():
            QDialog.open(dialog)  # QPrintDialog shadows this overload with its own `open`.
        # Registered after `open` returns, because a dialog cannot be deleted while it blocks.
        result_future.add_done_callback(lambda _: dialogs.delete_dialog(dialog, on_finished))

    dialog.finished.connect(on_finished)
    loop.call_soon(open_dialog)
    return await result_future


def _make_file_name(house: House, extension: str) -> str:
    """Return a file name for `house`. The "boo-who" prefix avoids names that Windows reserves, such as Con."""
    return "-".join(["boo-who", *re.findall(r"\w+", translate_house_text(house.name, house).lower())]) + f".{extension}"


def _get_house_name_filter() -> str:
    return translate("BooHouse", "Houses") + " (*.toml *.toml.txt);;" + translate("Common", "All files") + " (*)"


async def _write_and_report(
    parent: QWidget, path: Path, write_file: Callable[[], None], show_status: StatusCallback
) -> None:
    try:
        write_file()
    except OSError as error:
        await _show_file_error(parent, translate("BooHouse", "That file was not saved"), path, describe_os_error(error))
    else:
        show_status(_create_saved_message(path))


def _create_saved_message(path: Path) -> TranslatableMessage:
    return TranslatableMessage("BooHouse", "Saved as “{file}” in {folder}").with_arguments(
        file=path.name, folder=str(path.parent)
    )


async def _show_file_error(parent: QWidget, title: str, path: Path, cause: TranslatableMessage) -> None:
    await dialogs.show_message(parent, title, f"{path.name}\n\n{translate_message(cause)}")
