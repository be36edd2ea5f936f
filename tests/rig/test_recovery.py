"""Pulled plugs, dead daemons and the menu's own power off."""

import pytest

from chapomagic_pi.host.labels import Item
from tests.rig.beginnings import DEALING_S
from tests.rig.conftest import FRAMEBUFFER
from tests.rig.table import MENU_MS, SERVICE, WON_MS, Table

pytestmark = pytest.mark.rig


@pytest.fixture
def mid_game(pi):
    table = Table(pi).reset(FRAMEBUFFER, playing=(1, 3))
    table.wins(1)
    game = table.game()
    assert game["scores"] == {"1": 1, "3": 0}
    return table, game


def test_a_new_box_asks_and_so_does_a_power_cut_but_not_a_restart(new_card, pi):
    table = Table(pi)
    table.wait_for_buttons()
    for _question in ("language", "layout"):
        table.tap(1)
        table.choose(1, 0)
    table.start(1, 2, offered_a_lesson=True, dealing_s=max(DEALING_S.values()))
    table.wins(1, 2)
    game = table.game()
    assert game["scores"] == {"1": 1, "2": 1}
    # The languages also go round by themselves, so the tap may have reached any later one.
    (language,) = table.in_force(game)[0] & {"language=fr", "language=de", "language=es"}
    assert "layout=upright" in table.in_force(game)[0]

    pi.power_cycle()
    table.wait_for_buttons()
    table.press({1: 0, 2: 40})  # in play a hat, here one step to "New game"
    table.press({2: 0}, pause_s=5)  # in play a false knock, here back to "Carry on"
    assert table.games() == [game]
    table.press({1: 0}, WON_MS, pause_s=0.5)
    table.tap(2)  # in the calm beginning
    table.wait_for_play()
    table.carries_on(game, 2)
    assert {language, "layout=upright"} <= table.in_force(game)[-1]

    game = table.game()
    pi.shell(f"systemctl restart {SERVICE}")
    table.wait_for_buttons()
    table.wins(1)  # a question or a calm beginning would swallow this hold
    assert table.game()["events"] == [*game["events"], {"type": "won", "seat": 1}]
    assert table.replays()[0]["events"] == table.game()["events"]


@pytest.mark.parametrize("signal", ["KILL", "STOP"], ids=["killed", "hung"])
def test_the_daemon_comes_back_by_itself(pi, mid_game, signal):
    table, game = mid_game
    pi.shell(f"systemctl kill --signal={signal} {SERVICE}")
    pi.until(lambda: table.service("NRestarts"), "1", seconds=120)
    table.carries_on(game, 3)


def test_the_game_is_back_after_power_cuts(pi, mid_game):
    table, game = mid_game
    # Once a moment after a win, and once in the middle of a round, which is not to count.
    table.press({3: 0}, WON_MS, pause_s=1)
    pi.power_cycle()
    table.wait_for_buttons()
    (after,) = table.games()
    assert (after["id"], after["scores"]) == (game["id"], {"1": 1, "3": 1})

    table.begin(3)
    table.press({3: 0, 1: 20})
    table.tap(3)
    pi.power_cycle()
    (after,) = table.games()
    assert (after["id"], after["scores"]) == (game["id"], {"1": 0, "3": 1})
    assert [event["type"] for event in after["events"]] == ["won", "won", "knock"]
    table.carries_on(after, 3, switched_on=True)


def test_the_menu_powers_off_only_after_a_yes(pi, table):
    table.hold(1, MENU_MS)
    table.pick(1, Item.POWER_OFF)
    table.hold(1, WON_MS)
    pi.sleep(3)
    assert table.service("ActiveState") == "active"

    table.pick(1, Item.POWER_OFF)
    table.tap(1)
    table.press({1: 0}, WON_MS, pause_s=0)
    assert "reboot: Power down" in pi.wait_until_off()
