"""The solver, the computer players, hints and puzzles."""
