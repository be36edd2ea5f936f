"""A referee for the card game Chapomagic. Its commands are public, and its modules are not.

`game/` holds the rules, `referee/` turns the edges of the buttons into entries in a game, and
`host/` is the rabbit, who runs everything around play. Those three use no clock, thread or file.
`daemon.py` is the loop that joins them to the hardware, the screen and the saved games, and
`commands/` starts it. Start reading at `daemon.py`. docs/architecture.md has a map of the folders.

A folder may import only from the layers that tests/test_architecture.py puts before it. Apart from
`daemon.py`, `checkup.py` and `__main__.py`, the modules beside this file are in the first layers.
"""

__version__ = "1.4.0"
