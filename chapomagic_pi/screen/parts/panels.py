"""Each seat has a panel, which shows its player and the score, both in digits and in cards."""

from typing import NamedTuple

from ...game.entries import SEATS, Seat
from ...host.labels import Announcement, ForSeat, SeatAction
from ...host.lamps import BLINK
from ...host.view import Count, Finish, Gathering, RabbitsCards
from ...referee.scenes import Countdown, Headline, News, Refund
from ..art import cards, characters, icons, palette, props
from ..art.faces import Mood
from ..art.pen import Art, picture
from ..engine.box import Box
from ..engine.canvas import FINGER, Canvas
from .stage import Stage

LONG = 2.2  # A panel this many times as wide as it is deep has the face beside its other parts.
WIDE = 1.5  # A panel this many times as wide as it is deep has room for a larger face.
LEFT_HAND = SEATS[:2]  # These seats have the card key to the left of the knock key.
PULSES = 60  # This many half-blinks last longer than the host ever asks for a press.


class Places(NamedTuple):
    """The boxes in which the parts of a seat's panel go. The face sticks out above the plate."""

    plate: Box
    face: Box
    name: Box
    digits: Box
    pile: Box
    keys: Box


def draw_panels(stage: Stage) -> None:
    """Draw the panel of each seat that the stage shows, and let the panels be touched.

    A free seat in the lobby is a disc. Once a count has begun on a touch screen, each panel has
    minus and plus buttons instead. Just after the menu closes, the panels cannot be touched.
    """
    scene = stage.view.scene
    for seat, box in stage.panels.items():
        if isinstance(scene, Count) and scene.begun and stage.view.equipment.touch_screen:
            _plus_and_minus(stage, seat, box, scene)
            continue
        # Just after the menu closes, a finger may still be on its way to it. That is not a card.
        if not (isinstance(scene, News) and scene.headline is Announcement.MENU_CLOSED):
            stage.canvas.target(box, seat)
        if seat in stage.view.cast or not isinstance(scene, Gathering):
            _panel(stage, seat, box)
        else:
            _empty_seat(stage, seat, box)


def _places(box: Box, *, digits: bool, pile: bool, keys: bool) -> Places:
    """Lay out the parts of a seat's panel to suit the shape of the box.

    The flags say whether to leave room for the score's digits, a row of small cards or cups, and
    the keyboard's keys.
    """
    if box.width > LONG * box.height:
        plate, split = box.band(0.16, 1), min(box.height / box.width, 0.27 if keys else 0.34)
        rest = plate.part(split, 0.05, 0.96, 0.95)
        rest, key_box = (rest.span(0, 0.7), rest.span(0.71, 1)) if keys else (rest, rest)
        number, rest = rest.span(0, 0.32), rest.span(0.34 if digits else 0, 1)
        name = rest.band(0, 0.44) if pile else rest.band(0.15, 0.85)
        return Places(plate, box.span(0.01, split), name, number, rest.band(0.46, 0.98), key_box)
    if box.width > WIDE * box.height and digits and not keys:
        name, number = box.part(0.05, 0.75, 0.5, 0.97), box.part(0.52, 0.19, 0.96, 0.68)
        pile_box = box.part(0.53, 0.68, 0.96, 0.95)
        return Places(box.band(0.18, 1), box.part(0, 0, 0.52, 0.75), name, number, pile_box, box)
    face = box.part(0.02, 0, 0.58 if digits else 0.98, 0.58 if pile or keys else 0.72)
    number, rest = box.part(0.58, 0.2, 0.96, 0.6), box.part(0.06, 0.58, 0.94, 0.96)
    rest, key_box = (rest.span(0, 0.6), rest.span(0.61, 1)) if keys else (rest, rest)
    name = rest.band(0, 0.48) if pile else rest.band(0.2 if keys else 0.38, 1)
    return Places(box.band(0.18, 1), face, name, number, rest.band(0.48, 1), key_box)


def _panel(stage: Stage, seat: Seat, box: Box) -> None:
    """Draw one seat's panel: the player's face and name, and any score, cups, keys or badge."""
    canvas, view, scene = stage.canvas, stage.view, stage.view.scene
    playing = seat in view.players
    scores = scene.scores if isinstance(scene, Count) else view.scores
    if isinstance(scene, RabbitsCards):
        scores = scene.stars
    cups = isinstance(scene, Gathering | Finish) and bool(view.cups)
    places = _places(
        box, digits=bool(scores), pile=bool(scores) or cups, keys=bool(stage.status.keys)
    )
    colour = palette.SEAT[seat]
    fill, ink = (colour, palette.NIGHT) if playing else (palette.PANEL, palette.SOFT)
    lit = seat in view.down or _pulsing(stage, seat)
    canvas.plate(places.plate, fill, palette.GOLD if lit else colour)
    canvas.show(places.face, stage.face(seat, _mood(stage, seat)))
    if seat in view.cast:
        side = min(places.name.height * 0.7, places.name.width * 0.16, 5 * canvas.unit)
        split = 1 - side / places.name.width
        canvas.art(places.name.span(split, 1), characters.seat, seat, ink)
        canvas.name(places.name.span(0, split - 0.01), stage.name(view.cast[seat]), ink, 6.5)
    if scores:
        canvas.text(places.digits, str(scores[seat]), ink)
    if scores and seat in view.magic and not isinstance(scene, Count | RabbitsCards):
        split = max(1 - 2 * places.pile.height / places.pile.width, 0.3)
        stage.magic(places.pile.span(split, 1), seat)
        places = places._replace(pile=places.pile.span(0, split - 0.02))
    if cups:
        _games_won(canvas, places.pile, view.cups.get(seat, 0), ink)
    elif scores:
        token = picture(props.star) if isinstance(scene, RabbitsCards) else picture(cards.pip)
        _tokens(canvas, places.pile, [token] * scores[seat])
    if stage.status.keys:
        _keys(stage, seat, places.keys)
    _wear_badge(stage, seat, places.face)


def _empty_seat(stage: Stage, seat: Seat, box: Box) -> None:
    """Draw a seat that nobody has taken, as a disc that swells when it is pressed or invited."""
    canvas = stage.canvas
    disc = box.band(0.16, 1)
    if stage.status.keys:
        disc, keys = disc.fit(2).columns(2)
        _keys(stage, seat, keys.scaled(0.9))
    disc = disc.fit().scaled(min(1, 19 * canvas.unit / disc.side))
    swollen = seat in stage.view.down or _pulsing(stage, seat)
    canvas.art(disc.scaled(1 if swollen else 0.84), characters.free_seat, seat)
    _wear_badge(stage, seat, disc)


def _pulsing(stage: Stage, seat: Seat) -> bool:
    """Tell whether this seat's panel is in the lit half of a blink.

    A panel blinks at the pace of the lamps while the host is asking its seat to press.
    """
    if seat not in stage.view.invited:
        return False
    beat = stage.canvas.progress(stage.view.scene.since, PULSES * BLINK, PULSES) * PULSES
    return round(beat) % 2 == 1


def _mood(stage: Stage, seat: Seat) -> Mood:
    """Return the expression for the face on this seat's panel in the current scene."""
    match stage.view.scene:
        case (
            News(headline=Headline.WON | Announcement.JOINED, seat=who) | Gathering(newest=who)
        ) if who == seat:
            return Mood.HAPPY
        case Finish(winners=seats) | Refund(seats=seats) if seat in seats:
            return Mood.HAPPY
        case Countdown(knocked=seats) if seat in seats:
            return Mood.ALERT
    return Mood.ALERT if seat in stage.view.down else Mood.CALM


def _keys(stage: Stage, seat: Seat, box: Box) -> None:
    """Draw this seat's keyboard keys, with a glove on the knock key and a card on the card key.

    They lie in the same order as on the keyboard. The card key is left out when scoring is off.
    """
    canvas = stage.canvas
    knock, card = stage.status.keys[seat - 1 :: len(SEATS)]
    keys = [(picture(props.glove), knock)]
    if stage.view.scoring != "off":
        keys.append((picture(cards.card), card))
    if seat in LEFT_HAND:
        keys.reverse()
    places = box.facing(0).fit(len(keys) / 2).columns(len(keys))
    for place, (meaning, letter) in zip(places, keys, strict=True):
        canvas.plate(place.sized(place.width * 0.94, place.height), palette.NIGHT)
        canvas.show(place.band(0.08, 0.44).scaled(0.95), meaning)
        canvas.text(place.part(0.07, 0.44, 0.93, 0.98), letter)


def _plus_and_minus(stage: Stage, seat: Seat, box: Box, count: Count) -> None:
    """Draw a seat's panel during a count, with minus and plus buttons that change its number."""
    canvas, finger = stage.canvas, FINGER * stage.canvas.unit
    canvas.plate(box, palette.SEAT[seat])
    if box.width > 3.2 * finger:
        end = finger / box.width
        fewer, middle, more = box.span(0, end), box.span(end, 1 - end), box.span(1 - end, 1)
    else:
        middle, (fewer, more) = box.band(0.02, 0.44), box.band(0.42, 1).columns(2)
    shape, digits = middle.fit(2).columns(2)
    canvas.show(shape.scaled(0.9), stage.face(seat))
    canvas.text(digits.scaled(0.95), str(count.scores[seat]), palette.NIGHT)
    stage.button(fewer, ForSeat(SeatAction.FEWER, seat))
    stage.button(more, ForSeat(SeatAction.MORE, seat))


def _games_won(canvas: Canvas, box: Box, count: int, ink: palette.Colour) -> None:
    """Draw a cup for each of the `count` games that a player has won in this sitting.

    More than three are drawn as one cup and a number.
    """
    cup = picture(icons.badge, picture(props.trophy))
    if count > 3:
        left, right = box.squares(2)
        canvas.show(left, cup)
        canvas.text(right, str(count), ink)
    elif count:
        for cell in box.squares(count):
            canvas.show(cell, cup)


def _tokens(canvas: Canvas, box: Box, tokens: list[Art]) -> None:
    """Draw a score as a row of little cards or stars, which overlap if room is short.

    A digit alone can be misread from across the table.
    """
    side, count = box.side, len(tokens)
    step = min(cards.PIP_WIDTH * side, (box.width - side) / max(count - 1, 1))
    for number, token in enumerate(tokens):
        place = box.moved((number - (count - 1) / 2) * step, 0)
        canvas.show(place.sized(side, side), token)


def _wear_badge(stage: Stage, seat: Seat, face: Box) -> None:
    """Draw the seat's badge, if it has one now, on the top right corner of the player's face."""
    if badge := _badge(stage, seat):
        face = face.fit()
        stage.canvas.art(face.corner(1, -1, face.side * 0.44), icons.badge, badge)


def _badge(stage: Stage, seat: Seat) -> Art | None:
    """Return the small sign that this seat's player wears now, or None if there is no sign.

    A faulty button's warning comes first. Otherwise the sign marks a lost star when the rabbit
    plays his own cards, a knock in a countdown, and a winner after a game. In any other scene it
    marks whose turn it is.
    """
    view = stage.view
    if seat in view.faults:
        return picture(icons.warning)
    match view.scene:
        case RabbitsCards(gains=gains):
            return picture(props.hands_still) if gains.get(seat) == -1 else None
        case Countdown(knocked=knocked):
            return picture(props.glove) if seat in knocked else None
        case Finish(winners=winners):
            return picture(props.crown) if seat in winners else None
    return picture(props.wand) if seat == view.turn else None
