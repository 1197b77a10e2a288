"""A theme on paper: a PDF to cut out and play."""
