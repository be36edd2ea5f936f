"""This scene shows the rabbit's own cards, with which he plays the lesson and Quick hats."""

from functools import partial

from ...game.entries import Seat
from ...host.acts import Act, Face
from ...host.labels import HelpSlide
from ...host.view import RABBIT, RabbitsCards
from ..art import host, icons, props, teaching
from ..art.faces import Mood
from ..art.pen import Art, picture
from ..parts.card_films import stack
from ..parts.cheers import cheer
from ..parts.pictures import picture_of
from ..parts.race import race
from ..parts.stage import Stage
from .help_slides import Reel, help_slide, play
from .lobby import face_players

STAR = picture(props.star)
FRONTS = {
    Face.DOWN: None,
    Face.RED: teaching.spot(teaching.RED),
    Face.TEAL: teaching.spot(teaching.TEAL),
    Face.PLUM: teaching.spot(teaching.PLUM),
    Face.HAT: teaching.HAT,
    Face.CAKE: picture(teaching.cake),
    Face.DRUM: picture(teaching.drum),
}


def rabbits_cards(stage: Stage, scene: RabbitsCards) -> None:
    """Draw the current step of the lesson or of Quick hats, with its caption.

    A step that explains has a film, and a step that has `scene.race` shows that race. A step that
    gives a result shows who won the game, the stars or the card. Any other step shows the rabbit's
    cards. While he plays Quick hats himself, his stars may take the caption's place.
    """
    face_players(stage)
    stage.address(scene.seat)
    act, canvas = scene.act, stage.canvas
    if isinstance(act, HelpSlide) or act is Act.GOAL:
        help_slide(
            stage,
            stage.picture,
            act if isinstance(act, HelpSlide) else HelpSlide.WINNER,
            scene.since,
        )
    elif act is Act.MY_CARDS:
        film = partial(stack, fronts=[FRONTS[card] for card in scene.cards])
        play(stage, stage.picture, Reel(film, seconds=3, still=3, times=1), scene.since)
    elif scene.race:
        lanes, sign = stage.halves()
        race(stage, lanes, scene.race)
        canvas.show(sign.scaled(0.7), picture_of(act, stage.view))
    elif act is Act.WINNERS:
        winners = tuple(seat for seat in scene.gains if seat != RABBIT)
        stage.address(*winners)
        cheer(stage, stage.picture, winners, scene.since, crowned=True)
    elif act is Act.RABBIT_WINS:
        canvas.art(stage.picture, host.rabbit, host.Pose.CHEERING)
    elif act is Act.STARS:
        _stars_won(stage, scene)
    elif scene.taken and scene.seat:
        cheer(stage, stage.picture, (scene.seat,), scene.since)
    else:
        _cards(stage, scene)
    if RABBIT in scene.stars and act in (Act.WATCH, Act.TURNED, Act.STARS):
        canvas.label(stage.caption_box, str(scene.stars[RABBIT]), picture(host.peeking), STAR)
    else:
        stage.remark(act)


def _cards(stage: Stage, scene: RabbitsCards) -> None:
    """Draw the face of whoever's turn it is, the rabbit's cards, and a sign for what to do.

    A card that the players must watch for the hat is drawn alone, and large.
    """
    canvas, act = stage.canvas, scene.act
    if act in (Act.WATCH, Act.TURNED):
        canvas.art(stage.picture, teaching.card, FRONTS[scene.cards[0]])
        return
    count = len(scene.cards) + 2
    if len(scene.cards) > 1:
        top, row = (
            stage.picture.band(0, 0.4).squares(2),
            stage.picture.band(0.42, 1).squares(count - 2),
        )
        who, *places, sign = top[0], *row, top[1]
    elif stage.tall:
        who, *places, sign = stage.picture.fit(1 / count).rows(count)
    else:
        who, *places, sign = stage.picture.squares(count)
    canvas.show(who.scaled(0.9), _face(stage, scene.seat or RABBIT, Mood.ALERT))
    for place, card in zip(places, scene.cards, strict=True):
        if act in (Act.MY_GUESS, Act.YOUR_GUESS):
            canvas.art(place, teaching.deck, 2)  # This is the rabbit's pile.
        else:
            canvas.art(place, teaching.card, FRONTS[card])
    if act is Act.TAKE_BY_HOLD:
        stage.gesture(sign, scene.since, hold=True, times=6)
    else:
        canvas.show(sign.scaled(0.85), picture_of(act, stage.view))


def _stars_won(stage: Stage, scene: RabbitsCards) -> None:
    """Draw each player who won stars at this card of Quick hats, with those stars below.

    If there is nobody to show, a speech bubble with a question mark is drawn.
    """
    if not scene.gains:
        stage.canvas.art(stage.picture.scaled(0.6), icons.wondering)
        return
    cells = stage.picture.fit(0.7 * len(scene.gains)).columns(len(scene.gains))
    for cell, (seat, stars) in zip(cells, scene.gains.items(), strict=True):
        stage.canvas.show(cell.band(0, 0.66), _face(stage, seat, Mood.HAPPY))
        for place in cell.band(0.68, 1).squares(stars):
            stage.canvas.show(place, STAR)


def _face(stage: Stage, seat: Seat, mood: Mood) -> Art:
    """Return the picture of this seat's player, or of the rabbit if the seat is `RABBIT`."""
    return picture(host.peeking) if seat == RABBIT else stage.face(seat, mood)
