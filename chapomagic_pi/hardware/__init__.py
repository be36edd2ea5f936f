"""Buttons, lamps, displays, the speaker and systemd."""
