"""Collects the platform's speech plugin and its libraries, excluding Qt's multimedia plugins and FFmpeg."""

from contents import should_bundle
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_, binaries, datas = add_qt6_dependencies(__file__)
binaries = [(source, directory) for source, directory in binaries if should_bundle(directory, source)]
