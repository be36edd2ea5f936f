"""A referee for the card game Chapomagic. Its commands are public; its modules are not."""

__version__ = "1.3.0"
