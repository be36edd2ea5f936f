"""Contrast, flashes and redrawing, from the pixels."""

from collections import defaultdict
from itertools import product
from random import Random

import pygame
import pytest

from chapomagic_pi.demo.family import simulate
from chapomagic_pi.demo.gallery import shots
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import RabbitsCards
from chapomagic_pi.referee.inputs import Edge
from chapomagic_pi.screen.art import palette
from chapomagic_pi.screen.art.pen import Art
from chapomagic_pi.screen.engine.backdrop import backdrop
from chapomagic_pi.screen.engine.canvas import Mark, Text
from chapomagic_pi.screen.engine.sprites import Sprites
from chapomagic_pi.screen.screen import STEADY, Screen, compose
from chapomagic_pi.screen.status import Status
from chapomagic_pi.settings.options import LAYOUT, Options
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.units import MS, SECOND
from tests.families.toddler import mash
from tests.players import MOON, STAR, Players
from tests.sweeps import amount, cases

SIZE, LARGE = (320, 240), (1280, 720)


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = [part / 255 for part in tuple(colour)[:3]]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("layout", LAYOUT.values)
def test_all_text_has_a_contrast_of_4_5_with_what_is_behind_it(layout):
    sprites, behind = Sprites(SIZE), pygame.Surface(SIZE, 0, 32)
    stage = backdrop(SIZE)
    for name, view, now, status in shots(Options(layout=layout)):
        behind.blit(stage, (0, 0))
        canvas = compose(SIZE, view, status, now)
        for area, colour in canvas.washes:
            behind.fill(colour, behind.get_rect().clip(area))
        for mark in canvas.marks:
            if isinstance(mark.look, Text):
                area = pygame.Rect(mark.area)
                for x in range(area.left + 2, area.right - 2, 3):
                    colour = behind.get_at((x, area.centery))
                    assert contrast(mark.look.colour, colour) >= 4.5, (name, mark.look)
            elif not mark.loose:
                sprites.paint(behind, mark)


def test_the_seats_stand_out_and_are_not_the_symbols_colours():
    for colour in palette.SEAT.values():
        assert min(contrast(colour, ground) for ground in (palette.NIGHT, palette.PANEL)) >= 3
        assert colour not in (palette.YELLOW, palette.GREEN, palette.BLUE)


def frames(table, edges, seconds):
    screen = Screen(SIZE)
    for edge in edges:
        table.plan(edge)
    while table.wait(40).now < seconds * SECOND:
        if screen.draw(table.view, Status(), table.now):
            yield screen.frame


def show(screen, table):
    """As the daemon draws. True if anything changed."""
    view = table.view
    changed = screen.step(view, Status(), table.now)
    while screen.behind:
        changed += screen.step(view, Status(), table.now)
    return bool(changed)


def swings(table, edges, seconds, every_ms=40, goes_on=lambda: True):
    """For each ninth of the screen, when its luminance turned and went a tenth the other way."""
    screen, extremes, times = Screen(SIZE), {}, defaultdict(list)
    for edge in edges:
        table.plan(edge)
    while table.wait(every_ms).now < seconds * SECOND and goes_on():
        if not show(screen, table):
            continue
        small = pygame.transform.smoothscale(screen.frame, (3, 3))
        for place in product(range(3), repeat=2):
            level = luminance(small.get_at(place))
            extreme, direction = extremes.setdefault(place, (level, 1))
            if (level - extreme) * direction > 0:
                extremes[place] = (level, direction)
            elif abs(level - extreme) >= 0.1:
                extremes[place] = (level, -direction)
                times[place].append(table.now)
    assert extremes
    return list(times.values())


def at_most_three_flashes_a_second(times):
    """A flash is a pair of swings."""
    return all(later - time > SECOND for time, later in zip(times, times[6:], strict=False))


@pytest.mark.parametrize("edges", [simulate(3).edges, mash(2, 120)], ids=["family", "toddler"])
@amount("seconds", quick=30, sweep=120)
def test_no_part_of_the_screen_flashes_more_than_three_times_a_second(table, edges, seconds):
    assert all(map(at_most_three_flashes_a_second, swings(table, edges, seconds)))


@pytest.mark.parametrize("item", [Item.TEACH, Item.QUICK_HATS], ids=lambda item: item.name)
@amount("every_ms", quick=100, sweep=20)
def test_nor_in_the_lesson_or_quick_hats_with_hands_that_drum_and_hold(table, item, every_ms):
    """No press is long enough for the menu, so the rabbit gets through his script."""
    table.tap(STAR).tap(MOON).menu(STAR).choose(item)
    assert isinstance(table.scene, RabbitsCards)
    random, began = Random(0), table.now
    for seat in (STAR, MOON):
        at = 0
        while at < 240_000:
            held = random.choice([60] * 9 + [900])
            table.edges(seat, at, at + held)
            at += held + random.choice([70, 130, 400])
    ninths = swings(table, [], 300, every_ms, lambda: isinstance(table.scene, RabbitsCards))
    assert 60 * SECOND < table.now - began < 240 * SECOND
    assert max(map(len, ninths)) >= 6
    assert all(map(at_most_three_flashes_a_second, ninths))


def with_no_pauses():
    return Players(timing=Timing(rest=0, calm=0, echo=0)).start(STAR, MOON).settle()


@pytest.mark.parametrize("pause_ms", [90, 130, 190])
def test_nor_when_verdicts_come_and_go_as_fast_as_hands_can_slam(pause_ms):
    table = with_no_pauses()
    slams = [
        Edge(table.now + (100 + number * pause_ms + held) * MS, seat, not held)
        for number, seat in enumerate([STAR, MOON] * 16)
        for held in (0, 40)
    ]
    ninths = swings(table, slams, slams[-1].at / SECOND, every_ms=20)
    assert len(table.entries) >= 15
    assert max(map(len, ninths)) >= 6
    assert all(map(at_most_three_flashes_a_second, ninths))


def test_a_colour_that_had_to_wait_is_still_shown():
    table, screen = with_no_pauses(), Screen(SIZE)
    show(screen, table.slam(STAR, 40).wait(10).slam(MOON, 40).wait(100))
    show(screen, table.slam(MOON, 40).wait(10).slam(STAR, 40).wait(100))
    assert screen.frame.get_at((0, 0))[:3] == palette.SEAT[MOON]
    while screen.wake_at == table.now:
        show(screen, table)
    show(screen, table.wait((screen.wake_at - table.now) / MS))
    assert screen.frame.get_at((0, 0))[:3] == palette.SEAT[STAR]


def test_a_hat_that_cuts_the_last_verdict_short_is_shown_at_once():
    table, screen = Players().start(STAR, MOON).settle(), Screen(SIZE)
    show(screen, table.slam(STAR).wait(30).slam(MOON).wait(10))
    show(screen, table.wait(4_000).slam(MOON, 40).wait(100))
    assert screen.frame.get_at((0, 0))[:3] == palette.DUSK
    show(screen, table.slam(STAR).wait(10))
    assert screen.frame.get_at((0, 0))[:3] == palette.SEAT[STAR]


@amount("seconds", quick=30, sweep=120)
def test_redrawing_only_what_changed_gives_the_whole_picture(table, seconds):
    for number, frame in enumerate(frames(table, mash(4, 120), seconds)):
        if number % 10 == 0:
            fresh = Screen(SIZE)
            fresh.draw(table.view, Status(), table.now)
            assert pixels(frame) == pixels(fresh.frame), table.scene
    assert number > 200 * seconds / 120


@pytest.mark.parametrize("size", cases([(128, 64), SIZE, (800, 480)], quick=[(128, 64)]))
def test_drawing_in_steps_gives_the_same_pictures_and_then_rests(size):
    stepped, before = Screen(size), 0
    for name, view, now, status in shots(Options()):
        if 0 <= now - before < 2 * STEADY:  # the colour of the shot before may have to stay
            now += 2 * STEADY
        whole, before = Screen(size), now
        whole.draw(view, status, now)
        for _ in range(500):
            stepped.step(view, status, now)
            if stepped.wake_at != now:
                break
        assert stepped.wake_at == whole.wake_at, name
        assert pixels(stepped.frame) == pixels(whole.frame), name


@pytest.mark.parametrize("knocks", [(3,), (3, 4)], ids=["countdown", "verdict"])
def test_a_frame_that_was_left_half_painted_is_never_shown(knocks):
    table, screen, whole = Players().start(1, 2, 3, 4).settle(), Screen(LARGE), Screen(LARGE)
    show(screen, table)
    shown, before = screen.frame.copy(), pixels(screen.frame)
    table.slam(1).slam(2).wait(10)
    while pixels(screen.frame) == before:
        assert screen.step(table.view, Status(), table.now) == []
    for seat in knocks:
        table.slam(seat).wait(10)
    while not (areas := screen.step(table.view, Status(), table.now)):
        assert screen.behind
    for area in areas:
        shown.blit(screen.frame, area, area)
    whole.draw(table.view, Status(), table.now)
    assert pixels(shown) == pixels(whole.frame)


def large_disc(colour, painted):
    def painter(pen):
        painted.append(colour)
        pen.disc(colour, 50, 50, 50)

    return Mark(Art(painter, ()), 0, (0, 0, 360, 360), False)


def test_a_large_picture_is_cleared_painted_and_scaled_in_separate_steps():
    sprites, painted, seen = Sprites((800, 480)), [], []
    disc = large_disc(palette.GOLD, painted)
    while sprites.prepare([disc]):
        seen.append(len(painted))
    assert seen[0] == 0
    assert len(seen) >= 3
    assert painted == [palette.GOLD]


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_a_picture_that_was_left_half_made_is_not_taken_for_the_next(steps):
    sprites, frame = Sprites((800, 480)), pygame.Surface((800, 480), 0, 32)
    discs = {colour: large_disc(colour, []) for colour in (palette.GOLD, palette.BLUE)}
    for _ in range(steps):
        sprites.prepare([discs[palette.GOLD]])
    while sprites.prepare([discs[palette.BLUE]]):
        pass
    for colour, disc in discs.items():
        sprites.paint(frame, disc)
        assert frame.get_at((180, 180))[:3] == pytest.approx(colour, abs=3)


def test_every_animation_ends():
    screen = Screen(SIZE)
    for name, view, now, status in shots(Options()):
        screen.draw(view, status, now + 60_000 * MS)
        assert screen.wake_at is None, name
        assert screen.draw(view, status, now + 61_000 * MS) == [], name


def test_muting_and_dimming_show():
    drawn = {}
    for name, view, now, status in shots(Options()):
        if name in ("table", "dimmed"):
            for key, each in ((name, status), (f"silent {name}", status._replace(silent=True))):
                drawn[key] = Screen(SIZE)
                drawn[key].draw(view, each, now)
    bright, dim = (pygame.transform.average_color(drawn[key].frame) for key in ("table", "dimmed"))
    assert luminance(dim) < luminance(bright) / 3
    assert pixels(drawn["table"].frame) != pixels(drawn["silent table"].frame)


def test_a_card_won_does_not_push_the_next_verdicts_out_of_the_cache(monkeypatch):
    table, screen, made = Players().start(1, 2, 3, 4).settle(), Screen((640, 360)), []
    make = Sprites._make
    monkeypatch.setattr(Sprites, "_make", lambda self, key: made.append(key) or make(self, key))

    def rest():
        show(screen, table)
        while screen.wake_at == table.now:
            show(screen, table)

    rest()
    table.hold(1)
    rest()
    assert len(made) == len(set(made))
