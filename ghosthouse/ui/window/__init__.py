"""The main window, and the menus, pages and dialogs that both games share."""
