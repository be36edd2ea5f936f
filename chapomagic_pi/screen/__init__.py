"""The screen turns the host's view into a picture on a pygame Surface.

A scene does not paint pixels. It lists marks, which are pictures, plates and lines of text, on a
canvas. `Screen` compares each list with the one before, and paints only the areas that differ.

`art/` holds the pictures, `engine/` places and paints marks, `parts/` holds what several scenes
share, and `scenes/` draws each moment of the game. Each of these may use the ones named before it.
The folder may also use `words/`, and read the types of the game, the settings, the referee and the
host. It knows nothing of storage or hardware. Start reading at `compose` in `screen.py`.
"""
