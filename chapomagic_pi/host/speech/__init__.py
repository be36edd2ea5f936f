"""The host's words and tunes."""
