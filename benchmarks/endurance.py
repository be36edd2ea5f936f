"""The daemon's memory over many games in one process, natively, on mock pins."""

import multiprocessing
import re
from dataclasses import replace
from pathlib import Path

from chapomagic_pi.demo.family import simulate
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction
from chapomagic_pi.settings.options import SETTINGS, Options
from chapomagic_pi.units import MS
from tests.mock_pi import MockPi, eventually


def resident_mib():
    """Without mapped files, whose pages the kernel may drop and so hide a leak."""
    return int(re.search(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def play(folder, games):
    # The simulated families answer no questions, so every setting is stated and none is offered.
    stated, resident = [setting.key for setting in SETTINGS], {}
    pi = MockPi(folder, Options(offer_practice=False), size=(480, 320), stated=stated)
    for number in range(1, games + 1):
        edges, start = simulate(number).edges, pi.factory.ns
        pi.now, pi.buttons.lag = start, 700 * MS  # it skips most frames of each animation
        pi.buttons.follow(replace(edge, at=start + edge.at) for edge in edges)
        pi.wait(edges[-1].at / MS + 8_000)
        pi.now, pi.buttons.lag = pi.factory.ns, 0
        pi.until(lambda: pi.table.game.winners)
        pi.menu(pi.view.players[0]).choose(Item.NEW_GAME, Item.YES).wait(500)
        for seat in pi.view.players:
            pi.menu(seat).choose(Item.PLAYERS, ForSeat(SeatAction.LEAVE, seat)).wait(500)
        if number % max(games // 10, 1) == 0:
            resident[number] = resident_mib()
    eventually(lambda: pi.saver.store.records.games == games)
    pi.switch_off()
    return resident


def endurance(folder, options):
    with multiprocessing.get_context("spawn").Pool(1) as fresh:
        return fresh.apply(play, (folder / "endurance", options.games))
