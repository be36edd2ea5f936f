"""Games played by bouncing edges on the kernel's GPIO device."""

import pytest

from chapomagic_pi.host.labels import Item
from tests.rig.conftest import FRAMEBUFFER
from tests.rig.table import MENU_MS, SERVICE, Table

pytestmark = pytest.mark.rig


def assert_hat(knock, made, at_fault):
    assert (knock["type"], knock["hat"], knock["at_fault"]) == ("knock", True, at_fault)
    assert knock["order"] == list(made)
    assert knock["after_ms"] == pytest.approx(list(made.values()), abs=0.3)


def test_a_forgetful_game_ends_with_a_count_that_crowns_the_right_winner(pi):
    """The real cards end 2, 5 and 3, but seat 2 forgets to enter four of hers, and seat 4 two."""
    table = Table(pi).reset(f"cards = 19\n{FRAMEBUFFER}")
    table.tap(1)
    table.tap(4)
    table.lamps_become(1, 4)
    table.start(2)
    table.lamps_become(2)
    table.wins(2, 1, 4, 1)
    table.press({2: 0, 1: 30, 4: 90})  # a hat, for which seat 4 pays
    table.wins(4)
    forgetful = table.game()
    assert (forgetful["scores"], forgetful["deck"]) == ({"1": 2, "2": 1, "4": 1}, 6)

    table.hold(1, MENU_MS)
    table.pick(1, Item.DECK_EMPTY)
    table.count({1: 2, 2: 5, 4: 3})
    game = table.ended_game()
    assert (game["phase"], game["winners"]) == ("over", [2])
    assert (game["scores"], game["deck"]) == ({"1": 2, "2": 5, "4": 3}, 0)
    *played, count = game["events"]
    assert played == forgetful["events"]
    assert count["type"] == "recount"
    table.lamps_become(2)
    assert table.replays()[0]["events"] == game["events"]


def test_a_whole_game_gives_the_right_verdicts_scores_and_lamps(pi):
    table = Table(pi).reset(f"cards = 13\n{FRAMEBUFFER}", playing=(2, 1, 4))
    table.wins(2)
    table.hold(4, 3_500)  # long past the chime

    hat = table.press({1: 0, 4: 30, 2: 32}, held_ms=900, pause_s=0)  # the hands stay down
    table.lamps_become(2)
    pi.sleep(3)
    table.press({4: 0, 1: 60}, pause_s=0.5)
    table.lamps_become(1, 4)
    pi.sleep(4)
    table.press({1: 0, 2: 0, 4: 0})
    table.tap(3)
    table.tap(4)  # meant for a card
    pi.sleep(4)
    table.hold(1, MENU_MS)
    table.pick(1, Item.TAKE_BACK)
    table.wins(4, 1, 4, 2)
    table.count({1: 1, 2: 1, 4: 2})
    game = table.ended_game()
    table.lamps_become(4)

    assert (game["phase"], game["players"], game["winners"]) == ("over", [1, 2, 4], [4])
    assert (game["scores"], game["deck"]) == ({"1": 1, "2": 1, "4": 2}, 0)
    last, false, dead_heat = (event for event in game["events"] if event["type"] == "knock")
    assert_hat(last, hat, at_fault=[2])
    assert last["forfeits"] == [2]
    assert (false["hat"], false["at_fault"], false["forfeits"]) == (False, [1, 4], [4])
    assert (dead_heat["hat"], dead_heat["at_fault"]) == (True, [])

    (replayed,) = table.replays()
    assert replayed["events"] == game["events"]


def test_a_round_made_while_the_daemon_is_stopped_is_judged_right(pi):
    table = Table(pi).reset(FRAMEBUFFER, playing=(1, 2, 3, 4))
    table.wins(2)
    pi.shell(f"systemctl kill --signal=STOP {SERVICE}")
    made = table.press({4: 0, 1: 5, 3: 40, 2: 42}, pause_s=1)
    assert len(table.game()["events"]) == 1
    pi.shell(f"systemctl kill --signal=CONT {SERVICE}")

    pi.until(lambda: len(table.game()["events"]), 2)
    assert_hat(table.game()["events"][-1], made, at_fault=[2])
    assert table.game()["scores"]["2"] == 0


def test_an_overflowed_event_buffer_voids_the_round(pi):
    table = Table(pi).reset(FRAMEBUFFER, playing=(1, 2))
    table.wins(2)
    before = table.game()
    pi.shell(f"systemctl kill --signal=STOP {SERVICE}")
    table.press({1: 0, 2: 20}, pause_s=0.1)
    # More than the 1,024 that the kernel keeps, so seat 2's real knock is pushed out.
    pi.call("inject", [(edge * 0.3, 2, edge % 2 == 0) for edge in range(1100)])
    pi.shell(f"systemctl kill --signal=CONT {SERVICE}")

    pi.until(lambda: "void" in table.journal(), True)
    pi.sleep(5)
    assert table.game() == before

    made = table.press({2: 0, 1: 20})
    pi.until(lambda: len(table.game()["events"]), 2)
    assert_hat(table.game()["events"][-1], made, at_fault=[1])
