"""Tests of printing. Mock dialogs reproduce the Windows and macOS behavior found in Qt's source."""

import asyncio
import sys
from unittest import mock

import pytest
import shiboken6
from PySide6.QtCore import QEventLoop, QLocale, QMarginsF, QTimer
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QLineEdit, QRadioButton, QSpinBox

from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.ui.boo_who.house import import_export, reference_card
from ghosthouse.ui.boo_who.requests import DialogRequest
from ghosthouse.ui.shared import dialogs
from tests.support.widgets import click_named_button, process_pending_events, wait_until

pytestmark = pytest.mark.slow
requires_qt_print_dialog = pytest.mark.skipif(sys.platform != "linux", reason="the print dialog is native")


@pytest.fixture
def blocking_dialog(monkeypatch):
    """Install a print dialog that, as on Windows, runs a nested event loop until it is closed."""

    class BlockingPrintDialog(QPrintDialog):
        loop = None

        def setVisible(self, visible):
            if visible:
                # Inside a task, the nested loop would break this test's task and hang.
                assert asyncio.current_task() is None
                BlockingPrintDialog.loop = QEventLoop()
                QTimer.singleShot(10_000, BlockingPrintDialog.loop, BlockingPrintDialog.loop.quit)
                BlockingPrintDialog.loop.exec()
                BlockingPrintDialog.loop = None
                self.done(0)

    monkeypatch.setattr(import_export, "PRINT_DIALOG_REQUIRES_PRINTER", False)  # the test machine may have none
    monkeypatch.setattr(import_export, "QPrintDialog", BlockingPrintDialog)
    return BlockingPrintDialog


@pytest.mark.qt_log_ignore("^QPrintDialog: Cannot be used on non-native printers", extend=True)
@pytest.mark.parametrize("cancel_job", [False, True])
async def test_blocking_print_dialog_does_not_stop_countdown(driver, blocking_dialog, cancel_job):
    await driver.start_hunt()
    ticks = []
    driver.hosted_mode.countdown.changed.connect(lambda: ticks.append(bool(blocking_dialog.loop)))
    driver.navigator.dialog_runner.run_dialog(driver.navigator.houses.print_card)
    await wait_until(lambda: blocking_dialog.loop, 5)
    driver.time.awake += 3
    await wait_until(lambda: any(ticks), 5)
    if cancel_job:
        driver.navigator.dialog_runner.cancel_dialog()
        await process_pending_events()
    blocking_dialog.loop.quit()
    await asyncio.sleep(0.02)
    ticks.clear()
    driver.time.awake += 3
    await wait_until(lambda: ticks, 5)
    driver.send_command(DialogRequest.RULES)
    await process_pending_events()
    assert driver.dialog is not None


async def test_print_without_printer_offers_pdf_without_blocking_dialogs(driver, monkeypatch, tmp_path):
    class UnresponsivePrintDialog(QPrintDialog):
        def setVisible(self, visible):
            """Do nothing: the dialog neither opens nor emits `finished`."""

    monkeypatch.setattr(import_export, "PRINT_DIALOG_REQUIRES_PRINTER", True)
    monkeypatch.setattr(import_export, "QPrintDialog", UnresponsivePrintDialog)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    monkeypatch.setattr(dialogs, "choose_file", mock.AsyncMock(return_value=tmp_path / "card.pdf"))
    await driver.set_up_players()
    driver.navigator.dialog_runner.run_dialog(driver.navigator.houses.print_card)
    await process_pending_events()
    assert "No printer" in driver.dialog.accessibleDescription()
    await click_named_button(driver.dialog, "Save as PDF…")
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")
    assert [str(notice) for notice in driver.context.notices] == [f"Saved as “card.pdf” in {tmp_path}"]
    driver.send_command(DialogRequest.RULES)
    await process_pending_events()
    assert driver.dialog is not None


@requires_qt_print_dialog
async def test_deleting_parent_of_print_dialog_allows_job_cancellation(driver):
    parent = QDialog(driver.window)
    job = asyncio.ensure_future(import_export.print_card(parent, load_built_in_house(), print))
    await process_pending_events()
    assert parent.findChild(QDialog)
    job.cancel()
    shiboken6.delete(parent)
    await process_pending_events()
    assert job.cancelled()


@pytest.mark.parametrize(
    ("locale", "page_width"), [("en_US", b"612"), ("es_MX", b"612"), ("en_GB", b"595"), ("C", b"595")]
)
async def test_reference_pdf_uses_page_size_of_locale(window, monkeypatch, tmp_path, locale, page_width):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    reference_card.save_reference_pdf(tmp_path / "card.pdf", load_built_in_house())
    assert b"/MediaBox [0 0 " + page_width in (tmp_path / "card.pdf").read_bytes()


@requires_qt_print_dialog
async def test_print_card_to_file_writes_pdf_with_images(driver, tmp_path):
    await driver.set_up_players()
    driver.navigator.dialog_runner.run_dialog(driver.navigator.houses.print_card)
    await process_pending_events()
    driver.dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "card.pdf"))
    driver.dialog.accept()
    await process_pending_events()
    assert (tmp_path / "card.pdf").read_bytes().count(b"/Subtype /Image") > 13  # One image per room and per portrait.


@requires_qt_print_dialog
async def test_print_card_applies_page_range_with_copy_count(window, monkeypatch, tmp_path):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    status_messages = []
    job = asyncio.ensure_future(import_export.print_card(window, load_built_in_house(), status_messages.append))
    await process_pending_events()
    dialog = window.findChild(QDialog)
    dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "card.pdf"))
    dialog.findChild(QRadioButton, "printRange").setChecked(True)
    for name, value in (("from", 1), ("to", 1), ("copies", 3)):
        dialog.findChild(QSpinBox, name).setValue(value)
    dialog.accept()
    await job
    pdf = (tmp_path / "card.pdf").read_bytes()
    assert (pdf.count(b"/Type /Page\n"), pdf.count(b"/MediaBox [0 0 612")) == (3, 3)
    assert list(map(str, status_messages)) == [f"Saved as “card.pdf” in {tmp_path}"]


@pytest.mark.parametrize(
    ("collate", "order", "expected_pages"),
    [
        (True, "FirstPageFirst", [1, 2, 1, 2]),
        (False, "FirstPageFirst", [1, 1, 2, 2]),
        (True, "LastPageFirst", [2, 1] * 2),
    ],
)
def test_pages_to_print_are_ordered_by_printer_collation_settings(qapp, collate, order, expected_pages):
    printer = QPrinter()
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setCopyCount(2)
    printer.setCollateCopies(collate)
    printer.setPageOrder(QPrinter.PageOrder[order])
    assert import_export.get_pages_to_print(printer) == expected_pages


@pytest.mark.parametrize(("printer_margin", "expected"), [(0, 12), (3.5, 12), (20, 20)])
def test_card_rect_uses_larger_of_default_or_printer_margins(qapp, printer_margin, expected):
    printer = QPrinter()
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setResolution(254)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    printer.setPageMargins(
        QMarginsF(printer_margin, printer_margin, printer_margin, printer_margin), QPageLayout.Unit.Millimeter
    )
    rect = reference_card.get_card_rect(printer)
    margins = (
        printer_margin + rect.left() / 10,
        printer_margin + rect.top() / 10,
        210 - printer_margin - rect.right() / 10,
    )
    assert margins == pytest.approx((expected,) * 3, abs=0.3)
