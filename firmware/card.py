#!/usr/bin/python3 -B
"""Builds an SD card image that boots to the game: `sudo python3 firmware/card.py IMAGE`.

It runs in a user namespace of its own, so that it can emulate arm64 without changing how the host
runs programs, and it mounts no disk. docs/card.md says what it needs and what it makes.
"""

import argparse
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import device_trees

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent
CACHE = Path(os.environ.get("CHAPOMAGIC_CARD_CACHE", "/var/cache/chapomagic-pi-card"))
INSIDE = "CHAPOMAGIC_CARD_NAMESPACE"
BINFMT = Path("/usr/lib/binfmt.d/qemu-aarch64.conf")
TOOLS = {
    "dtc": "device-tree-compiler",
    "mmdebstrap": "mmdebstrap",
    "mke2fs": "e2fsprogs",
    "mformat": "mtools",
    "sfdisk": "fdisk",
    "unshare": "util-linux",
}
# Trixie's own kernel lacks the Pi 5's header.
SYSTEM = (
    "systemd,systemd-sysv,udev,dbus,kmod,e2fsprogs,initramfs-tools,zstd,passwd,raspi-firmware,"
    "linux-image-arm64/trixie-backports,linux-base/trixie-backports"
)
SD_DRIVERS = "bcm2835 bcm2835_dma sdhci_iproc sdhci_brcmstb mmc_block ext4"
DISK_ID = "c4a90a61"  # the files under card/ name the partitions by it
MIB = 1024 * 1024
# Each partition's start and size in MiB. QEMU wants the whole to be a power of two.
BOOT, ROOT, DATA = (4, 252), (256, 1536), (1792, 256)
STEPS = 5


class Failure(Exception):
    pass


def run(*command: object, given: str = "") -> str:
    words = [str(word) for word in command]
    done = subprocess.run(
        words, input=given, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if done.returncode:
        raise Failure(f"{words[0]} failed:\n{done.stdout[-3000:]}")
    return done.stdout


@contextmanager
def step(number: int, what: str) -> Iterator[None]:
    """One line, with a clock that runs if it is on a terminal."""
    began, done, live = time.monotonic(), Event(), sys.stderr.isatty()

    def show(end: str) -> None:
        minutes, seconds = divmod(int(time.monotonic() - began), 60)
        print(f"[{number}/{STEPS}] {what} {minutes}:{seconds:02}", end=end, file=sys.stderr)

    def tick() -> None:
        while not done.wait(1):
            show("\r")

    show("\r" if live else "\n")
    Thread(target=tick if live else None, daemon=True).start()
    try:
        yield
    finally:
        done.set()
        if live:
            show("\n")


def in_own_namespace() -> int:
    """Run this again. Only a process outside can give the namespace all the users."""
    wait = 'echo; read -r _; exec unshare --pid --fork --kill-child --mount-proc "$@"'
    again = [sys.executable, "-B", *sys.argv]  # root is to leave no bytecode in the user's folder
    command = ["unshare", "--user", "--mount", "sh", "-c", wait, "sh", *again]
    pipe, inside = subprocess.PIPE, os.environ | {INSIDE: "1"}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=inside) as child:
        if not (child.stdout and child.stdout.readline()):
            raise Failure("this system does not allow user namespaces")
        for name in ("uid_map", "gid_map"):
            Path(f"/proc/{child.pid}/{name}").write_text("0 0 65536")
        child.communicate(b"\n")
    return child.returncode


def emulate_arm() -> None:
    folder = Path("/proc/sys/fs/binfmt_misc")
    try:
        run("mount", "-t", "binfmt_misc", "none", folder)
    except Failure:
        raise Failure("emulating arm64 in a namespace needs Linux 6.7 or later") from None
    (folder / "register").write_text(BINFMT.read_text().strip())


def base_tree(mirror: str, depends: str) -> Path:
    """Debian with all that the package needs. It is kept, since it takes longest."""
    tree = CACHE / hashlib.sha256(f"{SYSTEM} {SD_DRIVERS} {depends}".encode()).hexdigest()[:12]
    if not tree.exists():
        shutil.rmtree(CACHE / "partial", ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        modules = '"$1/usr/share/initramfs-tools/modules.d"'
        suites = ("trixie main non-free-firmware", "trixie-backports main")
        run(
            *("mmdebstrap", "--mode=root", "--variant=apt", "--architectures=arm64"),
            *("--skip=check/qemu", f"--include={SYSTEM},{depends}"),
            f"--setup-hook=mkdir -p {modules} && printf '%s\\n' {SD_DRIVERS} > {modules}/card",
            '--setup-hook=mkdir -p "$1/boot/firmware"',
            "--dpkgopt=path-exclude=/usr/share/man/*",
            "--dpkgopt=path-exclude=/usr/share/locale/*",
            *("trixie", CACHE / "partial", *(f"deb {mirror} {suite}" for suite in suites)),
        )
        (CACHE / "partial").rename(tree)
    return tree


def install(tree: Path, package: Path) -> None:
    shutil.copy(package, tree / "tmp/game.deb")
    run("cp", "-R", "--no-preserve=ownership", f"{HERE}/card/root/.", tree)
    shutil.copy(HERE / "card/finish.sh", tree / "tmp")
    enter = 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && exec chroot "$0" "$@"'
    clean = ("env", "-i", "PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8")
    run("unshare", "--mount", "sh", "-c", enter, tree, *clean, "sh", "/tmp/finish.sh", DISK_ID)


def write_image(tree: Path, image: Path) -> None:
    with image.open("wb") as file:
        file.truncate(sum(DATA) * MIB)
    kinds = {BOOT: "c", ROOT: "83", DATA: "83"}
    table = "".join(f"{start}MiB,{size}MiB,{kind}\n" for (start, size), kind in kinds.items())
    run("sfdisk", image, given=f"label: dos\nlabel-id: 0x{DISK_ID}\n{table}")
    boot, fat = tree / "boot/firmware", f"{image}@@{BOOT[0] * MIB}"
    sectors = ("-T", BOOT[1] * MIB // 512, "-H", BOOT[0] * MIB // 512, "-c", 4)
    run("mformat", "-i", fat, "-F", "-v", "bootfs", "-h", 64, "-s", 32, *sectors, "::")
    run("mcopy", "-i", fat, "-s", *sorted(boot.iterdir()), "::")
    shutil.rmtree(boot)
    boot.mkdir()
    owner = (tree / "var/lib/chapomagic-pi").stat()
    ext4 = ("mke2fs", "-q", "-F", "-t", "ext4", "-b", 4096, "-E")
    # Nothing ever writes to the system, so it needs no journal.
    system = ("-O", "^has_journal", "-m", 0, "-L", "system", "-d", tree)
    run(*ext4, f"nodiscard,offset={ROOT[0] * MIB}", *system, image, f"{ROOT[1]}M")
    games = f"nodiscard,offset={DATA[0] * MIB},root_owner={owner.st_uid}:{owner.st_gid}"
    run(*ext4, games, "-L", "games", image, f"{DATA[1]}M")


def build(image: Path, mirror: str) -> None:
    draft = image.with_name(f"{image.name}.part")
    draft.touch()  # a folder that is wrong should not be found out a quarter of an hour later
    try:
        with TemporaryDirectory(dir="/var/tmp") as scratch:
            with step(1, "Building the package"):
                run("bash", PROJECT / "systemd/install.sh", "--package", scratch)
                (package,) = Path(scratch).glob("*.deb")
                needs = run("dpkg-deb", "--field", package, "Depends").split(",")
            with step(2, "Installing Debian (15 to 30 minutes the first time)"):
                base = base_tree(mirror, ",".join(need.split()[0] for need in needs))
            with step(3, "Copying it"):
                run("cp", "-a", base, tree := Path(scratch, "tree"))
            with step(4, "Installing the game"):
                install(tree, package)
                device_trees.mend(tree / "boot/firmware")
            with step(5, "Writing the image"):
                write_image(tree, draft)
        draft.replace(image)
    finally:
        draft.unlink(missing_ok=True)
    print(f"{image} is ready. Write it to a card with Raspberry Pi Imager.", file=sys.stderr)


def check(image: Path, emulating: bool) -> str:
    """Gives the Debian mirror that this host's apt uses."""
    if image.exists() and not image.is_file():
        raise Failure(f"{image} is not a file; give the name of an image, not of a card or folder")
    if image.exists() and image.stat().st_size:
        with image.open("rb") as file:
            if file.read(512)[510:] != b"\x55\xaa":  # how a partition table ends
                raise Failure(f"{image} is not a disk image, so it is left as it is")
    lacking = [package for tool, package in TOOLS.items() if not shutil.which(tool)]
    if emulating and not BINFMT.exists():
        lacking.append("qemu-user-static")
    if lacking:
        raise Failure(f"first run: sudo apt install {' '.join(lacking)}")
    if os.geteuid():
        raise Failure("this needs root; run it with sudo")
    mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    if not mirrors:
        raise Failure("this needs a Debian host on which `apt-get update` has been run")
    return mirrors[0]


def main() -> int:
    parser = argparse.ArgumentParser(description="Builds an arm64 SD card image of the game.")
    parser.add_argument("image", type=Path, help="the file to write, such as chapomagic-pi.img")
    image, emulating = parser.parse_args().image, platform.machine() != "aarch64"
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    os.umask(0o022)
    try:
        mirror = check(image, emulating)
        if emulating and INSIDE not in os.environ:
            return in_own_namespace()
        if emulating:
            emulate_arm()
        build(image, mirror)
    except (Failure, device_trees.TreeError, OSError) as error:
        print(f"card.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
