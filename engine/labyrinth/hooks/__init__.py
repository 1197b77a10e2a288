"""The hook specifications, and finding, checking and calling rules."""
