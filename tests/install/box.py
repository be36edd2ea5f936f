"""A Pi that installs from its card, on a scratch root, and the ZIPs that a parent gives it.

The hook and `card_setup` are the real ones. The system's commands and the clock are stand-ins, and
so are the game and its installer in the ZIPs that `project` makes.
"""

import io
import re
import subprocess
import sys
import zipfile

from tests.install.conftest import PROJECT

HOOK = (PROJECT / "firmware/vendor-data").read_text()
UNIT = "run/systemd/system/chapomagic-pi-first-boot.service"
LEFT_ON = 1000  # seconds that a parent waits before switching off
STILL_ON = 77  # the exit status of a script that was still running then

# Python loads this before each script. Long sleeps only move the clock on, and the stand-in
# installer can move it by writing to the file "skipped".
SITECUSTOMIZE = f"""
import os, pathlib, subprocess, time

tools = pathlib.Path(os.environ["TOOLS"])
sleep, wait, slept = time.sleep, subprocess.Popen.wait, 0

def quick_sleep(seconds):
    global slept
    if seconds < 1:
        return sleep(seconds)
    slept += seconds
    if slept > {LEFT_ON}:
        os._exit({STILL_ON})

time.sleep = quick_sleep
time.monotonic = lambda: slept + int((tools / "skipped").read_text() or 0)
subprocess.Popen.wait = lambda self, timeout=None: wait(self, timeout and 0.02)
os.sync = lambda: None
"""
INSTALLER = """
ROOT=$CHAPOMAGIC_INSTALL_ROOT
echo "install.sh {number}" >>"$TOOLS/commands"
shown() {{ for _ in {{1..500}}; do grep -q "$1" "$ROOT/dev/tty1" && return; sleep 0.02; done; }}
try=$TOOLS/try-$(grep -c ^install.sh "$TOOLS/commands")
[[ -e $try ]] || try=$TOOLS/last-try
. "$try"
rm -rf "$TOOLS/unpacked" && cp -r "$(dirname "$0")/.." "$TOOLS/unpacked"
echo "installed {number}" >"$TOOLS/status"
"""


def project(number="1.4.0"):
    """Return the files of a tiny release by their paths."""
    scripts = sorted((PROJECT / "systemd/card_setup").glob("*.py"))
    return {
        "LICENSE": b"Anybody may use this.",
        "chapomagic_pi/__init__.py": f'__version__ = "{number}"\n'.encode(),
        "chapomagic_pi/voice.ogg": bytes(range(256)),
        "firmware/vendor-data": HOOK.encode(),
        **{f"systemd/card_setup/{path.name}": path.read_bytes() for path in scripts},
        "systemd/install.sh": INSTALLER.format(number=number).encode(),
    }


def zipped(files, folder="chapomagic-pi-main/", slash="/"):
    """Return a ZIP of these files, with an entry for each folder and with no run bits."""
    names = {folder + name: content for name, content in files.items()}
    folders = {name[: found.end()]: b"" for name in names for found in re.finditer("/", name)}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted((folders | names).items()):
            entry = zipfile.ZipInfo(name.replace("/", slash))
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def flipped(data, name="voice.ogg"):
    """Return a ZIP with one bit changed in the packed content of the file with this name."""
    at = data.index(name.encode()) + len(name) + 20
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


class Box:
    """A Pi on which cloud-init has finished its own work, and the game is not installed."""

    def __init__(self, card, tools):
        self.card, self.tools, self.root, self.ran = card, tools, card.root, tools.ran
        self.note = card.boot / "chapomagic-pi-trouble.txt"
        self.console = card.put("dev/tty1", "")
        self.cloud_init_result = card.put("run/cloud-init/result.json", "{}")
        for folder in ("etc/cloud", "var/lib/cloud"):
            (self.root / folder).mkdir(parents=True)
        for name in ("systemctl", "setfont", "chvt", "sync"):
            tools.add(name, f'echo "{name} $*" >>"$TOOLS/commands"')
        tools.add("dpkg-query", 'cat "$TOOLS/status"')
        (tools.folder / "sitecustomize.py").write_text(SITECUSTOMIZE)
        self.installer_does("")

    def copy(self, data, name="chapomagic-pi-main.zip"):
        (self.card.boot / name).write_bytes(data)

    def has(self, number, status="installed"):
        (self.tools.folder / "status").write_text(f"{status} {number}")

    def installer_does(self, *tries):
        """Give shell code for each try in a boot. The last is for all further tries too."""
        for path in self.tools.folder.glob("try-*"):
            path.unlink()
        for count, code in enumerate(tries, 1):
            (self.tools.folder / f"try-{count}").write_text(code)
        (self.tools.folder / "last-try").write_text(tries[-1])

    def first_boot(self, hook=HOOK):
        """Run the hook as cloud-init does, and then its service. Tell whether that finished."""
        self._switch_on()
        script = hook.replace("\r\n", "\n").removeprefix("#cloud-boothook").lstrip()
        script = re.sub(r"(?<=[ >=])/(?=run/|var/)", f"{self.root}/", script)
        assert not re.search(rf"(?<!{re.escape(str(self.root))})/(run|var)/", script)
        path = self.card.put("var/lib/cloud/boothook", script)
        path.chmod(0o700)
        assert self._run([path], self.root)
        if not self.ran("systemctl start --no-block chapomagic-pi-first-boot.service"):
            return True
        unit = dict(re.findall(r"(\w+)=(.*)", (self.root / UNIT).read_text()))
        return self._run([sys.executable, *unit["ExecStart"].split()[1:]], unit["WorkingDirectory"])

    def later_boot(self):
        """Run the upgrade, which must always finish, because the game waits for it."""
        self._switch_on()
        assert self._run([sys.executable, "-Bm", "card_setup", "upgrade"], PROJECT / "systemd")

    def _switch_on(self):
        self.tools.forget()
        self.console.write_text("")
        (self.tools.folder / "skipped").write_text("")

    def _run(self, command, folder):
        environment = self.tools.environment | {"PYTHONPATH": str(self.tools.folder)}
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300
        )
        assert done.returncode in (0, STILL_ON), done.stderr
        return done.returncode == 0

    @property
    def screens(self):
        """The words of each different picture that the television showed in the last boot."""
        pictures = self.console.read_text().split("\033[H\033[J")[1:]
        words = (" ".join(re.sub(r"\033\[[?\d]*\w", "", each).split()) for each in pictures)
        return list(dict.fromkeys(each.removeprefix("Chapomagic Pi ") for each in words))

    @property
    def tried(self):
        """The release number of each installer that ran in the last boot."""
        return [command.split()[1] for command in self.ran("install.sh ")]

    @property
    def restarts(self):
        return len(self.ran("reboot"))

    @property
    def trouble(self):
        """The first two lines of the note as one, or None if there is no note."""
        return " ".join(self.note.read_text().splitlines()[:2]) if self.note.exists() else None

    @property
    def unpacked(self):
        """The files that the last successful installer was given."""
        folder = self.tools.folder / "unpacked"
        files = (path for path in folder.rglob("*") if path.is_file() and path.name != "output.txt")
        return {str(path.relative_to(folder)): path.read_bytes() for path in files}
