"""JSON Schemas for themes, saved games and positions."""
