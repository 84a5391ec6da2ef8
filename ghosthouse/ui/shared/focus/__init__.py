"""Keyboard focus: the controls of a screen, navigation between them, and the focus ring."""
