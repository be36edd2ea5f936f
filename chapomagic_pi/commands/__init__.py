"""The command line, and what each command does.

Start with `cli.py`, which parses the arguments and calls the chosen command. `run` and `play` are
put together in `launch.py`, and every other command is the `main` of the module or folder that has
its name. This is the top layer, so it may use any other part of the package. Slow imports are made
inside functions, so that a command loads only what it needs.
"""
