"""The animals and the host, from their pixels."""

from functools import cache
from itertools import combinations

import pygame
import pytest

from chapomagic_pi.screen.art import host, palette
from chapomagic_pi.screen.art.animals import NAMES, animal
from chapomagic_pi.screen.art.faces import Mood
from chapomagic_pi.screen.art.pen import picture
from chapomagic_pi.screen.engine.canvas import Mark
from chapomagic_pi.screen.engine.sprites import Sprites
from tests.screen.test_pixels import contrast

SMALL = 40  # a face on a screen of 320 by 240
BACKGROUNDS = [palette.NIGHT, palette.PANEL, palette.FELT_DARK, *palette.SEAT.values()]
ANIMALS = [picture(animal, name, mood) for name in NAMES for mood in Mood]
HOSTS = [picture(host.rabbit, pose) for pose in host.Pose] + [picture(host.peeking)]


@cache
def painted(art, side=SMALL, background=(0, 0, 0, 0)):
    surface = pygame.Surface((side, side), pygame.SRCALPHA, 32)
    surface.fill(background)
    Sprites((side, side)).paint(surface, Mark(art, 0, (0, 0, side, side), False))
    return surface


def silhouette(art, side=SMALL):
    return pygame.mask.from_surface(painted(art, side))


def unshared(one, other):
    """The part of two silhouettes that only one of them covers."""
    both = one.overlap_area(other, (0, 0))
    return 1 - both / (one.count() + other.count() - both)


def changed(one, other):
    """How many pixels differ strongly."""
    one, other = (painted(art, SMALL, palette.NIGHT) for art in (one, other))
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (64, 64, 64, 255), other)
    return SMALL * SMALL - alike.count()


def with_margin(pen, art):
    art.painter(pen.within(50, 50, 100 * 100 / 120), *art.arguments)


@pytest.mark.parametrize("mood", Mood)
def test_the_animals_differ_in_outline_alone(mood):
    for names in combinations(NAMES, 2):
        masks = [silhouette(picture(animal, name, mood)) for name in names]
        assert unshared(*masks) >= 0.15, names


@pytest.mark.parametrize("name", NAMES)
def test_the_moods_differ_on_a_small_face(name):
    for moods in combinations(Mood, 2):
        assert changed(*(picture(animal, name, mood) for mood in moods)) >= 60, moods


def test_the_poses_of_the_host_differ():
    for one, other in combinations(HOSTS, 2):
        assert changed(one, other) >= 60, (one, other)


def test_each_picture_fills_its_square_and_stays_inside():
    for art in ANIMALS + HOSTS:
        drawn = painted(picture(with_margin, art), 120).get_bounding_rect(64)
        assert pygame.Rect(10, 10, 100, 100).contains(drawn), art
        assert max(drawn.size) >= 90, art


@pytest.mark.parametrize("background", BACKGROUNDS)
def test_the_edge_of_a_small_animal_stands_out_all_round(background):
    for art in (picture(animal, name) for name in NAMES):
        surface, edge = painted(art, SMALL, background), silhouette(art).outline()
        seen = [
            point
            for point in edge
            if any(stands_out(tuple(surface.get_at(p)), background) for p in around(*point))
        ]
        assert len(seen) >= 0.9 * len(edge), art


def around(x, y):
    near = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
    return [point for point in near if min(point) >= 0 and max(point) < SMALL]


@cache
def stands_out(colour, background):
    return contrast(colour, background) >= 3


def test_the_peeking_host_has_no_hat():
    def felt(art):
        return pygame.mask.from_threshold(painted(art), palette.FELT, (12, 12, 12, 255)).count()

    assert felt(picture(host.peeking)) == 0 < felt(picture(host.rabbit))
