"""The gettext catalogues: a file for each language, and the template for another."""
