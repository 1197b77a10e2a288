"""Every screen but the menu."""
