import pytest

from benchmarks.commands import commands, prepare, refusals, seconds

pytest.importorskip("gpiod")


def test_each_refusal_that_is_timed_is_a_refusal(tmp_path):
    for run in refusals(tmp_path).values():
        assert seconds(run, tmp_path / "compiled") > 0


def test_a_command_that_fails_is_not_timed(tmp_path):
    run = commands(prepare(tmp_path, 1), 1)["replay"]
    (tmp_path / "game.csv").unlink()
    with pytest.raises(AssertionError, match="chapomagic-pi: game"):
        seconds(run, tmp_path / "compiled")
