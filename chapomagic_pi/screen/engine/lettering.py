"""This module measures, fits and renders text in the bundled font. All sizes are in pixels."""

from functools import lru_cache
from pathlib import Path
from textwrap import wrap

import pygame

from ..art.palette import Colour

FONT = Path(__file__).parents[1] / "fonts/AndikaNewBasic-B.ttf"
# The font's own line is very tall, so we set the height above the baseline and the whole line's
# height ourselves, in ems. They leave room for every accent and descender in our own words.
ABOVE, LINE = 1.0, 1.28
# Only these sizes are used, so that few fonts are ever open.
SIZES = (8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 23, 26, 30, 35, 41, 48, 58, 70, 86, 108, 140, 200)
PROBE = 200  # At this size, no real letter measures the same as the font's empty box.
FAINT = 64  # Ink with less opacity than this, out of 255, can be trimmed off an edge unnoticed.


@lru_cache(maxsize=len(SIZES))
def font(size: int, ours: bool = True) -> pygame.font.Font:
    """Return the bundled font at this size in pixels, or pygame's own font if `ours` is false.

    The bundled font lacks Greek, Cyrillic and a few Latin letters, which pygame's font has.
    """
    pygame.font.init()
    return pygame.font.Font(str(FONT), size) if ours else pygame.font.Font(None, size * 4 // 3)


@lru_cache(maxsize=512)
def _has(letter: str, ours: bool) -> bool:
    """Tell whether a font can draw this letter: the bundled font if `ours`, or else pygame's.

    ASCII always counts as present. U+0530 to U+1DFF, where scripts need joined letters or run from
    right to left, counts as lacking in both fonts, and so does every character from U+2C80 on.
    """
    if letter.isascii():
        return True
    # The scripts in these ranges need their letters joined, or run from right to left.
    if "\u0530" <= letter < "\u1e00" or letter >= "\u2c80":
        return False
    # A font measures a letter that it lacks as nothing, or as its empty box.
    face = font(PROBE, ours)
    return face.metrics(letter) not in ([None], face.metrics("\uffff"))


def lacking(text: str) -> str:
    """Return the letters that keep the text from being drawn, or "" if one font can draw it all.

    These are the letters that both fonts lack. If each font lacks different letters, they are the
    ones that the bundled font lacks.
    """
    ours, other = ("".join(c for c in text if not _has(c, which)) for which in (True, False))
    return ours and other and ("".join(c for c in ours if c in other) or ours)


@lru_cache(maxsize=512)
def _is_for_our_font(text: str) -> bool:
    """Tell whether to draw the text in the bundled font.

    pygame's font is used only when it has all the letters and the bundled font does not.
    """
    return all(_has(letter, True) for letter in text) or bool(lacking(text))


def _font_for(text: str, size: int) -> pygame.font.Font:
    return font(size, _is_for_our_font(text))


def measure(text: str, size: int) -> tuple[int, int]:
    """Return the width and height in pixels of one line of text at this font size."""
    return _font_for(text, size).size(text)[0], round(size * LINE)


@lru_cache(maxsize=512)
def fit(text: str, width: int, height: int, largest: int) -> tuple[int, tuple[str, ...]]:
    """Return the largest font size at which the text fits on one line or two, and those lines.

    `width`, `height` and the `largest` size allowed are in pixels. Text that cannot fit gets the
    smallest size.
    """
    words = text.split(" ")
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    ways: list[tuple[str, ...]] = [(text,)]
    if splits:
        ways.append(min(splits, key=lambda lines: max(map(len, lines))))
    for size in reversed(SIZES):
        for lines in ways:
            fits_down = size <= largest and len(lines) * round(size * LINE) <= height
            if fits_down and all(measure(line, size)[0] <= width for line in lines):
                return size, lines
    return SIZES[0], ways[-1]


@lru_cache(maxsize=16)
def fit_paragraph(text: str, width: int, height: int, largest: int) -> tuple[int, tuple[str, ...]]:
    """Return the largest font size at which the text can be wrapped to fit, and its lines.

    `width`, `height` and the `largest` size allowed are in pixels. If the text is too long even at
    the smallest size, its end is cut off.
    """
    for size in reversed([size for size in SIZES if size <= largest] or SIZES[:1]):
        room = max(height // round(size * LINE), 1)
        letters = max(len(text) * width // max(measure(text, size)[0], 1), 1)
        lines = wrap(text, letters)
        while letters > 1 and any(measure(line, size)[0] > width for line in lines):
            lines = wrap(text, letters := letters - 1)
        if len(lines) <= room:
            return size, tuple(lines)
    return size, (*lines[: room - 1], f"{lines[room - 1][:-2]}…")


def render(text: str, size: int, colour: Colour) -> pygame.Surface:
    """Return a surface that shows one line of text, trimmed to our own line height."""
    face = _font_for(text, size)
    whole = face.render(text, True, colour)
    top = face.get_ascent() - round(size * ABOVE)
    line = pygame.Rect((0, top), measure(text, size))
    inked = line.union(whole.get_bounding_rect(FAINT)) if not text.isascii() else line
    shown = whole.subsurface(inked.clip(whole.get_rect()))
    if shown.get_height() > line.height:  # A name with a tall accent is squeezed, not cropped.
        return pygame.transform.smoothscale(shown, (shown.get_width(), line.height))
    return shown


@lru_cache(maxsize=64)
def fit_on_one_line(
    text: str, width: int, height: int, least: int, largest: int
) -> tuple[int, str]:
    """Return a font size and a line with which the text fits in `width` by `height` pixels.

    The size shrinks from `largest` down to `least`, and goes lower only if the height needs it. If
    the text is still too wide, it is cut short and ends in an ellipsis. If not even that fits, the
    line is the first letter alone.
    """
    low = [size for size in SIZES if size <= largest and round(size * LINE) <= height]
    sizes = [size for size in reversed(low) if size >= least] or low[-1:] or [min(SIZES)]
    size = next((size for size in sizes if measure(text, size)[0] <= width), sizes[-1])
    shorter = (f"{text[:end].rstrip()}…" for end in range(len(text) - 1, 0, -1))
    return size, next(
        (each for each in (text, *shorter) if measure(each, size)[0] <= width), text[:1]
    )
