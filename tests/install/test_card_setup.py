"""The first boot and the upgrade, from a ZIP on the card. The virtual Pi has the real system."""

import shutil
import subprocess

import pytest

from tests.install.box import HOOK, UNIT, Box, flipped, project, zipped
from tests.install.conftest import copy_of_the_project

POWER = "Please leave the power on."
NO_INTERNET = "The Pi cannot reach the internet. Check the Wi-Fi, or plug in a network cable."
CLOCK = "The Pi's clock is not set yet. It sets itself from the internet."
DAMAGED = "The game's ZIP is missing or damaged. Copy it onto the card again."
FULL = "The card is full. Use a card of at least 8 GB."
SLIP = (
    "There is a slip in the settings. "
    "Put the card in a computer, and read chapomagic-pi-trouble.txt."
)
UNKNOWN = "Something has gone wrong. Switch off and on. If this comes again, write the card again."

NO_NAME_SERVER = "W: Failed to fetch http://example.invalid/InRelease  Temporary failure resolving"
INSTALLING = "echo Install it with apt, and restart the game"
PASSING = {
    NO_NAME_SERVER: NO_INTERNET,
    "Err:2 http://example.invalid trixie Release\n  404  Not Found": NO_INTERNET,
    "gpiozero 2 is not on this machine, and pip (python3-pip) could not fetch it": NO_INTERNET,
    "Err:1 http://example.invalid trixie InRelease\n  Not live until 2026-06-01T08:00:00Z": CLOCK,
    "certificate is not yet valid\npip (python3-pip) could not fetch it": CLOCK,
}
LASTING = {
    "E: You don't have enough free space in /var/cache/apt/archives/.": FULL,
    "E: Failed to fetch a.deb  Error writing to file - write (28: No space left on device)": FULL,
    "line 7: [pins] is in doubt\ninstall.sh: Correct that and run this again.": SLIP,
    f"{NO_NAME_SERVER}\nInstall it with apt\ndpkg: error processing package": UNKNOWN,
}


def fails(output):
    return f"cat <<'END' >&2\n{output}\nEND\nexit 1"


@pytest.fixture
def box(card, tools):
    """A new card with the ZIP of release 1.4.0."""
    box = Box(card, tools)
    box.copy(zipped(project("1.4.0")))
    return box


@pytest.fixture
def old_box(box):
    """A box that has release 1.3.0, and the ZIP of 1.4.0."""
    box.has("1.3.0")
    return box


@pytest.fixture
def empty_box(card, tools):
    return Box(card, tools)


# The first boot


@pytest.mark.parametrize("hook", [HOOK, HOOK.replace("\n", "\r\n")], ids=["LF", "CRLF"])
def test_the_first_boot_shows_four_steps_installs_and_restarts_once(box, hook):
    box.cloud_init_result.unlink()
    finish = ': >"$ROOT/run/cloud-init/result.json"'
    box.installer_does(f"{finish}; shown Downloading; {INSTALLING}; shown Installing")
    assert box.first_boot(hook)
    assert box.screens == [
        f"Step 1 of 4: Getting ready {POWER}",
        f"Step 2 of 4: Downloading {POWER}",
        f"Step 3 of 4: Installing {POWER}",
        f"Step 4 of 4: Starting the game {POWER}",
    ]
    assert box.tried == ["1.4.0"]
    assert box.restarts == 1
    assert box.trouble is None
    assert (box.root / "etc/cloud/cloud-init.disabled").exists()
    assert not list(box.root.glob("var/tmp/*"))


def test_cloud_init_is_not_disabled_before_it_has_finished(box):
    box.cloud_init_result.unlink()
    assert box.first_boot()
    assert box.tried == ["1.4.0"]
    assert not (box.root / "etc/cloud/cloud-init.disabled").exists()


def test_the_hook_does_nothing_once_the_game_has_been_installed_even_after_a_purge(box):
    box.first_boot()
    box.has("", "not-installed")
    shutil.rmtree(box.root / "run")
    box.first_boot()
    assert box.ran("") == []
    assert not (box.root / "run").exists()


def test_the_first_boot_masks_no_unit_and_outlives_the_login_prompt(box):
    """A masked unit cannot be enabled, and Raspberry Pi OS starts the prompt in mid-boot."""
    box.first_boot()
    assert not box.ran("systemctl mask")
    assert box.ran("systemctl stop getty@tty1.service")
    assert "Conflicts" not in (box.root / UNIT).read_text()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_understands_every_line_of_the_hooks_unit(box):
    box.first_boot()
    unit = box.root / UNIT
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert unit.name not in done.stderr, done.stderr


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="needs shellcheck")
def test_the_hook_is_a_sound_script_once_cloud_init_has_taken_its_first_line_off():
    first, _, script = HOOK.partition("\n")
    assert first == "#cloud-boothook"  # cloud-init ignores the file if a byte-order mark is first
    done = subprocess.run(["shellcheck", "-"], input=script, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


# ZIPs as parents have them

FILES = project()
FINDER_FILE = b"\0\5\26\7\0\2\0\0Mac OS X"
FROM_A_MAC = {f"chapomagic-pi/{name}": content for name, content in FILES.items()} | {
    "__MACOSX/chapomagic-pi/{}{}._{}".format(*name.rpartition("/")): FINDER_FILE for name in FILES
}
HOLIDAY = zipped({"beach.jpg": b"sand" * 99, "systemd/install.sh": b"exit 1"}, "holiday/")
ZIPS = {
    "GitHub": {"chapomagic-pi-main.zip": zipped(FILES | {"README.md": b"It is not needed."})},
    "any name": {"x (1).ZIP": zipped(FILES), "Für Zoë.zip": HOLIDAY},
    "git archive": {"game.zip": zipped(FILES, "")},
    "backslashes": {"game.zip": zipped(FILES, slash="\\")},
    "doubled folder": {"game.zip": zipped(FILES, "chapomagic-pi-main/chapomagic-pi-main/")},
    "Mac": {"chapomagic-pi.zip": zipped(FROM_A_MAC, ""), "._chapomagic-pi.zip": FINDER_FILE},
    "two copies": {"game.zip": zipped(FILES), "game (1).zip": zipped(FILES)},
}
SPOILT = {"half copied": zipped(FILES)[:5000], "empty": b"", "flipped bit": flipped(zipped(FILES))}


@pytest.mark.parametrize("kind", ZIPS)
def test_any_zip_of_the_project_installs_and_then_causes_no_complaint(empty_box, kind):
    box = empty_box
    for name, data in ZIPS[kind].items():
        box.copy(data, name)
    assert box.first_boot()
    assert box.tried == ["1.4.0"]
    assert box.unpacked == FILES
    box.later_boot()
    assert box.tried == []
    assert box.trouble is None


@pytest.mark.parametrize("kind", ["missing", "of something else", *SPOILT])
def test_a_first_boot_without_a_sound_zip_says_so_until_one_is_copied(empty_box, kind):
    box = empty_box
    if kind != "missing":
        box.copy(SPOILT.get(kind, HOLIDAY))
    assert not box.first_boot()
    assert box.screens[-1] == DAMAGED
    assert box.trouble == DAMAGED
    assert box.tried == []
    assert box.restarts == 0
    box.copy(zipped(FILES))
    assert box.first_boot()
    assert box.trouble is None


@pytest.mark.parametrize("kind", SPOILT)
def test_a_spoilt_zip_upgrades_nothing_and_is_named_until_it_is_deleted(old_box, kind):
    old_box.copy(SPOILT[kind])
    old_box.later_boot()
    assert old_box.tried == []
    assert old_box.trouble == DAMAGED
    assert "chapomagic-pi-main.zip" in old_box.note.read_text()
    (old_box.card.boot / "chapomagic-pi-main.zip").unlink()
    old_box.later_boot()
    assert old_box.trouble is None


def test_a_sound_copy_is_used_when_the_other_is_spoilt(box):
    box.copy(flipped(zipped(FILES)), "later in the alphabet.zip")
    assert box.first_boot()
    assert box.unpacked == FILES
    assert box.trouble is None


@pytest.mark.parametrize("data", [HOLIDAY, HOLIDAY[:100]], ids=["whole", "half copied"])
def test_a_zip_of_something_else_is_left_alone(empty_box, data):
    empty_box.copy(data, "holiday.zip")
    before = empty_box.card.files()
    empty_box.later_boot()
    assert empty_box.card.files() == before
    assert empty_box.ran("") == []


# Setbacks


@pytest.mark.parametrize(("output", "words"), PASSING.items())
def test_a_setback_that_may_pass_is_shown_and_tried_again(box, output, words):
    box.installer_does(
        fails(output), fails(output), 'cp "$ROOT"/boot/firmware/*-trouble.txt "$TOOLS"'
    )
    assert box.first_boot()
    assert f"Step 2 of 4: Downloading {words} It will try again by itself. {POWER}" in box.screens
    assert " ".join((box.tools.folder / box.note.name).read_text().splitlines()[:2]) == words
    assert box.tried == ["1.4.0"] * 3
    assert box.trouble is None
    assert box.restarts == 1


def test_the_first_boot_never_gives_up_on_the_internet_and_writes_its_note_once(box):
    box.installer_does(fails(NO_NAME_SERVER))
    assert not box.first_boot()
    written = box.note.stat().st_mtime_ns
    assert not box.first_boot()
    assert box.trouble == NO_INTERNET
    assert box.note.stat().st_mtime_ns == written


@pytest.mark.parametrize(("output", "words"), LASTING.items())
def test_a_setback_that_cannot_pass_is_said_once_and_stays_on_the_screen(box, output, words):
    box.installer_does(fails(output))
    assert not box.first_boot()
    assert box.screens[-1] == words
    assert box.trouble == words
    assert box.note.read_text().endswith(f"{output}\n")
    assert box.tried == ["1.4.0"]
    assert box.restarts == 0
    assert not (box.root / "etc/cloud/cloud-init.disabled").exists()


def test_a_card_with_a_desktop_is_told_to_be_written_again(box):
    words = (
        "This card has a desktop, which would hide the game. "
        "Write the card again, with Raspberry Pi OS Lite."
    )
    link = box.root / "etc/systemd/system/display-manager.service"
    link.parent.mkdir(parents=True)
    link.symlink_to("lightdm.service")
    assert not box.first_boot()
    assert box.ran("systemctl stop display-manager.service")
    assert box.screens[-1] == words
    assert box.trouble == words
    assert box.tried == []


# Upgrades


@pytest.mark.parametrize(
    ("present", "on_the_card", "tried"),
    [
        ("1.9.0", ["1.10.0"], ["1.10.0"]),
        ("1.10.0", ["1.9.0"], []),
        ("1.4.0", ["1.4.0"], []),
        ("1.4.0", ["1.4.1"], ["1.4.1"]),
        ("1.4.0", ["1.3.0", "1.10.0", "1.9.0"], ["1.10.0"]),
    ],
)
def test_only_a_higher_number_upgrades(empty_box, present, on_the_card, tried):
    box = empty_box
    box.has(present)
    for number in on_the_card:
        box.copy(zipped(project(number)), f"{number}.zip")
    box.later_boot()
    assert box.tried == tried
    assert bool(box.screens) == bool(tried)
    assert box.trouble is None


@pytest.mark.parametrize(("advice", "restarts"), [("", 0), ("Now run: sudo reboot", 1)])
def test_an_upgrade_restarts_once_and_only_if_the_boot_settings_changed(old_box, advice, restarts):
    old_box.installer_does(f'[[ $CHAPOMAGIC_LEAVE_STOPPED ]] || exit 1; echo "{advice}"')
    old_box.later_boot()
    assert old_box.screens[-1] == f"Step 4 of 4: Starting the game {POWER}"
    assert old_box.restarts == restarts
    old_box.later_boot()
    assert old_box.ran("") == []


def test_an_upgrade_without_the_internet_gives_up_and_is_done_at_a_later_boot(old_box):
    old_box.installer_does(fails(NO_NAME_SERVER))
    old_box.later_boot()
    assert len(old_box.tried) in (12, 13)  # every 15 s for three minutes; the last is cut short
    assert old_box.trouble == NO_INTERNET
    assert NO_NAME_SERVER in old_box.note.read_text()
    assert old_box.restarts == 0
    old_box.installer_does("")
    old_box.later_boot()
    assert old_box.unpacked == FILES
    assert old_box.trouble is None


def test_an_upgrade_whose_download_stalls_is_stopped(old_box):
    old_box.installer_does('echo 181 >"$TOOLS/skipped"; sleep 20')
    old_box.later_boot()
    assert old_box.trouble == NO_INTERNET
    assert old_box.unpacked == {}


def test_an_upgrade_that_has_its_downloads_is_given_all_the_time_it_needs(old_box):
    old_box.installer_does(f'{INSTALLING}; shown Installing; echo 900 >"$TOOLS/skipped"; sleep 0.2')
    old_box.later_boot()
    assert old_box.trouble is None
    assert old_box.unpacked == FILES


def test_an_upgrade_that_cannot_succeed_leaves_the_note_and_lets_the_game_start(old_box):
    old_box.installer_does(fails("No space left on device"))
    old_box.later_boot()
    assert old_box.tried == ["1.4.0"]
    assert old_box.trouble == FULL


# Power cuts


@pytest.mark.parametrize("boot", [Box.first_boot, Box.later_boot])
@pytest.mark.parametrize("status", ["half-installed", "unpacked", "half-configured"])
def test_an_interrupted_installation_is_done_again_with_fresh_downloads(box, boot, status):
    box.has("1.4.0", status)
    box.card.put("var/tmp/chapomagic-pi-setup/systemd/left-over.py", "")
    torn = ["var/cache/apt/archives/python3-av_14_arm64.deb", "var/lib/apt/lists/debian_InRelease"]
    downloads = [box.card.put(name, "") for name in torn]
    boot(box)
    assert box.unpacked == FILES
    assert [path for path in downloads if path.exists()] == []


def test_apts_lists_are_kept_when_nothing_was_interrupted(old_box):
    lists = old_box.card.put("var/lib/apt/lists/debian_InRelease", "")
    old_box.later_boot()
    assert old_box.tried == ["1.4.0"]
    assert lists.exists()


# The real installer


@pytest.mark.sweep
def test_the_real_installer_is_understood_at_the_first_boot_and_in_upgrades(empty_box, tmp_path):
    box = empty_box
    folder = copy_of_the_project(tmp_path / "project")
    shutil.make_archive(box.card.boot / "game", "zip", tmp_path, folder.name)
    shown = 'for _ in {1..99}; do grep -q Installing "$SCREEN" || sleep 0.1; done'
    box.tools.environment["SCREEN"] = str(box.console)
    box.tools.environment["APT"] = f"[[ $* != *.deb || $* == *--download-only* ]] || {shown}"
    assert box.first_boot()
    assert f"Step 3 of 4: Installing {POWER}" in box.screens
    assert box.ran("apt-get")[-1].endswith("_all.deb")
    assert box.card.settings.exists()

    box.has("1.0.0")
    box.later_boot()
    assert box.ran("apt-get")[-1].endswith("_all.deb")
    assert box.restarts == 0

    box.card.settings.write_text("[pins]\nbuttons = [4, 17, 22, 27]")
    box.later_boot()
    assert box.restarts == 1

    box.card.settings.write_text("[pins]\nbuttons = [4, 17")
    box.later_boot()
    assert box.trouble == SLIP
    assert "chapomagic-pi.toml" in box.note.read_text()
