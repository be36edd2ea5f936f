from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n"
CMDLINE = "console=tty1 root=PARTUUID=0123abcd-02 rootwait\n"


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
