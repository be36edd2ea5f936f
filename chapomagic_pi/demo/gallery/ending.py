"""Shots of the screens that end a game: the hint, the count, and the questions about the count."""

from collections.abc import Iterator
from dataclasses import replace

from ...game.entries import SEATS
from ...host.labels import ForSeat, Item, SeatAction
from ...referee.equipment import Equipment
from ...referee.scenes import News
from ...settings.options import Options
from ..hands import Hands
from .shot import HEART, MOON, STAR, Shot, mid_game, snap


def forgetful_game(options: Options) -> Iterator[Shot]:
    """Yield shots of the end of a game in which the players entered only 25 of their 31 cards."""
    hands = Hands(options).start(STAR, MOON, HEART).wins(*[HEART, MOON, STAR] * 8, HEART)
    yield snap("deck-doubted", hands.wait(6_000))
    yield snap("how-to-end", hands.until(lambda: isinstance(hands.view.scene, News)).wait(1_400))
    yield snap("count-calm", hands.menu(HEART).choose(Item.DECK_EMPTY))
    yield snap("count-begins", hands.count(0, 0, 0).wait(500))
    yield snap("count", hands.count(7, 4, 6).wait(850))
    yield snap("ask-far-too-few", hands.read_out())
    yield snap("ask-too-many", hands.choose(Item.COUNT_AGAIN).count(11, 12, 10).read_out())
    yield snap("ask-too-few", hands.choose(Item.COUNT_AGAIN).count(11, 9, 10).read_out())
    yield snap("menu-there-is-still-a-deck", hands.choose(Item.RIGHT).menu(STAR).tap(STAR))


def other_counts(options: Options) -> Iterator[Shot]:
    """Yield shots of a recount in mid-game, a count that comes up short, and a count by touch."""
    hands = mid_game(options).menu(STAR).choose(Item.RECOUNT)
    yield snap("ask-counted", hands.count(5, 3, 0, 1).read_out())
    yield snap("corrected", hands.choose(Item.RIGHT))
    hands = Hands(replace(options, cards=14)).start(STAR, HEART).wins(*[STAR, HEART] * 4)
    yield snap("ask-deck", hands.count(4, 3).read_out())
    hands = Hands(options, Equipment(touch_screen=True)).start(*SEATS).wins(STAR).wait(3_000)
    yield snap("touch-count-calm", hands.pick(Item.MENU, Item.FINISH))
    yield snap("touch-count", hands.count(12, 3, 0, 6).pick(ForSeat(SeatAction.MORE, MOON)))
    yield snap("touch-winner", hands.read_out().pick(Item.RIGHT).wait(6_000))
