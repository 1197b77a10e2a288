"""A surface of pictures and text, for the window, a PNG or paper. It knows nothing of a game."""
