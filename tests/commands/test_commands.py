"""The commands, as a user types them."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from chapomagic_pi import __version__
from chapomagic_pi.commands.cli import main
from chapomagic_pi.demo.family import simulate

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"
COMMANDS = ("run", "play", "demo", "replay", "history", "doctor", "screenshots")


@pytest.fixture
def command(capsys):
    def command(*words, status=0):
        try:
            assert main([str(word) for word in words]) == status
        except SystemExit as exit:
            assert exit.code == status
        out, err = capsys.readouterr()
        assert "internal error" not in err
        return err if status and err else out

    return command


def started(*words, **environment):
    command = [sys.executable, "-m", "chapomagic_pi", *words]
    return subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=os.environ | environment
    )


def test_help_and_version(command):
    assert command("--version") == f"chapomagic-pi {__version__}\n"
    for name in COMMANDS:
        assert name in command("--help")
        assert command(name, "--help").startswith(f"usage: chapomagic-pi {name}")


def test_the_fast_demo_prints_what_its_trace_replays_to_and_saves_nothing(command, tmp_path):
    trace = tmp_path / "demo.csv"
    line = command("demo", "--fast", "--seed", 7, "--trace", trace)
    assert line == command("replay", "--json", trace)
    truth = {str(seat): len(won) for seat, won in simulate(7).cards.won.items()}
    assert (json.loads(line)["phase"], json.loads(line)["scores"]) == ("over", truth)
    assert list(tmp_path.iterdir()) == [trace]


def test_replay_prints_the_documented_keys(command):
    false, hat = ({"type": "knock", "at_fault": [1], "forfeits": [1]} for _ in range(2))
    assert json.loads(command("replay", "--json", FIXTURES / "trace.csv")) == {
        "phase": "playing",
        "players": [1, 3],
        "scores": {"1": 0, "3": 2},
        "deck": 5,
        "turn": 1,
        "winners": [],
        "events": [
            {"type": "won", "seat": 3},
            {"type": "won", "seat": 1},
            {"type": "missed", "seat": 3},
            {"type": "recount", "scores": {"1": 2, "3": 1}, "cards": 13},
            false | {"hat": False, "order": [1], "after_ms": [0.0]},
            hat | {"hat": True, "order": [3, 1], "after_ms": [0.0, 2.0]},
            {"type": "won", "seat": 3},
        ],
    }


def test_replay_tells_the_game_in_words(command):
    account = command("replay", FIXTURES / "trace.csv")
    assert "seat 1 (star) is last by 2.0 ms; star gives back a card" in account
    assert account.endswith("Scores: star 0, heart 2; 5 in the deck.\n")


def test_replay_goes_on_past_a_bad_file(capsys, tmp_path):
    assert main(["replay", "--json", str(tmp_path / "no.csv"), str(FIXTURES / "trace.csv")]) == 1
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 1
    assert "no.csv: cannot be read" in err


def test_history_lists_the_games(command, tmp_path):
    assert "No games" in command("history")
    assert list(tmp_path.iterdir()) == []
    shutil.copy(FIXTURES / "games.sqlite3", tmp_path)
    assert "star 0, heart 7; won by seat 3 (heart)" in command("history", "--state", tmp_path)
    games = map(json.loads, command("history", "--json", "--state", tmp_path).splitlines())
    assert [(game["id"], game["phase"]) for game in games] == [(1, "over"), (2, "playing")]


def test_screenshots_writes_every_screen_at_the_size_asked_for(command, tmp_path):
    command("screenshots", "--size", "320x240", tmp_path)
    sizes = [pygame.image.load(path).get_size() for path in tmp_path.glob("*.png")]
    assert len(sizes) >= 14
    assert set(sizes) == {(320, 240)}
    assert "is not like 480x320" in command("screenshots", "--size", "big", tmp_path, status=2)


def test_a_path_that_cannot_be_written_is_named(command, tmp_path):
    assert str(tmp_path) in command("demo", "--fast", "--trace", tmp_path, status=1)


def test_running_out_of_memory_is_no_internal_error(command, monkeypatch):
    def too_long(stretches):
        raise MemoryError

    monkeypatch.setattr("chapomagic_pi.commands.replay.replay", too_long)
    assert "not enough memory" in command("replay", FIXTURES / "trace.csv", status=1)


def test_run_with_no_chip_points_to_play(command, monkeypatch):
    monkeypatch.setattr("glob.glob", lambda pattern: [])
    assert "chapomagic-pi play" in command("run", status=1)


def test_run_does_not_pay_for_numpy(tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit('numpy was imported')")
    (tmp_path / "gpiod.py").write_text("raise ImportError")
    with started("run", PYTHONPATH=str(tmp_path)) as program:
        assert "version 2 of the gpiod package" in program.stderr.read()


def test_play_refuses_bad_settings(command, tmp_path):
    (tmp_path / "bad.toml").write_text("cards = 5")
    assert "bad.toml: cards must be" in command(
        "play", "--settings", tmp_path / "bad.toml", status=1
    )


def test_with_no_display_play_says_so_and_the_demo_tells_its_game(command, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    pygame.display.quit()
    assert "there is no display" in command("play", status=1)
    told = command("demo", "--seed", 7)
    assert "wins a card" in told
    assert "won by" in told


def test_replay_warns_of_what_it_leaves_out_and_of_a_game_that_was_ruled_otherwise(
    capsys, tmp_path
):
    (tmp_path / "t.csv").write_text(
        "# @format 2\n# @game players=1+2 first=1 cards=40\n"
        "0,1,closed\n5000,1,open\n6000,1,closed\n7000,1,open\n# @ruled\n# @entry won seat=1\n"
    )
    assert main(["replay", "--json", str(tmp_path / "t.csv")]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["events"] == []
    assert "opens the menu" in err
    assert "@ruled" in err


def test_sigterm_stops_it_cleanly():
    with started("play") as program:
        before = ""
        for line in program.stderr:
            before += line
            if "showing on a window" in line:
                break
        program.send_signal(signal.SIGTERM)
        assert program.stderr.read().endswith("stopped\n")
    assert program.returncode == 0
    assert "Keyboard timing is coarser" in before


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        pytest.param(b"a\x1b[2Jb", b"a\\x1b[2Jb", marks=pytest.mark.sweep),
        (b"Zo\xeb", b"Zo\\xeb"),
        pytest.param(b"a\nb", b"a\\nb", marks=pytest.mark.sweep),
    ],
)
def test_a_file_name_is_only_ever_printed_as_text(tmp_path, name, shown):
    path = bytes(tmp_path) + b"/" + name
    with open(path, "w") as file:
        file.write("# @format 3\ntime_ms,seat,contact\n")
    for arguments in (["replay", path, path + b".gone"], ["history", "--state", path + b".d"]):
        command = [sys.executable, "-m", "chapomagic_pi", *arguments]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        assert done.stdout.count(shown) == len(arguments[1:]) - arguments.count("--state")
        assert name not in done.stdout
        assert b"internal" not in done.stdout
