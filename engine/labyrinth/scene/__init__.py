"""From a view to a scene: where everything is drawn, how it moves, and what can be picked."""
