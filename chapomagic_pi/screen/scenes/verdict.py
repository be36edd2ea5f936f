"""The verdict shows who must pay a card. It fills the whole screen with that seat's colour."""

from ...game.entries import Knock, Seat
from ...referee.scenes import Verdict
from ...units import MS
from ...words.captions import Caption
from ..art import cards, characters, icons, palette, props
from ..art.faces import Mood
from ..art.pen import picture
from ..engine.box import Box
from ..engine.canvas import ease
from ..parts.stage import Stage

SLIDE, SLIDES = 1_300 * MS, 3


def verdict(stage: Stage, scene: Verdict) -> None:
    """Draw the result of a round of knocks: each player who is at fault, or else a dead heat."""
    canvas, knock = stage.canvas, scene.knock
    if knock.at_fault:
        for seat, share in _shares(stage, knock.at_fault).items():
            canvas.wash(share, palette.SEAT[seat])
            room = share.within(stage.whole).inset(canvas.unit)
            _at_fault(stage, room.facing(stage.turn_of(seat)), scene, seat)
    else:
        _dead_heat(stage, tuple(knock.finish)[-2:])


def _shares(stage: Stage, seats: tuple[Seat, ...]) -> dict[Seat, Box]:
    """Divide the whole screen among these seats, giving each the part nearest to its own panel.

    Four seats get a quarter each. Fewer seats get equal strips, in the order of their panels.
    """
    whole, panels = stage.canvas.whole, stage.panels
    if len(seats) == 4:
        top, bottom = (row.columns(2) for row in whole.rows(2))
        cells = [bottom[0], *top, bottom[1]] if stage.flat else top + bottom
        return dict(zip(sorted(seats), cells, strict=True))
    if whole.width >= whole.height:
        order, cells = sorted(seats, key=lambda s: panels[s].x), whole.columns(len(seats))
    else:
        order, cells = sorted(seats, key=lambda s: panels[s].y), whole.rows(len(seats))
    return dict(zip(order, cells, strict=True))


def _at_fault(stage: Stage, box: Box, scene: Verdict, seat: Seat) -> None:
    """Draw one player who is at fault: a surprised face, a card going under the deck, and why."""
    canvas, pays, hat = stage.canvas, seat in scene.payers, scene.knock.hat
    box = _head_starts(stage, box, scene.knock)
    if box.width > 1.1 * box.height:
        box = box.fit(1.1, 1.9)
        face, deck = box.part(0, 0, 0.5, 0.82), box.part(0.51, 0.1, 1, 0.8)
    else:
        box = box.fit(0.5, 0.9)
        face, deck = box.band(0, 0.52), box.band(0.53, 0.81)
    canvas.show(face, stage.face(seat, Mood.SURPRISED))
    _under_the_deck(stage, deck.fit(1.45), scene.since, sure=pays)
    say = (Caption.LAST if hat else Caption.FALSE_KNOCK) if pays else Caption.NO_CARD
    why = picture(characters.hat) if hat else picture(icons.badge, picture(props.hands_still))
    if scene.doubted:
        why = picture(icons.badge, picture(icons.question))
        say = Caption.MAYBE_HAT
        canvas.show(face.fit().corner(1, -1, 0.36 * face.side), why)
    canvas.label(box.band(0.83, 1), stage.say(say), why, colour=palette.NIGHT, largest=10)


def _head_starts(stage: Stage, box: Box, knock: Knock) -> Box:
    """Draw a strip with a rocket and the shape of each seat that had a head start in this round.

    Return the part of the box below the strip, or the whole box if nobody had a head start.
    """
    helped = [seat for seat, time in zip(knock.order, knock.head_starts, strict=False) if time]
    if not helped:
        return box
    split = 10 * stage.canvas.unit / box.height
    rocket, *cells = box.band(0, split).squares(len(helped) + 1)
    stage.canvas.art(rocket, icons.badge, picture(props.head_start))
    for cell, seat in zip(cells, helped, strict=True):
        stage.canvas.art(cell.scaled(0.7), characters.seat, seat, palette.NIGHT)
    return box.band(split, 1)


def _under_the_deck(stage: Stage, box: Box, since: int, *, sure: bool) -> None:
    """Draw a card that slides under the deck a few times, as a forfeit does.

    The card comes to rest half under, so that a still picture tells the same story. It bears a
    question mark unless the referee is `sure` that the player has a card to pay.
    """
    canvas, deck = stage.canvas, box.corner(1, 1, box.height)
    card = box.corner(-1, 1, 0.72 * box.height)
    under = deck.moved(0, 0.04 * deck.side)
    slid = 0.85 * ease(canvas.loop(since + 300 * MS, SLIDE, SLIDES, 0.35))
    canvas.art(
        card.towards(under, slid), cards.leaving if sure else cards.perhaps_leaving, loose=True
    )
    stage.deck(deck)


def _dead_heat(stage: Stage, seats: tuple[Seat, ...]) -> None:
    """Draw the two players who tied for last place, smiling, with an equals sign between them."""
    stage.use(stage.whole)
    row = stage.picture.fit(2.4)
    for cell, seat in zip((row.span(0, 0.4), row.span(0.6, 1)), seats, strict=False):
        stage.canvas.show(cell, stage.face(seat, Mood.HAPPY))
    stage.canvas.art(row.span(0.41, 0.59), props.dead_heat)
    stage.caption(Caption.DEAD_HEAT, picture(characters.magic_hat))
