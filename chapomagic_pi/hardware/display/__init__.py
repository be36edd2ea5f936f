"""This folder finds a display and sends it the frames that `screen/` has drawn.

It uses pygame, the display settings and the package's basic modules, and knows nothing of the game.
Start reading at `display.py`, which says what every display can do, and go on to `displays.py`,
which chooses among them.
"""
