"""Replaces PyInstaller's hook, which collects the plugin of every image format."""

hiddenimports = []
