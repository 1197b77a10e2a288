"""Changing a theme's file on its author's behalf. The file stays the only truth."""
