"""Keyboard, mouse and touch input that is processed before any widget receives it."""
