"""A Buzz! set under the kernel's own driver, with its lamps read back."""

import pytest

from tests.rig.conftest import FRAMEBUFFER
from tests.rig.table import PAUSE_S, SERVICE
from tests.rig.usb import UsbTable

pytestmark = pytest.mark.rig
WIRED, WIRELESS, SOMETHING_ELSE = 0x0002, 0x1000, 0x0FFF
LIT = {1: "0000ff0000000000", 2: "000000ff00000000", 3: "00000000ff000000", None: "00" * 8}
SHORT_GAME = f"cards = 13\n{FRAMEBUFFER}"
NODE = "/dev/$(ls /sys/bus/hid/devices/0003:054C:*/hidraw)"


class Handsets(UsbTable):
    device = "hid"

    def plug_in(self, model):
        super().plug_in(model)
        self.pi.shell("udevadm settle && ls -d /sys/bus/hid/drivers/sony/0003:054C:*")
        self.pi.until(lambda: bool(self.reports()), True)

    def reports(self):
        return self.pi.call("hid_reports")

    def only_lit(self, seat):
        self.pi.until(lambda: self.reports()[-1], LIT[seat], seconds=20)


@pytest.fixture
def buzz(pi):
    yield Handsets(pi)
    pi.call("unplug_hid")


def test_a_whole_game_lights_the_handsets_as_it_does_the_gpio_lamps(pi, buzz):
    buzz.reset(SHORT_GAME, playing=(1, 2, 3)).plug_in(WIRED)
    buzz.lamps_become(1)
    buzz.only_lit(1)
    for seat in (1, 2):
        buzz.press({(seat, 1): 0}, pause_s=1.5)
    before = len(buzz.reports())
    buzz.press({1: 0, 3: 40, 2: 100}, pause_s=PAUSE_S + 1)
    assert LIT[2] in buzz.reports()[before:], "the last to knock was not shown"
    for seat in (1, 3, 1):
        buzz.press({(seat, 3): 0}, pause_s=1.5)
    buzz.count({1: 3, 3: 1})
    game = buzz.ended_game()
    assert (game["phase"], game["scores"]) == ("over", {"1": 3, "2": 0, "3": 1})
    assert buzz.service("NRestarts") == "0"
    pi.shell(f"systemctl stop {SERVICE}")
    buzz.only_lit(None)


def test_a_wireless_set_gets_regular_reports_and_plays_on_when_it_takes_none(pi, buzz):
    buzz.reset(SHORT_GAME, playing=(1, 2)).plug_in(WIRELESS)
    buzz.only_lit(1)
    before = len(buzz.reports())
    pi.sleep(10)
    assert buzz.reports()[before:].count(LIT[1]) >= 3
    pi.shell(f"chmod 0 {NODE}")
    pi.until(lambda: "without its lamps" in buzz.journal(), True)
    buzz.press({(2, 1): 0})
    assert buzz.game()["scores"] == {"1": 0, "2": 1}


@pytest.mark.parametrize(
    ("product", "rights"), [(WIRED, f"root:{SERVICE} 620"), (SOMETHING_ELSE, "root:root 600")]
)
def test_the_service_may_write_to_a_buzz_set_and_to_no_other_device(pi, buzz, product, rights):
    buzz.reset(SHORT_GAME)
    pi.call("plug_in_hid", product)
    pi.until(lambda: pi.call("shell", "ls /sys/bus/hid/devices/0003:054C:*/hidraw")[0], 0)
    pi.shell("udevadm settle")
    pi.until(lambda: pi.shell(f"stat -c '%U:%G %a' {NODE}").strip(), rights)
