import zlib
from unittest import mock

import msgspec
import pytest
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmapCache

from ghosthouse import paths
from ghosthouse.ui.shared import sprites
from ghosthouse.ui.shared.sprite_disk_cache import FILE_NAME, StartupSpriteCache
from ghosthouse.ui.window.main_window import MainWindow
from tests.support.widgets import process_pending_events

ART_DIRECTORY = paths.get_resource_path("art")
SPRITE_NAMES = sorted(
    file.relative_to(ART_DIRECTORY).with_suffix("").as_posix() for file in ART_DIRECTORY.rglob("*.svg")
)


def with_checksum(data):
    return zlib.crc32(data).to_bytes(4) + data


@pytest.fixture
def launch_window(context, data_directory):
    """Function that opens a window and returns its screenshot and the names of the sprites that were rendered."""
    context.change_settings(reduced_motion=True)

    async def launch_window(show_board=False):
        QPixmapCache.clear()
        with mock.patch.object(sprites, "get_renderer", wraps=sprites.get_renderer) as renderer:
            sprite_cache, window = StartupSpriteCache(data_directory), MainWindow(context)
            sprite_cache.finish_after_first_paint(window)
            (window.closest_ghost.show_unfinished_or_new if show_board else window.show_home)()
            window.show()
            await process_pending_events()
            await process_pending_events()
        screenshot = window.grab().toImage()
        window.shut_down()
        window.deleteLater()
        await process_pending_events()
        return screenshot, {call.args[0] for call in renderer.call_args_list}

    return launch_window


@pytest.mark.parametrize("show_board", [False, True])
async def test_sprite_cache_on_second_launch_gives_same_image_without_rendering_or_writing(
    launch_window, data_directory, show_board
):
    screenshot, rendered_names = await launch_window(show_board)
    modified_ns = (data_directory / FILE_NAME).stat().st_mtime_ns
    assert rendered_names
    assert await launch_window(show_board) == (screenshot, set())
    assert (data_directory / FILE_NAME).stat().st_mtime_ns == modified_ns


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda _: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data[:-9000] + b"\x7f" * 9000,  # corrupts only pixel data
        lambda data: data[4:],  # the earlier format, without a checksum
        lambda _: with_checksum(b"\x81\xa1\xff\xc4\x00"),  # a name that is not UTF-8
        lambda data: with_checksum(msgspec.msgpack.encode(dict.fromkeys(msgspec.msgpack.decode(data[4:]), b"short"))),
    ],
)
async def test_sprite_cache_with_corrupt_file_is_rebuilt_without_notice(
    launch_window, data_directory, context, corrupt
):
    first_result = await launch_window()
    (data_directory / FILE_NAME).write_bytes(corrupt((data_directory / FILE_NAME).read_bytes()))
    assert await launch_window() == first_result
    assert await launch_window() == (first_result[0], set())
    assert not context.notices


async def test_sprite_cache_with_inaccessible_file_launches_without_notice(launch_window, data_directory, context):
    (data_directory / FILE_NAME).mkdir()
    assert await launch_window() == await launch_window()
    assert not context.notices


async def test_sprite_cache_after_svg_change_renders_only_changed_sprite(launch_window, monkeypatch):
    await launch_window()
    read_svg = sprites.load_svg
    monkeypatch.setattr(sprites, "load_svg", lambda name: read_svg(name) + b" " * (name == "home/boo-who"))
    assert (await launch_window())[1] == {"home/boo-who"}


async def test_sprite_cache_after_first_frame_ignores_new_sprites(launch_window):
    await launch_window()
    with mock.patch("zlib.crc32") as crc32_mock:
        sprites.render_pixmap("board/ghost", QSize(77, 77))
    assert not crc32_mock.called


def test_sprite_size_matches_renderer_view_box(qapp):
    assert [
        name for name in SPRITE_NAMES if sprites.get_native_size(name) != sprites.get_renderer(name).viewBoxF().size()
    ] == []


def test_board_sprites_paint_only_inside_their_bounds(qapp):
    def is_painted_outside_bounds(name):
        image = QImage(140, 140, QImage.Format.Format_Alpha8)
        image.fill(0)
        with QPainter(image) as painter:
            sprites.get_renderer(name).render(painter, QRectF(20, 20, 100, 100))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(QRect(20, 20, 100, 100), Qt.GlobalColor.black)
        return max(bytes(image.constBits())) > 128

    assert [
        name
        for name in SPRITE_NAMES
        if name.startswith("board/") and "floor" not in name and is_painted_outside_bounds(name)
    ] == []
