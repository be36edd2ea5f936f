"""No command overwrites a file of another kind than it writes."""

import subprocess
import sys
import wave
from io import BytesIO
from pathlib import Path

import pygame
import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.daemon import Daemon
from chapomagic_pi.storage.games.files import COPY_NAME
from chapomagic_pi.storage.traces import HEADER, KEPT, TraceWriter

PROJECT = Path(__file__).parents[2]
FIXTURES = PROJECT / "tests/fixtures"


def a_wav():
    with wave.open(file := BytesIO(), "wb") as wav:
        wav.setparams((1, 2, 8_000, 0, "NONE", ""))
    return file.getvalue()


def a_png():
    pygame.image.save(pygame.Surface((1, 1)), file := BytesIO(), "png")
    return file.getvalue()


FILES = {
    "trace": (FIXTURES / "format-2/trace.csv").read_bytes(),
    "trace from a spreadsheet": "time_ms;seat;contact\r\n1,5;1;closed\r\n".encode("utf-16"),
    "settings": (PROJECT / "firmware/chapomagic-pi.toml").read_bytes(),
    "saved games": (FIXTURES / "format-2/games.sqlite3").read_bytes(),
    "other table": b"2024,3,apples\n2025,1,pears\n",
    "letter": b"Dear Zo\xeb,\n",
    "video": b"RIFF\4\0\0\0AVI ",
    "wav": a_wav(),
    "png": a_png(),
    "empty": b"",
}
# The file that is in the way, the command, and what it may replace.
WRITERS = {
    "replay": ("a.csv", "replay --audio a.csv b.csv", []),
    "demo": ("x", "demo --fast --seed 1 --trace x", ["trace", "trace from a spreadsheet"]),
    "screenshots": ("upright-lobby.png", "screenshots --size 240x240 .", ["png"]),
    "configure": ("chapomagic-pi.txt", "configure --boot .", []),
}


def cases():
    for writer in WRITERS:
        for kind in FILES:
            slow = writer == "screenshots" and kind != "letter"
            yield pytest.param(writer, kind, marks=[pytest.mark.sweep] if slow else [])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.csv").write_text(HEADER)
    (tmp_path / "config.txt").write_text("dtoverlay=vc4-kms-v3d\n")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("writer", "kind"), list(cases()))
def test_a_file_in_the_way_is_replaced_only_if_empty_or_of_that_kind(folder, capsys, writer, kind):
    name, command, replaces = WRITERS[writer]
    (folder / name).write_bytes(FILES[kind])
    before = contents(folder)
    status = main(command.split())
    if kind in ("empty", *replaces):
        assert status == 0
        assert (folder / name).read_bytes() != FILES[kind]
    else:
        assert status == 1
        assert contents(folder) == before
        complaint = capsys.readouterr().err
        assert name in complaint
        assert "left as it is" in complaint


def test_replay_writes_over_its_own_sound(folder):
    assert main(["replay", "--audio", "a.wav", str(FIXTURES / "format-2/trace.csv")]) == 0
    before = (folder / "a.wav").stat().st_size
    assert main(["replay", "--audio", "a.wav", "b.csv"]) == 0
    assert (folder / "a.wav").stat().st_size < before


def test_configure_leaves_the_users_own_drafts_and_removes_only_its_own_file(folder):
    for name in ("config.txt.new", "chapomagic-pi.toml.new"):
        (folder / name).write_text("mine")
    assert main(["configure", "--boot", "."]) == 0
    (folder / "chapomagic-pi.txt").write_text("mine")
    assert main(["configure", "--boot", ".", "--remove"]) == 0
    assert list(contents(folder).values()).count(b"mine") == 3


@pytest.mark.parametrize("command", ["play", "history", "doctor"])
def test_a_state_folder_of_other_things_keeps_them_all(folder, monkeypatch, command):
    def run_briefly(daemon):
        daemon.stop()
        Daemon.run(daemon)

    monkeypatch.setattr("chapomagic_pi.commands.launch.run_until_signalled", run_briefly)
    names = ("settings.toml", "games.csv", "games.sqlite3", "traces")
    for name in names:
        (folder / name).write_text(f"my {name}")
    main([command, "--state", "."])
    # What has the store's own name is kept as a damaged store is, under another.
    assert {f"my {name}".encode() for name in names} <= set(contents(folder).values())
    assert (folder / COPY_NAME).exists() == (command == "play")


@pytest.mark.parametrize("kind", sorted(FILES.keys() - {"trace", "empty"}))
def test_the_box_neither_prunes_nor_continues_a_file_that_it_did_not_write(tmp_path, kind):
    for number in range(1, KEPT + 3):
        (tmp_path / f"game-{number:06}.csv").write_bytes(FILES[kind])
    before, writer = contents(tmp_path), TraceWriter(tmp_path)
    writer.open(KEPT, resumed=True)
    writer.close()
    assert contents(tmp_path) == before


def test_the_cards_build_script_writes_only_over_an_image(tmp_path):
    (tmp_path / "notes").write_bytes(FILES["letter"])
    command = [sys.executable, PROJECT / "firmware/card.py", tmp_path / "notes"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=20)
    assert done.returncode == 1
    assert "is not a disk image" in done.stderr
    assert contents(tmp_path) == {tmp_path / "notes": FILES["letter"]}
