"""Runs the command line for `python -m chapomagic_pi`."""

from .commands.cli import main

raise SystemExit(main())
