"""Models, views and painting of character, room and year cards, for the screen and for printing."""
