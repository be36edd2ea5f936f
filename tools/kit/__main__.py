"""Writes the cut file, the drilling template and the sheet to print, all at full size."""

import argparse
import math
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from chapomagic_pi.screen.art import palette
from tools.kit.dimensions import POST, TOUCH_MARGIN, Box, Hole, Oblong, Piece, Point, usual_window
from tools.kit.sight import percent_seen
from tools.kit.sketch import GREY, INK, RED, box, outline, shape, text

DOCS = Path(__file__).parents[2] / "docs"
INCH = 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
TILE, CHECK = (175, 225), 100  # what a page holds of the lid; the length of the scale check
GAP = 5  # between pieces on the plywood
GESTURES = {
    "waiting": "Is everybody ready?\nThe youngest HOLDS to begin.",
    "help-slam": "See the hat?\nSLAM your button.",
    "help-hold": "Won a card? Press your small\nbutton. If you have none, HOLD.",
    "menu-coming": "An empty deck, or a mistake?\nKEEP HOLDING for the menu.",
    "menu-the-deck-is-empty": "In the menu, TAP for the next\npicture and HOLD to choose it.",
    "count": "At the end, PRESS ONCE\nfor each card that you won.",
}


def cut_file(design: Box) -> str:
    def polygon(points: Iterable[Point]) -> str:
        return '<polygon points="{}"/>'.format(" ".join(f"{x:.2f},{0 - y:.2f}" for x, y in points))

    def circle(hole: Hole) -> str:
        (x, y), diameter = hole
        return f'<circle cx="{x:g}" cy="{0 - y:g}" r="{diameter / 2:g}"/>'

    def group(piece: Piece, left: float, top: float, more: str = "") -> str:
        width, height = piece.size
        place = f"translate({left + width / 2:g} {top + height / 2:g})"
        # The outline comes last, so that a piece is still held while its holes are cut.
        cuts = [more, *map(circle, piece.holes), polygon(Oblong((0, 0), piece.size).corners)]
        return f'<g id="{piece.name.replace(" ", "-")}" transform="{place}">{"".join(cuts)}</g>'

    engraved = "".join(polygon(outline(*mark)) for mark in design.marks)
    optional = "".join(map(circle, design.card_buttons.values()))
    on_the_lid = f'<g stroke="blue">{engraved}</g><g stroke="green">{optional}</g>'
    on_the_lid += polygon(design.window.corners)
    step, wall = design.side + GAP, design.wall + GAP
    width, height = GAP + 2 * step, GAP + step + 2 * wall
    pieces = [group(design.lid, GAP, GAP, on_the_lid), group(design.base, GAP + step, GAP)]
    for n, piece in enumerate(design.walls):
        pieces.append(group(piece, GAP + n % 2 * step, GAP + step + n // 2 * wall))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
            f'viewBox="0 0 {width:g} {height:g}" fill="none" stroke="red" stroke-width="0.2">',
            "<title>Chapomagic Pi's box. Engrave the blue lines, cut the green if you have "
            "card buttons, and then cut the red.</title>",
            *pieces,
            "</svg>\n",
        ]
    )


def area(figure: Figure, size: Point, corner: Point) -> Axes:
    """Axes in the middle of the page, whose unit is a millimetre of paper."""
    paper = figure.get_size_inches() * INCH
    wide, high = size[0] / paper[0], size[1] / paper[1]
    axes = figure.add_axes(((1 - wide) / 2, (1 - high) / 2, wide, high))
    axes.set(xlim=(corner[0], corner[0] + size[0]), ylim=(corner[1], corner[1] + size[1]))
    axes.axis("off")
    return axes


def page(paper: Point, title: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(paper[0] / INCH, paper[1] / INCH))
    axes = area(figure, paper, (-paper[0] / 2, -paper[1] / 2))
    left, bottom = -TILE[0] / 2, -TILE[1] / 2
    text(axes, (0, 9 - bottom), title, size=9)
    bar = {"color": INK, "lw": 0.8, "solid_capstyle": "butt", "ms": 8}
    axes.plot((left, left + CHECK), (bottom - 7,) * 2, marker="|", **bar)
    axes.plot((left - 6,) * 2, (bottom, bottom + CHECK), marker="_", **bar)
    advice = f"Print at 100%, not to fit the page. Both bars must measure {CHECK} mm."
    text(axes, (left, bottom - 12), advice, ha="left", size=9)
    return figure, axes


def draw_lid(axes: Axes, design: Box) -> None:
    edge = design.side / 2
    for slant in range(-int(design.side), int(design.side), 110):  # to line the pages up by
        axes.plot((slant - edge, slant + edge), (-edge, edge), color="#bbbbbb", lw=0.4)
    box(axes, (0, 0), design.lid.size, "none")
    box(axes, *design.window, "none", ec=RED)
    guide = {"ec": GREY, "ls": "--"}
    notes = [((0, 12), "cut out the window\nat the solid line")]
    if design.cover:
        box(axes, *design.cover, "none", **guide)
        box(axes, *design.picture.grown(TOUCH_MARGIN[0] / 2), "none", ec=RED, ls=":")
        notes.append(((0, -12), "for a touch screen,\ncut at the dotted line"))
    else:
        box(axes, *design.mouth, "none", **guide)
        notes.append(((0, -12), "bevel it out to\nthe dashed line"))
    for (x, y), diameter in (*design.lid.holes, *design.card_buttons.values()):
        axes.add_patch(Circle((x, y), diameter / 2, fill=False, ec=RED))
        axes.plot(x, y, "+", color=INK, ms=16, mew=0.5)
    for post in design.posts:
        box(axes, post, (POST, POST), "none", **guide)
    for mark in design.marks:
        shape(axes, *mark, GREY)
    for (x, y), diameter in design.buttons.values():
        axes.add_patch(Circle((x, y), design.button_width / 2, fill=False, **guide))
        notes.append(((x, y - diameter / 2 - 5), f"drill ⌀ {diameter:g}"))
    for (x, y), diameter in design.card_buttons.values():
        notes.append(((x, y), f"card button\n\n\nif any: ⌀ {diameter:g}"))
    for at, words in notes:
        text(axes, at, words, size=8, clip_on=True)


def template(design: Box, paper: Point) -> Iterator[Figure]:
    # The pages start at the lid's corner, which keeps the usual box's seams off its holes.
    edge = design.side / 2 + 2
    columns, rows = (math.ceil(2 * edge / length) for length in TILE)
    for row, column in product(range(rows), range(columns)):
        title = (
            f"The lid: row {row + 1} of {rows}, column {column + 1} of {columns}. "
            "Trim at the frame, and tape edge to edge."
        )
        figure, axes = page(paper, title)
        box(axes, (0, 0), TILE, "none", ec=GREY, lw=0.4)
        corner = (column * TILE[0] - edge, edge - (row + 1) * TILE[1])
        draw_lid(area(figure, TILE, corner), design)
        yield figure


def sheet(paper: Point) -> Iterator[Figure]:
    figure, axes = page(
        paper, "Shapes for each seat's buttons, and a card for the table. Cut them out."
    )
    for seat, colour in palette.SEAT.items():
        x = 44 * seat - 110
        for y, radius in ((96, 18), (65, 10)):
            axes.add_patch(Circle((x, y), radius, fc=[part / 255 for part in palette.NIGHT]))
            shape(axes, seat, (x, y), 1.45 * radius, [part / 255 for part in colour])
    box(axes, (0, -30), (172, 162), "none", ec=GREY, ls="--")
    for number, (picture, words) in enumerate(GESTURES.items()):
        x, y = 84 * (number % 2) - 42, 29.5 - 53 * (number // 2)
        pixels = plt.imread(DOCS / f"screens/{picture}.png")
        if picture.startswith("help"):  # without the lesson's own words and menu around it
            pixels[:40] = pixels[186:] = pixels[0, 0]
            pixels = np.roll(pixels, 47, axis=0)[40:280, 66:426]
        place = (x - 28.5, x + 28.5, y - 19, y + 19)
        axes.imshow(pixels, extent=place, aspect="auto", interpolation="none")
        text(axes, (x, y - 25.5), words, size=11, weight="bold")
    yield figure


def write(design: Box, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "cut.svg").write_text(cut_file(design))
    for name, paper in PAPERS.items():
        for kind, figures in (("template", template(design, paper)), ("sheet", sheet(paper))):
            plain = {"CreationDate": None, "Creator": None, "Producer": None}
            with PdfPages(folder / f"{kind}-{name}.pdf", metadata=plain) as pdf:
                for figure in figures:
                    pdf.savefig(figure)


def summary(design: Box) -> str:
    """The sizes to saw, since hardware.md gives only the usual ones."""
    long, _, short, _ = (f"{wall.size[0]:g} × {design.wall:g}" for wall in design.walls)
    cover = "a cover of {:g} × {:g}".format(*design.cover.size) if design.cover else "no cover"
    return (
        f"The box is {design.side:g} mm square and {design.height:g} mm high.\n"
        f"Cut two walls of {long}, two of {short}, posts of {design.wall:g}, and {cover}.\n"
        f"Each seat sees at least {percent_seen(design)}% of a picture of "
        "{:g} × {:g}.".format(*design.picture.size)
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.kit", description=__doc__)
    usual = Box()
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=DOCS / "kit", help="(docs/kit)")
    add("--window", nargs=2, type=float, metavar="MM", help="({} {})".format(*usual.opening))
    for flag, default, meaning in (
        ("--hole", usual.button_hole, "for a big button"),
        ("--depth", usual.button_depth, "from a big button's rim down to its spades' ends"),
        ("--card-hole", usual.card_hole, "for a card button"),
    ):
        add(flag, type=float, default=default, metavar="MM", help=f"{meaning} ({default})")
    add("--touch", action="store_true", help="a lid with a bevelled window and no cover")
    wishes = parser.parse_args()
    window = tuple(wishes.window or usual_window(wishes.touch))
    design = Box(window, wishes.hole, wishes.depth, wishes.card_hole, wishes.touch)
    if fault := design.fault():
        parser.error(fault)
    try:
        write(design, wishes.folder)
    except OSError as error:
        parser.error(f"cannot write the kit: {error}")
    print(summary(design))


if __name__ == "__main__":
    main()
