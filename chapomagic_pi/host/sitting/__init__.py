"""The sitting: who is at the table, and what the box remembers of them."""
