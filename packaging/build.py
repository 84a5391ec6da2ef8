"""Build Ghosthouse's packages for the current platform into `dist/`."""

import argparse
import importlib
import os
import shutil
import subprocess
import sys

import dev

PLATFORM_DIRECTORIES = {"linux": "linux", "win32": "windows", "darwin": "macos"}


def build_for_platform(platform_name: str) -> int:
    import icons
    from product import BUILD_DIRECTORY, DIST_DIRECTORY, PACKAGING_DIRECTORY, ROOT

    packages = importlib.import_module(f"{platform_name}.packages")
    packages.check_tools()
    for directory in (BUILD_DIRECTORY, DIST_DIRECTORY):
        if directory.exists():
            shutil.rmtree(directory)
    icons.render_icons()
    path_options = ["--workpath", str(BUILD_DIRECTORY), "--distpath", str(DIST_DIRECTORY)]
    spec = PACKAGING_DIRECTORY / platform_name / "ghosthouse.spec"
    # Modules load faster, and the packages are compressed anyway.
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    if subprocess.call(
        [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *path_options, str(spec)], cwd=ROOT
    ):
        return 1
    for file in packages.build_packages():
        print(f"{file.relative_to(ROOT)}  {file.stat().st_size / 1e6:.1f} MB")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-venv", action="store_true", help="use this Python's packages instead of setting up .venv")
    options = parser.parse_args()
    if sys.platform not in PLATFORM_DIRECTORIES:
        sys.exit("Packages are built on Linux, Windows or macOS.")
    return (
        build_for_platform(PLATFORM_DIRECTORIES[sys.platform])
        if options.no_venv
        else dev.main("python", "packaging/build.py", "--no-venv")
    )


if __name__ == "__main__":
    sys.exit(main())
