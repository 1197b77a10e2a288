"""The controller and the panels of a game."""
