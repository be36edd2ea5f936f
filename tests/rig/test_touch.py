"""Games played on a touch screen that the kernel knows."""

import pygame
import pytest

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.screen.screen import compose
from chapomagic_pi.screen.status import Status
from chapomagic_pi.settings.options import Options
from tests.rig.beginnings import DEALING_S
from tests.rig.conftest import FRAMEBUFFER
from tests.rig.table import SERVICE, Table

pytestmark = pytest.mark.rig
SOUNDING = "grep -q RUNNING /proc/asound/Device/pcm0p/sub0/status"


class Finger:
    """Finds what to touch on the same game, played here, and turns its place with the picture."""

    def __init__(self, pi, rotation):
        self.pi, self.rotation = pi, rotation
        self.twin = Hands(Options(cards=13, scoring="touch"), Equipment(touch_screen=True))

    def place(self, what):
        size = self.pi.size[:: -1 if self.rotation % 180 else 1]
        targets = compose(size, self.twin.view, Status(), self.twin.now).targets
        marked = pygame.Surface(size)
        marked.set_at(
            next(pygame.Rect(a).center for a, each in targets[::-1] if each == what), "red"
        )
        marked.set_colorkey("black")
        return pygame.transform.rotate(marked, -self.rotation).get_bounding_rect().topleft

    def on(self, *things):
        for what in things:
            self.pi.call("touch", *self.place(what))
            self.pi.sleep(2)
            (self.twin.touch if isinstance(what, int) else self.twin.pick)(what).wait(2_000)

    def start(self, *seats):
        self.on(*seats, Item.START)
        self.pi.sleep(DEALING_S["en"])
        self.twin.dealt()
        self.on(Item.START)
        Table(self.pi).wait_for_play()
        self.twin.until(lambda: self.twin.table.playing)


@pytest.mark.parametrize(
    ("rotation", "display"), [(0, "[display]"), (90, FRAMEBUFFER)], ids=["kmsdrm", "turned"]
)
def test_a_game_is_played_on_a_touch_screen_that_is_plugged_in_late(pi, rotation, display):
    settings = f'cards = 13\nscoring = "touch"\n{display}\nrotation = {rotation}'
    table, finger = Table(pi).reset(settings, playing=(2, 3)), Finger(pi, rotation)
    finger.twin.start(2, 3)
    try:
        pi.call("plug_in_touch")
        pi.until(lambda: "touch is on" in table.journal(), True)
        finger.on(2, 3, 3)
        pi.call("touch", *finger.place(2), 250)  # a palm
        table.press({2: 0, 3: 30}, held_ms=900, pause_s=5)
        assert table.game()["scores"] == {"2": 1, "3": 1}
        assert "the service is reading /dev/input/event" in pi.shell("chapomagic-pi doctor")
        finger.twin.slam(2, 900).wait(30).slam(3, 900).wait(6_000)
        finger.on(Item.MENU, Item.DECK_EMPTY)
        table.count({2: 3, 3: 3})
        finger.twin.count(3, 3)
        finger.on(ForSeat(SeatAction.MORE, 2))
    finally:
        pi.call("unplug_touch")
    game = table.ended_game()
    assert (game["phase"], game["scores"], game["winners"]) == ("over", {"2": 4, "3": 3}, [2])
    assert table.replays()[0]["events"] == game["events"]
    pi.until(lambda: "is gone" in table.journal(), True)
    assert table.service("NRestarts") == "0"


def test_a_whole_game_on_cheap_parts_ends_with_the_box_switching_itself_off(pi):
    pi.shell("modprobe snd-dummy id=Device pcm_substreams=1 && udevadm settle")
    pi.shell(f"systemctl stop {SERVICE} && systemd-run -u hog aplay -D hw:Device -f cd /dev/zero")
    pi.until(lambda: pi.call("shell", SOUNDING)[0], 0)
    finger = Finger(pi, 0)
    pi.call("plug_in_touch", finger.place(Item.MENU))
    house = 'cards = 13\nscoring = "touch"\npower_off_minutes = 2'
    table = Table(pi).reset(f"{house}\n{FRAMEBUFFER}\n[touch]\nflip_x = true")
    pi.until(lambda: all(said in table.journal() for said in ("touch is on", "no sound")), True)
    finger.start(2, 4)
    finger.on(2, 4, 4)
    pi.sleep(14)
    table.press({2: 0, 4: 30}, pause_s=6)
    finger.twin.slam(2).wait(30).slam(4).wait(6_000)
    assert table.game()["scores"] == {"2": 1, "4": 1}

    pi.shell("systemctl stop hog")
    pi.until(lambda: "sound is on" in table.journal(), True, seconds=10)
    # After an underrun the card is XRUN, and then PREPARED, until SDL's next write restarts it.
    pi.until(lambda: pi.call("shell", SOUNDING)[0], 0, seconds=5)
    finger.on(2, 2, 4, 2, 2)
    table.count({2: 5, 4: 2})  # the game is too close to end without it
    game = table.ended_game()
    assert (game["phase"], game["scores"], game["winners"]) == ("over", {"2": 5, "4": 2}, [2])
    assert table.replays()[0]["events"] == game["events"]

    pi.shell("amixer -c Device set Master 0%")
    said = pi.shell("chapomagic-pi doctor")
    assert "touches that nobody makes" in said
    assert "muted or very low: Master" in said
    assert table.service("NRestarts") == "0"
    assert "reboot: Power down" in pi.wait_until_off()  # the phantom does not keep it awake
    pi.power_on()
    assert table.game() == game
