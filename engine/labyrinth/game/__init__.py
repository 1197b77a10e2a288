"""The turn loop, views and saves."""
