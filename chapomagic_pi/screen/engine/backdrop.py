"""This module paints the background of every scene. It is painted once, and then only copied."""

from itertools import product

import pygame

from ..art import palette
from ..art.pen import polar
from .canvas import TELEVISION

POOLS = ((palette.TWILIGHT, 1.0), (palette.GLOW, 0.8), (palette.SPOTLIGHT, 0.58))
STARS = 90
# Each bright star is (across, down, radius) in fractions of the screen. It is mirrored into all
# four quarters.
IN_A_CORNER = ((0.028, 0.036, 0.026),)
IN_THE_MARGIN = (
    (0.019, 0.17, 0.016),
    (0.021, 0.36, 0.011),
    (0.11, 0.02, 0.017),
    (0.21, 0.022, 0.011),
)


def backdrop(size: tuple[int, int]) -> pygame.Surface:
    """Return the background for a screen of this size in pixels: pools of light in a starry sky.

    It looks the same from every side of the table.
    """
    surface, (width, height) = pygame.Surface(size, 0, 32), size
    surface.fill(palette.DUSK)
    for colour, share in POOLS:
        pool = pygame.Rect(0, 0, width * share * 1.06, height * share * 1.14)
        pool.center = surface.get_rect().center
        pygame.draw.ellipse(surface, colour, pool)
    for number in range(STARS):
        # These two ratios scatter the stars evenly, with no need for random numbers.
        across, down = (0.3 + number * 0.7549) % 1, (0.1 + number * 0.5698) % 1
        out = 4 * ((across - 0.5) ** 2 + (down - 0.5) ** 2)
        if out > 0.4:
            _star(surface, palette.FAINT_STAR, across, down, 0.012 + 0.006 * (number % 3))
    # The bright stars stay where no text is ever drawn.
    bright = IN_A_CORNER + IN_THE_MARGIN if min(size) >= TELEVISION else IN_A_CORNER
    for across, down, tip in bright:
        for x, y in product((across, 1 - across), (down, 1 - down)):
            _star(surface, palette.GOLD, x, y, tip)
    return surface


def _star(sky: pygame.Surface, ink: palette.Colour, across: float, down: float, tip: float) -> None:
    """Paint a four-pointed star on the sky.

    `across` and `down` place its centre, as fractions of the sky's width and height. `tip` is its
    radius, as a fraction of the shorter side.
    """
    width, height = sky.get_size()
    radii = [tip * min(width, height) * share for share in (1, 0.3)]
    points = [polar(across * width, down * height, radii[n % 2], 45 * n) for n in range(8)]
    pygame.draw.polygon(sky, ink, points)
