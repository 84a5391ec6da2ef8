from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from ghosthouse.ui.shared.chips import Chip, ChipListView
from ghosthouse.ui.shared.widgets import STRETCH, create_column
from tests.support.widgets import process_pending_events


async def show_chip_view(window, chips, chip_count):
    container = QWidget(window)
    container.setLayout(create_column(chips, STRETCH))
    container.setFixedSize(300, 600)
    chips.set_chips([Chip(f"word {index}") for index in range(chip_count)])
    container.show()
    await process_pending_events()
    return chips


async def test_chips_on_click_or_key_press_emit_picked_row(window):
    chips, picked_rows = await show_chip_view(window, ChipListView("Words"), 5), []
    chips.picked.connect(picked_rows.append)
    point = chips.visualRect(chips.model().index(4, 0)).center()
    QTest.mouseClick(chips.viewport(), Qt.MouseButton.LeftButton, pos=point)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Space, Qt.Key.Key_Left, Qt.Key.Key_Return):
        QTest.keyClick(chips, key)
    assert picked_rows == [4, 4, 3]


async def test_chips_height_fits_lines_up_to_limit(window):
    unlimited, limited = [
        await show_chip_view(window, ChipListView("Words", max_lines=max_lines), 20) for max_lines in (None, 2)
    ]
    line_height = unlimited.sizeHintForRow(0)
    assert unlimited.viewport().rect().contains(unlimited.visualRect(unlimited.model().index(19, 0)))
    assert (unlimited.height() // line_height > 4, limited.height() // line_height) == (True, 2)


async def test_chips_replaced_by_one_checked_chip_shrink_to_one_line(window):
    unlimited = await show_chip_view(window, ChipListView("Words"), 20)
    line_height = unlimited.sizeHintForRow(0)
    unlimited.set_chips([Chip("one", checked=True)])
    await process_pending_events()
    assert (unlimited.height() // line_height, unlimited.model().item(0).checkState()) == (1, Qt.CheckState.Checked)
