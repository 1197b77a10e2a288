"""HTTP and WebSocket around hosts. `web` holds the files of the page."""
