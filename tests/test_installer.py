"""The real installer on a scratch root, where a script stands in for that system's commands."""

import os
import re
import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer needs GNU tools")

PROJECT = Path(__file__).parents[1]
CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n"
# The installer reaches a scratch root's commands only through chroot.
CHROOT = r"""#!/bin/bash
shift
cd "$(dirname "$0")"
echo "${*//$'\n'/ }" >>commands
[[ $1 != "${BROKEN:-}" ]] || { echo "$1 is broken" >&2; exit 100; }
case "$*" in
dpkg-query*) grep -qx -- "${!#}" have && echo installed ;;
"apt-cache policy python3-gpiozero") echo "  Candidate: $GPIOZERO" ;;
"apt-cache policy python3-libgpiod") echo "  Candidate: $GPIOD" ;;
"dpkg --print-architecture") echo "$ARCH" ;;
"dpkg --compare-versions"*) printf '%s\n' "$5" "$3" | sort -VC ;;
"apt-get install"* | *"pip install"*) printf '%s\n' "$@" >>have ;;
*" -IBc "*) grep -qE "^(python3-(lib)?$4$|$4>=)" have ;;
esac
"""


class Card:
    """A freshly flashed SD card."""

    def __init__(self, directory):
        self.root, self.bin = directory / "root", directory / "bin"
        self.boot = self.root / "boot/firmware"
        self.config = self.boot / "config.txt"
        self.settings = self.boot / "chapomagic-pi.toml"
        self.included = self.boot / "chapomagic-pi.txt"
        for path in (self.boot, self.bin, self.root / "etc"):
            path.mkdir(parents=True)
        self.config.write_text(CONFIG)
        (self.bin / "have").touch()
        (self.bin / "python3").symlink_to(os.path.realpath(sys.executable))
        for name, script in (("chroot", CHROOT), ("id", '#!/bin/sh\necho "$USER_ID"\n')):
            (self.bin / name).write_text(script)
            (self.bin / name).chmod(0o755)
        self.system = {"GPIOZERO": "2.0.1-0", "GPIOD": "2.2.1-2", "ARCH": "arm64", "USER_ID": "0"}

    def run(self, *options):
        (self.bin / "commands").write_text("")
        path = f"{self.bin}:{os.environ['PATH']}"
        environment = {"PATH": path, "CHAPOMAGIC_INSTALL_ROOT": str(self.root), **self.system}
        command = [PROJECT / "systemd/install.sh", *options]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def install(self, *options):
        done = self.run(*options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, *options):
        before = self.files()
        done = self.run(*options)
        assert done.returncode == 1
        assert self.files() == before
        return done.stderr

    def ran(self, words):
        return "\n".join(c for c in (self.bin / "commands").read_text().splitlines() if words in c)

    def files(self):
        found = (path for path in self.root.rglob("*") if path.is_file())
        return {str(path.relative_to(self.root)): path.read_bytes() for path in found}

    def put(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def power_on(self):
        (self.root / "run/systemd/system").mkdir(parents=True)


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path)


def test_a_fresh_card_gets_the_program_and_an_enabled_service(card):
    assert "sudo reboot" in card.install()
    assert os.access(card.root / "usr/local/bin/chapomagic-pi", os.X_OK)
    assert "opt/chapomagic-pi/app/chapomagic_pi/screen/fonts/OFL.txt" in card.files()
    assert card.settings.read_text() == (PROJECT / "firmware/chapomagic-pi.toml").read_text()
    assert card.ran("enable chapomagic-pi.service")
    assert card.ran("systemd-sysusers")


def test_the_manual_lists_every_file_that_is_installed(card):
    card.install()
    listed = tuple(re.findall(r"`/([\w./-]+)`", (PROJECT / "docs/install.md").read_text()))
    assert [name for name in card.files() if not name.startswith(listed)] == []


def test_the_service_is_restarted_only_where_systemd_runs(card):
    card.install()
    assert not card.ran("restart")
    card.power_on()
    card.install()
    assert card.ran("systemctl restart chapomagic-pi.service")


@pytest.mark.parametrize("config", [CONFIG, CONFIG.rstrip(), CONFIG.replace("\n", "\r\n")])
def test_the_include_follows_the_users_lines_and_applies_to_every_model(card, config):
    card.config.write_bytes(config.encode())
    card.install()
    assert card.config.read_bytes().startswith(config.encode())
    assert card.config.read_text().endswith("\n[all]\ninclude chapomagic-pi.txt\n")
    assert (card.boot / "config.txt.before-chapomagic-pi").read_bytes() == config.encode()


def test_a_second_run_changes_nothing_and_needs_no_network(card):
    card.system["GPIOD"] = "1.6.3-1"
    card.install("--screen", "st7789", "--shutdown-button", "yes")
    before = card.files()
    assert "reboot" not in card.install()
    assert card.files() == before
    assert not card.ran("apt-get") and not card.ran("pip")


def test_an_upgrade_keeps_settings_and_games_and_drops_old_modules(card):
    card.install()
    card.settings.write_text("cards = 36\n")
    card.put("var/lib/chapomagic-pi/games.sqlite3", "a game")
    card.put("opt/chapomagic-pi/app/chapomagic_pi/retired.py", "")
    card.install()
    assert card.settings.read_text() == "cards = 36\n"
    assert card.files()["var/lib/chapomagic-pi/games.sqlite3"] == b"a game"
    assert "opt/chapomagic-pi/app/chapomagic_pi/retired.py" not in card.files()


def test_one_choice_can_change_while_the_other_is_remembered(card):
    card.install("--screen=ili9341", "--shutdown-button=yes")
    assert "sudo reboot" in card.install("--screen", "ili9486")
    assert "gpio-shutdown" in card.included.read_text()
    card.install("--shutdown-button", "no")
    assert re.findall("# fragment: (.*)", card.included.read_text()) == ["screens/ili9486"]


def test_libraries_come_from_apt_when_it_has_them(card):
    card.install()
    wanted = {"python3-pygame", "libegl1", "libgles2", "python3-gpiozero", "python3-libgpiod"}
    assert wanted <= set(card.ran("apt-get install").split())
    assert not card.ran("pip")


@pytest.mark.parametrize("offered", ["1.6.3-1", "1:1.6.3-1", "(none)"])
def test_pip_supplies_only_what_apt_cannot(card, offered):
    card.system["GPIOD"] = offered
    card.install()
    assert card.ran("pip install").endswith("--target /opt/chapomagic-pi/lib gpiod>=2.1,<3")
    assert "gcc" not in card.ran("apt-get install")


def test_a_32_bit_system_gets_a_compiler_for_gpiod(card):
    card.system |= {"GPIOD": "1.6.3-1", "ARCH": "armhf"}
    card.install()
    assert {"gcc", "python3-dev"} <= set(card.ran("apt-get install").split())


def test_a_library_left_by_an_older_python_does_not_hide_apts(card):
    card.put("opt/chapomagic-pi/lib/gpiod/__init__.py", "")
    card.install()
    assert not (card.root / "opt/chapomagic-pi/lib/gpiod").exists()


@pytest.mark.parametrize("options", [(), ("--uninstall",)])
def test_a_dry_run_changes_nothing_and_needs_no_root(card, options):
    if options:
        card.install()
    card.power_on()
    card.system["USER_ID"] = "1000"
    before = card.files()
    lines = card.install("--dry-run", *options).splitlines()
    assert lines and all(line.startswith("Would ") for line in lines)
    assert card.files() == before
    assert not any(map(card.ran, ["apt-get", "pip", "systemctl", "sysusers", "userdel", "udevadm"]))


@pytest.mark.parametrize("config", [CONFIG, CONFIG.replace("\n", "\r\n")])
def test_uninstalling_leaves_only_settings_and_games(card, config):
    card.config.write_bytes(config.encode())
    card.put("var/lib/chapomagic-pi/games.sqlite3", "a game")
    card.power_on()
    before = card.files()
    card.install()
    card.install("--uninstall")
    assert card.ran("systemctl stop") and card.ran("userdel") and card.ran("start getty@tty1")
    card.install("--uninstall")
    card.settings.unlink()
    assert card.files() == before


def test_lines_added_below_the_include_still_apply_to_every_model_after_uninstalling(card):
    card.install()
    card.config.write_text(card.config.read_text() + "dtoverlay=max98357a\n")
    card.install("--uninstall")
    assert card.config.read_text() == CONFIG + "\n[all]\ndtoverlay=max98357a\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--screen", "oled"], "unknown screen 'oled'. Choose one of: dsi hdmi"),
        (["--screen", "../shutdown-button"], "unknown screen"),
        (["--screen"], "unknown screen ''"),
        (["--shutdown-button"], "takes yes or no"),
        (["--force"], "unknown option '--force'"),
        (["--uninstall", "--screen", "dsi"], "takes neither"),
    ],
)
def test_a_bad_option_is_named(card, options, cause):
    assert cause in card.refusal(*options)


def test_it_asks_for_sudo(card):
    card.system["USER_ID"] = "1000"
    assert "sudo" in card.refusal()


def test_it_refuses_a_system_with_no_boot_partition(card):
    shutil.rmtree(card.boot)
    assert "/boot/firmware/config.txt is missing" in card.refusal()


def test_it_refuses_to_install_into_the_read_only_overlay(card):
    card.put("proc/cmdline", "overlayroot=tmpfs rootwait")
    assert "read-only overlay" in card.refusal()


def test_it_refuses_a_screen_that_needs_a_buttons_pin(card):
    card.settings.write_text("[pins]\nbuttons = [5, 6, 24, 21]\n")
    assert "GPIO 24 is wanted by both pins.buttons and st7789" in card.refusal("--screen", "st7789")
    assert not card.ran("apt-get")


def test_a_failed_download_stops_it_before_the_card_is_touched(card):
    card.system["BROKEN"] = "apt-get"
    assert card.refusal().count("could not refresh apt's package lists") == 1


def test_a_failed_upgrade_leaves_the_old_program_in_place(card):
    card.install()
    card.put("opt/chapomagic-pi/app/chapomagic_pi/old.py", "")
    (card.bin / "cp").write_text("#!/bin/sh\necho No space left on device >&2; exit 1\n")
    (card.bin / "cp").chmod(0o755)
    assert "could not copy the program" in card.refusal()


def test_it_warns_when_the_display_driver_is_switched_off(card):
    card.config.write_text("#dtoverlay=vc4-kms-v3d\n")
    assert "no dtoverlay=vc4-kms-v3d" in card.run().stderr


def test_every_group_of_the_service_is_created():
    unit = ConfigParser(strict=False, interpolation=None)
    unit.read(PROJECT / "systemd/chapomagic-pi.service")
    created = re.findall(r"^g (\w+)", (PROJECT / "systemd/sysusers.conf").read_text(), re.MULTILINE)
    assert unit["Service"]["SupplementaryGroups"].split() == created


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_understands_every_line_of_the_unit(tmp_path):
    unit = tmp_path / "chapomagic-pi.service"
    text = (PROJECT / "systemd" / unit.name).read_text()
    unit.write_text(text.replace("/usr/local/bin/chapomagic-pi", "/bin/true"))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0 and unit.name not in done.stderr, done.stderr
