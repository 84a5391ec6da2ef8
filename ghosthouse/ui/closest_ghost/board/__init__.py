"""The board: a scene that renders a view state and has no game rules, and a view that handles input."""
