"""Build contents shared by all platforms. Each spec file adds only its platform's settings."""

import pkgutil
import sys
from pathlib import Path, PurePath

import PIL
from product import PACKAGING_DIRECTORY, ROOT
from PyInstaller.building.build_main import Analysis

_SVG_PLUGINS = ["imageformats/qsvg"]  # for the style sheet's arrow and check mark images
QT_PLUGINS = {
    "linux": [
        *_SVG_PLUGINS,
        "platforms/qxcb",
        "platforms/qoffscreen",  # for `ghosthouse export`, which uses the native platform only on Windows
        "platforms/qwayland",
        "wayland-shell-integration/xdg-shell",
        "wayland-decoration-client/adwaita",  # GNOME requires client-side decorations
        "wayland-decoration-client/bradient",
        "platforminputcontexts/composeplatforminputcontextplugin",  # dead keys
        "platforminputcontexts/ibusplatforminputcontextplugin",  # Japanese input
        "platformthemes/qgtk3",  # color scheme, desktop font and native file dialog
        "platformthemes/qxdgdesktopportal",
        "printsupport/cupsprintersupport",
        "texttospeech/qtexttospeech_speechd",
    ],
    "win32": [*_SVG_PLUGINS, "platforms/qwindows", "texttospeech/qtexttospeech_winrt"],
    "darwin": [*_SVG_PLUGINS, "platforms/qcocoa", "platforms/qoffscreen", "texttospeech/qtexttospeech_speechdarwin"],
}[sys.platform]

# The modules of Pillow that writing a GIF imports. The others would add its font, WebP, AVIF and color libraries.
_PILLOW_MODULES = {
    *("Image", "ImageChops", "ImageColor", "ImageFile", "ImageMode", "ImagePalette", "ImageSequence"),
    *("GifImagePlugin", "GimpGradientFile", "GimpPaletteFile", "PaletteFile", "ExifTags", "TiffTags"),
    *("_binary", "_deprecate", "_imaging", "_util", "_version"),
}

# Optional imports of Python and the dependencies, which the app never uses.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "_pydecimal", "tarfile"),
    *("tkinter", "curses", "readline", "multiprocessing", "unittest", "doctest", "pdb", "pydoc", "pydoc_data"),
    *("cffi", "setuptools", "pkg_resources", "defusedxml", "psutil", "yaml", "typing_extensions"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtMultimedia"),
    *(f"PIL.{module.name}" for module in pkgutil.iter_modules(PIL.__path__) if module.name not in _PILLOW_MODULES),
]


def get_language_codes() -> list[str]:
    return sorted(file.stem.removeprefix("ghosthouse_") for file in (ROOT / "translations" / "compiled").glob("*.qm"))


def _get_plugin_name(path: PurePath) -> str:
    return f"{path.parent.name}/{path.stem.removeprefix('lib')}"


def should_bundle(directory: str | PurePath, source: str) -> bool:
    """Return whether the build needs the file `source`, which PyInstaller would put in `directory`."""
    path = PurePath(directory, PurePath(source).name)
    if path.parts[0] != "PySide6":
        return True
    if "plugins" in path.parts:
        return _get_plugin_name(path) in QT_PLUGINS
    if "translations" in path.parts:
        return path.name in [f"qtbase_{code}.qm" for code in get_language_codes()]
    return path.name != "opengl32sw.dll"  # the app does not use OpenGL


def _collect_data_files() -> list[tuple[str, str]]:
    """Return `(source, destination directory)` for each data file, in the same layout as the wheel."""

    def list_data_files(directory: str) -> list[Path]:
        paths = sorted(path for path in (ROOT / directory).rglob("*") if path.is_file())
        return [path for path in paths if path.suffix not in (".py", ".pyc")]

    package_files = [(file, file.parent.relative_to(ROOT)) for file in list_data_files("ghosthouse")]
    external_files = list_data_files("resources") + list_data_files("translations/compiled")
    relocated_files = [(file, "ghosthouse/_data" / file.parent.relative_to(ROOT)) for file in external_files]
    return [(str(file), str(directory)) for file, directory in package_files + relocated_files]


def create_analysis() -> Analysis:
    analysis = Analysis(
        [str(PACKAGING_DIRECTORY / "launcher.py")],
        pathex=[str(ROOT)],
        datas=_collect_data_files(),
        hiddenimports=["_cffi_backend"],  # miniaudio imports it from C
        hookspath=[str(PACKAGING_DIRECTORY / "hooks")],
        runtime_hooks=[str(PACKAGING_DIRECTORY / "hooks" / "before_pyside.py")],
        excludes=list(UNUSED_MODULES),
    )
    analysis.binaries = [entry for entry in analysis.binaries if should_bundle(PurePath(entry[0]).parent, entry[0])]
    analysis.datas = [entry for entry in analysis.datas if should_bundle(PurePath(entry[0]).parent, entry[0])]
    # Fail the build if Qt has renamed a plugin, since a missing plugin often fails silently at run time.
    if missing := set(QT_PLUGINS) - {_get_plugin_name(PurePath(name)) for name, *_ in analysis.binaries}:
        sys.exit(f"This PySide6 lacks the plugins {', '.join(sorted(missing))}.")
    return analysis
