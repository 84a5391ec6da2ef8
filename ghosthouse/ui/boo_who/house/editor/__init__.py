"""The house editor: an edit session that owns the draft, a dialog, and one tab for each part of a house."""
