"""Draws the pictures in hardware.md: `python docs/figures/draw.py`."""

from pathlib import Path

import matplotlib.pyplot as plt
from circuit import header, schematic, stripboard
from panel import panel

if __name__ == "__main__":
    # A fixed salt and no date: drawing again changes a file only if its picture changed.
    plt.rcParams["svg.hashsalt"] = "chapomagic-pi"
    for draw in (header, schematic, stripboard, panel):
        path = Path(__file__).with_name(f"{draw.__name__}.svg")
        draw().savefig(path, bbox_inches="tight", metadata={"Date": None, "Creator": None})
