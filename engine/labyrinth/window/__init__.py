"""The front end. Only `app`, `screen_gl` and `sound` touch Arcade; the rest needs no display."""
