from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from ghosthouse.ui.shared.input.composition import CompositionFilter


def test_enter_during_composition_does_not_submit_partial_text(qapp, qtbot):
    field, submitted_texts = QLineEdit("민"), []
    qtbot.addWidget(field)
    CompositionFilter(qapp, field)
    field.returnPressed.connect(lambda: submitted_texts.append(field.text()))
    field.show()
    field.activateWindow()
    qtbot.waitUntil(field.hasFocus)
    commit_event = QInputMethodEvent()
    commit_event.setCommitString("구")
    for event in (QInputMethodEvent("구", []), commit_event):
        qapp.sendEvent(field, event)
        QTest.keyClick(field, Qt.Key.Key_Return)
    assert submitted_texts == ["민구"]
