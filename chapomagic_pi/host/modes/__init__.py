"""A mode says what the buttons mean at one moment of a sitting, and what the screen shows.

The modes may use the referee, the sitting, the questions and the speech, but not the menu, the
performances or the watchers. Start with `mode.py`, and then read `prompting.py` and `lobby.py`.
"""
