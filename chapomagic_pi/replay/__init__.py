"""Reads a trace, which is a CSV file of a game's button edges, and judges the game again.

A trace is a series of stretches of unbroken play. `reader.py` reads them, and `playback.py` feeds
them to the referee by the rules of the trace's own format, which `formats.py` lists. Start with
`playback.py`. Traces are written by `storage/traces.py`.

This folder may use `game/`, `settings/`, `referee/`, `host/`, `words/`, `audio/` and `storage/`.
Only commands import it, so the daemon never loads it.
"""
