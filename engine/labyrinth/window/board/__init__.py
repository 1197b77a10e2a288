"""Painting and animating a maze from a view."""
