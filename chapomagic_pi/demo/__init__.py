"""Simulated players, who press the same buttons as real ones.

`family.py` plays a whole game with the simulated pack of `cards.py`, for the `demo` command.
`hands.py` works a table step by step, for the tests and for the screenshots in `gallery/`. Start
with `family.py` or `hands.py`.

This folder may use `game/`, `settings/`, `referee/`, `host/` and `audio/`. Only the gallery draws
anything.
"""
