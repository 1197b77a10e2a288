"""What passes between a host and a front end: its messages, and a link to a table."""
