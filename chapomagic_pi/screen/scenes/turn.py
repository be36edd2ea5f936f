"""These scenes are shown between knocks. They have the deck and the latest news."""

from ...game.entries import HAND, Seat
from ...host.labels import Announcement
from ...referee.scenes import Headline, News, Turn
from ...units import MS, SECOND
from ..art import cards, host, icons
from ..art.faces import Mood
from ..art.pen import picture
from ..engine.box import Box
from ..parts.cheers import cheer
from ..parts.pictures import picture_of
from ..parts.race import race
from ..parts.stage import Stage

LAST_CARDS = 3
FLIGHT = 700 * MS
_SPARKLES = ((0.1, 0.2, 0.09), (0.9, 0.15, 0.08), (0.11, 0.7, 0.06), (0.89, 0.9, 0.07))


def turn(stage: Stage, scene: Turn) -> None:
    """Draw ordinary play between knocks: the deck, with one picture beside it.

    That picture is the race if the game's latest entry was the hat, or else the player whose turn
    it is, or else the rabbit.
    """
    canvas, view = stage.canvas, stage.view
    stage.address(scene.may_end, view.turn)
    if stage.warn():
        box = stage.picture
    else:
        if scene.may_end:
            face = stage.face(scene.may_end)
            stage.way_to_menu(Announcement.HOW_TO_END, face, picture(cards.empty_deck), largest=7)
        box = stage.floor.scaled(0.94)
    if view.race:
        box = box.fit(0.5, 2.2)
        lanes, deck = (
            box.rows(2) if box.height > box.width else (box.span(0, 0.56), box.span(0.58, 1))
        )
        race(stage, lanes, view.race)
    elif view.turn:
        who, deck = box.fit(0.5).rows(2) if stage.tall else box.squares(2)
        canvas.show(who, stage.face(view.turn, Mood.ALERT))
    else:
        deck = box.fit(1.4).fit().scaled(min(1, 70 * canvas.unit / box.side))
        canvas.art(deck.part(0.745, 0.3, 1.2, 0.8), host.peeking)
    _deck(stage, deck)


def news(stage: Stage, scene: News) -> None:
    """Draw the deck and the latest news of play, such as a card won or a player joining.

    A hint to one player on how to end the game has a picture of its own instead.
    """
    canvas, seat = stage.canvas, scene.seat
    stage.address(seat)
    if seat and scene.headline is Announcement.HOW_TO_END:
        _how_to_end(stage, seat, scene.since)
        return
    deck = stage.picture
    if seat and scene.headline is Headline.WON:
        winner, deck = stage.halves()
        cheer(stage, winner, (seat,), scene.since)
        stage.fly(deck, winner, canvas.progress(scene.since, FLIGHT))
    elif seat and scene.headline in (Announcement.SAT_OUT, Announcement.JOINED):
        panel = stage.panels.get(seat, stage.caption_box)
        start, end = (deck, panel) if scene.headline is Announcement.JOINED else (panel, deck)
        dealt = canvas.loop(scene.since, 2 * SECOND, 2, 1) * (HAND + 1)
        for number in range(HAND):
            stage.fly(start, end, (dealt - number) / 2)
    _deck(stage, deck)
    whose = [] if scene.headline is Headline.WON else stage.faces(seat)
    stage.remark(scene.headline, *whose, picture_of(scene.headline, stage.view))


def _how_to_end(stage: Stage, seat: Seat, since: int) -> None:
    """Show this seat's player how to end the game when the deck is empty, by holding for the menu.

    Only one player is asked, because if all held their buttons together it would count as the hat.
    """
    who, deck, how = stage.picture.fit(1 / 3).rows(3) if stage.tall else stage.picture.squares(3)
    stage.canvas.show(who, stage.face(seat, Mood.ALERT))
    stage.canvas.art(deck.scaled(0.8), cards.empty_deck)
    stage.gesture(how, since, hold=True, times=8)
    stage.remark(Announcement.HOW_TO_END, picture(icons.menu))


def _deck(stage: Stage, box: Box) -> None:
    """Draw the deck, with sparkles around it when it is down to its last few cards.

    When no scores are kept, the deck's size is unknown, so there are no sparkles.
    """
    box = box.fit().scaled(0.96)
    stage.deck(box)
    last_cards = bool(stage.view.scores) and stage.view.deck <= LAST_CARDS
    for x, y, size in _SPARKLES if last_cards else ():
        stage.canvas.art(box.part(x - size, y - size, x + size, y + size), icons.sparkle)
