"""Renders the app's SVG icon in the sizes and formats that each platform requires."""

from pathlib import Path

from product import ICON_DIRECTORY, ROOT

SVG_PATH = ROOT / "resources" / "art" / "icon.svg"
ICO_PATH = ICON_DIRECTORY / "ghosthouse.ico"
ICNS_PATH = ICON_DIRECTORY / "ghosthouse.icns"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def get_png_path(size: int) -> Path:
    return ICON_DIRECTORY / f"{size}.png"


def render_icons() -> None:
    from PIL import Image
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    ICON_DIRECTORY.mkdir(parents=True)
    images = {}
    for size in (*SIZES, 512, 1024):
        image = QImage(size, size, QImage.Format.Format_RGBA8888)
        image.fill(0)
        with QPainter(image) as painter:
            QSvgRenderer(str(SVG_PATH)).render(painter)
        images[size] = Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
        images[size].save(get_png_path(size), optimize=True)
    images[256].save(ICO_PATH, sizes=[(size, size) for size in SIZES], append_images=list(images.values()))
    images[1024].save(ICNS_PATH, append_images=list(images.values()))


def render_installer_sidebar() -> Path:
    """Write the sidebar of the Windows installer's first and last pages, at 2x for HiDPI. Return its path."""
    from PIL import Image

    sidebar = Image.new("RGB", (328, 628), "#171029")
    with Image.open(get_png_path(256)) as icon:
        sidebar.paste(icon, (36, 60), icon)
    sidebar.save(ICON_DIRECTORY / "sidebar.bmp")
    return ICON_DIRECTORY / "sidebar.bmp"
