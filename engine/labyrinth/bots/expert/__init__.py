"""The exact search of the `expert` bot, and the planner that uses it."""
