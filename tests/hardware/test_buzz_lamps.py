"""Buzz! lamps, with files and pipes in place of hidraw."""

import os
from contextlib import closing

import pytest

from chapomagic_pi.hardware import buzz_lamps
from tests.mock_pi import eventually
from tests.releases import PROJECT

WIRED, WIRELESS, GAMEPAD = "0003:054C:0002", "0003:054C:1000", "0003:054C:0268"
SECOND_AND_FOURTH = bytes.fromhex("00 00 00 ff 00 ff 00 00")


@pytest.fixture
def plug(tmp_path, monkeypatch):
    monkeypatch.setattr(buzz_lamps, "HIDRAW", tmp_path / "class")
    monkeypatch.setattr(buzz_lamps, "DEVICES", tmp_path)
    monkeypatch.setattr(buzz_lamps, "AGAIN_SECONDS", 0.01)
    monkeypatch.setattr(buzz_lamps, "CLOSING_SECONDS", 30)

    def plug(kind, make=lambda node: node.touch()):
        make(node := tmp_path / f"hidraw{kind[-4:]}")
        (device := tmp_path / f"{kind}.000A").mkdir()
        (folder := tmp_path / "class" / node.name).mkdir(parents=True)
        (folder / "device").symlink_to(device)
        return node

    return plug


@pytest.fixture
def lamps(plug):
    with closing(buzz_lamps.BuzzLamps()) as lamps:
        yield lamps


def test_a_set_that_comes_late_is_lit_and_left_dark_and_no_other_is_written_to(plug, lamps):
    gamepad = plug(GAMEPAD)
    lamps.light(frozenset({2, 4}), [])
    wired = plug(WIRED)
    lamps.light(frozenset({2, 4}), ["its input device"])
    eventually(lambda: wired.read_bytes() == SECOND_AND_FOURTH)
    lamps.close()
    assert (wired.read_bytes(), gamepad.read_bytes()) == (bytes(8), b"")


def test_a_wireless_set_is_told_again_and_again(plug, lamps):
    wireless = plug(WIRELESS)
    lamps.light(frozenset({2, 4}), [])
    for _ in range(4):
        wireless.write_bytes(b"")
        eventually(lambda: wireless.read_bytes() == SECOND_AND_FOURTH)


def test_a_set_that_refuses_is_named_once_and_tried_again(plug, lamps, caplog):
    wired = plug(WIRED, make=lambda node: None)
    lamps.light(frozenset({2, 4}), [])
    eventually(lambda: caplog.messages)
    wired.touch()
    eventually(lambda: wired.read_bytes() == SECOND_AND_FOURTH)
    assert caplog.text.count("without its lamps") == 1


def test_a_set_that_blocks_holds_up_nobody_and_then_gets_the_latest(plug, lamps):
    wired = plug(WIRED, make=os.mkfifo)  # which blocks a writer until it has a reader
    for seats in ({1}, {3}, {2, 4}):
        lamps.light(frozenset(seats), [])
    with wired.open("r+b", buffering=0) as pipe:
        assert pipe.read(8) == SECOND_AND_FOURTH
        lamps.close()


def test_the_service_is_given_those_sets_alone():
    rules = (PROJECT / "systemd/udev.rules").read_text().splitlines()
    [rule] = [line for line in rules if "hidraw" in line]
    assert f'KERNELS=="{buzz_lamps.WIRED}.*|{buzz_lamps.WIRELESS}.*"' in rule
    unit = (PROJECT / "systemd/chapomagic-pi.service").read_text().splitlines()
    assert {"DeviceAllow=char-hidraw w", "DeviceAllow=char-input r"} <= set(unit)
