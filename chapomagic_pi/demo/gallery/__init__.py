"""Every screen, reached by pressing buttons."""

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
