"""The screens that lead and teach."""

from collections.abc import Iterator

from ...game.past import Past
from ...settings.options import Options
from ...table.labels import Item
from ...table.table import Table
from ...table.transitions import next_mode
from ...table.view import Tip
from ...units import MS
from ..hands import Hands
from .shot import HEART, MOON, STAR, Shot, snap


def new_box(options: Options) -> Iterator[Shot]:
    hands = Hands(options, undecided=("language", "layout"), new_box=True)
    yield snap("ask-language", hands)
    yield snap("ask-layout", hands.hold(STAR).tap(STAR))


def coached(options: Options) -> Iterator[Shot]:
    hands = Hands(options, past=Past(records={}))
    yield snap("welcome", hands.wait(500))
    yield snap("anybody-else", hands.tap(STAR).tap(HEART).wait(5_500))
    yield snap("youngest", hands.wait(11_000))
    yield snap("coach-offer", hands.hold(STAR).wait(1_000))
    yield snap("coach-deal", hands.tap(STAR).tap(HEART).wait(5_500))
    yield snap("coach-waiting", hands.tap(STAR).wait(500))
    yield snap("coach-memorise", hands.tap(HEART).wait(1_500))
    yield snap("coach-slam", hands.tap(STAR).tap(HEART).wait(1_500))
    yield snap("coach-ready", hands.tap(STAR).tap(HEART).wait(1_000))
    hands.wait(7_000)
    for _ in range(15):
        if isinstance(tip := hands.view.scene, Tip):
            yield snap(f"tip-{tip.lesson.name.lower()}", hands)
        hands.wait(8_000)
    while hands.view.deck:
        hands.wins(HEART)
    yield Shot("morning-after", Table(next_mode, options, 0, hands.table.game).view(), 500 * MS)


def practice(options: Options) -> Iterator[Shot]:
    hands = Hands(options).tap(STAR).tap(MOON).menu(STAR).choose(Item.PRACTICE)
    yield snap("practice-slam", hands.tap(MOON).wait(300))
    yield snap("practice-card", hands.tap(STAR).wait(6_500))
    yield snap("practice-praise", hands.hold(STAR).wait(400))
    yield snap("practice-wait", hands.wait(2_500).hold(MOON).wait(3_000))
    yield snap("practice-ready", hands.wait(9_000).tap(STAR).tap(MOON).wait(3_500))
    yield snap("lobby-after-practice", hands.wait(5_500))
