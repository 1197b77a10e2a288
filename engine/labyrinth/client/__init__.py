"""What a front end holds of a game: a connection to its host."""
