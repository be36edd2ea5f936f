"""Shots of the screens for newcomers: a new box's questions, the lesson and Quick hats."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ...game.entries import SEATS
from ...game.past import Past
from ...host.acts import Act, Face
from ...host.labels import Item
from ...host.next_mode import next_mode
from ...host.table import Table
from ...host.view import RabbitsCards
from ...referee.equipment import Equipment
from ...settings.options import Options
from ...units import MS
from ..hands import Hands
from .shot import HEART, MOON, STAR, Shot, snap


def new_box(options: Options) -> Iterator[Shot]:
    """Yield shots of the questions that a new box asks about its language and layout."""
    hands = Hands(options, undecided=("language", "layout"), new_box=True)
    yield snap("ask-language", hands)
    yield snap("ask-layout", hands.hold(STAR).tap(STAR))


def _each_act(
    name: str, hands: Hands, slam_at: Collection[Face] = (), apart_ms: int = 200
) -> Iterator[Shot]:
    """Let the lesson or Quick hats run to its end, and yield one shot of each act and card.

    The players slam at the cards in `slam_at`, `apart_ms` milliseconds apart, and do nothing else.
    """
    seen = set()
    while isinstance(scene := hands.view.scene, RabbitsCards) and hands.table.next_deadline():
        words = "-".join(each.name for each in (scene.act, *scene.cards[:1])).lower()
        if words not in seen:
            seen.add(words)
            yield Shot(f"{name}-{words.replace('_', '-')}", hands.view, hands.now + 1_500 * MS)
        if any(card in slam_at for card in scene.cards) and hands.now - scene.since < 900 * MS:
            for seat in hands.view.players:
                hands.slam(seat).wait(apart_ms)
        hands.wait(900)


def _other_lessons(options: Options) -> Iterator[Shot]:
    """Yield shots of the lesson's acts that an ordinary lesson does not reach.

    These acts need other equipment or scoring, or children who slam at everything or at nothing.
    """
    touch = replace(options, scoring="touch")
    boxes: list[tuple[Options, Equipment, Collection[Face], set[Act]]] = [
        (replace(options, scoring="off"), Equipment(), (), {Act.KEEP_IT, Act.MISSED_THE_HAT}),
        (touch, Equipment(touch_screen=True), (), {Act.TAKE_BY_TOUCH}),
        (touch, Equipment(card_buttons=frozenset(SEATS)), (), {Act.TAKE_BY_BUTTON}),
        (touch, Equipment(card_keys=True), (), {Act.TAKE_BY_KEY}),
        (options, Equipment(), [*Face], {Act.DEAD_HEAT, Act.FOOLED, Act.FOOLED_AGAIN}),
    ]
    for chosen, equipment, slam_at, acts in boxes:
        hands = Hands(chosen, equipment).start(*SEATS).menu(STAR).choose(Item.TEACH)
        for shot in _each_act("lesson", hands, slam_at, apart_ms=0):
            if isinstance(shot.view.scene, RabbitsCards) and shot.view.scene.act in acts:
                yield shot


def lesson(options: Options) -> Iterator[Shot]:
    """Yield shots of a family's first sitting, from the welcome through every act of the lesson."""
    hands = Hands(options, past=Past(records={}))
    yield snap("welcome", hands.wait(500))
    yield snap("anybody-else", hands.tap(STAR).tap(HEART).wait(5_500))
    yield snap("youngest", hands.wait(11_000))
    yield snap("ask-lesson", hands.hold(STAR).wait(1_000))
    yield from _each_act("lesson", hands.hold(STAR), [Face.HAT])
    hands.begin(STAR)
    while hands.view.deck:
        hands.wins(HEART)
    yield Shot("morning-after", Table(next_mode, options, 0, hands.table.game).view(), 500 * MS)
    yield from _other_lessons(options)


def quick_hats(options: Options) -> Iterator[Shot]:
    """Yield shots of the game Quick hats, played alone and by three players."""
    hands = Hands(options).tap(MOON).hold(MOON)
    yield snap("ask-alone", hands)
    yield from _each_act("alone", hands.choose(Item.QUICK_HATS))
    yield snap("ask-again", hands)
    hands = Hands(options).tap(STAR).tap(MOON).tap(HEART).menu(STAR).choose(Item.QUICK_HATS)
    yield from _each_act("quick-hats", hands, [Face.HAT])
