"""The title of each tutorial step, and the squares to type to complete it."""

TUTORIAL_STEPS = {
    "Clear your tile": "b3",
    "Follow the arrows": "b3",
    "Off the edge": "c1",
    "Room for two": "d2",
    "The closest ghost": "c2b3",
    "Ghosts float": "b3c2",
    "A tie": "b1a1",
    "Block the cat": "c2d1",
    "The third ghost": "d2",
}
