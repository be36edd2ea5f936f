"""How long families take to end a game with a real deck, and whether the right player is crowned.

Everything here but `rows.py` also runs against release 1.3's package. So sentences are known by
their clips' names, and scenes and items by their own names.
"""
