"""The Debian package and its units."""

import re
import shutil
import subprocess
import sys
import tomllib
from configparser import ConfigParser

import pytest

from tests.install.conftest import PROJECT


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"needs {tool}")


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    subprocess.run([sys.executable, PROJECT / "systemd/package.py", folder], check=True)
    (package,) = folder.iterdir()
    subprocess.run(["dpkg-deb", "--extract", package, folder / "root"], check=True)
    return package


@pytest.mark.sweep
@needs("lintian")
def test_lintian_finds_no_error(package):
    done = subprocess.run(["lintian", package], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "E: " not in done.stdout, done.stdout


@needs("dpkg-deb")
def test_the_manual_lists_every_file(package):
    root = package.with_name("root")
    listed = tuple(re.findall(r"`/([\w./-]+)`", (PROJECT / "docs/install.md").read_text("utf-8")))
    files = [str(path.relative_to(root)) for path in root.rglob("*") if path.is_file()]
    assert files
    assert [name for name in files if not name.startswith(listed)] == []


@needs("dpkg-deb")
def test_configure_runs_from_the_package_alone(package, card):
    command = [sys.executable, "-SBm", "chapomagic_pi", "configure", "--boot", card.boot]
    share = package.with_name("root") / "usr/share/chapomagic-pi"
    subprocess.run([*command, "--screen=ili9341"], cwd=share, check=True)
    assert "ili9341" in card.included.read_text()
    assert card.settings.exists()


@needs("dpkg-deb")
def test_the_upgrade_runs_from_the_package_alone(package, card, tools):
    unit = (PROJECT / "systemd/chapomagic-pi-upgrade.service").read_text()
    (folder,) = re.findall(r"WorkingDirectory=/(.*)", unit)
    (arguments,) = re.findall(r"ExecStart=-/usr/bin/python3 (.*)", unit)
    note = card.put("boot/firmware/chapomagic-pi-trouble.txt", "It is about a ZIP that has gone.")
    share = package.with_name("root") / folder
    command = [sys.executable, *arguments.split()]
    subprocess.run(command, cwd=share, env=tools.environment, check=True)
    assert not note.exists()


def test_the_package_depends_on_every_library_that_the_wheel_does():
    wheel = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    names = {re.split("[<>=;]", need)[0] for need in wheel["dependencies"]}
    control = (PROJECT / "systemd/debian/control").read_text()
    packaged = set(re.findall(r"python3-(?:lib)?([\w-]+)", control))
    assert names - packaged == {"gpiozero", "pygame-ce"}  # a copy; a stand-in for pygame


def test_every_group_of_the_service_is_created():
    unit = ConfigParser(strict=False, interpolation=None)
    unit.read(PROJECT / "systemd/chapomagic-pi.service")
    created = re.findall(r"^g (\w+)", (PROJECT / "systemd/sysusers.conf").read_text(), re.MULTILINE)
    assert unit["Service"]["SupplementaryGroups"].split() == created


@needs("systemd-analyze")
@pytest.mark.parametrize("name", sorted(unit.name for unit in PROJECT.glob("systemd/*.service")))
def test_systemd_understands_every_line_of_the_unit(tmp_path, name):
    unit = tmp_path / name
    text = (PROJECT / "systemd" / unit.name).read_text()
    unit.write_text(re.sub(r"ExecStart=/usr/\w+/chapomagic-pi\S*", "ExecStart=/bin/true", text))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert unit.name not in done.stderr, done.stderr
