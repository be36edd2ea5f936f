"""The sitting holds what outlasts a mode: who is seated, what they chose and what they won.

A sitting is the games that are played in one go. This folder may use the referee, the speech and
the host's cues, but no mode. Start with `sitting.py`.
"""
