"""Declares everything that can be set, and reads the settings file.

Start with `options.py`, which declares the settings that the menu offers, and `timing.py`, which
declares the times. `settings.py` adds the hardware's settings, and gives each key its check.
`file.py` reads the file with the help of `typed.py`, and `last_good.py` fills in what a damaged
file has lost. `choices.py` decides between the file and the menu. `memory.py` holds what the box
has learnt, which is in no settings file.

This folder may use `game/` and the small modules at the top of the package, such as `text.py`. The
referee and the host import its declarations, so only `file.py` and `last_good.py` touch the disk.
"""
