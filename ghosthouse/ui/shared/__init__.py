"""UI components shared by the home page and both games."""
