"""Exact search for the fewest turns, and the positions that it reads."""
