"""The front end. Only `app`, `renderer` and `sound` touch Arcade; the rest needs no display."""
