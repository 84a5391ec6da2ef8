"""Tests the `.deb` and the portable archive in `dist/`."""

import os
import re
import shutil
import subprocess

import pytest

from ghosthouse import __version__
from tests.e2e.driver import PROJECT_ROOT, wait_for

pytestmark = pytest.mark.slow

DIST_DIRECTORY = PROJECT_ROOT / "dist"


@pytest.fixture(scope="module")
def usr_directory(bundle, tmp_path_factory):
    root = tmp_path_factory.mktemp("deb")
    [deb] = DIST_DIRECTORY.glob("*.deb")
    subprocess.run(["dpkg-deb", "--extract", deb, root], check=True)
    yield root / "usr"
    shutil.rmtree(root)


@pytest.mark.parametrize("pattern", ["*.deb", "*.tar.xz"])
def test_package_size_is_at_most_60_mb(bundle, pattern):
    [file] = DIST_DIRECTORY.glob(pattern)
    assert file.stat().st_size <= 60_000_000


def test_installed_command_prints_version(usr_directory):
    assert (
        subprocess.check_output([usr_directory / "bin/ghosthouse", "--version"], text=True)
        == f"ghosthouse {__version__}\n"
    )


def test_apt_resolves_every_dependency(bundle):
    subprocess.run(
        ["apt-get", "install", "--simulate", "--no-install-recommends", *DIST_DIRECTORY.glob("*.deb")], check=True
    )


def test_speech_packages_are_only_recommended(bundle):
    depends, recommends = (
        set(
            subprocess.check_output(["dpkg-deb", "--field", *DIST_DIRECTORY.glob("*.deb"), field], text=True)
            .strip()
            .split(", ")
        )
        for field in ("Depends", "Recommends")
    )
    assert {"speech-dispatcher", "speech-dispatcher-espeak-ng", "libspeechd2", "libpulse0"} <= recommends - depends
    subprocess.run(["apt-get", "install", "--simulate", "--no-install-recommends", *recommends], check=True)


def test_desktop_entry_is_valid(usr_directory):
    assert (
        subprocess.check_output(["desktop-file-validate", usr_directory / "share/applications/ghosthouse.desktop"])
        == b""
    )


def test_appstream_metadata_is_valid(usr_directory):
    command = ["appstreamcli", "validate", "--no-net", "--no-color", *usr_directory.glob("share/metainfo/*")]
    report = subprocess.run(command, capture_output=True, text=True)
    issue_tags = re.findall(r"^ *[EW]: \S+ (\S+)", report.stdout, re.MULTILINE)
    # Newer validators require a homepage URL, which the project does not have.
    assert report.returncode == 0 or issue_tags == ["url-homepage-missing"], report.stdout


def test_add_to_menu_script_registers_removable_file_association(bundle, tmp_path):
    install_directory = tmp_path / 'Zoë’s "$5" games'
    subprocess.run(["tar", "-xf", *DIST_DIRECTORY.glob("*.tar.xz"), "-C", tmp_path, "--exclude=_internal"], check=True)
    (tmp_path / "ghosthouse").rename(install_directory)
    # Replace the executable with a stub that records its first argument.
    (install_directory / "ghosthouse").write_text(f'#!/bin/sh\ncd {tmp_path}; printf %s "$1" >note; mv note opened\n')
    game = tmp_path / "a game.ghost"
    game.write_text("@d2\n")
    data = tmp_path / "data"
    variables = {**os.environ, "XDG_DATA_HOME": str(data)}

    subprocess.run([install_directory / "add-to-menu.sh"], env=variables, check=True)
    subprocess.run(["gio", "open", game], env=variables, check=True)
    wait_for((tmp_path / "opened").exists, "the game to be opened")
    assert (tmp_path / "opened").read_text() == str(game)
    subprocess.run([install_directory / "add-to-menu.sh", "--remove"], env=variables, check=True)
    assert [path for path in data.rglob("*") if "ghosthouse" in path.name.lower()] == []
