"""The screens that lead and teach say one true thing, in pictures."""

from dataclasses import replace
from functools import cache
from itertools import product
from math import hypot

import pygame
import pytest

from chapomagic_pi.demo.gallery.learning import lesson as lesson_shots
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.host.acts import Face
from chapomagic_pi.host.labels import HelpSlide, Item
from chapomagic_pi.screen.art import icons, props, teaching
from chapomagic_pi.screen.art.pen import Art
from chapomagic_pi.screen.engine.box import Box
from chapomagic_pi.screen.engine.canvas import Canvas, Text
from chapomagic_pi.screen.parts.race import places
from chapomagic_pi.screen.parts.stage import Stage
from chapomagic_pi.screen.scenes.help_slides import COUNTING, REELS, SHUFFLING, help_slide, play
from chapomagic_pi.screen.scenes.lobby import lobby
from chapomagic_pi.screen.scenes.question import question
from chapomagic_pi.screen.scenes.rabbit import FRONTS, rabbits_cards
from chapomagic_pi.screen.status import Status
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS, SECOND
from tests.players import DIAMOND, HEART, MOON, STAR

MOMENTS = range(0, 8 * SECOND, 250 * MS)


@cache
def views():
    return {shot.name: shot.view for shot in lesson_shots(Options())}


def stage_at(view, now):
    return Stage(Canvas((800, 480), now), view, Status())


def played(draw, name, after=0, **changes):
    view = replace(views()[name], **changes)
    stage = stage_at(view, view.scene.since + after)
    draw(stage, view.scene)
    return stage.canvas


def drawn(canvas, painter):
    return [m for m in canvas.marks if isinstance(m.look, Art) and m.look.painter is painter]


def film(which, box):
    for now in MOMENTS:
        stage = stage_at(views()["lesson-goal"], now)
        help_slide(stage, box, which, 0)
        yield stage.canvas


def test_every_help_slide_has_a_film_of_its_own_that_moves():
    box = Box(400, 240, 380, 200)
    films = {which: tuple(tuple(c.marks) for c in film(which, box)) for which in HelpSlide}
    assert len(set(films.values())) == len(HelpSlide)
    assert all(len(set(frames)) > 2 for frames in films.values())


@pytest.mark.parametrize("size", [(380, 200), (200, 380)], ids=["wide", "tall"])
def test_no_film_leaves_its_box(size):
    room = pygame.Rect((0, 0), size).inflate(2, 2)
    for reel, now in product((*REELS.values(), SHUFFLING, COUNTING), MOMENTS):
        stage = stage_at(views()["lesson-goal"], now)
        play(stage, Box(size[0] / 2, size[1] / 2, *size), reel, 0)
        assert all(room.contains(mark.area) for mark in stage.canvas.marks), (reel, now)


@pytest.mark.parametrize(
    "pile", [(Face.TEAL, Face.RED, Face.PLUM), (Face.PLUM, Face.RED, Face.TEAL)]
)
@pytest.mark.parametrize("seat", [STAR, MOON], ids=["wide", "tall"])
def test_the_rabbit_stacks_his_own_cards_with_the_first_on_top(pile, seat):
    name, before_he_goes_on = "lesson-my-cards-teal", 3 * SECOND
    changes = {
        "scene": replace(views()[name].scene, cards=pile),
        "players": (seat,),
        "seats": SEATS,
    }
    spread = drawn(played(rabbits_cards, name, **changes), teaching.card)
    canvas = played(rabbits_cards, name, before_he_goes_on, **changes)
    stacked = drawn(canvas, teaching.card)

    def overlap(cards):
        return pygame.Rect(cards[-1].area).clip(cards[-2].area).size

    assert min(overlap(spread)) < 0.2 * spread[0].area[2]
    assert min(overlap(stacked)) > 0.4 * stacked[0].area[2]
    # What is drawn last lies on top.
    assert [card.look.arguments[0] for card in reversed(stacked)] == [FRONTS[face] for face in pile]
    assert [mark.look.arguments for mark in drawn(canvas, teaching.order)] == [(3,), (2,), (1,)]
    (finger,) = drawn(canvas, teaching.finger)
    assert pygame.Rect(finger.area).colliderect(stacked[-1].area)


def test_after_a_sign_the_eye_shows_what_may_be_looked_at():
    def seen(which):
        frames = [c for c in film(which, Box(400, 240, 380, 200)) if drawn(c, icons.eye)]
        return max(sum(bool(m.look.arguments[0]) for m in drawn(c, teaching.card)) for c in frames)

    assert [seen(which) for which in (HelpSlide.YELLOW, HelpSlide.GREEN, HelpSlide.BLUE)] == [
        3,
        3,
        1,
    ]


def test_anybody_else_points_at_the_empty_seats_and_shows_no_button():
    canvas = played(lobby, "anybody-else")
    panels = stage_at(views()["anybody-else"], 0).panels

    def nearest(mark):
        x, y = pygame.Rect(mark.area).center
        return min(panels, key=lambda seat: hypot(panels[seat].x - x, panels[seat].y - y))

    assert [nearest(mark) for mark in drawn(canvas, teaching.finger)] == [MOON, DIAMOND]
    assert not drawn(canvas, props.button)


@pytest.mark.parametrize("players", [(STAR, MOON), (MOON, HEART), (MOON, DIAMOND)])
def test_the_host_faces_somebody_who_has_joined(players):
    for scene, name in (
        (lobby, "youngest"),
        (question, "ask-lesson"),
        (rabbits_cards, "lesson-goal"),
    ):
        marks = played(scene, name, players=players, seats=players).marks
        (turn,) = {mark.turn for mark in marks if isinstance(mark.look, Text)}
        assert turn + 1 in players


@pytest.mark.parametrize("seat", [STAR, MOON, HEART, DIAMOND])
def test_a_turn_in_the_lesson_faces_the_child_whose_turn_it_is(seat):
    seats, name = (STAR, MOON, HEART, DIAMOND), "lesson-take-by-touch-red"
    scene = replace(views()[name].scene, seat=seat)
    marks = played(rabbits_cards, name, scene=scene, players=seats, seats=seats).marks
    assert {mark.turn + 1 for mark in marks if isinstance(mark.look, Text)} == {seat}


def test_hands_that_came_down_together_are_level_in_the_race():
    assert places(views()["lesson-dead-heat"].scene.race) == dict.fromkeys(range(1, 5), 1)


def test_a_finger_can_answer_every_question():
    def answers(*shown, **changes):
        return [what for _, what in played(*shown, **changes).targets]

    assert answers(lobby, "anybody-else", players=(STAR,)) == []
    assert answers(lobby, "anybody-else") == [Item.START]
    assert answers(question, "ask-lesson") == [Item.TEACH, Item.KNOW_IT]
