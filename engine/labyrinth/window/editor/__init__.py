"""Make: the screen on which a theme is edited."""
