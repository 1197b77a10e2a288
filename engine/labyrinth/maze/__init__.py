"""Tiles, the board, pushes and reach: geometry with no rules."""
