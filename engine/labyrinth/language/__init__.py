"""The languages that there are, their catalogues, and the one that the system prefers."""
