"""Baseline app: asyncio, qasync, QtSvg, and a main window with a menu bar and an empty view that changes color on a
click.
"""

import asyncio
import itertools

import qasync
from PySide6 import QtSvg  # noqa: F401
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QMainWindow


class ColorToggleView(QGraphicsView):
    colors = itertools.cycle(("gold", "white"))

    def mousePressEvent(self, event):
        self.setBackgroundBrush(QColor(next(self.colors)))

    mouseDoubleClickEvent = mousePressEvent


def create_baseline_window():
    window = QMainWindow()
    window.menuBar().addMenu("File")
    window.setCentralWidget(ColorToggleView(QGraphicsScene(window)))
    window.resize(1280, 720)
    window.show()
    return window


if __name__ == "__main__":
    app = QApplication([])
    with qasync.QEventLoop(app) as loop:
        asyncio.set_event_loop(loop)
        window = create_baseline_window()
        loop.run_forever()
