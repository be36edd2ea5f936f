"""Fills a state directory with games: `archive DIRECTORY COUNT`."""

import sys
from pathlib import Path

from tests.storage.shelves import fill

if __name__ == "__main__":
    fill(Path(sys.argv[1]), int(sys.argv[2]))
