"""Reaches every screen of the box by pressing buttons, to take screenshots of them.

Each part of the gallery is a script that works a table with `Hands`, and yields a `Shot` at each
screen. So the pictures show only what a family can really reach. Start with `shot.py`, and then
read `playing.py`. The gallery may use all that `demo/` uses, and also `screen/` and `words/`.
"""

from collections.abc import Iterator
from pathlib import Path

import pygame

from ...screen.screen import Screen
from ...settings.options import Options
from .ending import forgetful_game, other_counts
from .learning import lesson, new_box, quick_hats
from .menus import by_touch, card_buttons, checkup, every_menu
from .playing import coming_and_going, game, magic, other_scorings, second_thoughts, troubles
from .shot import Shot


def shots(options: Options) -> Iterator[Shot]:
    """Yield a shot of every screen of a box that has these options."""
    for part in (
        game,
        second_thoughts,
        forgetful_game,
        other_counts,
        magic,
        other_scorings,
        every_menu,
        checkup,
        coming_and_going,
        new_box,
        lesson,
        quick_hats,
        by_touch,
        card_buttons,
        troubles,
    ):
        yield from part(options)


def write_screenshots(size: tuple[int, int], folder: Path) -> int:
    """Save every screen as a PNG file of `size` pixels in `folder`, and return their number."""
    folder.mkdir(parents=True, exist_ok=True)
    upright = (
        shot._replace(name=f"upright-{shot.name}") for shot in game(Options(layout="upright"))
    )
    every = [*shots(Options()), *upright]
    screen = Screen(size)
    for name, view, now, status in every:
        screen.draw(view, status, now)
        with (folder / f"{name}.png").open("wb") as file:
            pygame.image.save(screen.frame, file, "png")
    return len(every)
