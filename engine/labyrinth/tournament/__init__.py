"""Every pair of some bots, played and rated."""
