"""The watchers do what the table does by itself as time passes, whatever the mode is.

Each has a `due` time, at which `Table` acts on it. They may use the sitting, the modes and the
speech, but not the menu, the performances or the commentary. Start with `bedtime.py`, which is the
simplest.
"""
