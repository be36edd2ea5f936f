"""Writes the [timing] section of the shipped settings file: `python -m tools.shipped_times`.

Each time's default and explanation come from its declaration in `settings/timing.py`.
"""

import re
import sys
import textwrap
from argparse import ArgumentParser
from pathlib import Path

from chapomagic_pi.settings.timing import MEANINGS, TIMES, Timing
from chapomagic_pi.units import MS

SHIPPED = Path(__file__).parents[1] / "firmware/chapomagic-pi.toml"
WIDTH, COMMENT_COLUMN = 100, 25
HEADING = """[timing]
# These are all in milliseconds. Write ten seconds as 10000, with no dot or comma.
"""
_SECTION = re.compile(r"(?ms)^\[timing\].*?(?=^\n*^\[|\Z)")


def _entry(name: str) -> str:
    """Return the lines that show one time's default, behind a #, with its explanation beside it."""
    setting = f"#{name}_ms = {getattr(Timing(), name) // MS} "
    gentle = " `gentle` lengthens this time." if TIMES[name].gentler else ""
    return textwrap.fill(
        MEANINGS[name] + gentle,
        WIDTH,
        initial_indent=f"{setting:{COMMENT_COLUMN}}# ",
        subsequent_indent=f"{'':{COMMENT_COLUMN}}# ",
    )


def up_to_date(text: str) -> str:
    """Return the text of a settings file with its [timing] section written afresh."""
    before, after = _SECTION.split(text)
    return before + HEADING + "".join(f"{_entry(name)}\n" for name in TIMES) + after


def main(arguments: list[str]) -> None:
    ArgumentParser(prog="python -m tools.shipped_times", description=__doc__).parse_args(arguments)
    SHIPPED.write_text(up_to_date(SHIPPED.read_text("utf-8")), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
