"""What a screen is told of a game: prompts, standings, previews, hints and the rules page."""
