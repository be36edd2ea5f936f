"""The settings, modes and menus that only traces of formats 1 to 3 need.

Old releases gave presses other meanings. Above all they had a dial, on which the length of a hold
chose an action. An old trace must still give the game that it gave then, so nothing here may change
what presses do. The golden traces in tests/fixtures/ check that. None of these old pages is shown.

This folder may use `game/`, `settings/`, `referee/`, `host/` and `replay/halt.py`. Start with
`format_1.py` or `formats_2_and_3.py`, and read `dial.py` for the dial.
"""
