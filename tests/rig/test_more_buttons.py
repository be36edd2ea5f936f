"""Games played with card buttons on GPIO, and with USB buttons that the kernel knows."""

import pytest

from tests.rig.conftest import FRAMEBUFFER
from tests.rig.guest.wires import CARD_BUTTONS
from tests.rig.table import LOBBY_RESTS_S, MENU_MS, PAUSE_S, SERVICE, TAP_MS, Table
from tests.rig.usb import UsbTable

pytestmark = pytest.mark.rig
SHORT_GAME = f"cards = 13\n{FRAMEBUFFER}"


@pytest.fixture
def buzz(pi):
    yield UsbTable(pi)
    pi.call("mash_usb", False)
    pi.call("unplug_usb")


def kinds(game):
    return [event.get("at_fault", event.get("seat", event["type"])) for event in game["events"]]


def test_a_whole_game_is_played_with_card_buttons_on_gpio(pi):
    pins = f"[pins]\ncard_buttons = {list(CARD_BUTTONS.values())}"
    table = Table(pi).reset(f"{SHORT_GAME}\n{pins}", playing=(1, 2, 3))

    def card(seat, at_ms=0):
        return [(at_ms + ms, f"card {seat}", ms in (0, 0.6)) for ms in (0, 0.3, 0.6, 150)]

    def wins(*seats):
        for seat in seats:
            pi.call("inject", card(seat))
            pi.sleep(1.5)

    wins(1, 2)
    slams = [(0, 1, True), (10, 3, True), (30, 2, True)]
    slams += [(1_000, seat, False) for seat in (1, 2, 3)]
    pi.call("inject", sorted(slams + card(1, 40), key=lambda edge: edge[0]))  # a brushed button
    pi.sleep(PAUSE_S + 1)
    wins(1, 3, 1)
    table.count({1: 3, 3: 1})
    game = table.ended_game()
    assert kinds(game) == [1, 2, [2], 1, 3, 1, "recount"]
    assert (game["phase"], game["scores"]) == ("over", {"1": 3, "2": 0, "3": 1})
    assert table.replays()[0]["events"] == game["events"]


def test_a_whole_game_is_played_on_a_buzz_set_that_is_pulled_out_in_mid_round(pi, buzz):
    buzz.reset(SHORT_GAME, playing=(1, 2, 3)).plug_in()
    buzz.press({(1, 1): 0, (1, 2): 20}, pause_s=1.5)
    buzz.press({(2, 4): 0}, pause_s=1.5)
    buzz.press({1: 0}, pause_s=0.2)
    pi.call("unplug_usb")
    pi.until(lambda: "void" in buzz.journal(), True)
    assert kinds(buzz.game()) == [1, 2]

    buzz.plug_in()
    pi.sleep(PAUSE_S)
    buzz.press({3: 0, 1: 30, 2: 38}, pause_s=PAUSE_S + 1)  # one poll apart
    buzz.press({1: 0, (1, 3): 10, 3: 20, 2: 40}, pause_s=PAUSE_S + 1)
    for seat in (1, 3, 1):
        buzz.press({(seat, 3): 0}, pause_s=1.5)
    buzz.count({1: 3, 3: 1})
    game = buzz.ended_game()
    assert kinds(game) == [1, 2, [], [2], 1, 3, 1, "recount"]
    assert game["events"][3]["after_ms"] == pytest.approx([0, 20, 40], abs=2)
    assert (game["phase"], game["scores"]) == ("over", {"1": 3, "2": 0, "3": 1})
    assert buzz.replays()[0]["events"] == game["events"]
    assert buzz.service("NRestarts") == "0"


def test_a_whole_game_is_played_on_a_keyboard_encoder_while_a_spare_gamepad_is_mashed(pi, buzz):
    def grabbed():
        devices = "map(evdev.InputDevice, evdev.list_devices())"
        grab = f"import evdev; [each.grab() for each in {devices} if 'I-PAC' in each.name]"
        return "busy" in pi.shell(f'python3 -c "{grab}" 2>&1 || true')

    buzz.reset(SHORT_GAME)
    buzz.plug_in("keyboard encoder")
    assert not grabbed()
    buzz.press({(1, 4): 0}, MENU_MS, pause_s=1)  # any key, held, opens the page
    for small in (0, 1):
        for seat in (1, 2, 3, 4):
            buzz.press({(seat, small): 0}, pause_s=1)
    pi.sleep(PAUSE_S)
    buzz.start(1, 2, 3)
    assert grabbed()

    pi.call("mash_usb", True)
    pi.until(lambda: "Dual Action" in buzz.journal(), True)
    for seat in (1, 2):
        buzz.press({(seat, 1): 0}, pause_s=1.5)
    buzz.press({1: 0, 3: 30, 2: 90}, pause_s=PAUSE_S + 1)
    for seat in (1, 3, 1):
        buzz.press({(seat, 1): 0}, pause_s=1.5)
    pi.call("mash_usb", False)
    buzz.count({1: 3, 3: 1})
    game = buzz.ended_game()
    assert kinds(game) == [1, 2, [2], 1, 3, 1, "recount"]
    assert (game["phase"], game["scores"]) == ("over", {"1": 3, "2": 0, "3": 1})
    assert buzz.replays()[0]["events"] == game["events"]
    assert buzz.service("NRestarts") == "0"


def test_usb_buttons_do_without_a_chip_and_a_late_chip_is_still_used(pi, buzz):
    buzz.reset(SHORT_GAME)
    pi.shell(f"systemctl stop {SERVICE} && chmod 0 /dev/gpiochip*")
    try:
        pi.shell(f"systemctl start --no-block {SERVICE}")
        pi.sleep(5)
        buzz.plug_in()
        pi.until(lambda: buzz.service("ActiveState"), "active")
        assert "USB buttons alone" in buzz.journal()
        buzz.tap(1)
    finally:
        pi.shell("chmod 660 /dev/gpiochip*")
    buzz.wait_for_buttons()
    gpio = Table(pi)
    gpio.start(2)
    gpio.lamps_become(2)
    assert buzz.game()["players"] == [1, 2]


def test_usb_buttons_play_while_another_program_holds_a_buttons_pin(pi, buzz):
    hold = (
        "import gpiod, signal; "
        "line = gpiod.request_lines('/dev/gpiochip0', {5: None}, 'arcade-hat'); signal.pause()"
    )
    pi.shell(f'systemctl stop {SERVICE} && systemd-run --collect -u hat python3 -c "{hold}"')
    try:
        requested = "ls -l /proc/$(systemctl show --value -p MainPID hat)/fd | grep -q gpio-line"
        pi.until(lambda: pi.call("shell", requested)[0], 0)
        buzz.reset(FRAMEBUFFER, playing=(1, 2))
        buzz.plug_in()
        buzz.press({(1, 1): 0}, pause_s=1.5)
        assert buzz.game()["scores"] == {"1": 1, "2": 0}
        assert buzz.service("NRestarts") == "0"
        assert "arcade-hat" in pi.shell("chapomagic-pi doctor")
    finally:
        pi.shell("systemctl stop hat")


def test_an_encoder_is_learnt_for_good_and_its_axes_do_not_wake_the_table(pi, buzz):
    def tap(*buttons):
        for button in buttons:
            pi.call("press_usb", [(0, button, 1), (TAP_MS, button, 0)])
            pi.sleep(0.7)

    buzz.reset(f"{FRAMEBUFFER}\n[timing]\ndim_ms = 8000")
    buzz.plug_in("encoder")
    tap(11, *range(8))  # the first press opens the page
    pi.call("unplug_usb")
    pi.call("plug_in_usb", "encoder", "1.5")
    pi.shell(f"systemctl restart {SERVICE}")
    tap(0, 2)
    buzz.lamps_become(1, 3)

    pi.sleep(LOBBY_RESTS_S)
    status = f"/proc/{buzz.service('MainPID')}/task/*/status"
    sleeps = f"awk '/^voluntary_ctxt/ {{all += $2}} END {{print all}}' {status}"
    before = int(pi.shell(sleeps))
    pi.call("tremble_usb", 5)
    assert int(pi.shell(sleeps)) - before < 10
