"""An SD card as Raspberry Pi Imager leaves it, and the ZIPs that a parent copies onto it."""

import io
import re
import struct
import subprocess
from functools import cache
from zipfile import ZipFile

from tests.rig.image import PROJECT, run

MIB, SECTOR = 2**20, 512
BOOT_START, BOOT_SIZE, ROOT_SIZE = 8 * MIB, 512 * MIB, 4096 * MIB
ROOT_START = BOOT_START + BOOT_SIZE
ZIP = "chapomagic-pi-main (1).zip"
USER, HOSTNAME, RUNCMD_LOG = "parent", "playroom", "/var/log/imager-runcmd"
IMAGERS_FILES = {
    "config.txt": "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[all]\n",
    "cmdline.txt": "console=tty1 root=/dev/vda2 rootfstype=ext4 fsck.repair=yes rootwait "
    "ds=nocloud;i=rpi-imager-1\n",
    "meta-data": "instance-id: rpi-imager-1\n",
    "user-data": f"""#cloud-config
hostname: {HOSTNAME}
manage_etc_hosts: true
apt:
  preserve_sources_list: true
users:
- name: {USER}
  groups: users,adm,audio,video,sudo
  shell: /bin/bash
runcmd:
- [ sh, -c, "echo ran >> {RUNCMD_LOG}" ]
""",
}


class Card:
    """Its boot drive may be read at any time, but is changed only while the Pi is off."""

    def __init__(self, disk):
        self.disk = disk

    def flash(self, tree):
        partitions = [(0x0C, BOOT_START, BOOT_SIZE), (0x83, ROOT_START, ROOT_SIZE)]
        table = b"".join(
            struct.pack("<4xB3xII", kind, start // SECTOR, size // SECTOR)
            for kind, start, size in partitions
        )
        with self.disk.open("wb") as file:
            file.write(bytes(446) + table.ljust(64, b"\0") + b"\x55\xaa")
            file.truncate(ROOT_START + ROOT_SIZE)
        fat = ["-F", 32, "-s", 4, "-n", "bootfs", "--offset", BOOT_START // SECTOR]
        run("mkfs.vfat", *fat, self.disk, BOOT_SIZE // 1024)
        ext4 = ["-t", "ext4", "-E", f"offset={ROOT_START}", "-d", tree]
        run("mke2fs", "-q", "-F", *ext4, self.disk, f"{ROOT_SIZE // MIB}M")
        for name, text in IMAGERS_FILES.items():
            self.write(name, text.encode())

    def _mtools(self, command, *arguments, data=b""):
        drive = f"{self.disk}@@{BOOT_START}"
        return subprocess.check_output([command, "-i", drive, *arguments], input=data)

    def write(self, name, data):
        self._mtools("mcopy", "-o", "-", f"::{name}", data=data)

    def read(self, name):
        return self._mtools("mtype", f"::{name}").decode()

    def take_off(self, name):
        data = self._mtools("mcopy", f"::{name}", "-")
        self._mtools("mdel", f"::{name}")
        return data

    def names(self):
        """The paths on the boot drive. A folder's ends with a slash."""
        listed = self._mtools("mdir", "-b", "-/", "::").decode().splitlines()
        return {line.removeprefix("::/") for line in listed}


@cache
def project_zip():
    """The ZIP of the latest commit, as it is downloaded."""
    command = ["git", "archive", "--format=zip", "--prefix=chapomagic-pi-main/", "HEAD"]
    return subprocess.check_output(command, cwd=PROJECT)


def zip_of(release):
    """The same ZIP with another release number."""
    changed = io.BytesIO()
    with ZipFile(io.BytesIO(project_zip())) as source, ZipFile(changed, "w") as target:
        for member in source.infolist():
            data = source.read(member)
            if member.filename.endswith("/chapomagic_pi/__init__.py"):
                data = re.sub(rb'(?<=__version__ = ")[^"]*', release.encode(), data)
            target.writestr(member, data)
    return changed.getvalue()
