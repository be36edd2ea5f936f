"""Draws the pictures in hardware.md from the default pins: `python docs/figures/draw.py`."""

# schemdraw is only partly typed.
# mypy: disable-error-code="no-untyped-call, call-arg"

from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import schemdraw
import schemdraw.elements as elm
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyBboxPatch, Rectangle

from chapomagic_pi.storage.settings import Pins

Point = tuple[float, float]

# Pin 1 first. A number is a BCM GPIO.
HEADER: tuple[int | str, ...] = (
    *("3.3 V", "5 V", 2, "5 V", 3, "GND", 4, 14, "GND", 15),
    *(17, 18, 27, "GND", 22, 23, "3.3 V", 24, 10, "GND"),
    *(9, 25, 11, 8, "GND", 7, 0, 1, 5, "GND"),
    *(6, 12, 13, "GND", 19, 16, 26, 20, "GND", 21),
)
SEATS = (("star", "★"), ("moon", "●"), ("heart", "♥"), ("diamond", "◆"))
INK, GREY, PALE, WOOD = "#1a1a1a", "#666666", "#e4e4e4", "#f3e6cc"
BLUE, ORANGE, RED, GLASS = "#0072b2", "#e69f00", "#b84a00", "#d5ebf8"

# The panel, in millimetres.
SIDE, HEIGHT, BOARD = 400, 90, 9
REACH, BUTTON = 150.0, 60.0
WINDOW, COVER = (120, 80), (150, 110)


def canvas(inches: Point, x: Point, y: Point) -> tuple[Figure, Axes]:
    figure, axes = plt.subplots(figsize=inches)
    axes.set(xlim=x, ylim=y, aspect="equal")
    axes.axis("off")
    return figure, axes


def text(axes: Axes, at: Point, words: str, **style: Any) -> None:
    axes.text(*at, words, **{"ha": "center", "va": "center", "color": INK, **style})


def header_pin(gpio: int) -> int:
    return HEADER.index(gpio) + 1


def header() -> Figure:
    uses = {
        1: ("filters", RED),
        2: ("lamps", RED),
        5: ("shutdown button (optional)", GREY),
        6: ("shutdown button (optional)", GREY),
        34: ("lamp driver", INK),
        39: ("buttons and filters", INK),
    }
    for kind, gpios, colour in (("button", Pins().buttons, BLUE), ("lamp", Pins().lamps, ORANGE)):
        for seat, gpio in enumerate(gpios):
            uses[header_pin(gpio)] = (f"{kind} {seat + 1}, {SEATS[seat][0]}", colour)

    figure, axes = canvas((8.4, 9.2), (-10.4, 10.4), (-21, 1.8))
    axes.add_patch(FancyBboxPatch((-0.9, -19.4), 1.8, 19.8, "round,pad=0.2", fc="white", ec=INK))
    for index, signal in enumerate(HEADER):
        side, y = (1 if index % 2 else -1), -(index // 2)
        use, colour = uses.get(index + 1, ("", PALE))
        if index:
            axes.add_patch(Circle((side * 0.52, y), 0.42, fc=colour))
        else:
            axes.add_patch(Rectangle((-0.92, -0.4), 0.8, 0.8, fc=colour))
        number = INK if colour in (PALE, ORANGE) else "white"
        text(axes, (side * 0.52, y - 0.03), str(index + 1), color=number, size=9)
        name = f"GPIO {signal}" if isinstance(signal, int) else signal
        align = "left" if side > 0 else "right"
        text(axes, (side * 1.45, y), name, ha=align, color=INK if use else GREY)
        if use:
            text(axes, (side * 3.7, y), use, ha=align, weight="bold")
    text(axes, (0, 1.3), "SD card end", color=GREY)
    text(axes, (0, -20.4), "Seen from above, with the board's edge on the right", color=GREY)
    return figure


def schematic() -> Figure:
    figure, axes = canvas((11, 5.4), (-4.6, 26), (-6.4, 7))
    drawing = schemdraw.Drawing(canvas=axes, show=False, fontsize=10, lw=1.4, color=INK)
    add = drawing.add

    def pin(gpio: int) -> str:
        return f"GPIO {gpio}\npin {header_pin(gpio)}"

    add(elm.Resistor().at((0, 0)).up().label("10 kΩ", ofst=0.25))
    add(elm.Vdd().label("3.3 V, pin 1"))
    add(elm.Dot().at((0, 0)))
    add(elm.Line().at((0, 0)).left(2.2))
    add(elm.Button().down().label("button 1", ofst=0.25))
    add(elm.Line().right(2.2))
    add(elm.Dot())
    add(elm.Ground().label("GND, pin 39", loc="bottom"))
    add(elm.Resistor().at((0, 0)).right().label("1 kΩ"))
    add(elm.Dot())
    add(elm.Capacitor().down().label("100 nF", loc="bottom", ofst=0.25))
    add(elm.Line().left())
    add(elm.Line().at((3, 0)).right(1.6))
    add(elm.Dot(open=True).label(pin(Pins().buttons[0]), loc="right", ofst=(0.25, 0)))

    # The chip is drawn by hand so that its rows line up with the lamps.
    rows = [2.7 - 1.8 * seat for seat in range(4)]
    axes.add_patch(Rectangle((12.6, -3.5), 3.4, 7, fill=False, ec=INK, lw=1.4))
    text(axes, (14.3, 3.95), "ULN2003A")
    for seat, (gpio, y) in enumerate(zip(Pins().lamps, rows, strict=True)):
        add(elm.Line().at((12.6, y)).left(1.3))
        add(elm.Dot(open=True).label(pin(gpio), loc="left", ofst=(-0.25, 0)))
        text(axes, (12.8, y), f"IN{seat + 1}", ha="left", size=9)
        text(axes, (15.8, y), f"OUT{seat + 1}", ha="right", size=9)
        text(axes, (12.3, y + 0.3), str(seat + 1), size=8, color=GREY)
        text(axes, (16.4, y + 0.3), str(16 - seat), size=8, color=GREY)
        add(elm.Line().at((16, y)).right(0.8))
        add(elm.LED().right(2.6).reverse())
        add(elm.Resistor().right(2.6).label("150 Ω"))
        if seat < 3:
            add(elm.Dot())
        text(axes, (22.4, y), f"lamp {seat + 1}", ha="left")
    add(elm.Line().at((22, rows[-1])).to((22, 3.7)))
    add(elm.Vdd().label("5 V, pin 2"))
    add(elm.Line().at((14.3, -3.5)).down(0.4))
    add(elm.Ground().label("GND, pin 34", loc="bottom"))
    text(axes, (14.6, -3.85), "8", size=8, color=GREY)
    drawing.draw(show=False)

    text(axes, (1.4, 5.8), "Input filter: build four alike", weight="bold", size=12)
    text(axes, (16.6, 5.8), "Lamp driver", weight="bold", size=12)
    axes.set(xlim=(-4.6, 24.6), ylim=(-5.8, 6.6))
    return figure


def dimension(axes: Axes, start: Point, end: Point, note: str = "") -> None:
    """An arrow labelled with its own length, so that the number cannot disagree with it."""
    (x0, y0), (x1, y1) = start, end
    arrow = {"arrowstyle": "<|-|>", "color": RED, "lw": 0.8, "shrinkA": 0, "shrinkB": 0}
    axes.annotate("", start, end, arrowprops=arrow)
    label = f"{note}{abs(x1 - x0) + abs(y1 - y0):g}"
    if y0 == y1:
        text(axes, ((x0 + x1) / 2, y0 + 7), label, color=RED)
    else:
        text(axes, (x0 - 7, (y0 + y1) / 2), label, color=RED, rotation=90)


def box(axes: Axes, centre: Point, size: Point, fill: str, **style: Any) -> None:
    corner = (centre[0] - size[0] / 2, centre[1] - size[1] / 2)
    axes.add_patch(Rectangle(corner, *size, **{"fc": fill, "ec": INK, "lw": 1, **style}))


def guide(axes: Axes, start: Point, end: Point) -> None:
    axes.plot(*zip(start, end, strict=True), color=RED, lw=0.5, ls=":")


def plan(axes: Axes) -> None:
    edge, rim = SIDE / 2, REACH - BUTTON / 2
    wide, deep = WINDOW[0] / 2, WINDOW[1] / 2
    box(axes, (0, 0), (SIDE, SIDE), WOOD)
    box(axes, (0, 0), COVER, GLASS)
    box(axes, (0, 0), WINDOW, "#30343c")
    text(axes, (0, 0), f"window\n{WINDOW[0]} \N{MULTIPLICATION SIGN} {WINDOW[1]}", color="white")
    text(axes, (0, COVER[1] / 2 + 9), f"cover {COVER[0]} \N{MULTIPLICATION SIGN} {COVER[1]}")
    for seat, (x, y) in enumerate([(0, -REACH), (-REACH, 0), (0, REACH), (REACH, 0)]):
        name, shape = SEATS[seat]
        axes.add_patch(Circle((x, y), BUTTON / 2, fc="white", ec=INK, lw=1.4))
        text(axes, (x, y - 1), shape, size=24)
        if name == "moon":  # The font's own crescent is only an outline: bite a disc instead.
            axes.add_patch(Circle((x + 5, y + 1), 8, fc="white", zorder=4))
        text(axes, (x, y + (-40 if y > 0 else 39)), f"{seat + 1} {name}", weight="bold")

    for start, end in ((-edge, -REACH), (-REACH, 0), (0, REACH), (REACH, edge)):
        dimension(axes, (start, -edge - 22), (end, -edge - 22))
        dimension(axes, (edge + 24, start), (edge + 24, end))
    for along in (-edge, -REACH, 0, REACH, edge):
        near = {0.0: REACH + BUTTON / 2, REACH: BUTTON / 2}.get(abs(along), edge)
        guide(axes, (along, -near), (along, -edge - 26))
        guide(axes, (near, along), (edge + 28, along))
    dimension(axes, (-edge, edge + 12), (edge, edge + 12))
    dimension(axes, (-edge - 12, -edge), (-edge - 12, edge))
    dimension(axes, (-rim, 0), (-wide, 0))
    dimension(axes, (-45, -rim), (-45, -deep))
    guide(axes, (-49, -rim), (0, -rim))
    dimension(axes, (-45, rim), (-45, rim + BUTTON), "⌀ ")
    for y in (rim, rim + BUTTON):
        guide(axes, (-49, y), (0, y))
    text(axes, (-edge, edge + 42), "From above, in mm", ha="left", weight="bold", size=12)


def section(axes: Axes, floor: float) -> None:
    edge, top, inside = SIDE / 2, floor + HEIGHT, HEIGHT - 2 * BOARD
    lid, middle, screen = (SIDE - WINDOW[0]) / 2, floor + HEIGHT / 2, top - BOARD - 6
    box(axes, (0, floor + BOARD / 2), (SIDE, BOARD), WOOD)
    for side in (-1, 1):
        box(axes, (side * (edge - lid / 2), top - BOARD / 2), (lid, BOARD), WOOD)
        box(axes, (side * (edge - BOARD / 2), middle), (BOARD, inside), WOOD)
        box(axes, (side * 105, middle), (20, inside), WOOD)
        box(axes, (side * REACH, top - 28), (24, 56), "white")
        box(axes, (side * REACH, top + 7), (BUTTON, 14), "white")
        box(axes, (side * 58, (floor + BOARD + screen) / 2), (4, screen - floor - BOARD), PALE)
        box(axes, (side * 175, floor - 2), (24, 4), INK)
        text(axes, (side * 105, middle), "post", rotation=90)
    box(axes, (0, top + 1.5), (COVER[0], 3), GLASS)
    box(axes, (0, screen), (130, 6), "#30343c")
    box(axes, (0, floor + BOARD + 8), (85, 16), PALE)
    text(axes, (0, floor + BOARD + 7.5), "Pi")
    text(axes, (0, top + 12), "3 mm polycarbonate cover")
    text(axes, (0, screen - 20), "screen, fixed\nto the base")
    dimension(axes, (-edge - 12, floor), (-edge - 12, top))
    title = "Cut through seats 2 and 4"
    text(axes, (-edge, top + 38), title, ha="left", weight="bold", size=12)


def panel() -> Figure:
    figure, axes = canvas((8, 11), (-235, 240), (-400, 255))
    plan(axes)
    section(axes, floor=-385)
    return figure


if __name__ == "__main__":
    # A fixed salt and no date: drawing again changes a file only if its picture changed.
    plt.rcParams["svg.hashsalt"] = "chapomagic-pi"
    for draw in (header, schematic, panel):
        path = Path(__file__).with_name(f"{draw.__name__}.svg")
        draw().savefig(path, bbox_inches="tight", metadata={"Date": None, "Creator": None})
