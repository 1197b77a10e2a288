"""Painting a board and its items on a canvas."""
