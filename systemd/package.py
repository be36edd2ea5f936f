"""Builds the Debian package into a folder, and prints its path. `install.sh` runs it.

It needs no root, and only Python's own library and dpkg-deb.
"""

import gzip
import hashlib
import re
import shutil
import subprocess
import sys
from email.utils import formatdate
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
PROJECT, DEBIAN = HERE.parent, HERE / "debian"
NAME = "chapomagic-pi"
SHARE = f"usr/share/{NAME}"
FILES = {
    f"usr/bin/{NAME}": DEBIAN / "launcher",
    f"usr/lib/systemd/system/{NAME}.service": HERE / f"{NAME}.service",
    f"usr/lib/systemd/system/{NAME}-upgrade.service": HERE / f"{NAME}-upgrade.service",
    f"usr/lib/systemd/system/{NAME}-hdmi.service": HERE / f"{NAME}-hdmi.service",
    f"usr/lib/systemd/system/plymouth-quit-wait.service.d/{NAME}.conf": HERE / "splash.conf",
    f"usr/lib/sysusers.d/{NAME}.conf": HERE / "sysusers.conf",
    f"usr/lib/udev/rules.d/60-{NAME}.rules": HERE / "udev.rules",
    f"usr/share/polkit-1/rules.d/60-{NAME}.rules": HERE / "polkit.rules",
    f"{SHARE}/clear-unpackaged": DEBIAN / "clear-unpackaged",
    f"{SHARE}/watch-hdmi": HERE / "watch-hdmi",
    f"{SHARE}/card_setup": HERE / "card_setup",
    f"{SHARE}/chapomagic_pi": PROJECT / "chapomagic_pi",
    **{
        f"{SHARE}/firmware/{name}": PROJECT / "firmware" / name
        for name in (f"{NAME}.toml", "screens", "shutdown-button.txt")
    },
    **{f"DEBIAN/{name}": DEBIAN / name for name in ("postinst", "prerm", "postrm")},
}
LEFT_OUT = shutil.ignore_patterns("__pycache__", "*.po", ".*")


def gpiozero(scratch: Path) -> Path:
    """Version 2, from this machine if it has one. Debian's is 1.6, which has no BoardInfo."""
    for folder in (*sys.path, f"/{SHARE}", f"/opt/{NAME}/lib"):
        pins = Path(folder, "gpiozero/pins/__init__.py")
        if pins.is_file() and "class BoardInfo(" in pins.read_text("utf-8"):
            return pins.parents[1]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-cache-dir"]
    if subprocess.run(
        [*pip, "--target", scratch, "gpiozero>=2.0,<3"], stdout=sys.stderr
    ).returncode:
        sys.exit("gpiozero 2 is not on this machine, and pip (python3-pip) could not fetch it")
    return scratch / "gpiozero"


def lay_out(root: Path, files: dict[str, Path], version: str) -> None:
    for name, source in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, root / name, ignore=LEFT_OUT, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(source, root / name)
    control, doc = (DEBIAN / "control").read_text(), root / "usr/share/doc" / NAME
    doc.mkdir(parents=True)
    notices = (DEBIAN / "copyright", PROJECT / "LICENSE", DEBIAN / "gpiozero-licence")
    (doc / "copyright").write_text("\n".join(path.read_text() for path in notices))
    (maintainer,) = re.findall(r"Maintainer: (.*)", control)
    changes = f"{NAME} ({version}) unstable; urgency=medium\n\n  * Release {version}.\n\n"
    changes += f" -- {maintainer}  {formatdate().replace('-0000', '+0000')}\n"
    (doc / "changelog.gz").write_bytes(gzip.compress(changes.encode(), mtime=0))
    shipped = {path: path.read_bytes() for path in (root / "usr").rglob("*") if path.is_file()}
    sums = (f"{hashlib.md5(d).hexdigest()}  {p.relative_to(root)}\n" for p, d in shipped.items())
    (root / "DEBIAN/md5sums").write_text("".join(sorted(sums)))
    size = sum(len(data) // 1024 + 1 for data in shipped.values())
    (root / "DEBIAN/control").write_text(control.format(version=version, size=size))
    for path in (root, *root.rglob("*")):
        path.chmod(0o755 if path.is_dir() or path.read_bytes().startswith(b"#!") else 0o644)


def build(folder: Path) -> Path:
    (version,) = re.findall(
        r'__version__ = "(.*)"', (PROJECT / "chapomagic_pi/__init__.py").read_text()
    )
    folder.mkdir(parents=True, exist_ok=True)
    package = folder.resolve() / f"{NAME}_{version}_all.deb"
    with TemporaryDirectory() as scratch:
        root = Path(scratch, "root")
        lay_out(root, FILES | {f"{SHARE}/gpiozero": gpiozero(Path(scratch))}, version)
        # Most of it is compressed sound already, and xz is slow on a Zero.
        command = ["dpkg-deb", "--root-owner-group", "-Zgzip", "--build", str(root), str(package)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return package


if __name__ == "__main__":
    try:
        print(build(Path(sys.argv[1])))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"the package cannot be built: {error}")
