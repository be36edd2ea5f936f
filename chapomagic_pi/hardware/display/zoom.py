"""This module chooses how small to draw the picture for a large screen.

A television has more pixels than a small Pi can draw in time, so the picture is drawn small and
then enlarged.
"""

from collections.abc import Iterable
from itertools import count

MOST_DRAWN = 1_100_000  # pixels; 720x1280 and 1366x768 are drawn as they are
MOST_ENLARGED = 620_000  # pixels drawn for a larger screen; 1080p and 4K are drawn at 960x540
SHARP_ENOUGH = 720  # lines
SAME_SHAPE = 0.01  # aspect ratios may differ by this share, as 1366x768 is not quite 16:9


def zoom_for(size: tuple[int, int]) -> int:
    """Return the whole number by which to enlarge each side of the picture on a screen this size.

    The result is 1 if the screen is small enough to be drawn pixel for pixel.
    """
    pixels = size[0] * size[1]
    if pixels <= MOST_DRAWN:
        return 1
    return next(zoom for zoom in count(2) if pixels <= MOST_ENLARGED * zoom**2)


def mode_for(native: tuple[int, int], modes: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """Return the resolution to set on a screen, given its native resolution and its other modes.

    A small screen keeps its native resolution. A large screen gets its smallest mode that is still
    sharp and has the same shape, and enlarges that picture itself. Another shape would be
    stretched, or would get black bars that a touch screen knows nothing of. A large screen with no
    such mode keeps its native resolution.
    """
    if zoom_for(native) == 1:
        return native
    shape = native[0] / native[1]
    fitting = [
        (width, height)
        for width, height in modes
        if min(width, height) >= SHARP_ENOUGH and abs(width / height / shape - 1) <= SAME_SHAPE
    ]
    return min([native, *fitting])
