"""Every screen at every size, in every language, flat and upright."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pygame
import pytest

from chapomagic_pi.demo.gallery import shots
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.hardware.display.zoom import zoom_for
from chapomagic_pi.hardware.inputs.keyboard import KEYS
from chapomagic_pi.host import questions
from chapomagic_pi.host.acts import Act, Face
from chapomagic_pi.host.labels import Announcement, Prompt, Topic
from chapomagic_pi.host.view import Asking, Choosing, Gathering, RabbitsCards, Waiting
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.scenes import Headline, News, Scene
from chapomagic_pi.screen.art.palette import GOLD
from chapomagic_pi.screen.art.pen import Art
from chapomagic_pi.screen.engine import lettering
from chapomagic_pi.screen.engine.backdrop import backdrop
from chapomagic_pi.screen.engine.canvas import Plate, Text
from chapomagic_pi.screen.screen import compose
from chapomagic_pi.settings.options import LANGUAGE, LAYOUT, Options
from tests.sweeps import cases

SIZES = [(240, 240), (320, 240), (480, 320), (800, 480), (720, 1280)]
TURNED = [(height, width) for width, height in SIZES if width != height]
TELEVISIONS = [(1280, 720), (1366, 768), (1600, 900), (1920, 1080), (3840, 2160)]
# Words are meant to lie on this picture.
BACKDROPS = {"deck"}
# Shots of the hint about the end, each with the field that says whom it is for.
HINTS = {"last-cards": "may_end", "deck-doubted": "may_end", "how-to-end": "seat"}


@cache
def gallery(layout):
    """With each menu also opened from the side, and the keys shown as in a window."""
    every = list(shots(Options(layout=layout)))
    for shot in every[:]:
        scene = shot.view.scene
        if shot.name in HINTS:
            to_the_side = replace(scene, **{HINTS[shot.name]: SEATS[1]})
            every.append(shot._replace(view=replace(shot.view, scene=to_the_side)))
        if isinstance(scene, Choosing):
            every.append(shot._replace(view=replace(shot.view, scene=replace(scene, opener=2))))
        elif isinstance(scene, Asking) and scene.count:
            for seats, cards in ((SEATS, 10), (SEATS, 99), (SEATS[1:3], 0)):
                count = replace(scene.count, scores=dict.fromkeys(seats, cards))
                view = replace(shot.view, scene=replace(scene, count=count), players=seats)
                every.append(shot._replace(view=view))
        else:
            every.append(shot._replace(status=shot.status._replace(keys=KEYS)))
            if shot.view.scores.keys() == set(SEATS):
                every.append(
                    shot._replace(view=replace(shot.view, scores=dict.fromkeys(SEATS, 34)))
                )
    return every


def ink(mark):
    """Where a line of text really has ink, with its accents and tails."""
    bounds = lettering.render(*mark.look)
    turned = pygame.transform.rotate(bounds, -90 * mark.turn)
    return turned.get_bounding_rect().move(mark.area[:2])


@cache
def bright_stars(size):
    return pygame.mask.from_threshold(backdrop(size), GOLD, (9, 9, 9)).get_bounding_rects()


def faults(size, shot):
    canvas = compose(size, shot.view, shot.status, shot.now)
    marks = [mark for mark in canvas.marks if not mark.loose]
    screen = pygame.Rect((0, 0), size)
    yield from (f"{m.look} is off the screen" for m in marks if not screen.contains(m.area))
    texts = [(m.look, ink(m)) for m in marks if isinstance(m.look, Text)]
    plates = [mark.area for mark in marks if isinstance(mark.look, Plate)]
    for text, area in () if canvas.washes else texts:
        if area.collidelist(plates) < 0 <= area.collidelist(bright_stars(size)):
            yield f"{text.text!r} runs into a bright star"
    for (one, here), (other, there) in combinations(texts, 2):
        if here.colliderect(there):
            yield f"{one.text!r} runs into {other.text!r}"
    for (text, area), mark in product(texts, marks):
        under = pygame.Rect(mark.area)
        if isinstance(mark.look, Plate) and area.colliderect(under) and not under.contains(area):
            yield f"{text.text!r} crosses the edge of a plate"
        if isinstance(mark.look, Art) and area.colliderect(under.inflate(-2, -2)):
            name = mark.look.painter.__name__
            if name not in BACKDROPS or not under.contains(area):
                yield f"{text.text!r} runs into the {name}"


@pytest.mark.parametrize("layout", LAYOUT.values)
@pytest.mark.parametrize("size", cases(SIZES + TURNED, quick=[(240, 240)]), ids=str)
def test_nothing_is_clipped_or_overlaps(size, layout):
    found = set()
    for shot, language in product(gallery(layout), LANGUAGE.values):
        options = replace(shot.view.options, language=language)
        spoken = shot._replace(view=replace(shot.view, options=options))
        found |= {f"{shot.name}: {fault}" for fault in faults(size, spoken)}
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("layout", LAYOUT.values)
@pytest.mark.parametrize("television", cases(TELEVISIONS, quick=[(1920, 1080)]), ids=str)
def test_a_television_that_crops_4_percent_loses_nothing_that_matters(television, layout):
    width, height = size = [side // zoom_for(television) for side in television]
    seen = pygame.Rect((0, 0), size).inflate(-2 * int(0.04 * width), -2 * int(0.04 * height))
    for name, view, now, status in gallery(layout):
        for mark in compose(size, view, status, now).marks:
            # A plate is only something to stand on.
            assert mark.loose or isinstance(mark.look, Plate) or seen.contains(mark.area), name


def test_a_long_name_is_cut_before_it_is_too_small_to_read():
    shot = next(shot for shot in gallery("flat") if shot.name == "names")
    for size, least in (((320, 240), 10), ((800, 480), 16)):
        looks = (mark.look for mark in compose(size, shot.view, shot.status, shot.now).marks)
        (name,) = (look for look in looks if isinstance(look, Text) and "Gra" in look.text)
        assert name.text.endswith("…")
        assert name.size >= least


def test_the_gallery_has_every_scene():
    assert {type(shot.view.scene) for shot in gallery("flat")} == set(Scene.__subclasses__())


def test_the_gallery_has_every_prompt_and_headline():
    scenes = [shot.view.scene for shot in gallery("flat")]
    prompts = {scene.prompt for scene in scenes if isinstance(scene, Gathering | Waiting)}
    assert prompts == set(Prompt) - {Prompt.AGAIN}  # which is the end of the scene `Finish`
    headlines = {scene.headline for scene in scenes if isinstance(scene, News)}
    assert headlines == {*Headline, *Announcement}


def test_the_gallery_has_every_act_and_card_of_the_rabbits_and_his_questions():
    scenes = [shot.view.scene for shot in gallery("flat")]
    steps = [scene for scene in scenes if isinstance(scene, RabbitsCards)]
    assert {step.act for step in steps} >= set(Act)
    assert {card for step in steps for card in step.cards} == set(Face)
    asked = {scene.question for scene in scenes if isinstance(scene, Asking)}
    assert asked >= {
        questions.offer_the_lesson,
        questions.alone,
        questions.quick_hats_again,
        questions.offer_help,
    }
    assert asked >= {questions.too_few, questions.too_many, questions.count_is_right}


@pytest.mark.parametrize("layout", LAYOUT.values)
@pytest.mark.parametrize(("size", "shorter_mm"), [((800, 480), 64.8), ((720, 1280), 62.1)], ids=str)
def test_on_a_5_inch_screen_everything_can_be_touched_and_is_9_mm(size, shorter_mm, layout):
    least = 9 / shorter_mm * min(size)
    for name, view, now, status in gallery(layout):
        targets = compose(
            size, replace(view, equipment=Equipment(touch_screen=True)), status, now
        ).targets
        # A target may lose a pixel to rounding where it meets its neighbour.
        areas = [pygame.Rect(area).clip((0, 0), size) for area, _ in targets]
        assert all(min(area.size) >= least for area in areas), name
        assert not any(a.inflate(-2, -2).colliderect(b) for a, b in combinations(areas, 2)), name
        if isinstance(view.scene, Choosing) and view.scene.topic is not Topic.CHECKUP:
            assert {what for _, what in targets} == set(view.scene.items), name
