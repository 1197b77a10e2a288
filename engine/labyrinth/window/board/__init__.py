"""Animating a maze, and the diagrams of a turn."""
