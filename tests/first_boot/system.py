"""Builds a system like a newly written Raspberry Pi OS Lite, with a stand-in for the internet."""

import hashlib
import re
import shutil
import sys
from pathlib import Path

from tests.rig import image
from tests.rig.image import CHECKOUT, PROJECT, in_tree, run

CACHE = image.CACHE.with_name("chapomagic-pi-first-boot")
PACKAGES = f"{image.PACKAGES},cloud-init,kbd,console-setup-linux,dosfstools,sudo,ca-certificates"
(DEPENDS,) = re.findall("Depends: (.*)", (PROJECT / "systemd/debian/control").read_text())
# Apt and pip look in the first folder. A new card has everything in the second.
INTERNET, UNPLUGGED = "/srv/internet", "/srv/unplugged"
FILES = {
    "etc/fstab": "/dev/vda2 / ext4 defaults,noatime 0 1\n"
    "/dev/vda1 /boot/firmware vfat defaults,x-systemd.device-timeout=0 0 2\n",
    "etc/apt/sources.list": f"deb [trusted=yes] copy:{INTERNET}/debs ./\n",
    "etc/pip.conf": f"[global]\nno-index = true\nfind-links = {INTERNET}/wheels\n",
    "etc/cloud/cloud.cfg.d/99-pi.cfg": "datasource_list: [ NoCloud ]\n"
    "datasource:\n  NoCloud:\n    seedfrom: file:///boot/firmware/\n"
    "locale: false\nssh_genkeytypes: []\n",
    "etc/systemd/system/cloud-init-local.service.d/seed.conf": "[Unit]\n"
    "RequiresMountsFor=/boot/firmware\n",
}
# An emulator takes minutes over xz, so each package's files are packed again with zstd.
REPACK = """
cd "$0" && for deb in *.deb; do
    ar x "$deb" debian-binary
    dpkg-deb --ctrl-tarfile "$deb" >control.tar
    dpkg-deb --fsys-tarfile "$deb" | zstd -1 >data.tar.zst
    rm "$deb" && ar rc "$(echo "$deb" | tr -d %)" debian-binary control.tar data.tar.zst
done
rm debian-binary control.tar data.tar.zst
dpkg-scanpackages --hash sha256 . >Packages
"""


def base_tree():
    """A system that has cloud-init and lacks the game's libraries, built once for each recipe."""
    tree = CACHE / hashlib.sha256((PACKAGES + DEPENDS).encode()).hexdigest()[:12]
    if not tree.exists():
        partial = CACHE / "partial"
        shutil.rmtree(partial, ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        image.bootstrap(PACKAGES, partial)
        download(partial)
        partial.rename(tree)
    return tree


def download(tree):
    """Keep what the installer will ask apt and pip for, and install none of it."""
    store = tree / UNPLUGGED.lstrip("/")
    (store / "debs").mkdir(parents=True)
    image.lend_network(tree)
    in_tree(
        tree,
        "apt-get update && apt-get satisfy -y --download-only --no-install-recommends "
        f"'{DEPENDS}, python3-pip' && mv /var/cache/apt/archives/*.deb {UNPLUGGED}/debs && "
        "rm -f /var/lib/apt/lists/*_* /var/cache/apt/*.bin /etc/apt/sources.list.d/*",
    )
    run("bash", "-eo", "pipefail", "-c", REPACK, store / "debs")
    wheel = ["--no-deps", "--dest", store / "wheels", "gpiozero>=2.0,<3"]
    run(sys.executable, "-m", "pip", "download", *wheel)


def prepared_tree():
    """The base, with the rig's agent. The game itself comes only in the ZIP."""
    tree = base_tree()
    shutil.copytree(PROJECT / "tests/rig", f"{tree}{CHECKOUT}/tests/rig", dirs_exist_ok=True)
    in_tree(tree, f"sh {CHECKOUT}/tests/rig/guest/prepare.sh && rm /boot/firmware/*")
    for name, text in FILES.items():
        path = Path(tree, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tree
