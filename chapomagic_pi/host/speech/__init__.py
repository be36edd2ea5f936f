"""This folder has the host's words and tunes, and keeps the times at which he speaks.

It makes no sound itself. It may use the game, the settings and the referee, and only `voice.py`
uses anything else of the host. Start with `lines.py`, and then read `voice.py`.
"""
