"""Running a table: who may do what and when, its bots, and where its game is saved."""
