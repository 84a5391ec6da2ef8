"""Dialogs and actions for selecting, editing and printing houses."""
