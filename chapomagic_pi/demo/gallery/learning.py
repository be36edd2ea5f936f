"""The screens that lead and teach."""

from collections.abc import Iterator

from ...game.past import Past
from ...settings.options import Options
from ...table.acts import Face
from ...table.labels import Item
from ...table.table import Table
from ...table.transitions import next_mode
from ...table.view import RabbitsCards
from ...units import MS
from ..hands import Hands
from .shot import HEART, MOON, STAR, Shot, snap


def new_box(options: Options) -> Iterator[Shot]:
    hands = Hands(options, undecided=("language", "layout"), new_box=True)
    yield snap("ask-language", hands)
    yield snap("ask-layout", hands.hold(STAR).tap(STAR))


def _each_act(name: str, hands: Hands, slams: bool) -> Iterator[Shot]:
    """The children slam at every hat, or do nothing at all."""
    seen = set()
    while isinstance(scene := hands.view.scene, RabbitsCards) and hands.table.next_deadline():
        words = "-".join(each.name for each in (scene.act, *scene.cards[:1])).lower()
        if words not in seen:
            seen.add(words)
            yield Shot(f"{name}-{words.replace('_', '-')}", hands.view, hands.now + 1_500 * MS)
        if slams and scene.cards == (Face.HAT,) and hands.now - scene.since < 900 * MS:
            for seat in hands.view.players:
                hands.tap(seat)
        hands.wait(900)


def lesson(options: Options) -> Iterator[Shot]:
    hands = Hands(options, past=Past(records={}))
    yield snap("welcome", hands.wait(500))
    yield snap("anybody-else", hands.tap(STAR).tap(HEART).wait(5_500))
    yield snap("youngest", hands.wait(11_000))
    yield snap("ask-lesson", hands.hold(STAR).wait(1_000))
    yield from _each_act("lesson", hands.hold(STAR), slams=True)
    hands.begin(STAR)
    while hands.view.deck:
        hands.wins(HEART)
    yield Shot("morning-after", Table(next_mode, options, 0, hands.table.game).view(), 500 * MS)


def quick_hats(options: Options) -> Iterator[Shot]:
    hands = Hands(options).tap(MOON).hold(MOON)
    yield snap("ask-alone", hands)
    yield from _each_act("alone", hands.choose(Item.QUICK_HATS), slams=False)
    yield snap("ask-again", hands)
    hands = Hands(options).tap(STAR).tap(MOON).tap(HEART).menu(STAR).choose(Item.QUICK_HATS)
    yield from _each_act("quick-hats", hands, slams=True)
