"""Writes the saved games and the traces to the disk, and reads the saved games back.

Start with `saver.py`, the thread to which the daemon hands the table's cues. It passes them to the
store in `games/`, and to `traces.py`, which records each game's raw edges for `replay`. Both write
setups and entries in the words of `codec.py`. docs/formats.md describes the files.

This folder may use `game/`, `settings/`, the small modules at the top of the package, and the cues
and inputs of the referee and the host. It uses nothing of the hardware or the screen.
"""
