"""Choosing and setting up a game."""
