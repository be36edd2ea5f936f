"""This folder finds a sound card, and plays the game's tunes and speech on it.

The host decides what is to be heard, and `audio/` provides the samples. This code uses both, with
the settings, pygame's mixer and ALSA. Start reading at `speaker.py`, which plays. `outlet.py`
keeps a card open for it.
"""
