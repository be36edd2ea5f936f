"""The real installer on a scratch root, where a script stands in for that system's commands.

The virtual Pi runs it with the real apt.
"""

import re
import shutil
import subprocess

import pytest

from tests.install.conftest import PROJECT, copy_of_the_project


@pytest.fixture
def card(card, tools):
    def run(*options):
        tools.forget()
        command = ["bash", card.project / "systemd/install.sh", *options]
        done = subprocess.run(command, env=card.system, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    card.run, card.ran, card.system, card.project = run, tools.ran, tools.environment, PROJECT
    return card


def test_a_fresh_card_gets_its_boot_settings_and_then_the_package(card):
    assert "sudo reboot" in card.success("--screen=st7789", "--shutdown-button", "yes")
    assert "st7789" in card.included.read_text()
    assert "gpio-shutdown" in card.included.read_text()
    assert card.ran("apt-get")[-1].endswith("_all.deb")
    assert not card.ran("pip")
    assert not list(card.root.glob("var/tmp/*"))


@pytest.mark.sweep
def test_a_second_run_needs_no_reboot_and_no_network(card):
    card.system["PYTHON"] = "3.11.2"
    card.put("usr/local/lib/chapomagic-pi/python3.11/gpiod/__init__.py", "")
    card.settings.write_text("format = 1")
    card.success("--screen", "st7789")
    before = card.files()
    assert "reboot" not in card.success()
    assert card.files() == before
    assert not card.ran(" update")
    assert not card.ran("pip")
    assert not card.ran("charset")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("architecture", "compiles"),
    [("arm64", False), ("armhf", True)],
)
def test_bookworm_gets_gpiod_from_pip_with_a_compiler_on_32_bits(card, architecture, compiles):
    card.system |= {"PYTHON": "3.11.2", "ARCH": architecture}
    card.success()
    assert card.ran("pip install")[0].endswith("/chapomagic-pi/python3.11 gpiod>=2.1,<3")
    assert bool(card.ran(" gcc ")) == compiles


@pytest.mark.parametrize("options", [(), pytest.param(("--uninstall",), marks=pytest.mark.sweep)])
def test_a_dry_run_changes_nothing_and_needs_no_root(card, options):
    if options:
        card.success()
    card.system["USER_ID"] = "1000"
    before = card.files()
    lines = card.success("--dry-run", *options).splitlines()
    assert lines
    assert all(line.startswith("Would ") for line in lines)
    assert card.files() == before
    assert not any(map(card.ran, ["apt-get", "pip", "systemctl"]))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--screen", "oled"], "unknown screen 'oled'. Choose one of: dsi hdmi"),
        pytest.param(["--screen"], "unknown screen ''", marks=pytest.mark.sweep),
        pytest.param(["--shutdown-button"], "takes yes or no", marks=pytest.mark.sweep),
        (["--force"], "unknown option '--force'"),
        (["--uninstall", "--screen", "dsi"], "takes neither"),
        (["--package"], "takes a folder"),
    ],
)
def test_a_bad_option_is_named_before_anything_is_fetched(card, options, cause):
    assert cause in card.refusal(*options)
    assert not card.ran("apt-get")


@pytest.mark.sweep
def test_it_asks_for_sudo_but_not_to_build_the_package(card, tmp_path):
    card.system["USER_ID"] = "1000"
    assert "sudo" in card.refusal()
    card.success("--package", tmp_path / "my packages")
    assert len(list(tmp_path.glob("my packages/chapomagic-pi_*_all.deb"))) == 1


@pytest.mark.sweep
def test_a_failed_download_stops_it_before_the_card_is_touched(card):
    card.system["BROKEN"] = "apt-get"
    assert "could not fetch what it needs" in card.refusal()


@pytest.mark.sweep
def test_an_upgrade_fetches_the_library_that_reads_the_settings_before_it_reads_them(card):
    card.settings.write_bytes("[pins]\nbuttons = [4, 17, 22, 27]".encode("utf-16"))
    assert "unknown screen" in card.refusal("--screen=oled")
    assert not card.ran("apt-get")
    before = card.files()
    assert "Would install the library" in card.success("--dry-run")
    assert card.files() == before
    assert not card.ran("apt-get")
    card.success()
    assert card.ran("apt-get")[0].endswith(" install python3-charset-normalizer")
    assert "gpio=4,17,22,27=ip,pu" in card.included.read_text()


def test_uninstalling_needs_no_library(card):
    card.settings.write_text("format = 1")
    card.included.write_text("# fragment: screens/hdmi")
    card.success("--uninstall")
    assert card.settings.exists()
    assert not card.included.exists()
    assert not card.ran("charset")


def git(folder, *arguments):
    alone = {"GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1"}
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    subprocess.run([shutil.which("git"), *author, *arguments], cwd=folder, env=alone, check=True)


def scripts_in_the_package(card, folder):
    """Build the package, and return its scripts after unpacking it into `folder`."""
    card.success("--package", folder)
    (package,) = folder.glob("*.deb")
    subprocess.run(["dpkg-deb", "--raw-extract", package, folder / "root"], check=True)
    files = [path for path in (folder / "root").rglob("*") if path.is_file()]
    scripts = [path for path in files if path.read_bytes().startswith(b"#!")]
    assert {"postinst", "prerm", "postrm", "chapomagic-pi"} <= {path.name for path in scripts}
    return scripts


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_clone_made_by_git_for_windows_installs_and_its_scripts_can_run(card, tmp_path):
    origin = copy_of_the_project(tmp_path / "origin")
    git(origin, "init", "--quiet")
    git(origin, "add", ".")
    git(origin, "commit", "--quiet", "--message=Everything")
    git(tmp_path, "clone", "--quiet", "--config", "core.autocrlf=true", "origin", "clone")
    card.project = tmp_path / "clone"
    assert "is installed" in card.success()
    scripts = scripts_in_the_package(card, tmp_path / "built")
    assert [path.name for path in scripts if b"\r" in path.read_bytes()] == []


@pytest.mark.sweep
def test_a_folder_without_run_bits_installs_builds_and_uninstalls(card, tmp_path):
    card.project = copy_of_the_project(tmp_path / "from a stick")
    assert "Usage: sudo bash " in card.success("--help")
    assert "Would install" in card.success("--dry-run")
    assert "is installed" in card.success()
    scripts = scripts_in_the_package(card, tmp_path / "built")
    assert {path.stat().st_mode & 0o777 for path in scripts} == {0o755}
    assert "is removed" in card.success("--uninstall")


def test_no_page_or_message_gives_a_command_that_needs_a_run_bit():
    patterns = ("*.md", "docs/*.md", "chapomagic_pi/**/*.py", "firmware/*.py", "systemd/**/*.py")
    bare = re.compile(r"(?m)(?:^ *|sudo |&& |\./)(?:systemd|firmware)/\w+\.(?:sh|py)\b")
    paths = [path for pattern in patterns for path in PROJECT.glob(pattern)]
    assert [path.name for path in paths if bare.search(path.read_text("utf-8"))] == []


# This apt has no lists at first, and another apt holds their lock for the first three tries.
BUSY_APT = """
if [[ $* == *" update" ]]; then
    if (($(grep -c " update$" "$TOOLS/commands") <= 3)); then
        echo "E: Could not get lock /var/lib/apt/lists/lock. It is held by process 612" >&2
        exit 100
    fi
    : >"$TOOLS/lists"
fi
[[ -e $TOOLS/lists ]] || { echo "E: Unable to correct problems" >&2; exit 100; }
"""


def test_it_waits_for_another_apt_that_holds_the_lock_on_the_lists(card, tools):
    (tools.folder / "sleep").unlink()
    tools.add("sleep", "")
    card.system["APT"] = BUSY_APT
    said = card.success()
    assert "is installed" in said
    assert "Could not get lock" not in said
    assert len(card.ran(" update")) == 4


# As the real apt does, this one mends unmet dependencies only if it is given no package.
INTERRUPTED_APT = """
[[ $* != *--fix-broken*" install" ]] || : >"$TOOLS/mended"
[[ $* == *" update" || -e $TOOLS/mended ]] || { echo "E: Unmet dependencies." >&2; exit 100; }
"""


@pytest.mark.sweep
def test_it_finishes_the_work_of_an_apt_that_a_power_cut_interrupted(card):
    card.system["APT"] = INTERRUPTED_APT
    assert "is installed" in card.success()
    assert card.ran("")[0].endswith("--configure --pending")
