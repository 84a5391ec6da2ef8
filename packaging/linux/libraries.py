"""Selects the shared libraries that a Linux build bundles, and derives its Debian dependencies."""

import re
import subprocess
import sys
from pathlib import Path

# Small libraries that Qt needs on X11 and many desktops lack. Libraries that read the system's fonts, keymaps, themes
# or drivers, and their dependencies, must come from the system.
BUNDLED_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-util.so.1": "libxcb-util1",
}
_GLIBC = ("libc", "libm", "libmvec", "libdl", "libpthread", "librt", "libutil", "ld-linux-x86-64", "ld-linux-aarch64")
_GLIB = ("libglib-2.0", "libgthread-2.0")
# Debian package names that do not follow the library name plus soname version.
_PACKAGE_NAME_OVERRIDES = {
    **dict.fromkeys(_GLIBC, "libc6"),
    **dict.fromkeys(_GLIB, "libglib2.0-0"),
    **dict.fromkeys(("libbrotlicommon", "libbrotlidec"), "libbrotli1"),
    "libresolv": "libc6",
    "libgssapi_krb5": "libgssapi-krb5-2",
    "libgcc_s": "libgcc-s1",
    "libz": "zlib1g",
}
# Qt runs without these plugins if GTK or CUPS is missing.
_OPTIONAL_PLUGINS = ("libqgtk3.so", "libcupsprintersupport.so")
# Only text-to-speech loads these, so their dependencies are Recommends, not Depends.
_SPEECH_LIBRARY_REGEX = re.compile(r"texttospeech|Qt6(Multimedia|Network|Concurrent)", re.IGNORECASE)
_SPEECH_SERVICE_PACKAGES = ("speech-dispatcher", "speech-dispatcher-espeak-ng")

TocEntry = tuple[str, str, str]  # PyInstaller's (destination name, source path, type code)


def filter_bundled_binaries(binaries: list[TocEntry]) -> list[TocEntry]:
    """Return `binaries` without the build host's system libraries, which PyInstaller puts at the top level."""
    return [
        (name, source, kind)
        for name, source, kind in binaries
        if kind != "BINARY" or "/" in name or name in BUNDLED_LIBRARIES or name.startswith("libpython")
    ]


def find_shared_libraries(directory: Path) -> list[Path]:
    return [file for file in sorted(directory.rglob("*.so*")) if not file.is_symlink()]


def strip_python(directory: Path) -> None:
    """Strip debug symbols from Python's libraries. Wheel libraries are skipped: stripping breaks OpenBLAS."""
    python_libraries = [
        file
        for file in find_shared_libraries(directory)
        if file.name.startswith("libpython") or file.parent.name == "lib-dynload"
    ]
    subprocess.run(["strip", "--strip-unneeded", *python_libraries], check=True)


def get_required_packages(directory: Path) -> list[str]:
    """Return the Debian packages that the build in `directory` requires, from its ELF headers."""
    required = (
        file
        for file in find_shared_libraries(directory)
        if file.name not in _OPTIONAL_PLUGINS and not _SPEECH_LIBRARY_REGEX.search(file.name)
    )
    return _get_dependency_packages([directory / "ghosthouse", *required], directory)


def get_speech_packages(directory: Path) -> list[str]:
    """Return the additional Debian packages that text-to-speech needs."""
    _glibc, *needed = _get_dependency_packages(
        [file for file in find_shared_libraries(directory) if _SPEECH_LIBRARY_REGEX.search(file.name)], directory
    )
    return [*_SPEECH_SERVICE_PACKAGES, *sorted({*needed} - {*get_required_packages(directory)})]


def _get_dependency_packages(files: list[Path], directory: Path) -> list[str]:
    headers = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True, check=True).stdout
    needed = set(re.findall(r"NEEDED +(\S+)", headers)) - {file.name for file in directory.rglob("*.so*")}
    if missing := sorted(name for name in needed if name in BUNDLED_LIBRARIES or name.startswith("libQt")):
        sys.exit(f"Required libraries are not bundled: {', '.join(missing)}.")
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    return [f"libc6 (>= 2.{glibc})", *sorted({_get_package_name(library) for library in needed} - {"libc6"})]


def _get_package_name(library: str) -> str:
    name, _, so_version = library.partition(".so.")
    return _PACKAGE_NAME_OVERRIDES.get(name) or f"{name.lower()}{'-' * name[-1].isdigit()}{so_version}"
