"""Counts and timed-out menus, as they are saved, resumed and replayed."""

import pytest

from chapomagic_pi.game.entries import Won
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.options import Options
from chapomagic_pi.table.labels import Headline, Item
from chapomagic_pi.table.view import Count
from chapomagic_pi.words.report import as_json
from tests.players import HEART, STAR
from tests.storage.shelves import saved_games


def replayed(pi):
    (trace,) = (pi.state / "traces").iterdir()
    outcome = replay(read_trace(trace))
    assert outcome.warnings == ()
    return outcome


@pytest.mark.parametrize("switched_on", [False, True])
@pytest.mark.parametrize("finished_early", [False, True])
def test_a_close_game_waits_for_its_count(boot, switched_on, finished_early):
    options = Options(cards=20 if finished_early else 13)
    pi = boot(options=options).start(STAR, HEART).wins(*[STAR] * 4, *[HEART] * 3)
    if finished_early:
        pi.menu(STAR).choose(Item.FINISH)
    assert isinstance(pi.hold(STAR).scene, Count)

    how = {"options": options} | ({"boot": b"the second"} if switched_on else {})
    pi = boot(**how).wait(1_000)
    told = as_json(replayed(pi))
    assert (told["phase"], told["winners"]) == ("over", [])
    assert saved_games(pi.state)[0].ledger.winners == ()
    if switched_on:
        pi.choose(Item.CARRY_ON)
    assert pi.wait(1_000).scene.scores == {STAR: 4, HEART: 3}
    assert pi.count(3, 4).done().scene.winners == (HEART,)

    pi = boot(**how).wait(1_000)
    assert pi.scene.winners == saved_games(pi.state)[0].ledger.winners == (HEART,)
    assert as_json(replayed(pi))["winners"] == [HEART]


AFTER_THE_MENU = {
    "her tap": (lambda pi: pi.tap(STAR), []),
    "her hold": (lambda pi: pi.hold(STAR), []),
    "her worn hold": (lambda pi: pi.edges(STAR, 0, 20, 80, 900), []),
    "her hold, later": (lambda pi: pi.wait(3_000).hold(STAR), ["Won"]),
    "another's hold": (lambda pi: pi.hold(HEART), ["Won"]),
    "a hat, with her last": (lambda pi: pi.race(HEART, STAR), ["Knock"]),
    "a hat, with her first": (lambda pi: pi.race(STAR, HEART), ["Knock"]),
}


@pytest.mark.parametrize(("hands", "kinds"), AFTER_THE_MENU.values(), ids=AFTER_THE_MENU)
def test_a_press_after_a_timed_out_menu_replays_as_it_was_ruled(boot, hands, kinds):
    pi = boot().start(STAR, HEART).menu(STAR).wait(10_200)
    assert pi.scene.headline is Headline.MENU_CLOSED
    *ruled, last = hands(pi).wait(5_000).wins(HEART).wait(1_000).entries
    assert ([type(entry).__name__ for entry in ruled], last) == (kinds, Won(HEART))
    assert replayed(boot()).game.entries == [*ruled, last]
