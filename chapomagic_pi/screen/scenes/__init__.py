"""Each module here draws one moment of the game, such as the lobby, a verdict or a menu.

A scene's function takes a `Stage` and the scene's data from the view, and adds marks to the stage's
canvas. It keeps no state. Scenes may use `parts/`, `engine/`, `art/` and `words/`, and read the
types of the game, the settings, the referee and the host. `compose` in `screen/screen.py` chooses
which function to call. Start reading at `deal.py`, which is short and typical.
"""
