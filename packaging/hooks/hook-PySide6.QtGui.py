"""Excludes unused plugins before PyInstaller collects their Qt network, OpenGL and QML dependencies."""

from contents import should_bundle
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [(source, directory) for source, directory in binaries if should_bundle(directory, source)]
