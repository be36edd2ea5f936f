"""One virtual Pi serves all the tests, since each boot takes most of a minute."""

from dataclasses import replace

import pytest

from tests.rig import image
from tests.rig.machine import Machine
from tests.rig.table import SERVICE, Table

# Software OpenGL is slow in an emulator, so only the tests that are about it use it.
FRAMEBUFFER = '[display]\ndriver = "framebuffer"'


def reflash(flashed, machine):
    machine.cut_power()
    image.copy(flashed.disk, machine.image.disk)


@pytest.fixture(scope="session")
def flashed(tmp_path_factory):
    built = image.build(tmp_path_factory.mktemp("rig") / "flashed.img")
    yield built
    built.disk.unlink()


@pytest.fixture(scope="session")
def machine(flashed):
    machine = Machine(replace(flashed, disk=flashed.disk.with_name("card.img")))
    reflash(flashed, machine)
    yield machine
    machine.cut_power()
    machine.image.disk.unlink()


@pytest.fixture
def pi(flashed, machine, request):
    failures = request.session.testsfailed
    if not machine.is_on:
        machine.power_on()
    yield machine
    if request.session.testsfailed > failures:
        try:
            if machine.is_on:
                print(machine.shell(f"journalctl -b -n 25 -o cat -u {SERVICE}"))
        finally:
            reflash(flashed, machine)  # so that one failure does not become many


@pytest.fixture
def new_card(flashed, machine):
    """Ask for this before `pi`, to get the first boot after the installer."""
    reflash(flashed, machine)


@pytest.fixture
def table(pi):
    """An empty lobby. A test that needs other settings or a game does its own `reset` instead."""
    return Table(pi).reset(FRAMEBUFFER)
