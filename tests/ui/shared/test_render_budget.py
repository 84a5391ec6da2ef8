"""Deferred rasterization of sprites."""

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QWidget

from ghosthouse.ui.shared import render_budget, sprites
from ghosthouse.ui.shared.widgets import SpriteWidget, create_row
from tests.support.widgets import wait_until


async def test_exhausted_render_budget_defers_sprites_on_screen_but_not_in_grab(context, monkeypatch):
    rendered_names, render_pixmap = [], sprites.render_pixmap
    monkeypatch.setattr(render_budget, "_BUDGET_SECONDS", 0)
    monkeypatch.setattr(sprites, "render_pixmap", lambda *args: rendered_names.append(args[0]) or render_pixmap(*args))
    names, widget = ["icon", "icons/home", "icons/flag"], QWidget()
    widget.setLayout(create_row(*map(SpriteWidget, names)))
    render_budget.RenderBudget(widget)
    QPixmapCache.clear()
    widget.show()
    await wait_until(lambda: rendered_names == names)
    for paint, expected_names in ((widget.repaint, names[:1]), (widget.grab, names)):
        QPixmapCache.clear()
        rendered_names.clear()
        paint()
        assert rendered_names == expected_names
        await wait_until(lambda: rendered_names == names)
    widget.close()
