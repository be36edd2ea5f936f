"""Every screen, reached by pressing buttons."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pygame

from ..game.entries import Knock
from ..game.records import Records
from ..screen.screen import Screen
from ..screen.status import Alert, Status
from ..table.inputs import Edge, Loss, Stuck
from ..table.menus import LESSONS
from ..table.options import Options
from ..table.table import Table
from ..table.view import Choosing, Pick, View
from .hands import Hands


class Shot(NamedTuple):
    name: str
    view: View
    now: int
    status: Status = Status()


def _shot(name: str, hands: Hands) -> Shot:
    return Shot(name, hands.view, hands.now)


def _mid_game(options: Options) -> Hands:
    return Hands(options).start(1, 2, 3, 4).wins(1, 2, 3, 1, 3, 1, 2, 3, 1, 1, 3, 1).wait(6_000)


def _race(hands: Hands, *seats: int, last_by: float) -> Hands:
    for seat, pause in zip(seats, (41, 27, last_by, 1_180), strict=True):
        hands.slam(seat).wait(pause)
    return hands


def _game(options: Options) -> Iterator[Shot]:
    hands = Hands(options)
    yield _shot("lobby", hands.tap(1).tap(3).wait(1_500))
    yield _shot("lobby-needs-two", hands.tap(3).hold(1))
    yield _shot("lobby-dial", hands.tap(2).slam(1, 1_500).wait(1_200))
    yield _shot("deal", hands.wait(4_000))
    hands = _mid_game(options)
    yield Shot("carry-on", Table(options, 0, hands.table.game).view(), 0)
    yield _shot("table", hands)
    yield _shot("won", hands.hold(2).wait(250))
    hands.wait(2_000).slam(3, 5_500).wait(400)
    for stop in ("won", "missed", "undo", "menu"):
        yield _shot(f"dial-{stop}", hands.wait(1_000))
    yield _shot("missed", hands.wait(3_000).hold(3, 2_500))
    yield _shot("undone", hands.wait(2_000).hold(3, 3_500))
    yield _shot("countdown", hands.wait(2_000).slam(3).wait(80).slam(2).wait(1_400))
    yield _shot("false-knock", hands.wait(3_780))
    yield _shot("photo-finish", _race(hands.wait(5_000), 3, 4, 2, 1, last_by=12.4))
    yield _shot("dead-heat", _race(hands.wait(5_000), 3, 1, 2, 4, last_by=0.4))
    yield _shot("no-card-to-lose", _race(hands.wait(5_000), 3, 1, 2, 4, last_by=60))
    yield _shot("what-happened", hands.wait(2_000).hold(1, 3_500))
    yield _shot("what-happened-no-knock", hands.select(Pick.NO_KNOCK))
    yield _shot("what-happened-leave-it", hands.select(Pick.LEAVE_IT))
    hands.choose(Pick.LEAVE_IT).tap(1).wait(5_000).hold(1, 3_500)
    yield _shot("what-happened-hat", hands)
    yield _shot("never-knocked", hands.choose(Pick.WAS_HAT).wait(1_080))
    hands.wait(2_000).plan(Loss(hands.now, 2, hands.now))
    yield _shot("void", _race(hands, 3, 1, 2, 4, last_by=5))
    hands.wait(6_000)
    while hands.view.deck > 2:
        hands.wins(hands.view.deck % 3 + 1)
    yield _shot("last-cards", hands.wait(6_000))
    yield _shot("winner", hands.wins(1, 1).wait(1_500))
    yield _shot("play-again", hands.wait(5_000))
    yield _shot("dial-play-again", hands.slam(1, 1_500).wait(1_200))
    pair = Hands(replace(options, cards=14)).start(2, 4).wins(2, 4, 2, 4, 2, 4, 2, 4)
    yield _shot("shared-win", pair)


def _menus(options: Options) -> Iterator[Shot]:
    hands = _race(_mid_game(options), 3, 4, 2, 1, last_by=2.3).wait(2_000).menu(1)

    def each_item(name: str) -> Iterator[Shot]:
        scene = hands.view.scene
        assert isinstance(scene, Choosing)
        for pick in scene.items:
            hands.select(pick).wait(1_000 if pick in LESSONS else 0)
            yield _shot(f"{name}-{pick.name.lower().replace('_', '-')}", hands)

    yield from each_item("menu")
    yield _shot("power-off", hands.choose(Pick.POWER_OFF))
    yield _shot("new-game", hands.choose(Pick.NO, Pick.NEW_GAME).select(Pick.YES))
    hands.choose(Pick.NO, Pick.HELP)
    yield from each_item("help")
    hands.choose(Pick.BLUE, Pick.RECORDS)
    yield _shot("records-none-yet", hands.select(Pick.CLOSEST))
    assert hands.table.game
    knocks = tuple(entry for entry in hands.table.game.entries if isinstance(entry, Knock))
    slower = tuple(replace(knocks[0], after=(0, 0, 0, knocks[0].margin * n)) for n in (3, 8))
    records = Records(24, (9, 4, 12, 0), knocks + slower)
    yield from (shot._replace(status=Status(records)) for shot in each_item("records"))
    hands.choose(Pick.WINS, Pick.SETTINGS)
    yield from each_item("settings")
    hands.choose(Pick.CARDS)
    yield from each_item("cards")
    hands.choose(Pick.BACK, Pick.BACK, Pick.RECOUNT).count(5, 2).tap(1).tap(1).tap(1)
    yield _shot("recount", hands)
    yield _shot("recount-confirm", hands.count(0, 1).select(Pick.YES))
    yield _shot("recount-refused", hands.choose(Pick.RECOUNT).count(12, 9, 8, 4))
    hands.choose(Pick.NO).menu(1).choose(Pick.BUTTON_TEST).plan(Stuck(hands.now, 4))
    for offset, closed in enumerate((True, False, True)):
        hands.plan(Edge(hands.now + offset * 700_000, 2, closed))
    yield _shot("button-test", hands.plan(Edge(hands.now, 3, False)).wait(100))
    yield _shot("goodbye", Hands(options).menu(1).choose(Pick.POWER_OFF, Pick.YES))


def _troubles(options: Options) -> Iterator[Shot]:
    table = _shot("table", _mid_game(options))
    for alert in Alert:
        yield table._replace(name=f"warning-{alert.name.lower()}", status=Status(alert=alert))
    yield _shot("muted", _mid_game(replace(options, volume=0, follow_turns=False)))
    yield _shot("stuck-button", _mid_game(options).slam(2, 60_000).wait(11_000))
    yield _shot("dimmed", _mid_game(options).wait(400_000))


def shots(options: Options) -> Iterator[Shot]:
    for part in (_game, _menus, _troubles):
        yield from part(options)


def write_screenshots(size: tuple[int, int], folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    upright = (
        shot._replace(name=f"upright-{shot.name}") for shot in _game(Options(layout="upright"))
    )
    every = [*shots(Options()), *upright]
    screen = Screen(size)
    for name, view, now, status in every:
        screen.draw(view, status, now)
        with (folder / f"{name}.png").open("wb") as file:
            pygame.image.save(screen.frame, file, "png")
    return len(every)
