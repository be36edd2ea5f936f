"""The real installer on a scratch root, where a script stands in for that system's commands.

The virtual Pi runs it with the real apt.
"""

import os
import shutil
import subprocess
import sys

import pytest

from tests.install.conftest import PROJECT

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")

# The installer reaches a scratch root's commands only through chroot.
CHROOT = r"""#!/bin/bash
shift
echo "${*//$'\n'/ }" >>"$(dirname "$0")/commands"
[[ $1 != "${BROKEN:-}" ]] || { echo "$1 is broken" >&2; exit 100; }
case "$*" in
"dpkg --print-architecture") echo "$ARCH" ;;
*install*python3-charset-normalizer) rm "$(dirname "$0")/charset_normalizer.py" ;;
*"python3 -V") echo "Python $PYTHON" ;;
esac
"""


@pytest.fixture
def card(card, tmp_path):
    tools = tmp_path / "bin"
    for folder in (tools, card.root / "var/tmp"):
        folder.mkdir(parents=True)
    for name, script in {
        "chroot": CHROOT,
        "id": '#!/bin/sh\necho "$USER_ID"\n',
        "python3": f'#!/bin/sh\nPYTHONPATH="{tools}:$PYTHONPATH" exec "{sys.executable}" "$@"\n',
    }.items():
        (tools / name).write_text(script)
        (tools / name).chmod(0o755)
    # A fresh card lacks this library until apt is asked for it.
    (tools / "charset_normalizer.py").write_text("raise ImportError")
    path = f"{tools}:{os.environ['PATH']}"
    card.system = {"PYTHON": "3.13.5", "ARCH": "arm64", "USER_ID": "0"}

    def run(*options):
        (tools / "commands").write_text("")
        environment = {"PATH": path, "CHAPOMAGIC_INSTALL_ROOT": str(card.root), **card.system}
        command = [PROJECT / "systemd/install.sh", *options]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    def ran(words):
        return [line for line in (tools / "commands").read_text().splitlines() if words in line]

    card.run, card.ran = run, ran
    return card


def test_a_fresh_card_gets_its_boot_settings_and_then_the_package(card):
    assert "sudo reboot" in card.success("--screen=st7789", "--shutdown-button", "yes")
    assert "st7789" in card.included.read_text()
    assert "gpio-shutdown" in card.included.read_text()
    assert card.ran("apt-get")[-1].endswith("_all.deb")
    assert not card.ran("pip")
    assert not list(card.root.glob("var/tmp/*"))


@pytest.mark.sweep
def test_a_second_run_needs_no_reboot_and_no_network(card):
    card.system["PYTHON"] = "3.11.2"
    card.put("usr/local/lib/chapomagic-pi/python3.11/gpiod/__init__.py", "")
    card.settings.write_text("format = 1")
    card.success("--screen", "st7789")
    before = card.files()
    assert "reboot" not in card.success()
    assert card.files() == before
    assert not card.ran(" update")
    assert not card.ran("pip")
    assert not card.ran("charset")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("architecture", "compiles"),
    [("arm64", False), ("armhf", True)],
)
def test_bookworm_gets_gpiod_from_pip_with_a_compiler_on_32_bits(card, architecture, compiles):
    card.system |= {"PYTHON": "3.11.2", "ARCH": architecture}
    card.success()
    assert card.ran("pip install")[0].endswith("/chapomagic-pi/python3.11 gpiod>=2.1,<3")
    assert bool(card.ran(" gcc ")) == compiles


@pytest.mark.parametrize("options", [(), pytest.param(("--uninstall",), marks=pytest.mark.sweep)])
def test_a_dry_run_changes_nothing_and_needs_no_root(card, options):
    if options:
        card.success()
    card.system["USER_ID"] = "1000"
    before = card.files()
    lines = card.success("--dry-run", *options).splitlines()
    assert lines
    assert all(line.startswith("Would ") for line in lines)
    assert card.files() == before
    assert not any(map(card.ran, ["apt-get", "pip", "systemctl"]))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--screen", "oled"], "unknown screen 'oled'. Choose one of: dsi hdmi"),
        pytest.param(["--screen"], "unknown screen ''", marks=pytest.mark.sweep),
        pytest.param(["--shutdown-button"], "takes yes or no", marks=pytest.mark.sweep),
        (["--force"], "unknown option '--force'"),
        (["--uninstall", "--screen", "dsi"], "takes neither"),
        (["--package"], "takes a folder"),
    ],
)
def test_a_bad_option_is_named_before_anything_is_fetched(card, options, cause):
    assert cause in card.refusal(*options)
    assert not card.ran("apt-get")


@pytest.mark.sweep
def test_it_asks_for_sudo_but_not_to_build_the_package(card, tmp_path):
    card.system["USER_ID"] = "1000"
    assert "sudo" in card.refusal()
    card.success("--package", tmp_path / "my packages")
    assert len(list(tmp_path.glob("my packages/chapomagic-pi_*_all.deb"))) == 1


@pytest.mark.sweep
def test_a_failed_download_stops_it_before_the_card_is_touched(card):
    card.system["BROKEN"] = "apt-get"
    assert "could not fetch what it needs" in card.refusal()


@pytest.mark.sweep
def test_an_upgrade_fetches_the_library_that_reads_the_settings_before_it_reads_them(card):
    card.settings.write_bytes("[pins]\nbuttons = [4, 17, 22, 27]".encode("utf-16"))
    assert "unknown screen" in card.refusal("--screen=oled")
    assert not card.ran("apt-get")
    before = card.files()
    assert "Would install the library" in card.success("--dry-run")
    assert card.files() == before
    assert not card.ran("apt-get")
    card.success()
    assert card.ran("apt-get")[0].endswith(" install python3-charset-normalizer")
    assert "gpio=4,17,22,27=ip,pu" in card.included.read_text()


def test_uninstalling_needs_no_library(card):
    card.settings.write_text("format = 1")
    card.included.write_text("# fragment: screens/hdmi")
    card.success("--uninstall")
    assert card.settings.exists()
    assert not card.included.exists()
    assert not card.ran("charset")
