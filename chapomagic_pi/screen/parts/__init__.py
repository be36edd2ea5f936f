"""These are the pieces that several scenes share, such as the stage, the panels and the films.

They may use `engine/`, `art/`, `status.py` and `words/`, and read the types of the game, the
settings, the referee and the host. They never import a scene. Start reading at `stage.py`, since
every scene is drawn through a `Stage`.
"""
