"""Writing themes and plugins for their authors: a starter, one from pictures, and a zip."""
