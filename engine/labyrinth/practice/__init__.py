"""Hints and puzzles."""
