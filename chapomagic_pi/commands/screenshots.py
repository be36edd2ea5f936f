"""The `screenshots` command, which writes a picture of every screen as a PNG file."""

from argparse import Namespace

from ..demo.gallery import shots, write_screenshots
from ..errors import printable
from ..settings.options import Options
from .outputs import check_png


def main(arguments: Namespace) -> int:
    for shot in shots(Options()):
        for name in (shot.name, f"upright-{shot.name}"):
            check_png(arguments.folder / f"{name}.png")
    count = write_screenshots(arguments.size, arguments.folder)
    print(f"Wrote {count} pictures to {printable(arguments.folder)}.")
    return 0
