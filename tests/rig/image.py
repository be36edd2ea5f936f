"""Builds the virtual Pi's disk: Debian Trixie, with the product put in by its real installer."""

import fcntl
import hashlib
import os
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests import releases

PROJECT = Path(__file__).parents[2]
CACHE = Path(os.environ.get("CHAPOMAGIC_RIG_CACHE", Path.home() / ".cache/chapomagic-pi-rig"))
CHECKOUT = "/root/chapomagic-pi"
WORKSTATION_CERTIFICATES = "/root/workstation-certificates.crt"
# Only the backports kernel has the GPIO simulator.
PACKAGES = (
    "systemd,systemd-sysv,udev,dbus,kmod,e2fsprogs,initramfs-tools,zstd,python3,passwd,"
    "linux-image-amd64/trixie-backports,linux-base/trixie-backports"
)
SMALL_INITRD = (
    'mkdir -p "$1/etc/initramfs-tools/conf.d" "$1/usr/share/initramfs-tools/modules.d" && '
    'echo MODULES=list > "$1/etc/initramfs-tools/conf.d/rig" && '
    'printf "virtio_pci\\nvirtio_blk\\next4\\n" > "$1/usr/share/initramfs-tools/modules.d/rig"'
)


@dataclass(frozen=True)
class Image:
    kernel: Path
    initrd: Path
    disk: Path


def run(*command):
    done = subprocess.run(
        [str(part) for part in command], capture_output=True, text=True, stdin=subprocess.DEVNULL
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def mirror():
    """The Debian mirror that this workstation's apt uses."""
    listed = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    assert listed, "the virtual Pi needs a Debian workstation that has run `apt-get update`"
    return listed[0]


def bootstrap(packages, tree):
    sources = [f"deb {mirror()} {suite} main" for suite in ("trixie", "trixie-backports")]
    options = ["--variant=apt", f"--include={packages}", f"--setup-hook={SMALL_INITRD}"]
    run("mmdebstrap", *options, "trixie", tree, *sources)
    config = next(tree.glob("boot/config-*")).read_text()
    assert "CONFIG_GPIO_SIM=m" in config, "this kernel has no GPIO simulator"


def base_tree():
    """A system without the product, built once for each version of the recipe."""
    tree = CACHE / hashlib.sha256((PACKAGES + SMALL_INITRD).encode()).hexdigest()[:12]
    if not tree.exists():
        partial = CACHE / "partial"
        shutil.rmtree(partial, ignore_errors=True)
        bootstrap(PACKAGES, partial)
        partial.rename(tree)
    return tree


def in_tree(tree, script):
    """Run a script in the tree. Its mounts are private, so they end with it."""
    enter = (
        'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" '
        "env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 "
        f'PIP_CERT={WORKSTATION_CERTIFICATES} sh -ec "$1"'
    )
    return run("unshare", "--mount", "sh", "-c", enter, tree, script)


def lend_network(tree):
    """Let the installer's apt and pip resolve and trust what the workstation's do."""
    certificates = os.environ.get("PIP_CERT", "/etc/ssl/certs/ca-certificates.crt")
    shutil.copyfile(certificates, tree / WORKSTATION_CERTIFICATES.lstrip("/"))
    for name in ("etc/resolv.conf", "etc/hosts"):
        (tree / name).unlink(missing_ok=True)
        shutil.copyfile(f"/{name}", tree / name)


def put_checkout(tree):
    checkout = tree / CHECKOUT.lstrip("/")
    shutil.rmtree(checkout, ignore_errors=True)
    shutil.copytree(PROJECT, checkout, ignore=shutil.ignore_patterns(".*", "__pycache__"))


@contextmanager
def cached_tree():
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield base_tree()


def write_out(tree, disk):
    run("mke2fs", "-q", "-F", "-t", "ext4", "-d", tree, disk, "3G")


def build(disk):
    """Install this checkout into the cached tree and write the tree out as a disk."""
    with cached_tree() as tree:
        put_checkout(tree)
        lend_network(tree)
        in_tree(tree, f"sh {CHECKOUT}/tests/rig/guest/prepare.sh")
        in_tree(tree, f"{CHECKOUT}/systemd/install.sh && apt-get clean")
        write_out(tree, disk)
    return Image(next(tree.glob("boot/vmlinuz-*")), next(tree.glob("boot/initrd.img-*")), disk)


def build_release(release, disk):
    """After build(). It keeps today's libraries from apt, since the guest has no network."""
    with cached_tree() as cached, TemporaryDirectory(dir=CACHE) as scratch:
        run("cp", "-a", cached, tree := Path(scratch, "tree"))
        releases.check_out(release, tree / "root/old")
        in_tree(tree, f"{CHECKOUT}/systemd/install.sh --uninstall && rm /boot/firmware/*.toml")
        in_tree(tree, "/root/old/systemd/install.sh --screen st7789 --shutdown-button yes")
        write_out(tree, disk)


def copy(disk, target):
    run("cp", "--sparse=always", disk, target)
