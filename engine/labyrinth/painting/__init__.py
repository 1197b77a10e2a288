"""Painting a scene on a canvas, for the window, a PNG or paper."""
