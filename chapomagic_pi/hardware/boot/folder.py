"""This module writes and removes the box's boot settings on the SD card.

They set the pins' state at power-on, the screen and the shutdown button. They go in a file of our
own, which config.txt includes. That file is put together from fragments, which are short pieces of
config.txt in `firmware/`. A fragment names the GPIO pins that it takes on a `# pins:` line.

A new card also gets the settings file, and a folder for recordings with a note in it.
"""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ...errors import UserError
from ...files import draft_of, replacing, sync_folder
from ...paths import NAME, RECORDINGS_NOTE, recordings_beside
from ...settings.settings import Pins
from .clashes import OUR_FILE, clashes, owners_of_pins, power_on_states
from .cmdline import forced, is_forced, kernel_words, video_mode, with_video_mode
from .config import lines_in_force

FIRMWARE = Path(__file__).parents[3] / "firmware"
NOTE = Path(__file__).with_name("recordings-note.txt")
MARK = "# Added by Chapomagic Pi's installer."
HEADING = "# Written by Chapomagic Pi's installer"
_INCLUDE = rf"(?m)^[ \t]*include[ \t]+{NAME}\.txt[ \t\r]*(\n|\Z)"
_VIDEO_NOTE = r"(?m)^# video mode[^,\r\n]*(?:, in place of (\S+))?"

Changes = dict[Path, str | None]  # each file's new text, or None to remove it


class Wishes(NamedTuple):
    """Holds the boot settings that the user asked for. A None keeps the earlier choice.

    With no earlier choice, the screen is HDMI, there is no shutdown button and no mode is forced.
    """

    screen: str | None = None
    shutdown_button: str | None = None
    video_mode: str | None = None
    disable_cloud_init: bool = False


class BootFolder:
    """Works out how the boot files must change to set the box up, or to remove its settings.

    It writes nothing itself: the caller passes each change to `apply`. Anything that the user
    should be told is collected in `warnings`. Making a `BootFolder` raises `UserError` if
    config.txt or `firmware/` is missing, or if the read-only overlay is on.
    """

    def __init__(self, folder: Path) -> None:
        self.config, self.cmdline = folder / "config.txt", folder / "cmdline.txt"
        self.settings, self.included = folder / f"{NAME}.toml", folder / OUR_FILE
        self.backup = folder / f"config.txt.before-{NAME}"
        self.note = recordings_beside(self.settings) / RECORDINGS_NOTE
        self._root = folder.absolute().parent.parent
        self.warnings: list[str] = []
        self.on_vc4 = True  # the screen is HDMI or DSI rather than SPI; `setting_up` finds out
        if not FIRMWARE.is_dir():
            raise UserError("configure runs from the Debian package or the project's folder only")
        if not self.config.is_file():
            raise UserError(
                f"{self.config} is missing; this needs Raspberry Pi OS, Bookworm or later"
            )
        if re.search("overlayroot=tmpfs|boot=overlay", _read(self._root / "proc/cmdline")):
            raise UserError(
                "the read-only overlay is on, so a reboot would undo this; "
                "turn it off in raspi-config"
            )

    def setting_up(self, wishes: Wishes, pins: Pins, held: Mapping[int, str]) -> Changes:
        """Return the file changes that set the Pi up for these wishes and pins.

        Files that are already right are left out. `held` names whatever is using a pin now, and
        such a pin is left alone. Pin clashes are added to `warnings`. `UserError` is raised if a
        wish is invalid or cannot be met, or if somebody else's text is in our boot file.
        """
        config, before = _read(self.config), _read(self.included)
        if not self._included_is_ours():
            raise UserError(
                f"{self.included} was not written by configure, so it is left as it is; move it "
                f"away, or if it holds your settings, name it {self.settings.name}"
            )
        changes: Changes = {}
        if not self.settings.exists():
            changes[self.settings] = _read(FIRMWARE / self.settings.name)
        # A power cut may have left the folder empty, or with only a draft of the note.
        unfinished = self._among_recordings() in ([], [draft_of(self.note)])
        if unfinished or not os.path.lexists(self.note.parent):
            changes[self.note] = _note()
        fragments = _fragments(wishes, re.findall(r"(?m)^# fragment: (\S+)", before))
        their_lines = [line for line in lines_in_force(self.config) if line.file != OUR_FILE]
        theirs = {*held, *owners_of_pins(their_lines, self.config.parent, pins)}
        text = compose(pins, self.settings, fragments, theirs)
        displaced = self._displaced_mode()
        if wishes.video_mode is not None:
            changes[self.cmdline], displaced = self._with_video_mode(wishes.video_mode, displaced)
        if displaced is not None:
            instead = f", in place of {displaced}" if displaced else ""
            text += f"# video mode: see cmdline.txt{instead}\n"
        changes[self.included] = text
        if not re.search(_INCLUDE, config):
            if not self.backup.exists():
                changes[self.backup] = config
            # [all] ends any filter, such as [pi4], that the file left open.
            changes[self.config] = f"{config}\n{MARK}\n[all]\ninclude {OUR_FILE}\n"
        switch = self._root / "etc/cloud/cloud-init.disabled"
        if wishes.disable_cloud_init and switch.parent.is_dir() and not switch.exists():
            changes[switch] = f"{MARK}\n"
        self.on_vc4 = fragments[0] in ("screens/hdmi", "screens/dsi")
        if self.on_vc4 and not re.search(r"(?m)^dtoverlay=vc4-kms-v3d", config):
            self.warnings.append(
                f"{self.config} has no dtoverlay=vc4-kms-v3d line; the screen may need it"
            )
        for fix, found in groupby(clashes(self.config, pins, text, held), lambda each: each.fix):
            self.warnings += [*(clash.text for clash in found), f"to mend that, {fix}"]
        return _needed(changes)

    def removal(self) -> Changes:
        """Return the file changes that take the box's boot settings out again.

        The settings file and the switch that disables cloud-init are left. So is the backup of
        config.txt, if config.txt has been edited since. The folder of recordings goes only if it
        holds nothing but our unchanged note.
        """
        # Our [all] goes only if nothing follows it: lines added below it since then rely on it.
        ours = rf"(\r?\n){re.escape(MARK)}\1\[all\]\1include {NAME}\.txt\s*\Z"
        config, backup = _read(self.config), _read(self.backup)
        for pattern in (ours, rf"{re.escape(MARK)}\r?\n", _INCLUDE):
            config = re.sub(pattern, "", config)
        # Releases up to 1.2 changed the file's ending. A backup that differs more may be wanted.
        unedited = self.backup.exists() and backup.rstrip("\n") == config.rstrip("\n")
        changes: Changes = {self.config: backup if unedited else config}
        cmdline, displaced = _read(self.cmdline), self._displaced_mode()
        if displaced is not None and is_forced(video_mode(cmdline)):
            changes[self.cmdline] = with_video_mode(cmdline, displaced)
        if self._included_is_ours():
            changes[self.included] = None
        if unedited:
            changes[self.backup] = None
        changes = _needed(changes)
        if self._among_recordings() == [self.note] and _read(self.note) == _note():
            changes |= {self.note: None, self.note.parent: None}
        return changes

    def _among_recordings(self) -> list[Path] | None:
        """Return all that the folder of recordings holds, or None if it is not a plain folder."""
        with suppress(OSError):
            if not self.note.parent.is_symlink():
                return list(self.note.parent.iterdir())
        return None

    def _included_is_ours(self) -> bool:
        """Tell whether the file that config.txt includes for us is safe to overwrite or delete.

        It is safe if we wrote it, or if it is missing or blank, as after a bad eject that leaves
        zeros. Other text may be the user's settings, which Notepad is apt to save under this file's
        name.
        """
        text = _read(self.included)
        return HEADING in text or "# fragment: " in text or not text.strip("\0 \r\n")

    def _displaced_mode(self) -> str | None:
        """Return the user's own video mode that our mode replaced in cmdline.txt.

        The result is "" if the user had no mode, and None if we have not set a mode.
        """
        note = re.search(_VIDEO_NOTE, _read(self.included))
        return (note[1] or "") if note else None

    def _with_video_mode(self, size: str, displaced: str | None) -> tuple[str, str | None]:
        """Return the text of cmdline.txt for this screen size, and the user's mode that it
        replaces.

        `size` is either a size such as "800x480", or "auto" to remove a forced mode. `displaced` is
        the user's mode that we replaced earlier. Both it and the returned mode are "" if the user
        had no mode, and None if we force no mode. `UserError` is raised if `size` is invalid, or if
        cmdline.txt is missing or empty.
        """
        if not re.fullmatch(r"auto|[1-9]\d{2,3}x[1-9]\d{2,3}", size, re.ASCII):
            raise UserError(f"--video-mode takes a size such as 800x480, or auto, not {size!r}")
        cmdline = _read(self.cmdline)
        if not kernel_words(cmdline):
            raise UserError(f"{self.cmdline} is missing or empty")
        mode = video_mode(cmdline)
        if size != "auto":
            ours = displaced is not None and is_forced(mode)
            return with_video_mode(cmdline, forced(size)), displaced if ours else mode
        if is_forced(mode):
            return with_video_mode(cmdline, ""), None
        if mode:
            self.warnings.append(f"{self.cmdline} keeps your own video mode, {mode}")
        return cmdline, None


def _note() -> str:
    """Return the note on how to record a name, with the line ends that Windows uses."""
    return NOTE.read_text("ascii").replace("\n", "\r\n")


def _fragments(wishes: Wishes, before: list[str]) -> list[str]:
    """Return the names of the boot fragments for the screen and, if wanted, the shutdown button.

    `before` names the fragments that were used last time, which decide whatever `wishes` leaves
    open. An unknown screen or an invalid choice of button raises `UserError`.
    """
    screens = sorted(path.stem for path in FIRMWARE.glob("screens/*.txt"))
    remembered = next((name for name in before if name.startswith("screens/")), "hdmi")
    screen = remembered.removeprefix("screens/") if wishes.screen is None else wishes.screen
    if screen not in screens:
        raise UserError(f"unknown screen {screen!r}. Choose one of: {' '.join(screens)}")
    if wishes.shutdown_button not in ("yes", "no", None):
        raise UserError("--shutdown-button takes yes or no")
    button = wishes.shutdown_button or ("yes" if "shutdown-button" in before else "no")
    return [f"screens/{screen}", *(["shutdown-button"] if button == "yes" else [])]


def compose(pins: Pins, settings: Path, fragments: list[str], theirs: set[int]) -> str:
    """Return the text of our own boot file: the pins' power-on states, and then the fragments.

    `theirs` holds the pins that other hardware takes, and the text sets none of those pins.
    If a fragment needs a pin of a button or a lamp, a `UserError` names the `settings` file.
    """
    texts = {name: _read(FIRMWARE / f"{name}.txt").rstrip() for name in fragments}
    owners = {pin: key for key, wired in pins.wired.items() for pin in wired}
    for name, text in texts.items():
        for pin in map(int, "".join(re.findall("# pins:(.*)", text)).split()):
            if pin in owners:
                both = f"{owners[pin]} and {Path(name).stem}"
                raise UserError(f"{settings}: GPIO {pin} is wanted by both {both}")
    lines = [
        f"{HEADING}, which will overwrite it. Edit config.txt instead.",
        "",
        "# Buttons at rest and lamps off from power-on, as in [pins] of chapomagic-pi.toml.",
    ]
    states = power_on_states(pins)
    for state, wired in groupby(states, states.get):
        if ours := [str(pin) for pin in wired if pin not in theirs]:
            lines.append(f"gpio={','.join(ours)}={state}")
    taken = tuple(f"gpio={pin}=" for pin in {*owners, *theirs})
    for name, text in texts.items():
        lines += ["", f"# fragment: {name}"]
        lines += [line for line in text.splitlines() if not line.startswith(taken)]
    lines += ["", "# Close the last overlay, so that later dtparam lines do not apply to it."]
    return "\n".join([*lines, "dtoverlay=", ""])


def apply(path: Path, text: str | None) -> None:
    """Replace a file's content with `text` in one step, or delete the file if `text` is None.

    A new file's folder is made if it is missing, and an empty folder can be deleted like a file. If
    the file cannot be written or deleted, `UserError` is raised.
    """
    try:
        if text is None:
            (path.rmdir if path.is_dir() else path.unlink)()
            sync_folder(path.parent)
        else:
            if not path.parent.exists():
                path.parent.mkdir()
                sync_folder(path.parent.parent)
            with replacing(path) as draft:
                draft.write_bytes(text.encode("latin-1"))
    except OSError as error:
        raise UserError(
            f"{path}: cannot be written: {error.strerror}; use sudo, and check that its "
            "partition is neither read-only nor full"
        ) from error


def _needed(changes: Changes) -> Changes:
    """Return only the changes that would make a file differ from what is on the disk."""
    return {
        path: text
        for path, text in changes.items()
        if text != (_read(path) if path.exists() else None)
    }


def _read(path: Path) -> str:
    """Return a file's text, or "" if the file is missing.

    The file is read as Latin-1, so that every byte of a user's file is written back as it was.
    """
    with suppress(FileNotFoundError):
        return path.read_bytes().decode("latin-1")
    return ""
