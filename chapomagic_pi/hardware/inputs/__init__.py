"""This folder reads GPIO buttons, USB buttons, touch screens and keys, and times each input.

Each kind of device is a `Source`. `Controls` merges the sources' inputs in order of time, and lets
the main loop sleep until any source has news.

This code uses the referee's and the host's types of input, the settings and the rest of
`hardware/`. It does not decide what a press means in the game. Start reading at `source.py`, and go
on to `controls.py`.
"""
