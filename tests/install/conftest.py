import shutil
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n"
CMDLINE = "console=tty1 root=PARTUUID=0123abcd-02 rootwait\n"
# These are the only real programs on the scripts' PATH.
HARMLESS = "bash cat chmod cp dirname dpkg-deb grep mkdir mktemp readlink rm sleep tar"
# The installer reaches a scratch root's commands only through chroot.
CHROOT = r"""shift
echo "${*//$'\n'/ }" >>"$TOOLS/commands"
[[ $1 != "${BROKEN:-}" ]] || { echo "$1 is broken" >&2; exit 100; }
[[ $1 != apt-get ]] || eval "${APT:-}"
case "$*" in
"dpkg --print-architecture") echo "$ARCH" ;;
*install*python3-charset-normalizer) rm "$TOOLS/charset_normalizer.py" ;;
*"python3 -V") echo "Python $PYTHON" ;;
esac
"""


class Card:
    """A freshly flashed SD card. `run` is whatever is being tried on it."""

    def __init__(self, root):
        self.root, self.boot = root, root / "boot/firmware"
        self.config = self.put("boot/firmware/config.txt", CONFIG)
        self.cmdline = self.put("boot/firmware/cmdline.txt", CMDLINE)
        self.settings = self.boot / "chapomagic-pi.toml"
        self.included = self.boot / "chapomagic-pi.txt"

    def put(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def files(self):
        found = (path for path in self.root.rglob("*") if path.is_file())
        return {str(path.relative_to(self.root)): path.read_bytes() for path in found}

    def success(self, *options):
        status, said, complaints = self.run(*options)
        assert status == 0, complaints
        return said + complaints

    def refusal(self, *options):
        before = self.files()
        status, _, complaints = self.run(*options)
        assert status == 1
        assert self.files() == before
        return complaints


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path / "root")


class Tools:
    """A folder of stand-ins for the commands of a card's system, which is the scripts' whole PATH.

    In `environment`, BROKEN may name a command that fails, and APT may be shell code for apt-get.
    """

    def __init__(self, folder, card):
        self.folder = folder
        for each in (folder, card.root / "var/tmp"):
            each.mkdir(parents=True)
        for name in HARMLESS.split():
            (folder / name).symlink_to(shutil.which(name) or pytest.skip(f"needs {name}"))
        self.add("chroot", CHROOT)
        self.add("id", 'echo "$USER_ID"')
        self.add("python3", f'PYTHONPATH="$TOOLS:$PYTHONPATH" exec "{sys.executable}" "$@"')
        # A fresh card lacks this library until apt is asked for it.
        (folder / "charset_normalizer.py").write_text("raise ImportError")
        self.forget()
        self.environment = {
            "PATH": str(folder),
            "TOOLS": str(folder),
            "CHAPOMAGIC_INSTALL_ROOT": str(card.root),
            "PYTHON": "3.13.5",
            "ARCH": "arm64",
            "USER_ID": "0",
        }

    def add(self, name, script):
        (self.folder / name).write_text(f"#!/bin/bash\n{script}\n")
        (self.folder / name).chmod(0o755)

    def ran(self, words):
        """Return the commands that have these words in them, in the order in which they ran."""
        commands = (self.folder / "commands").read_text().splitlines()
        return [command for command in commands if words in command]

    def forget(self):
        (self.folder / "commands").write_text("")


@pytest.fixture
def tools(card, tmp_path):
    return Tools(tmp_path / "bin", card)


def copy_of_the_project(folder):
    """Copy what the installer needs into a folder, without the run bits, as a USB stick does."""
    for name in ("chapomagic_pi", "firmware", "systemd"):
        left_out = shutil.ignore_patterns("__pycache__")
        shutil.copytree(
            PROJECT / name, folder / name, ignore=left_out, copy_function=shutil.copyfile
        )
    for name in ("LICENSE", ".gitattributes"):
        shutil.copyfile(PROJECT / name, folder / name)
    return folder
