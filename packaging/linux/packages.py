"""Builds the `.deb` and the portable archive from PyInstaller's output directory."""

import ctypes
import platform
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path
from string import Template

import icons
import product
import system_strings
from linux import archives, libraries
from product import BUILD_DIRECTORY, DIST_DIRECTORY, IDENTIFIER, SUMMARY, VERSION

SCRIPT_DIRECTORY = Path(__file__).parent
BUNDLE_DIRECTORY = DIST_DIRECTORY / "ghosthouse"
# The build loads Qt to render the icons and to locate its plugins.
_QT_DEPENDENCIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libpulse.so.0": "libpulse0",
    "libva-drm.so.2": "libva-drm2",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
_DESCRIPTION = """
 The Closest Ghost is a board game for two, or for one against the computer.
 Boo Who? is a party game of knocks and lies, for which Ghosthouse deals the
 roles and runs the clock."""


def _can_load_library(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def check_tools() -> None:
    missing = [
        package
        for library, package in {**_QT_DEPENDENCIES, **libraries.BUNDLED_LIBRARIES}.items()
        if not _can_load_library(library)
    ]
    if not (shutil.which("objdump") and shutil.which("strip")):
        missing.append("binutils")
    if not shutil.which("dpkg-deb"):
        missing.append("dpkg")
    if missing:
        sys.exit(f"Required system packages are missing. On Debian or Ubuntu: sudo apt install {' '.join(missing)}")


def build_packages() -> list[Path]:
    libraries.strip_python(BUNDLE_DIRECTORY)
    with ThreadPoolExecutor() as pool:
        return [job.result() for job in (pool.submit(_build_deb), pool.submit(_build_portable_archive))]


def _write_desktop_files(share: Path) -> None:
    templates = {
        "applications/ghosthouse.desktop": "ghosthouse.desktop",
        f"metainfo/{IDENTIFIER}.metainfo.xml": "metainfo.xml",
        "mime/packages/ghosthouse.xml": "mime.xml",
    }
    values = {**vars(product), **system_strings.get_linux_template_values(), "DATE": date.today().isoformat()}
    files = {
        name: Template((SCRIPT_DIRECTORY / source).read_text(encoding="utf-8")).substitute(values).encode()
        for name, source in templates.items()
    }
    files["icons/hicolor/scalable/apps/ghosthouse.svg"] = icons.SVG_PATH.read_bytes()
    for size in icons.SIZES:
        files[f"icons/hicolor/{size}x{size}/apps/ghosthouse.png"] = icons.get_png_path(size).read_bytes()
    for name, data in files.items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_bytes(data)


def _build_deb() -> Path:
    usr = BUILD_DIRECTORY / "deb" / "root" / "usr"
    shutil.copytree(BUNDLE_DIRECTORY, usr / "lib" / "ghosthouse", symlinks=True)
    (usr / "bin").mkdir()
    (usr / "bin" / "ghosthouse").symlink_to("../lib/ghosthouse/ghosthouse")
    _write_desktop_files(usr / "share")
    (usr / "share" / "doc" / "ghosthouse").mkdir(parents=True)
    shutil.copyfile(SCRIPT_DIRECTORY / "copyright", usr / "share" / "doc" / "ghosthouse" / "copyright")
    architecture = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]
    fields = {
        "Package": "ghosthouse",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "Ghosthouse maintainers",
        "Section": "games",
        "Priority": "optional",
        "Depends": ", ".join(
            [*libraries.get_required_packages(BUNDLE_DIRECTORY), "fonts-dejavu-core", "hicolor-icon-theme"]
        ),
        "Recommends": ", ".join(["libcups2", "libgtk-3-0", *libraries.get_speech_packages(BUNDLE_DIRECTORY)]),
        "Suggests": "fonts-noto-cjk, fonts-noto-core",
        "Description": SUMMARY + _DESCRIPTION,
    }
    file = DIST_DIRECTORY / f"ghosthouse_{VERSION}_{architecture}.deb"
    archives.write_deb(file, usr.parent, fields)
    return file


def _build_portable_archive() -> Path:
    directory = shutil.copytree(BUNDLE_DIRECTORY, BUILD_DIRECTORY / "portable", symlinks=True)
    _write_desktop_files(directory / "share")
    shutil.copy(SCRIPT_DIRECTORY / "add-to-menu.sh", directory)
    file = DIST_DIRECTORY / f"ghosthouse-{VERSION}-linux-{platform.machine()}.tar.xz"
    archives.write_tar_xz(file, directory, "ghosthouse")
    return file
