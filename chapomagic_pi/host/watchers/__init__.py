"""What the table does by itself when time passes."""
