"""How long families take to end a game with a real deck, and whether the right player is crowned.

`summary.py`, `outcome.py` and the families also run against release 1.3's package, as
`release_1_3.py` arranges. So they know sentences and items by their clips' names, and scenes by
their classes' names.
"""
