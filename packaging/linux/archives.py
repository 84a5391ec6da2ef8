"""Writes `.tar.xz` and `.deb` archives whose entries are owned by root."""

import lzma
import subprocess
import tarfile
from pathlib import Path

# The x86 branch filter improves the compression of machine code.
_FILTERS = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 7}]


def _set_modes(directory: Path) -> None:
    """Set standard permissions (755 or 644) under `directory`, regardless of the umask."""
    for path in [directory, *directory.rglob("*")]:
        if not path.is_symlink():
            is_executable = path.stat().st_mode & 0o100 and ".so" not in path.suffixes
            path.chmod(0o755 if path.is_dir() or is_executable else 0o644)


def _set_root_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    return entry


def write_tar_xz(file: Path, directory: Path, name: str) -> None:
    """Write `directory` to the archive `file`, under the top-level name `name`."""
    _set_modes(directory)
    with (
        lzma.open(file, "wb", filters=_FILTERS) as stream,
        tarfile.open(fileobj=stream, mode="w", format=tarfile.GNU_FORMAT) as archive,
    ):
        archive.add(directory, name, filter=_set_root_owner)


def write_deb(file: Path, root: Path, fields: dict[str, str]) -> None:
    """Write a Debian package `file` that installs the tree under `root`, with the control `fields`."""
    size = sum(path.lstat().st_size // 1024 + 1 for path in root.rglob("*"))
    lines = (f"{key}: {value}\n" for key, value in {**fields, "Installed-Size": size}.items())
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN" / "control").write_text("".join(lines), encoding="utf-8")
    _set_modes(root)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z9", "--build", root, file], check=True)
