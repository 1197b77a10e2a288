"""The widget kit. It knows nothing of the game, and needs no display."""
