"""Installing, upgrading and removing, in the middle of a game."""

from copy import deepcopy

import pytest

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.entries import Setup
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.records import Record, Records
from chapomagic_pi.host.labels import Item
from chapomagic_pi.settings.options import Options
from tests import releases
from tests.rig import image, pictures
from tests.rig.conftest import FRAMEBUFFER, reflash
from tests.rig.image import CHECKOUT
from tests.rig.table import ANSWERS, MENU_MS, PAUSE_S, SERVICE, SETTINGS, WON_MS, Table
from tests.rig.usb import UsbTable

pytestmark = pytest.mark.rig
INSTALL = f"{CHECKOUT}/systemd/install.sh"
RECORDINGS = "/boot/firmware/chapomagic-pi-voice"
BOOT_FILES = f"cat {SETTINGS} /boot/firmware/config.txt /boot/firmware/cmdline.txt"
BEGINNING_IN_1_3_S = 6.5  # from the hold that starts a game until presses surely count


def mid_game(table):
    table.wins(2)
    game = table.game()
    assert game["scores"] == {"1": 0, "2": 1}
    return game


def test_reinstalling_keeps_the_game_and_the_settings(pi):
    table = Table(pi).reset(FRAMEBUFFER, playing=(1, 2))
    game, before, run = mid_game(table), pi.shell(BOOT_FILES), table.service("InvocationID")
    assert "reboot" not in pi.shell(INSTALL)
    assert pi.shell(BOOT_FILES) == before
    assert table.service("InvocationID") != run
    table.carries_on(game, 1)


def test_uninstalling_keeps_the_games_and_the_package_alone_brings_them_back(pi):
    table = Table(pi).reset(FRAMEBUFFER, playing=(1, 2))
    game = mid_game(table)
    pi.shell(f"{INSTALL} --package /tmp/built && {INSTALL} --uninstall")
    assert table.service("LoadState") == "not-found"
    assert "chapomagic" not in pi.shell("cat /boot/firmware/config.txt /etc/passwd")
    assert pi.shell("find /etc /opt /usr/bin /usr/local /usr/share -name '*chapomagic*'") == ""
    assert FRAMEBUFFER in pi.shell(f"cat {SETTINGS}")
    pi.shell("apt-get install -y /tmp/built/*.deb && chapomagic-pi configure")
    assert "include chapomagic-pi.txt" in pi.shell("cat /boot/firmware/config.txt")
    assert table.service("UnitFileState") == "enabled"
    table.carries_on(game, 1)


@pytest.fixture
def old_box(flashed, machine):
    """Boots a card with an earlier release on it."""

    def boot(release):
        if not releases.in_history(release):
            pytest.skip("needs the project's git history")
        machine.cut_power()
        image.build_release(release, machine.image.disk)
        machine.power_on()
        return machine, Table(machine, always="")

    yield boot
    reflash(flashed, machine)


def upgrade(pi, table):
    before = pi.shell(BOOT_FILES)
    pi.shell(INSTALL)
    assert pi.shell(BOOT_FILES) == before
    chosen = pi.shell("sed -n 's/^# fragment: //p' /boot/firmware/chapomagic-pi.txt")
    assert chosen.split() == ["screens/st7789", "shutdown-button"]
    assert table.service("FragmentPath") == f"/usr/lib/systemd/system/{SERVICE}.service"
    assert pi.shell(f"dpkg --verify {SERVICE}") == ""
    # A module that has moved must not stay behind.
    modules = "cd {}/chapomagic_pi && find . -name '*.py' | sort"
    assert pi.shell(modules.format(f"/usr/share/{SERVICE}")) == pi.shell(modules.format(CHECKOUT))


def test_a_box_with_release_1_0_is_upgraded(old_box):
    pi, table = old_box("1.0")
    table.reset(f'cards = 30\nlanguage = "de"\n{FRAMEBUFFER}')
    assert "/usr/local/bin/chapomagic-pi" in table.service("ExecStart")
    table.start_in_an_old_release(1, 2)
    game = mid_game(table)
    upgrade(pi, table)
    left = pi.shell("find /etc /opt /usr/local -name '*chapomagic*' -exec realpath {} +")
    unit = table.service("FragmentPath")
    assert set(left.split()) == {unit, unit.replace(".service", "-upgrade.service")}
    table.carries_on(game, 1)
    pi.sleep(1)
    game = table.game()
    pi.power_cycle()
    table.carries_on(game, 1, switched_on=True)


def open_the_menu_at_once_after_a_card(table):
    """After a standstill and the host's hint, it would open on another item than its twin does."""
    table.wins(2)
    table.hold(1, MENU_MS)


def an_evening_with_1_1(pi, table):
    """The volume is turned up, the moon wins a game, and the next one is begun."""
    table.reset(f'cards = 16\nlanguage = "de"\n{FRAMEBUFFER}')
    table.hold(1, MENU_MS)
    table.choose(1, 4)  # settings
    table.choose(1, 2)  # volume
    pi.sleep(32)  # the menu closes by itself
    table.start_in_an_old_release(2, 1, 3, 4)
    table.press({1: 0, 3: 20, 4: 50, 2: 90}, pause_s=6)
    table.wins(2, 2, 2, 2)
    table.hold(1, MENU_MS)
    table.choose(1, 6)  # new game
    table.choose(1, 1)  # yes
    table.start_in_an_old_release(2)
    table.wins(2)
    finished, running = table.games()
    assert (finished["winners"], running["deck"]) == ([2], 3)
    return finished, running


def test_a_box_with_release_1_1_keeps_its_game_records_settings_and_recordings(old_box):
    pi, table = old_box("1.1")
    clip = f"{CHECKOUT}/chapomagic_pi/audio/voices/fr/last-1.ogg"
    pi.shell(f"mkdir -p {RECORDINGS} && cp {clip} {RECORDINGS}/last-star.ogg")
    pi.shell(f"cp {clip} {RECORDINGS}/misnamed.ogg")
    finished, running = an_evening_with_1_1(pi, table)
    upgrade(pi, table)

    as_in_1_1 = Options(cards=16, language="de", volume=3)
    twin = (
        Hands(as_in_1_1, game=Ledger(Setup((1, 2, 3, 4), 2, 16))).wins(2, 1, 2).wait(2_000).menu(1)
    )
    ahead = deepcopy(twin).choose(Item.RECORDS)  # drawn first, since an open menu does not wait
    one_win = pictures.open_menu(pi, ahead, records=Records(1, {"moon": Record(1, 1, 0, 4, 4)}))
    assert not pictures.alike(one_win, pictures.open_menu(pi, ahead))
    table.carries_on(running, 1)
    open_the_menu_at_once_after_a_card(table)
    table.pick(1, Item.RECORDS, twin)
    pictures.shows(pi, one_win)
    assert finished.items() <= table.games()[0].items()
    assert {"cards=16", "language=de", "volume=3"} <= table.in_force(running)[-1]

    # The log names only the recordings that are not used, so one shows that the folder was read.
    pi.shell(f"cmp {clip} {RECORDINGS}/last-star.ogg && modprobe snd-dummy id=vc4hdmi")
    pi.until(lambda: "misnamed.ogg" in table.journal(), True)
    assert "1 can be used" in pi.call("shell", "chapomagic-pi doctor")[1]
    assert "last-star.ogg" not in table.journal()


def an_evening_with_1_2(pi, table, encoder):
    """An encoder is taught and put away, the fox wins a close dial game, and the next is begun."""
    table.reset(f'format = 2\noffer_practice = false\nscoring = "dial"\ncards = 13\n{FRAMEBUFFER}')
    encoder.plug_in("encoder")
    # The first press opens the page. The encoder is wired with its seats back to front.
    for button in [(1, 4), 2, 1, (2, 4), (1, 4), (2, 1), (1, 1), (2, 2), (1, 2)]:
        encoder.press({button: 0}, pause_s=0.7)
    pi.call("unplug_usb")
    pi.sleep(PAUSE_S)
    table.start_in_an_old_release(1, 2)
    table.wins(2, 1, 2, 1, 2, 1, 2)
    pi.sleep(6)  # the cheering
    table.hold(1, WON_MS)  # play again
    table.wins(2)
    finished, running = table.games()
    assert (finished["winners"], running["scores"]) == ([2], {"1": 0, "2": 1})
    assert running["characters"] == {"1": "owl", "2": "fox"}
    return finished, running


def test_a_box_with_release_1_2_keeps_its_dial_game_records_buttons_and_recordings(old_box):
    pi, table = old_box("1.2")
    encoder = UsbTable(pi)
    clip = f"{CHECKOUT}/chapomagic_pi/audio/voices/fr/last-1.ogg"
    pi.shell(f"mkdir -p {RECORDINGS} && cp {clip} {RECORDINGS}/fox.ogg")
    pi.shell(f"cp {clip} {RECORDINGS}/misnamed.ogg")
    finished, running = an_evening_with_1_2(pi, table, encoder)
    upgrade(pi, table)

    twin = Hands(Options(cards=13)).tap(2).tap(1).begin(1).wins(2, 1, 2).wait(2_000).menu(1)
    ahead = deepcopy(twin).choose(Item.RECORDS)
    records = Records(1, {"fox": Record(1, 1, 0, 4, 1), "owl": Record(1, 0, 0, 3, 1)})
    one_win = pictures.open_menu(pi, ahead, records=records)
    table.carries_on(running, 1)
    open_the_menu_at_once_after_a_card(table)
    table.pick(1, Item.RECORDS, twin)
    pictures.shows(pi, one_win)
    assert finished.items() <= table.games()[0].items()
    in_force = table.in_force(running)
    assert {"cards=13", "scoring=dial"} <= in_force[0]
    assert {"cards=13", "scoring=hold"} <= in_force[-1]

    pi.shell(f"systemctl restart {SERVICE}")  # out of the menu
    table.wait_for_buttons()
    encoder.plug_in("encoder")
    encoder.press({(2, 1): 0})
    encoder.press({1: 0, 2: 60})
    won, hat = table.game()["events"][-2:]
    assert (won, hat["order"]) == ({"type": "won", "seat": 1}, [2, 1])

    pi.shell(f"cmp {clip} {RECORDINGS}/fox.ogg && modprobe snd-dummy id=vc4hdmi")
    pi.until(lambda: "misnamed.ogg" in table.journal(), True)
    assert "fox.ogg" not in table.journal()


def an_evening_with_1_3(pi, table):
    """The moon wins a game by a clear lead, and the next one is begun."""

    def begin(seat):
        table.press({seat: 0}, WON_MS, pause_s=BEGINNING_IN_1_3_S)

    table.reset(f"format = 3\n{ANSWERS}offer_practice = false\ncards = 16\n{FRAMEBUFFER}")
    for seat in (2, 3, 4, 1):
        table.tap(seat)
    begin(1)
    table.wins(2, 2, 2, 2)
    pi.sleep(6)  # the cheering
    begin(1)
    table.wins(2)
    finished, running = table.games()
    assert finished["winners"] == [2]
    assert running["deck"] == 3
    return finished, running


def test_a_box_with_release_1_3_keeps_its_winner_and_carries_on_with_its_game(old_box):
    pi, table = old_box("1.3")
    finished, running = an_evening_with_1_3(pi, table)
    upgrade(pi, table)

    table.carries_on(running, 1)
    assert finished.items() <= table.games()[0].items()
    pi.shell(f"systemctl stop {SERVICE}")  # so that the whole trace is on the disk
    assert [game["events"] for game in table.replays()] == [
        game["events"] for game in table.games()
    ]
