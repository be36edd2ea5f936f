"""Reads traces, and plays them through the table again. The daemon never imports this."""
